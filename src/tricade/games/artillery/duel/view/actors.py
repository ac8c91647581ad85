"""The drawing of a duel's moving objects, from the state and in the game's own units."""

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import BARREL_LENGTH, TANK_HEIGHT, TANK_WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.things import ShotRecord, Tank
from tricade.games.artillery.ballistics.view import art, marks
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import scenery
from tricade.kit import Outcome
from tricade.kit.window import Canvas, Colour, add_light, mix, theme

HULL_RECOIL = 2.5
WRECK_ELEVATION = 4
TRAIL_FADES = 6
DOTS_PER_FADE = 12
ARC_COLOURS = [mix(colour, theme.TEXT, 0.45) for colour in SEAT_COLOURS]


def is_wrecked(game: State, seat: int) -> bool:
    return game.outcome == Outcome("score_limit", (1 - seat,))


def draw_falling_blocks(canvas: Canvas, game: State, fraction: float) -> None:
    for column in game.blocks.columns:
        for depth, block in enumerate(reversed(column)):
            if block.falling:
                y = block.y - block.vy * marks.seconds_behind(fraction)
                scenery.draw_block(canvas, block.x, y, depth, block.builder)


def draw_targets(canvas: Canvas, game: State) -> None:
    for target in game.targets:
        x, y, radius = target.x, target.y, target.radius
        canvas.stamp(art.paint_balloon, x, y, 2 * radius, 4 * radius + 4, radius)


def draw_tank(
    canvas: Canvas, tank: Tank, x: float, colour: Colour, elevation: int, recoil: float = 0.0
) -> None:
    """Draw a tank at an x. `recoil` runs from 1, as the gun fires, down to 0."""
    along_x, along_y = tank.direction(elevation)
    dx, dy = along_x * BARREL_LENGTH / 2, along_y * BARREL_LENGTH / 2
    frame = round(x / 2) % art.TRACK_FRAMES
    x, y = x - along_x * HULL_RECOIL * recoil, tank.pivot[1]
    slide = art.BARREL_RECOIL * recoil
    middle = x + dx - along_x * slide, y + dy - along_y * slide
    size = (2 * abs(reach) + 2 * art.BARREL_WIDTH for reach in (dx, dy))
    canvas.stamp(art.paint_barrel, *middle, *size, colour, dx, dy)
    hull_y = tank.y - TANK_HEIGHT / 2
    canvas.stamp(art.paint_hull, x, hull_y, TANK_WIDTH, TANK_HEIGHT, colour, tank.facing, frame)
    canvas.stamp(art.paint_turret, x, y, 2 * art.TURRET_RADIUS, 2 * art.TURRET_RADIUS, colour)


def draw_last_arcs(canvas: Canvas, game: State) -> None:
    """Draw each tank's last shot as a dotted arc, which helps a player to correct the next."""
    for seat, tank in enumerate(game.tanks):
        if tank.last_shot and seat == game.turn:
            marks.draw_arc(canvas, tank.last_shot, ARC_COLOURS[seat], 0.55 if game.acting else 0.3)
        elif tank.last_shot and not game.shells:
            marks.draw_arc(canvas, tank.last_shot, ARC_COLOURS[seat], 0.3, every=4)


def draw_trail(canvas: Canvas, game: State, shot: ShotRecord) -> None:
    """Draw the path of the shot in flight, as dots that shrink and fade with age."""
    colour = _colour_of(game, shot.kind)
    newest_first = shot.trail[::-1]
    for age in range(TRAIL_FADES):
        size, opacity = 4.6 - 0.4 * age, 0.95 - 0.12 * age
        end = (age + 1) * DOTS_PER_FADE if age < TRAIL_FADES - 1 else None
        dot = canvas.sprite(art.paint_dot, size, size, colour, opacity)
        canvas.put_many(dot, newest_first[age * DOTS_PER_FADE : end])


def _colour_of(game: State, kind: str) -> Colour:
    return SEAT_COLOURS[game.turn] if kind == ShellKind.PLAIN else game.weapon(kind).colour


def draw_shells(canvas: Canvas, game: State, fraction: float) -> None:
    for shell in game.shells:
        (x, y), colour = marks.shell_position(shell, fraction), _colour_of(game, shell.kind)
        if canvas.bounds.contains(x, y):
            add_light(canvas, [(x, y)], 26, colour)
            canvas.stamp(marks.paint_shell, x, y, 15, 15, game.weapon(shell.kind), not shell.rising)
        else:
            marks.draw_marker(canvas, x, y, colour)
