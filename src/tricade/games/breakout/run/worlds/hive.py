"""The Hive: bees mend the wall, and a beetle shields whatever is above it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.rules import Seconds
from tricade.games.breakout.run.fixed import FIRST_CREATURE, TICKS_PER_MOVE, WIDTH
from tricade.games.breakout.run.rules import Distance, RunWorldNumbers
from tricade.games.breakout.run.state import RunState, World
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.worlds import painting
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.kit import Box, Cue, Event, Rng, bounds, maths
from tricade.kit.art import (
    ERASE,
    INK,
    WHITE,
    Canvas,
    Colour,
    Effects,
    Pen,
    draw_sky,
    mix,
    theme,
    turned,
)

NIGHT, WAX = (0x16, 0x0C, 0x34), (0x44, 0x18, 0x50)
HONEY: Colour = (0xF0, 0xB0, 0x30)
SHELL: Colour = (0x58, 0xD8, 0xC8)
CHITIN: Colour = (0x38, 0x1C, 0x30)
CREATURES = (BrickRole.MENDER, BrickRole.WARDEN, BrickRole.MENDER)


@dataclass(frozen=True)
class HiveWorldNumbers(RunWorldNumbers):
    degrees_per_second: Annotated[float, bounds(0, 120)]
    hits: Annotated[float, bounds(0.5, 10)]
    """The hits that a bee or the beetle takes, as a multiple of those of a plain brick."""
    mend_seconds: Seconds
    most_mended: Annotated[int, bounds(0, 100)]
    mending_reach: Distance
    min_to_mend: Annotated[int, bounds(0, 100)]
    """The fewest bricks at which the bees still mend, so that the end of a wall never drags."""
    shield_width: Distance
    width: Annotated[float, bounds(4, 48)]
    height: Annotated[float, bounds(4, 24)]
    swing: Distance
    bee_y: Distance
    beetle_y: Distance
    beetle_degrees: Distance
    """The angle in its swing at which the beetle starts. The bees start opposite each other."""


def creature_box(game: RunState, number: int, numbers: HiveWorldNumbers) -> Box:
    y = numbers.beetle_y if CREATURES[number] is BrickRole.WARDEN else numbers.bee_y
    start = (0, numbers.beetle_degrees, 180)[number]
    degrees = start + game.run.counts["hive"] * numbers.degrees_per_second / game.tick_rate
    x = (WIDTH - numbers.width) / 2 + numbers.swing * maths.sin(degrees)
    return Box(x, y, numbers.width, numbers.height)


def add_creatures(game: RunState, numbers: HiveWorldNumbers) -> None:
    run = game.run
    run.counts["hive"] = run.counts["mended"] = 0
    hits = max(1, round(numbers.hits * run.toughness))
    for number, role in enumerate(CREATURES):
        if role is BrickRole.WARDEN or run.fight is None:
            box, cell = creature_box(game, number, numbers), (FIRST_CREATURE + number, MOVER_ROW)
            game.bricks.add(Brick(box, cell, "e", hits, False, role=role, whole=hits))


def move_creatures(game: RunState, numbers: HiveWorldNumbers) -> None:
    if game.tick % TICKS_PER_MOVE:
        return
    run, wall = game.run, game.bricks
    run.counts["hive"] += TICKS_PER_MOVE
    cells = [cell for cell in wall.movers if cell[0] >= FIRST_CREATURE]
    boxes = {cell: creature_box(game, cell[0] - FIRST_CREATURE, numbers) for cell in cells}
    if not movers.move_all(game, boxes):
        run.counts["hive"] -= TICKS_PER_MOVE
    creatures = [wall.movers[cell] for cell in cells]
    run.shields = tuple(
        Box(each.box.centre[0] - numbers.shield_width / 2, 0, numbers.shield_width, each.y)
        for each in creatures
        if each.role is BrickRole.WARDEN
    )
    if run.count_to("mending", game.ticks(numbers.mend_seconds) / TICKS_PER_MOVE):
        for bee in (each for each in creatures if each.role is BrickRole.MENDER):
            mend(game, bee, numbers)


def mend(game: RunState, bee: Brick, numbers: HiveWorldNumbers) -> None:
    run, (x, y) = game.run, bee.box.centre
    if run.counts["mended"] >= numbers.most_mended or game.bricks.needed < numbers.min_to_mend:
        return
    for broken in run.broken:
        brick = game.bricks.placed(broken)
        is_near = abs(brick.box.centre[0] - x) < numbers.mending_reach and brick.y < bee.y
        if is_near and movers.add_if_clear(game, brick):
            game.bricks.set_hits(brick, brick.whole)
            run.broken.remove(broken)
            run.counts["mended"] += 1
            game.announce("mended", *brick.box.centre, detail=f"{x:.0f} {y:.0f}")
            return


def show_mending(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = map(float, event.detail.split())
    for step in range(8):
        along = x + (event.x - x) * step / 7, y + (event.y - y) * step / 7
        effects.burst(*along, colour, count=1, speed=4, size=3.4, seconds=0.3 + step / 14)
    effects.flash(event.x, event.y, 16, colour)


def paint_cell(pen: Pen, colour: Colour, fill: Colour | None) -> None:
    corners = [turned([(0, -0.47 * pen.width)], 60 * number)[0] for number in range(6)]
    pen.polygon(corners, colour)
    pen.polygon([(0.86 * x, 0.86 * y) for x, y in corners], fill or ERASE)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, [(0, NIGHT), (painting.HEIGHT, WAX)])
    canvas.glow(168, 280, 170, HONEY, 0.125)
    rng = Rng(5)
    for row in range(-4, 16):
        for column in range(-8, 20):
            x, y = (column + row % 2 / 2) * 29.4, row * 25.5
            shade = mix(NIGHT, WAX, min(1, max(0, row / 11)))
            is_full = rng.chance(abs(x - WIDTH / 2) / 900 + max(0, row - 7) / 22)
            fill = mix(shade, HONEY, 0.13) if is_full else None
            canvas.stamp(paint_cell, x, y, 36, 36, mix(shade, HONEY, 0.07), fill)


def paint_lamp(pen: Pen) -> None:
    paint_cell(pen, (0x68, 0x30, 0x70), (0x68, 0x30, 0x70))


def draw_scenery(field: Canvas, game: RunState, seconds: float) -> None:
    specks = painting.speck_positions(11, seconds, 6, 12)
    field.put_many(field.sprite(painting.paint_speck, 1.6, 1.6, HONEY), specks)
    for shield in game.run.shields:
        field.stamp(paint_shield, *shield.centre, shield.width, shield.height)


def paint_shield(pen: Pen) -> None:
    """Paint the shield as a veil that rises from the beetle's back."""
    half, top, foot = pen.width / 2, -pen.height / 2, pen.height / 2
    for inset, alpha in ((0, 200), (0.9, 84), (3.5, 62), (8, 44)):
        x = half - inset
        right = [(x, top), (x, foot - 20 - inset / 2), (half / 2, foot - 7 - inset)]
        left = [(-across, y) for across, y in reversed(right)]
        pen.polygon([*right, (0, foot - inset), *left], (*SHELL, alpha))


def paint_bee(pen: Pen, beat: int) -> None:
    """Paint a bee from the front, with its sting down. Its wings are up or out, by the beat."""
    pen = pen.zoomed(32)
    pen.ellipse(0, 2, 17, 15, HONEY)
    pen.gradient((0xFF, 0xF0, 0x50), (0xD0, 0x60, 0x00))
    pen.polygon([(-2, 9), (2, 9), (0, 15)], theme.CORAL)
    for y, half in ((1.6, 7.6), (5.4, 5.8)):
        pen.line([(-half, y), (-half / 2, y + 1.2), (half / 2, y + 1.2), (half, y)], 1.8, CHITIN)
    wing = turned([(0, 0), (3, -3.2), (8, -3.8), (10.5, -1), (9, 2), (4, 2.2)], -12 - 26 * beat)
    for side in (-1, 1):
        outline = [(side * (x + 5), y - 3) for x, y in wing]
        pen.polygon(outline, (0xA8, 0xC8, 0xF0, 190))
        pen.line([*outline, outline[0], outline[3]], 0.6, (0xD0, 0xE4, 0xFF))
        pen.line([(side * 2, -8), (side * 3, -12), (side * 5, -13)], 0.8, HONEY)
    pen.ellipse(0, -4.6, 12.6, 10, HONEY)
    pen.ellipse(0, -4.4, 11.2, 8.6, CHITIN)
    _paint_eyes(pen, -4.6, theme.PINK)


def paint_beetle(pen: Pen, beat: int) -> None:
    """Paint the beetle head down, with its shell towards its shield. Its legs move by the beat."""
    pen = pen.zoomed(32)
    pen.ellipse(0, -2, 22, 16, SHELL)
    pen.gradient((0x60, 0xFF, 0xD8), (0x00, 0x40, 0x80))
    pen.line([(0, -9.6), (0, 4)], 0.9, CHITIN)
    for side in (-1, 1):
        for y in (-6, -2, 2):
            step = 1.5 * side * (2 * beat - 1) * (-1 if y == -2 else 1)
            knee = side * 13, 1.3 * y - 1 + step
            pen.line([(side * 9.6, y), knee, (side * 15, knee[1] + 3)], 1, SHELL)
        pen.line([(side * 3, -7.4), (side * 6.6, -6), (side * 8, -3)], 1, mix(SHELL, WHITE, 0.75))
        pen.polygon([(side * 5, 7), (side * 6, 12), (side * 1, 15), (side * 2.8, 9)], HONEY)
    pen.ellipse(0, 5, 13, 9.4, SHELL)
    pen.ellipse(0, 5, 11.6, 8, CHITIN)
    _paint_eyes(pen, 5, HONEY)


def _paint_eyes(pen: Pen, y: float, colour: Colour) -> None:
    for side in (-1, 1):
        eye = [(4.8, -2.4), (4.6, 1), (2.6, 2.2), (1, 1.6), (1, -0.4)]
        pen.polygon([(side * across, y + down) for across, down in eye], colour)


def draw_creature(field: Canvas, creature: Brick, seconds: float) -> None:
    paint = paint_bee if creature.role is BrickRole.MENDER else paint_beetle
    side = 1.5 * creature.width
    field.stamp(paint, *creature.box.centre, side, side, int(12 * seconds) % 2)


def paint_brick(pen: Pen, colour: Colour) -> None:
    """Paint a brick as a cell of wax."""
    end = [(8.8, -5.4), (11.8, 0), (8.8, 5.4)]
    pen.polygon(end + [(-x, -y) for x, y in end], colour)
    painting.shade_from_above(pen, colour)
    pen.line([(-9.6, -0.6), (-7.8, -3.9), (7, -3.9)], 0.8, mix(colour, WHITE, 0.45))


HIVE = World(
    "hive",
    "The Hive",
    "Bees mend the wall, and a beetle shields all that is above it.",
    numbers=HiveWorldNumbers(
        first_wall=24,
        walls=12,
        degrees_per_second=26,
        hits=3,
        mend_seconds=2,
        most_mended=20,
        mending_reach=40,
        min_to_mend=12,
        shield_width=64,
        width=22,
        height=15,
        swing=136,
        bee_y=140,
        beetle_y=156,
        beetle_degrees=110,
    ),
    on_stage=add_creatures,
    on_tick=move_creatures,
    colour=HONEY,
    icon=lambda pen, colour: paint_cell(pen, colour, mix(colour, INK, 0.5)),
    palette=(HONEY, (0xE8, 0x78, 0x40), (0x98, 0xD0, 0x50), (0xE8, 0x70, 0xA8)),
    paint_backdrop=paint_backdrop,
    paint_brick=paint_brick,
    paint_lamp=paint_lamp,
    lamp_count=18,
    lamp_opacity=0.25,
    draw_scenery=draw_scenery,
    draw_creature=draw_creature,
    cues=(Cue("mended", show_mending, sound="brick_healed"),),
)
