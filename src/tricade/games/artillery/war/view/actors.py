"""The drawing of War's moving objects, from the state and in the game's own units."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tricade.games.artillery.ballistics.fixed import PIVOT_HEIGHT, UNLIMITED_FUEL, WIDTH
from tricade.games.artillery.ballistics.looks import FLAME, SEAT_COLOURS
from tricade.games.artillery.ballistics.things import ShotRecord
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.ballistics.view.art import BARREL_RECOIL, paint_dot, paint_pointer
from tricade.games.artillery.war.looks.heads import Mood, paint_head
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank, bomb_x
from tricade.games.artillery.war.systems import flood, harm, tank_physics
from tricade.games.artillery.war.view import art, scenery
from tricade.games.artillery.war.view.crews import Crew, Crews
from tricade.kit import Box, maths
from tricade.kit.window import WHITE, Canvas, Colour, add_light, mix, theme, turned

TILT_STEP, MAX_TILT = 8, 32
"""The step and the limit of a tank's tilt, in degrees. Each tilt needs a sprite of its own."""
SUNKEN_OPACITY = 0.5
TAG_HEIGHT, TAG_WIDTH, TAG_PITCH, TAG_TEXT = 90, 58, 23, 11
TAG_DEPTH, MAX_TAG_Y = 9, 452
SIGHT_DOT = 4.5
MIN_REACH_TO_SHOW, REACH_DEPTH = 15, 13
TRAIL_FADES, MARKS_PER_FADE = 4, 12
SHELL_SIZE = 16
ARC_END_GAP = 30
BASKET_Y, BALLOON_HEIGHT, REMNANT_PITCH = 172, 63, 14
EDGE_INSET, EDGE_PITCH, EDGE_Y = 16, 50, 200
EDGE_CLEARANCE = 115
"""The distance that a face at the edge keeps from a tank that is in sight."""
CRATE_SIZE, CRATE_FALL_SECONDS, CRATE_FALL = 28, 1.8, 300


def draw_falling_blocks(canvas: Canvas, game: State) -> None:
    for block in game.blocks:
        if block.falling:
            scenery.draw_block(canvas, block, game.world.scenery)


def draw_tanks(canvas: Canvas, game: State, crews: Crews, moods: Sequence[Mood]) -> None:
    for tank in sorted(game.tanks, key=lambda tank: bool(tank.health)):  # Wrecks go behind.
        _draw_tank(canvas, game, tank, crews.all[tank.seat], moods[tank.seat])
        for gear in game.gear:
            gear.draw_on_tank(canvas, tank)


def draw_crates(canvas: Canvas, game: State, ages: Mapping[float, float]) -> None:
    """Draw the crates. One whose age is known, by its x, may still hang from its parachute."""
    for crate in game.crates:
        left = max(0.0, 1 - ages.get(crate.x, math.inf) / CRATE_FALL_SECONDS)
        x = crate.x + 26 * left * math.sin(9 * left)
        y = game.ground.y_at(crate.x) - CRATE_SIZE / 2 + 2 - CRATE_FALL * left**1.4
        if left:
            canvas.stamp(art.paint_canopy, x, y - 39, 56, 54)
        canvas.stamp(art.paint_crate, x, y, CRATE_SIZE, CRATE_SIZE, crate.weapon)
        if crate.finders:
            marks.draw_tag(canvas, "Yours", x, y - 28, 11, theme.MINT)


def tank_sprite_keys(game: State) -> list[tuple[Colour, int, int]]:
    """List the tank sprites that a blast may need at once, to paint early and avoid a stutter."""
    tilts = range(-MAX_TILT, MAX_TILT + 1, TILT_STEP)
    return [(SEAT_COLOURS[tank.seat], tilt, 0) for tank in game.tanks for tilt in tilts]


def _draw_tank(canvas: Canvas, game: State, tank: Tank, crew: Crew, mood: Mood) -> None:
    colour, x = SEAT_COLOURS[tank.seat], crew.x
    y = tank.y if x == tank.x else tank_physics.floor_at(game, x, tank.y)
    degrees = math.degrees(math.atan(tank_physics.slope_under(game, tank)))
    degrees = tank.vx / 3 if tank.vy else degrees  # A thrown tank heels over.
    tilt = TILT_STEP * round(maths.clamp(degrees, -MAX_TILT, MAX_TILT) / TILT_STEP)
    place = x, y - art.HULL_RISE, *art.HULL_SIZE
    opacity = SUNKEN_OPACITY if harm.is_buried(game, tank) or flood.is_submerged(game, tank) else 1
    if not tank.health and not tank.fuse_ticks:
        canvas.stamp(art.paint_wreck, *place, colour, tilt, opacity=opacity)
        return
    if tank.fuse_ticks:
        add_light(canvas, [tank.centre], 60, FLAME)
    along_x, along_y = math.cos(turn := math.radians(crew.elevation)), -math.sin(turn)
    reach = art.BARREL_REACH / 2 - BARREL_RECOIL * crew.recoil**2
    middle, side = (x + along_x * reach, y - PIVOT_HEIGHT + along_y * reach), art.BARREL_REACH + 12
    is_steady = crew.elevation == tank.elevation  # A swinging barrel needs only a few sprites.
    degrees = tank.elevation if is_steady else 10 * round(crew.elevation / 10)
    canvas.stamp(art.paint_barrel, *middle, side, side, colour, degrees)
    ((across, up),) = turned([(0, -art.HEAD_HEIGHT)], tilt)
    look = colour, crew.rival.draw_crest, mood, round(1.4 * along_x)
    canvas.stamp(paint_head, x + across, y + up, art.HEAD_SIZE, art.HEAD_SIZE, *look)
    frame = round(x / 3) % art.TRACK_FRAMES if tank.ticks_driving or x != tank.x else 0
    canvas.stamp(art.paint_hull, *place, colour, tilt, frame, opacity=opacity)


def draw_balloons(canvas: Canvas, game: State, crews: Crews, basket_y: float) -> None:
    for tank, crew in zip(game.tanks, crews.all, strict=True):
        if tank.has_bailed_out:
            colour, x = SEAT_COLOURS[tank.seat], bomb_x(crew.elevation)
            look = colour, crew.rival.draw_crest, Mood.READY
            canvas.stamp(art.paint_balloon, x, basket_y - 26, 46, 74, colour)
            canvas.stamp(paint_head, x, basket_y - 11, 36, 36, *look)
            canvas.stamp(art.paint_basket, x, basket_y, 24, 12)


def draw_edge_faces(canvas: Canvas, game: State, crews: Crews) -> None:
    """Draw the face of each living tank that is out of sight at that side, the nearest lowest."""
    seen = canvas.bounds
    for way, edge in ((-1, seen.x + EDGE_INSET), (1, seen.right - EDGE_INSET)):
        beyond = [it for it in harm.living_tanks(game) if (it.x - edge) * way > EDGE_INSET]
        near = [it for it in game.tanks if -EDGE_CLEARANCE < (it.x - edge) * way <= EDGE_INSET]
        lowest = min([EDGE_Y, *(it.y - EDGE_CLEARANCE for it in near)])
        for row, tank in enumerate(sorted(beyond, key=lambda it: it.x * way)):
            colour, y = SEAT_COLOURS[tank.seat], lowest - EDGE_PITCH * row
            canvas.stamp(paint_pointer, edge, y, 20, 20, colour, way, 0)
            look = colour, crews.all[tank.seat].rival.draw_crest, Mood.CALM
            canvas.stamp(paint_head, edge - 32 * way, y, 60, 60, *look)


def draw_tags(
    canvas: Canvas,
    game: State,
    crews: Crews,
    names: Sequence[str],
    health: Sequence[float],
    aiming: int | None,
) -> None:
    """Draw a name and a health bar over each tank. A tag that would hide another goes higher."""
    zoom = canvas.readable(TAG_TEXT) / TAG_TEXT  # On a phone, the whole tag grows with its text.
    full, taken, seen = game.rules.health, list[Box](), canvas.bounds
    canvas = canvas.placed(canvas.scale * zoom, canvas.left, canvas.top)
    for tank in (each for each in harm.living_tanks(game) if seen.contains(each.x, each.y)):
        name, colour = names[tank.seat], SEAT_COLOURS[tank.seat]
        needed = 8 * round(canvas.text_width(name, TAG_TEXT, "bold") / 8 + 1.5)
        width, bounds = maths.clamp(needed, TAG_WIDTH, 2 * TAG_WIDTH), canvas.bounds
        x = maths.clamp(
            crews.all[tank.seat].x / zoom, bounds.x + width / 2, bounds.right - width / 2
        )
        active = tank.seat == aiming or (not game.in_volleys and tank.seat in game.acting)
        # While a person aims, their tag goes under the tank, clear of the sight line.
        is_under = tank.seat == aiming and tank.y < MAX_TAG_Y - TAG_DEPTH
        box = Box(x - width / 2, (tank.y + TAG_DEPTH) / zoom, width, TAG_PITCH)
        if not is_under:
            box = box._replace(y=(tank.y - TAG_HEIGHT + TAG_PITCH) / zoom - TAG_PITCH)
            box = marks.raised_clear(box, taken, TAG_PITCH + 1)
        taken.append(box)
        canvas.stamp(art.paint_tag, *box.centre, width, TAG_PITCH, colour if active else None)
        canvas.text(name, x, box.y + 8.5, TAG_TEXT, colour, "centre", "bold", max_width=width - 4)
        left, top, length = x - art.TAG_BAR / 2, box.y + 16, art.TAG_BAR / full
        if health[tank.seat] > tank.health:
            canvas.fill(Box(left, top, length * health[tank.seat], 3.5), WHITE)
        canvas.fill(Box(left, top, length * tank.health, 3.5), colour)
        if active and not is_under:
            canvas.stamp(paint_pointer, x, box.y - 8, 11, 11, colour, 0, 1)


def draw_reaches(canvas: Canvas, game: State) -> None:
    """Draw dots under each rival, to show how far its fuel would let it dodge in a volley."""
    for tank in harm.rivals_of(game, game.turn) if game.in_volleys else ():
        if MIN_REACH_TO_SHOW <= tank.fuel < UNLIMITED_FUEL:
            xs = [tank.x + tank.fuel * step / 4 for step in range(-4, 5) if step]
            dot = canvas.sprite(paint_dot, 5, 5, SEAT_COLOURS[tank.seat], 0.9)
            canvas.put_many(dot, [(x, game.ground.y_at(x) + REACH_DEPTH) for x in xs[1:-1]])
            for way, x in ((-1, xs[0]), (1, xs[-1])):
                place = x, game.ground.y_at(x) + REACH_DEPTH
                canvas.stamp(paint_pointer, *place, 10, 10, SEAT_COLOURS[tank.seat], way, 0)


def draw_aim(canvas: Canvas, game: State, dragging: bool, basket_y: int) -> None:
    """Draw a person's aiming aids: the arc of their last shot, and the sight line."""
    tank, colour = game.tanks[game.turn], SEAT_COLOURS[game.turn]
    if tank.has_bailed_out:
        x = bomb_x(tank.elevation)
        dots = [(x, float(y)) for y in range(basket_y + 14, int(game.ground.y_at(x)), 12)]
        canvas.put_many(canvas.sprite(paint_dot, 3, 3, mix(colour, WHITE, 0.5), 0.9), dots)
        return
    if tank.last_shot:
        marks.draw_arc(canvas, _first_arc(tank.last_shot), mix(colour, WHITE, 0.5), 0.75, every=2)
    marks.draw_sight(canvas, tank, tank.x, mix(colour, WHITE, 0.6), dragging, SIGHT_DOT)


def _first_arc(shot: ShotRecord) -> ShotRecord:
    """Return a shot cut off at its first landing, since bomblets say nothing about the aim."""
    if not shot.landings:
        return shot
    first = shot.landings[0]
    gaps = (abs(x - first.x) + abs(y - first.y) for x, y in shot.trail)
    end = next((at for at, gap in enumerate(gaps) if gap < ARC_END_GAP), len(shot.trail))
    return replace(shot, trail=shot.trail[: end + 1], landings=[first])


def draw_remnants(canvas: Canvas, game: State, seconds: float) -> None:
    """Draw the remnants. Of several alike in one spot, such as flames, one is enough."""
    for remnant in {(it.kind, it.x // REMNANT_PITCH): it for it in game.remnants}.values():
        weapon = game.weapon(remnant.kind)
        weapon.draw_remnant(canvas, remnant, seconds, weapon.numbers)


def draw_volley(canvas: Canvas, game: State, fraction: float) -> None:
    """Draw the shells in flight, and each shot's trail in the colour of its seat."""
    for seat, shot in game.volley.items():
        trail = game.weapon(shot.kind).trail
        newest_first = _first_arc(shot).trail[:: trail.every][::-1]
        for age in range(TRAIL_FADES):  # The marks shrink and fade with age.
            size, colour = trail.size * (1 - 0.16 * age), SEAT_COLOURS[seat]
            end = (age + 1) * MARKS_PER_FADE if age < TRAIL_FADES - 1 else None
            mark = canvas.sprite(trail.paint, size, size, colour, opacity=1 - 0.22 * age)
            canvas.put_many(mark, newest_first[age * MARKS_PER_FADE : end])
    seen = canvas.bounds
    for shell in game.shells:
        weapon, (x, y) = game.weapon(shell.kind), marks.shell_position(shell, fraction)
        if not seen.contains(x, y):
            if not shell.contacts and (y < seen.y or not 0 < x < WIDTH):
                marks.draw_marker(canvas, x, y, SEAT_COLOURS[shell.owner])
        elif weapon.draw_shell:
            weapon.draw_shell(canvas, shell, (x, y))
        else:
            add_light(canvas, [(x, y)], 26, SEAT_COLOURS[shell.owner])
            size = SHELL_SIZE * (0.7 if shell.contacts else 1)
            canvas.circle(x, y, 0.62 * size, theme.INK)
            canvas.stamp(marks.paint_shell, x, y, size, size, weapon, not shell.rising)
