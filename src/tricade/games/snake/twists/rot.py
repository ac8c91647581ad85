"""The rot twist: an apple lasts long enough for the nearest head to get there, and then kills."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction
from tricade.games.snake.looks import draw_timer_ring, splinters
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import State, Twist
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
    living = [snake for snake in game.snakes if snake.alive]
    edge = {(snake.body[0], snake.heading) for snake in living}
    leaves_in = {cell: len(it.body) - n for it in living for n, cell in enumerate(it.body)}
    board, barred, seen, moves = game.board, set(game.hazard_cells()), set(edge), 0
    while edge and all(cell != apple for cell, _ in edge):
        moves += 1
        steps = {
            (board.ahead[cell][way], way)
            for cell, heading in edge
            for way in ([heading] if cell in board.ice else Direction)
            if way is not OPPOSITE[heading]
        }
        edge = {
            (cell, way)
            for cell, way in steps - seen
            if cell in board.floor and cell not in barred and leaves_in.get(cell, 0) <= moves
        }
        seen |= edge
    return moves if edge else board.width + board.height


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
    draw_apple=draw_timer,
    death_text="ate a rotten apple",
    cues=(Cue("rotted", splinters, sound="rot"),),
)
