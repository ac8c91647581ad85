"""The crates twist: each apple comes in a harmless crate, which opens when pushed to its mark."""

from collections.abc import Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from tricade.games.snake.fixed import MIN_PUSH_NEIGHBOURS
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction, beside
from tricade.games.snake.looks import APPLE, dust, paint_mini_apple, pair_colour, sparkle, splinters
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Snake, TwistObject
from tricade.games.snake.systems import apples, hazards
from tricade.games.snake.systems.places import is_free, unreachable_cells
from tricade.kit import Cue, ReadOnlyDict, bounds
from tricade.kit.art import INK, Colour, Pen, mix, turned

WOOD: Colour = (0xF0, 0xBE, 0x78)
CRATE, MARK = "crate", "mark"


@dataclass(frozen=True)
class CratesNumbers:
    min_pushes: Annotated[int, bounds(1, 30)]
    most_pushes: Annotated[int, bounds(2, 30)]
    """The most pushes from a new crate to its mark."""


@dataclass
class AppleCrate:
    cell: Cell
    mark: Cell
    number: int
    board: Board = field(compare=False, repr=False)
    nearer: dict[Cell, int]
    """The pushes needed to reach the mark, from the crate's cell and from every nearer one."""
    unreachable: frozenset[Cell] = frozenset()
    """The cells that were out of reach when the board was last searched for such cells."""

    @property
    def pushes(self) -> dict[Cell, int]:
        """The pushes needed from each cell where that is still possible. Only bots ask for all."""
        return _all_pushes_to(self.board, self.mark, self.unreachable)


def place_crate(game: State, numbers: CratesNumbers) -> bool:
    crates: list[AppleCrate] = game.kept[CRATES.id]
    if not (mark := apples.next_cell(game)):
        return False
    drawn, unreachable = game.board.apple_cells.get(mark), frozenset(unreachable_cells(game))
    pushes = _pushes_to(game.board, mark, unreachable, drawn or mark, numbers.most_pushes)
    free = [cell for cell in pushes if is_free(game, cell)]
    near = [cell for cell in free if numbers.min_pushes <= pushes[cell] <= numbers.most_pushes]
    if not (cell := drawn if drawn in free else game.rng.choice(near) if near else None):
        return False
    number = min(set(range(1, len(crates) + 2)) - {crate.number for crate in crates})
    crates.append(AppleCrate(cell, mark, number, game.board, pushes, unreachable))
    game.things[cell] = TwistObject(CRATES.id, kind=CRATE, number=number)
    game.things[mark] = TwistObject(CRATES.id, kind=MARK, number=number)
    return True


@lru_cache(maxsize=32)
def _all_pushes_to(board: Board, mark: Cell, unreachable: frozenset[Cell]) -> dict[Cell, int]:
    return ReadOnlyDict(_pushes_to(board, mark, unreachable, mark, len(board.floor)))


def _pushes_to(
    board: Board, mark: Cell, unreachable: Set[Cell], start: Cell, at_least: int = 0
) -> dict[Cell, int]:
    """Count the pushes to a mark, out to `start` and `at_least` pushes. Each needs room behind."""
    room = board.spawn_set - unreachable
    pushes, queue = {mark: 0}, [mark]
    for cell in queue:
        if start in pushes and pushes[cell] >= at_least:
            break
        for way in Direction:
            before = beside(cell, way)
            behind = beside(before, way)
            if before not in pushes and {before, behind} <= room and _is_roomy(board, behind):
                pushes[before] = pushes[cell] + 1
                queue.append(before)
    return pushes


def _is_roomy(board: Board, cell: Cell) -> bool:
    """Return whether a snake could enter and leave a cell without touching the crate."""
    return len(board.neighbours[cell]) >= MIN_PUSH_NEIGHBOURS


def push(game: State, seat: int, command: Command, numbers: CratesNumbers) -> None:
    crates: list[AppleCrate] = game.kept[CRATES.id]
    snake = game.snakes[seat]
    if not (crate := next((each for each in crates if each.cell == snake.body[0]), None)):
        return
    onto = beside(crate.cell, snake.heading)
    if onto == crate.mark:
        _remove(game, crate)
        apples.release(game, onto)
        game.count("crate_opened", onto, seat)
        return
    pushes = _pushes_to(game.board, crate.mark, crate.unreachable, onto)
    if onto in pushes and is_free(game, onto) and hazards.has(game, crate.cell, CRATES.id):
        game.things[onto] = game.things.pop(crate.cell)
        game.count("pushed", crate.cell, seat)
        crate.cell, crate.nearer = onto, pushes
    else:
        _smash(game, crate)


def replace_stuck_crates(game: State, unreachable: set[Cell], numbers: CratesNumbers) -> None:
    crates: list[AppleCrate] = game.kept[CRATES.id]
    out_of_reach = frozenset(unreachable)
    for crate in list(crates):
        pushes = _pushes_to(game.board, crate.mark, out_of_reach, crate.cell)
        if crate.cell in pushes and crate.mark not in unreachable:
            crate.nearer, crate.unreachable = pushes, out_of_reach
        else:
            _smash(game, crate)


def _smash(game: State, crate: AppleCrate) -> None:
    _remove(game, crate)
    game.count("crate_broken", crate.cell)


def _remove(game: State, crate: AppleCrate) -> None:
    game.kept[CRATES.id].remove(crate)
    hazards.remove(game, crate.cell, CRATES.id)
    hazards.remove(game, crate.mark, CRATES.id)


def _cells_behind(game: State, crate: AppleCrate) -> list[Cell]:
    now = crate.nearer[crate.cell]
    ways = [way for way in Direction if crate.nearer.get(beside(crate.cell, way), now) < now]
    behind = [beside(crate.cell, OPPOSITE[way]) for way in ways]
    return [cell for cell in behind if cell in game.board.spawn_set and _is_roomy(game.board, cell)]


def cells_to_push_from(game: State, snake: Snake) -> list[Cell]:
    cells: list[Cell] = []
    for crate in game.kept[CRATES.id]:
        behind = _cells_behind(game, crate)
        cells += [crate.cell] if snake.head in behind else behind
    return cells


def wrong_pushes(game: State, snake: Snake) -> list[Cell]:
    crates: list[AppleCrate] = game.kept[CRATES.id]
    return [crate.cell for crate in crates if snake.head not in _cells_behind(game, crate)]


def paint_part(pen: Pen, kind: str, number: int) -> None:
    colour = pair_colour(number)
    if kind == MARK:
        for quarter in range(0, 360, 90):
            pen.line(turned([(-10, -4), (-10, -10), (-4, -10)], quarter), 2.4, colour)
        pen.circle(0, 0, 6, (*INK, 130))
        pen.text(str(number), 0, 0, 9, colour)
        return
    pen.rect(-12, -12, 24, 24, INK, 3)
    pen.rect(-10, -10, 20, 19, WOOD, 2)
    pen.rect(-7.5, -7.5, 15, 14, mix(APPLE, INK, 0.35))
    for tilt in (-7, 6):
        pen.line([(-7, tilt), (7, -1 - tilt)], 2.6, WOOD)
    pen.circle(0, -0.5, 5, colour)
    pen.text(str(number), 0, -0.5, 8, INK)


def icon(pen: Pen, colour: Colour) -> None:
    paint_part(pen.zoomed(24, share=0.9), CRATE, 1)
    paint_mini_apple(pen, 0, 0.3, 5)


CRATES: Twist[CratesNumbers] = Twist(
    "crates",
    "Crates",
    "Push a crate onto its mark for the apple.",
    numbers=CratesNumbers(min_pushes=2, most_pushes=4),
    colour=WOOD,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_apple_needed=place_crate,
    holds=lambda game: len(game.kept[CRATES.id]),
    on_move=push,
    on_unreachable=replace_stuck_crates,
    bot_seeks=cells_to_push_from,
    bot_shuns=wrong_pushes,
    planes=(
        Plane("crates", kind=CRATE),
        Plane("marks", kind=MARK),
    ),
    paint_thing=paint_part,
    clashes=(("ice", "nobody can get behind a crate on ice"),),
    cues=(
        Cue("pushed", dust, sound="push"),
        Cue("crate_opened", sparkle, sound="crate_opened"),
        Cue("crate_broken", splinters, sound="crate_broken"),
    ),
)
