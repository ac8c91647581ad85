"""What moves on the field, drawn from the state in the game's own units."""

import math
from collections.abc import Iterable

from tricade.games.artillery.rules import (
    BARREL_LENGTH,
    TANK_HEIGHT,
    TANK_TOP,
    TANK_WIDTH,
    TICK_SECONDS,
    ShellKind,
)
from tricade.games.artillery.state import State
from tricade.games.artillery.state.looks import SEAT_COLOURS
from tricade.games.artillery.state.things import Shell, Shot, Surface, Tank
from tricade.games.artillery.view import art, layout, scenery
from tricade.kit import Box, Outcome, maths
from tricade.kit.window import Canvas, Colour, Point, mix, theme

BARREL_RECOIL, HULL_RECOIL = 8, 2.5
WRECK_ELEVATION = 4
TRAIL_FADES = 6
DOTS_PER_FADE = 12
MARKER_INSET = 14
MARKER_ROOM = 60
"""On the screen, between a panel and the marker of a shell that is out of sight."""
ARC_COLOURS = [mix(colour, theme.TEXT, 0.45) for colour in SEAT_COLOURS]


def behind(fraction: float) -> float:
    """Seconds by which the picture trails the state, to show a moment between two ticks."""
    return (1 - fraction) * TICK_SECONDS


def shell_place(shell: Shell, fraction: float) -> Point:
    return shell.x - shell.vx * behind(fraction), shell.y - shell.vy * behind(fraction)


def is_wrecked(game: State, seat: int) -> bool:
    return game.outcome == Outcome("score_limit", (1 - seat,))


def draw_falling_blocks(canvas: Canvas, game: State, fraction: float) -> None:
    for column in game.blocks.columns:
        for depth, block in enumerate(reversed(column)):
            if block.falling:
                y = block.y - block.vy * behind(fraction)
                scenery.draw_block(canvas, block.x, y, depth, block.builder)


def draw_targets(canvas: Canvas, game: State) -> None:
    for target in game.targets:
        x, y, radius = target.x, target.y, target.radius
        canvas.stamp(art.paint_balloon, x, y, 2 * radius, 4 * radius + 4, radius)


def draw_tank(
    canvas: Canvas, tank: Tank, x: float, colour: Colour, elevation: int, recoil: float = 0.0
) -> None:
    """`recoil` runs from 1, as the gun goes off, down to 0."""
    along_x, along_y = tank.direction(elevation)
    dx, dy = along_x * BARREL_LENGTH / 2, along_y * BARREL_LENGTH / 2
    frame = round(x / 2) % art.TRACK_FRAMES
    x, y = x - along_x * HULL_RECOIL * recoil, tank.pivot[1]
    slide = BARREL_RECOIL * recoil
    middle = x + dx - along_x * slide, y + dy - along_y * slide
    size = (2 * abs(reach) + 2 * art.BARREL_WIDTH for reach in (dx, dy))
    canvas.stamp(art.paint_barrel, *middle, *size, colour, dx, dy)
    hull_y = TANK_TOP + TANK_HEIGHT / 2
    canvas.stamp(art.paint_hull, x, hull_y, TANK_WIDTH, TANK_HEIGHT, colour, tank.facing, frame)
    canvas.stamp(art.paint_turret, x, y, 2 * art.TURRET_RADIUS, 2 * art.TURRET_RADIUS, colour)


def draw_last_arcs(canvas: Canvas, game: State) -> None:
    """Each tank's last shot stays in the sky, to correct the next one by."""
    for seat, tank in enumerate(game.tanks):
        if tank.last_shot and seat == game.turn:
            draw_arc(canvas, tank.last_shot, ARC_COLOURS[seat], 0.55 if game.acting else 0.3)
        elif tank.last_shot and not game.shells:
            draw_arc(canvas, tank.last_shot, ARC_COLOURS[seat], 0.3, every=4)


def draw_arc(canvas: Canvas, shot: Shot, colour: Colour, opacity: float, every: int = 1) -> None:
    """A finished shot as a dotted line, with a ring wherever it landed."""
    canvas.put_many(canvas.sprite(art.paint_dot, 3, 3, colour, opacity), shot.trail[::every])
    for x, y in {(each.x, each.y) for each in shot.landings if each.on is not Surface.AIR}:
        canvas.stamp(art.paint_ring, x, y, 10, 10, colour, 1.5, opacity=1.8 * opacity)


def draw_trail(canvas: Canvas, game: State, shot: Shot) -> None:
    """The path of the shot that is under way. Its dots shrink and fade with age."""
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
        (x, y), colour = shell_place(shell, fraction), _colour_of(game, shell.kind)
        if canvas.bounds.contains(x, y):
            canvas.glow(x, y, 24, colour)
            canvas.stamp(game.weapon(shell.kind).paint_shell, x, y, 15, 15, not shell.rising)
        else:
            draw_marker(canvas, x, y, colour, (*layout.PANELS, layout.WIND_PANEL))


def draw_marker(canvas: Canvas, x: float, y: float, colour: Colour, panels: Iterable[Box]) -> None:
    """A pointer at the edge towards a shell that is out of sight, and how far out it is."""
    inside = canvas.bounds.grown(-MARKER_INSET)
    at_x, at_y = maths.clamp(x, inside.x, inside.right), maths.clamp(y, inside.y, inside.bottom)
    is_above = at_y - y > abs(at_x - x)
    dx, dy = (0, -1) if is_above else (1 if x > at_x else -1, 0)
    for panel in (each.grown(MARKER_ROOM) for each in panels):
        if panel.contains(at_x * layout.SCALE, at_y * layout.SCALE):
            at_y = panel.bottom / layout.SCALE
    canvas.glow(at_x, at_y, 24, colour, 0.7)
    canvas.stamp(art.paint_pointer, at_x, at_y, 16, 16, colour, dx, dy)
    distance = 10 * math.ceil(canvas.bounds.distance(x, y) / 10)
    draw_tag(canvas, str(distance), at_x - 30 * dx, at_y - 21 * dy, 11, theme.TEXT)


def draw_tag(
    canvas: Canvas, text: str, x: float, y: float, size: float, colour: Colour, opacity: float = 1
) -> None:
    """Words by their centre, on a dark plate: bare ones would be lost against the sunset."""
    width, height = canvas.text_width(text, size, "bold") + 1.2 * size, 1.7 * size
    plate = Box(-width / 2, -height / 2, width, height)
    # Placed on a whole pixel, so that a moving plate keeps its size and needs just one sprite.
    moved = canvas.placed(canvas.scale, *map(round, canvas.to_pixels(x, y)))
    moved.box(plate, theme.PANEL, height / 2, colour, 1, opacity)
    moved.text(text, 0, 0, size, colour, "centre", "bold", opacity=opacity)
