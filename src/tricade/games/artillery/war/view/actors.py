"""The drawing of War's moving objects, from the state and in the game's own units."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace

from tricade.games.artillery.ballistics.fixed import BARREL_LENGTH
from tricade.games.artillery.ballistics.looks import FLAME, SEAT_COLOURS
from tricade.games.artillery.ballistics.things import ShotRecord
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.ballistics.view.art import BARREL_RECOIL, paint_pointer
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import flood, harm, tank_physics
from tricade.games.artillery.war.view import art, scenery
from tricade.kit import Box, maths
from tricade.kit.window import WHITE, Canvas, Colour, add_light, mix, theme

TILT_STEP, MAX_TILT = 8, 32
"""The step and the limit of a tank's tilt, in degrees. Each tilt needs a sprite of its own."""
SUNKEN_OPACITY = 0.5
BARREL_PARTS = ((0, 1, 7, -1), (0, 0.8, 4.2, 0), (0.78, 0.96, 5, 0.5))
"""The barrel's strokes: start and end as shares of its length, width, and added lightness."""
TAG_HEIGHT, TAG_WIDTH, TAG_PITCH, TAG_TEXT = 73, 58, 23, 11
TAG_DEPTH, MAX_TAG_Y = 9, 452
SIGHT_DOT = 4.5
TRAIL_FADES, MARKS_PER_FADE = 4, 16
SHELL_SIZE = 16
ARC_END_GAP = 30


def draw_falling_blocks(canvas: Canvas, game: State) -> None:
    for block in game.blocks:
        if block.falling:
            scenery.draw_block(canvas, block, game.world.scenery)


def draw_tanks(canvas: Canvas, game: State, recoil: Sequence[float]) -> None:
    for tank in sorted(game.tanks, key=lambda tank: bool(tank.health)):  # Wrecks go behind.
        _draw_tank(canvas, game, tank, recoil[tank.seat] ** 2)
        for gear in game.gear:
            gear.draw_on_tank(canvas, tank)


def tank_sprite_keys(game: State) -> list[tuple[Colour, int, int]]:
    """List the tank sprites that a blast may need at once, to paint early and avoid a stutter."""
    tilts = range(-MAX_TILT, MAX_TILT + 1, TILT_STEP)
    return [(SEAT_COLOURS[tank.seat], tilt, 0) for tank in game.tanks for tilt in tilts]


def _draw_tank(canvas: Canvas, game: State, tank: Tank, recoil: float) -> None:
    colour, (x, y) = SEAT_COLOURS[tank.seat], tank.pivot
    degrees = math.degrees(math.atan(tank_physics.slope_under(game, tank)))
    tilt = TILT_STEP * round(maths.clamp(degrees, -MAX_TILT, MAX_TILT) / TILT_STEP)
    place = x, y - art.PIVOT_Y, *art.TANK_SIZE
    opacity = SUNKEN_OPACITY if harm.is_buried(game, tank) or flood.is_submerged(game, tank) else 1
    if not tank.health and not tank.fuse_ticks:
        canvas.stamp(art.paint_wreck, *place, colour, tilt, opacity=opacity)
        return
    if tank.fuse_ticks:
        canvas.glow(*tank.centre, 34, FLAME)
    along_x, along_y = tank.direction(tank.elevation)
    reach = BARREL_LENGTH - BARREL_RECOIL * recoil
    dx, dy = along_x * reach, along_y * reach
    for start, end, width, light in BARREL_PARTS:
        near, far = ((x + dx * share, y + dy * share) for share in (start, end))
        canvas.line(near, far, _shaded(colour, light), width)
    frame = round(tank.x / 3) % art.TRACK_FRAMES if tank.ticks_driving else 0
    canvas.stamp(art.paint_tank, *place, colour, tilt, frame, opacity=opacity)


@functools.cache
def _shaded(colour: Colour, light: float) -> Colour:
    return mix(colour, WHITE if light > 0 else theme.INK, abs(light))


def draw_tags(
    canvas: Canvas, game: State, names: Sequence[str], health: Sequence[float], person_aims: bool
) -> None:
    """Draw a name and a health bar over each tank. A tag that would hide another goes higher."""
    zoom = canvas.readable(TAG_TEXT) / TAG_TEXT  # On a phone, the whole tag grows with its text.
    full, taken, seen = game.rules.health, list[Box](), canvas.bounds
    canvas = canvas.placed(canvas.scale * zoom, canvas.left, canvas.top)
    for tank in (each for each in harm.living_tanks(game) if seen.contains(each.x, each.y)):
        name, colour = names[tank.seat], SEAT_COLOURS[tank.seat]
        width = min(
            max(TAG_WIDTH, 8 * round(canvas.text_width(name, TAG_TEXT, "bold") / 8 + 1.5)),
            2 * TAG_WIDTH,
        )
        x = maths.clamp(tank.x / zoom, canvas.bounds.x + width / 2, canvas.bounds.right - width / 2)
        box = Box(
            x - width / 2, (tank.y - TAG_HEIGHT + TAG_PITCH) / zoom - TAG_PITCH, width, TAG_PITCH
        )
        active = tank.seat == game.turn and game.phase is Phase.AIMING
        # While a person aims, their tag goes under the tank, clear of the sight line.
        is_under = active and person_aims and tank.y < MAX_TAG_Y - TAG_DEPTH
        box = box._replace(y=(tank.y + TAG_DEPTH) / zoom) if is_under else box
        while not is_under and any(map(box.overlaps, taken)):
            box = box._replace(y=box.y - TAG_PITCH - 1)
        taken.append(box)
        canvas.stamp(art.paint_tag, *box.centre, width, TAG_PITCH, colour if active else None)
        canvas.text(name, x, box.y + 8.5, TAG_TEXT, colour, "centre", "bold", max_width=width - 4)
        left, top, length = x - art.TAG_BAR / 2, box.y + 16, art.TAG_BAR / full
        if health[tank.seat] > tank.health:
            canvas.fill(Box(left, top, length * health[tank.seat], 3.5), WHITE)
        canvas.fill(Box(left, top, length * tank.health, 3.5), colour)
        if active and not is_under:
            canvas.stamp(paint_pointer, x, box.y - 8, 11, 11, colour, 0, 1)


def draw_aim(canvas: Canvas, game: State, dragging: bool) -> None:
    """Draw a person's aiming aids: the arc of their last shot, and the sight line."""
    tank, colour = game.tanks[game.turn], SEAT_COLOURS[game.turn]
    if tank.last_shot:
        marks.draw_arc(canvas, _first_arc(tank.last_shot), mix(colour, WHITE, 0.5), 0.75, every=2)
    marks.draw_sight(canvas, tank, tank.x, mix(colour, WHITE, 0.6), dragging, SIGHT_DOT)


def _first_arc(shot: ShotRecord) -> ShotRecord:
    """Return a shot cut off at its first landing, since bomblets say nothing about the aim."""
    first = shot.landings[0]
    gaps = [abs(x - first.x) + abs(y - first.y) for x, y in shot.trail]
    end = next((at for at, gap in enumerate(gaps) if gap < ARC_END_GAP), len(gaps))
    return replace(shot, trail=shot.trail[: end + 1], landings=[first])


def draw_remnants(canvas: Canvas, game: State, seconds: float) -> None:
    for remnant in game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.draw_remnant(canvas, remnant, seconds, weapon.numbers)


def draw_shot(canvas: Canvas, game: State, fraction: float) -> None:
    """Draw the shells in flight, and their trail, which shrinks and fades with age."""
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
        x, y = marks.shell_position(shell, fraction)
        if canvas.bounds.contains(x, y):
            add_light(canvas, [(x, y)], 26, colour)
            size = SHELL_SIZE * (0.7 if shell.contacts else 1)
            canvas.stamp(marks.paint_shell, x, y, size, size, weapon, not shell.rising)
        elif len(game.shells) == 1:
            marks.draw_marker(canvas, x, y, colour)
