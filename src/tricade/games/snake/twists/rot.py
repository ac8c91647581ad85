"""The rot twist: an apple lasts long enough for the nearest head to get there, and then kills."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.bitboard import bitboard
from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, Direction
from tricade.games.snake.looks import draw_timer_ring, splinters
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Marks, Plane, countdown
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.systems import apples, hazards
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, Point, mix

MOULD: Colour = (0xA0, 0x62, 0xC8)
FRESH_AT, ROTS_AT = "fresh_at", "rots_at"


@dataclass(frozen=True)
class RotNumbers:
    percent: Annotated[int, bounds(100, 1000)]
    """The moves that an apple stays fresh, as a percentage of the shortest way to it."""
    spare_moves: Annotated[int, bounds(3, 999)]
    """The extra moves that an apple stays fresh, on top of that percentage."""
    poison_seconds: Seconds


def start_timer(game: State, cell: Cell, numbers: RotNumbers) -> None:
    moves = _moves_to(game, cell) * numbers.percent // 100 + numbers.spare_moves
    start = min((snake.moves_at for snake in game.snakes if snake.alive), default=game.tick)
    game.tags[cell] |= {FRESH_AT: start, ROTS_AT: start + moves * game.ticks_per_move}


def _moves_to(game: State, apple: Cell) -> int:
    """Count the nearest snake's moves to an apple, with no reversing, ice turns or crossing."""
    living, sets = [snake for snake in game.snakes if snake.alive], bitboard(game.board)
    edges = {way: sets.bits(it.body[0] for it in living if it.heading is way) for way in Direction}
    seen, goal, barred = dict(edges), sets.bits([apple]), sets.bits(game.hazard_cells())
    leaves_in = {cell: len(it.body) - n for it in living for n, cell in enumerate(it.body)}
    bodies, left_at, moves = sets.bits(leaves_in), defaultdict(list), 0
    for cell, move in leaves_in.items():
        left_at[move].append(cell)
    while any(edges.values()):
        if any(edge & goal for edge in edges.values()):
            return moves
        moves += 1
        if moves in left_at:
            bodies &= ~sets.bits(left_at[moves])
        before = dict(edges)
        for way in Direction:
            turning = before[LEFT_OF[way]] | before[OPPOSITE[LEFT_OF[way]]]
            ends = sets.moved(before[way] | (turning & ~sets.ice), way)
            edges[way] = ends & ~(seen[way] | barred | bodies)
            seen[way] |= edges[way]
    return game.board.width + game.board.height


def spoil(game: State, numbers: RotNumbers) -> None:
    for cell in [cell for cell, tags in game.tags.items() if tags.get(ROTS_AT, 0) <= game.tick]:
        apples.remove(game, cell)
        until = game.tick + hazards.warning_ticks(game) + game.ticks(numbers.poison_seconds)
        hazards.warn(game, cell, TwistObject(ROT.id, deadly=True, brittle=True, until=until))
        game.count("rotted", cell)


def draw_timer(field: Canvas, game: State, at: Point, tags: dict[str, int]) -> None:
    if ROTS_AT in tags:
        left = (tags[ROTS_AT] - game.tick) / (tags[ROTS_AT] - tags[FRESH_AT])
        draw_timer_ring(field, *at, left, WHITE if left > 0.3 else MOULD)


def icon(pen: Pen, colour: Colour) -> None:
    """Paint a slumped apple, which is unlike food even without its colour."""
    pen.ellipse(0, 7, 23, 8, mix(colour, INK, 0.6))
    pen.ellipse(0, 1.5, 18, 15, colour)
    pen.line([(0, -5), (2, -9), (5.5, -8)], 1.6, mix(colour, INK, 0.5))
    for x in (-4, 4):
        for tilt in (-2, 2):
            pen.line([(x - 2, 1 - tilt), (x + 2, 1 + tilt)], 1.5, INK)


def rotting_marks(game: State, numbers: RotNumbers) -> Marks:
    return {cell: countdown(game, tags.get(ROTS_AT, 0)) for cell, tags in game.tags.items()}


ROT: Twist[RotNumbers] = Twist(
    "rot",
    "Rot",
    "An apple that is left turns to poison.",
    numbers=RotNumbers(percent=125, spare_moves=8, poison_seconds=20),
    colour=MOULD,
    icon=icon,
    sound="poison",
    blocks_paths=True,
    on_apple_placed=start_timer,
    on_move_tick=spoil,
    planes=(
        Plane("rot"),
        Plane("rotting", rotting_marks),
    ),
    draw_apple=draw_timer,
    death_text="ate a rotten apple",
    cues=(Cue("rotted", splinters, sound="rot"),),
)
