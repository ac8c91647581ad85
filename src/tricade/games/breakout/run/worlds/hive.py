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
from tricade.kit.art import ERASE, INK, WHITE, Canvas, Colour, Effects, Pen, draw_sky, mix, turned

NIGHT, WAX = (0x16, 0x0C, 0x34), (0x44, 0x18, 0x50)
HONEY: Colour = (0xF0, 0xB0, 0x30)
SHELL: Colour = (0x58, 0xD8, 0xC8)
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


def paint_creature(pen: Pen, role: BrickRole, beat: int) -> None:
    pen = pen.zoomed(20)
    if role is BrickRole.MENDER:
        for side in (-1, 1):
            pen.ellipse(3 * side, -5.5 + beat, 6, 6 - 2 * beat, (0xC8, 0xD8, 0xF0, 200))
        pen.ellipse(0, 0, 19, 14, INK)
        pen.ellipse(0, 0, 16, 11, HONEY)
        for x in (-3.6, 0.4):
            pen.rect(x, -4.9, 2, 9.8, INK, 0.8)
        pen.circle(5, -1, 1.1, INK)
        return
    for x in (-5, 0, 5):
        pen.line([(x, 2), (1.3 * x + 2 * beat - 1, 7)], 1, SHELL)
    pen.ellipse(0, 0, 20, 14, INK)
    pen.ellipse(0, 0, 17, 11, SHELL)
    pen.line([(0, -5), (0, 5)], 0.8, INK)
    for side in (-1, 1):
        pen.circle(4 * side, 0, 1.6, mix(SHELL, INK, 0.6))
        pen.line([(2 * side, -5), (4 * side, -8)], 1, SHELL)


def draw_creature(field: Canvas, creature: Brick, seconds: float) -> None:
    width = creature.width
    field.stamp(
        paint_creature,
        *creature.box.centre,
        1.25 * width,
        1.13 * width,
        creature.role,
        int(12 * seconds) % 2,
    )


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
    draw_scenery=draw_scenery,
    draw_creature=draw_creature,
    cues=(Cue("mended", show_mending, sound="brick_healed"),),
)
