"""What moves on War's field, drawn from the state in the game's own units."""

import math
from collections.abc import Sequence

from tricade.games.artillery.rules import BARREL_LENGTH, WIDTH
from tricade.games.artillery.state import Phase, State, war_of
from tricade.games.artillery.state.looks import SEAT_COLOURS
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.systems.war import flood, footing, harm
from tricade.games.artillery.view import actors, guides
from tricade.games.artillery.view.art import paint_pointer
from tricade.games.artillery.view.war import art, layout, scenery, words
from tricade.kit import Box, maths
from tricade.kit.window import WHITE, Canvas, Context, mix, theme

TILT_STEP, MOST_TILT = 5, 45
"""Degrees. Each tilt is a sprite of its own."""
SUNKEN_OPACITY = 0.5
TAG_HEIGHT, TAG_PITCH, TAG_TEXT, TAG_BAR = 62, 24, 11, 40
TRAIL_FADES, MARKS_PER_FADE = 4, 16
SHELL_SIZE = 16


def draw_falling_blocks(canvas: Canvas, game: State) -> None:
    for block in game.blocks:
        if block.falling:
            scenery.draw_block(canvas, block, war_of(game).world.scenery)


def draw_tanks(
    canvas: Canvas, game: State, recoil: Sequence[float], scorch: Sequence[float]
) -> None:
    for tank in sorted(game.tanks, key=lambda tank: bool(tank.health)):  # Wrecks go behind.
        _draw_tank(canvas, game, tank, recoil[tank.seat] ** 2, scorch[tank.seat] > 0.5)
        for gear in war_of(game).gear:
            gear.draw_worn(canvas, tank)


def _draw_tank(canvas: Canvas, game: State, tank: Tank, recoil: float, is_hit: bool) -> None:
    war, colour, (x, y) = war_of(game), SEAT_COLOURS[tank.seat], tank.pivot
    slope = footing.slope_under(war, tank) if not tank.vy else tank.vx / 400
    degrees = maths.clamp(math.degrees(math.atan(slope)), -MOST_TILT, MOST_TILT)
    tilt, size = TILT_STEP * round(degrees / TILT_STEP), art.TANK_SIZE
    opacity = SUNKEN_OPACITY if harm.is_buried(war, tank) or flood.is_in(war, tank) else 1
    if not tank.health and not tank.fuse_ticks:
        canvas.stamp(art.paint_wreck, x, y, size, size, colour, tilt, opacity=opacity)
        return
    if is_hit or tank.fuse_ticks:
        colour = mix(colour, theme.CORAL if tank.fuse_ticks else WHITE, 0.7)
    along_x, along_y = tank.direction(tank.elevation)
    reach, across = BARREL_LENGTH / 2 - actors.BARREL_RECOIL * recoil, BARREL_LENGTH + 10
    middle = x + along_x * reach, y + along_y * reach
    canvas.stamp(art.paint_barrel, *middle, across, across, colour, tank.elevation, opacity=opacity)
    x, frame = x - along_x * actors.HULL_RECOIL * recoil, round(tank.x / 3) % art.TRACK_FRAMES
    canvas.stamp(art.paint_tank, x, y, size, size, colour, tilt, frame, opacity=opacity)


def draw_tags(canvas: Canvas, game: State, context: Context, health: Sequence[float]) -> None:
    """A name and a bar of health over each tank. One that would hide another goes higher."""
    war, taken = war_of(game), list[Box]()
    for tank in harm.living(game):
        name, colour = words.tag(game, context, tank), SEAT_COLOURS[tank.seat]
        width = min(max(TAG_BAR, canvas.text_width(name, TAG_TEXT, "bold")), 110) + 10
        x = round(maths.clamp(tank.x, width / 2, WIDTH - width / 2))
        box = Box(x - width / 2, round(tank.y) - TAG_HEIGHT - 11, width, TAG_PITCH - 1)
        while any(box.overlaps(other) for other in taken):
            box = box._replace(y=box.y - TAG_PITCH)
        taken.append(box)
        # On a whole pixel, so that a moving plate keeps its size and needs just one sprite.
        plate = canvas.placed(canvas.scale, *map(round, canvas.to_pixels(x, box.y)))
        is_up = tank.seat == game.turn and game.phase is Phase.AIMING
        edge = colour if is_up else None
        plate.box(box._replace(x=-width / 2, y=0), theme.INK, 6, edge, 1.2, opacity=0.85)
        plate.text(name, 0, 8.5, TAG_TEXT, colour, "centre", "bold", max_width=width - 4)
        bar = Box(-TAG_BAR / 2, 16, TAG_BAR, 3.5)
        plate.fill(bar, theme.LINE)
        for points, shade in ((health[tank.seat], WHITE), (tank.health, colour)):
            plate.fill(bar._replace(width=TAG_BAR * points / war.rules.health), shade)
        if is_up:
            plate.stamp(paint_pointer, 0, -8, 11, 11, colour, 0, 1)


def draw_aim(canvas: Canvas, game: State, dragging: bool) -> None:
    """For a person: their last shot, and the line of the barrel."""
    tank, colour = game.tanks[game.turn], SEAT_COLOURS[game.turn]
    if tank.last_shot:
        actors.draw_arc(canvas, tank.last_shot, mix(colour, WHITE, 0.5), 0.75, every=2)
    guides.draw_sight(canvas, tank, tank.x, mix(colour, WHITE, 0.3), dragging)


def draw_remnants(canvas: Canvas, game: State, seconds: float) -> None:
    for remnant in war_of(game).remnants:
        weapon = game.weapon(remnant.kind)
        weapon.draw_remnant(canvas, remnant, seconds, weapon.numbers)


def draw_shot(canvas: Canvas, game: State, fraction: float) -> None:
    """Its trail shrinks and fades with age."""
    if game.shot is None:
        return
    weapon = game.weapon(game.shot.kind)
    trail, colour = weapon.trail, weapon.colour
    newest_first = game.shot.trail[:: trail.every][::-1]
    for age in range(TRAIL_FADES):
        size = trail.size * (1 - 0.14 * age)
        end = (age + 1) * MARKS_PER_FADE if age < TRAIL_FADES - 1 else None
        mark = canvas.sprite(trail.paint, size, size, colour, opacity=1 - 0.2 * age)
        canvas.put_many(mark, newest_first[age * MARKS_PER_FADE : end])
    for shell in game.shells:
        x, y = actors.shell_place(shell, fraction)
        if canvas.bounds.contains(x, y):
            canvas.glow(x, y, 22, colour)
            size = SHELL_SIZE * (0.7 if shell.contacts else 1)
            canvas.stamp(weapon.paint_shell, x, y, size, size, not shell.rising)
        elif len(game.shells) == 1:
            actors.draw_marker(canvas, x, y, colour, [layout.TOP])
