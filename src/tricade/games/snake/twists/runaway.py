"""The runaway twist: apples hop away from heads, and rest after a number of hops."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell, Direction, beside, distance
from tricade.games.snake.looks import dust, paint_mini_apple
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Marks, Plane, countdown
from tricade.games.snake.systems import apples
from tricade.games.snake.systems.places import can_spawn, living_heads
from tricade.kit import Cue, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Pen, Point, turned

HOPS, RESTS_UNTIL = "hops", "rests_until"


@dataclass(frozen=True)
class RunawayNumbers:
    shy_cells: Annotated[int, bounds(1, 12)]
    """The distance in cells within which an apple flees from a head."""
    hops: Annotated[int, bounds(1, 999)]
    rest_seconds: Seconds
    moves_a_hop: Annotated[int, bounds(1, 10)]


def flee(game: State, numbers: RunawayNumbers) -> None:
    heads = living_heads(game)
    is_hop_due = heads and (game.move_count + 1) % numbers.moves_a_hop == 0
    for cell in list(game.food) if is_hop_due else ():
        tags = game.tags.setdefault(cell, {})
        if game.tick < tags.get(RESTS_UNTIL, 0) or _gap(cell, heads) > numbers.shy_cells:
            continue
        ways = [way for way in Direction if can_spawn(game, beside(cell, way))]
        game.rng.shuffle(ways)
        way = max(ways, key=lambda way: _gap(beside(cell, way), heads), default=None)
        if way and _gap(beside(cell, way), heads) > _gap(cell, heads):
            _hop(game, cell, way, numbers)


def _gap(cell: Cell, heads: list[Cell]) -> int:
    return min(distance(cell, head) for head in heads)


def _hop(game: State, cell: Cell, way: Direction, numbers: RunawayNumbers) -> None:
    tags = game.tags[cell]
    tags[HOPS] = (tags.get(HOPS, 0) + 1) % numbers.hops
    if not tags[HOPS]:
        tags[RESTS_UNTIL] = game.tick + game.ticks(numbers.rest_seconds)
    apples.move(game, cell, beside(cell, way), way)
    game.count("hopped", cell)


def draw_wings(field: Canvas, game: State, at: Point, tags: dict[str, int]) -> None:
    is_tired = game.tick < tags.get(RESTS_UNTIL, 0)
    field.stamp(paint_wings, *at, 1.6, 1.2, 50 if is_tired else -10 - 28 * (game.move_count % 2))


def paint_wings(pen: Pen, droop: int) -> None:
    pen = pen.zoomed(38)
    wing = turned([(0, 0), (3, -3), (8, -4), (11.5, -2.5), (9, 0.5), (4, 2)], droop)
    for side in (-1, 1):
        pen.polygon([(side * (6.5 + x), y - 2) for x, y in wing], WHITE)


def icon(pen: Pen, colour: Colour) -> None:
    paint_wings(pen.zoomed(1, share=1.05), -30)
    paint_mini_apple(pen, 0, 2, 6)


def shy_marks(game: State, numbers: RunawayNumbers) -> Marks:
    return {cell: countdown(game, tags.get(RESTS_UNTIL, 0)) for cell, tags in game.tags.items()}


RUNAWAY: Twist[RunawayNumbers] = Twist(
    "runaway",
    "Runaway",
    "Apples flee from you. Corner them.",
    numbers=RunawayNumbers(shy_cells=4, hops=8, rest_seconds=2, moves_a_hop=2),
    colour=(0xF2, 0xF4, 0xFF),
    icon=icon,
    on_move_tick=flee,
    planes=(Plane("runaway", shy_marks),),
    draw_apple=draw_wings,
    cues=(Cue("hopped", dust, sound="flutter"),),
)
