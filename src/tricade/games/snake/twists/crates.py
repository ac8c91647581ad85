"""Each apple comes in a crate, which opens when it is pushed onto its mark. A crate never kills."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.fixed import WAYS_PAST_A_CRATE
from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction, beside
from tricade.games.snake.looks import (
    APPLE,
    dust,
    paint_fruit,
    pair_colour,
    sparkle,
    splinters,
)
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.things import Snake, Thing
from tricade.games.snake.systems import apples, hazards
from tricade.games.snake.systems.places import hopeless_cells, is_free
from tricade.kit import Cue, bounds
from tricade.kit.art import INK, Colour, Pen, mix, turned

WOOD: Colour = (0xF0, 0xBE, 0x78)
CRATE, MARK = "crate", "mark"


@dataclass(frozen=True)
class Numbers:
    min_pushes: Annotated[int, bounds(1, 30)]
    most_pushes: Annotated[int, bounds(2, 30)]
    """From a new crate to its mark."""


@dataclass
class Crate:
    cell: Cell
    mark: Cell
    number: int
    pushes: dict[Cell, int]
    """For each cell from which it can still get to its mark, the pushes that this takes."""


def deliver(game: State, numbers: Numbers) -> bool:
    crates: list[Crate] = game.kept[CRATES.id]
    if not (mark := apples.next_place(game)):
        return False
    pushes = _pushes_to(game, mark, hopeless_cells(game))
    free = [cell for cell in pushes if is_free(game, cell)]
    near = [cell for cell in free if numbers.min_pushes <= pushes[cell] <= numbers.most_pushes]
    drawn = game.board.orchard.get(mark)
    if not (cell := drawn if drawn in free else game.rng.choice(near) if near else None):
        return False
    number = min(set(range(1, len(crates) + 2)) - {crate.number for crate in crates})
    crates.append(Crate(cell, mark, number, pushes))
    game.things[cell] = Thing(CRATES.id, kind=CRATE, number=number)
    game.things[mark] = Thing(CRATES.id, kind=MARK, number=number)
    return True


def _pushes_to(game: State, mark: Cell, hopeless: set[Cell]) -> dict[Cell, int]:
    """A search backwards from the mark. A push needs the cell behind the crate too."""
    room = game.board.spot_set - hopeless
    pushes, queue = {mark: 0}, [mark]
    for cell in queue:
        for way in Direction:
            before = beside(cell, way)
            behind = beside(before, way)
            if before not in pushes and {before, behind} <= room and _is_roomy(game, behind):
                pushes[before] = pushes[cell] + 1
                queue.append(before)
    return pushes


def _is_roomy(game: State, cell: Cell) -> bool:
    """Whether a snake could come and go there without touching the crate."""
    return len(game.board.neighbours[cell]) >= WAYS_PAST_A_CRATE


def push(game: State, seat: int, command: Command, numbers: Numbers) -> None:
    crates: list[Crate] = game.kept[CRATES.id]
    snake = game.snakes[seat]
    if not (crate := next((each for each in crates if each.cell == snake.body[0]), None)):
        return
    onto = beside(crate.cell, snake.heading)
    if onto == crate.mark:
        _take_away(game, crate)
        apples.release(game, onto)
        game.count("crate_opened", onto, seat)
    elif onto in crate.pushes and is_free(game, onto) and hazards.has(game, crate.cell, CRATES.id):
        game.things[onto] = game.things.pop(crate.cell)
        game.count("pushed", crate.cell, seat)
        crate.cell = onto
    else:
        _smash(game, crate)


def replace_the_stuck(game: State, hopeless: set[Cell], numbers: Numbers) -> None:
    crates: list[Crate] = game.kept[CRATES.id]
    for crate in list(crates):
        pushes = _pushes_to(game, crate.mark, hopeless)
        if crate.cell in pushes and crate.mark not in hopeless:
            crate.pushes = pushes
        else:
            _smash(game, crate)


def _smash(game: State, crate: Crate) -> None:
    _take_away(game, crate)
    game.count("crate_broken", crate.cell)


def _take_away(game: State, crate: Crate) -> None:
    game.kept[CRATES.id].remove(crate)
    hazards.remove(game, crate.cell, CRATES.id)
    hazards.remove(game, crate.mark, CRATES.id)


def _places_to_push_from(game: State, crate: Crate) -> list[Cell]:
    now = crate.pushes[crate.cell]
    ways = [way for way in Direction if crate.pushes.get(beside(crate.cell, way), now) < now]
    behind = [beside(crate.cell, OPPOSITE[way]) for way in ways]
    return [cell for cell in behind if cell in game.board.spot_set and _is_roomy(game, cell)]


def get_behind(game: State, snake: Snake) -> list[Cell]:
    cells: list[Cell] = []
    for crate in game.kept[CRATES.id]:
        behind = _places_to_push_from(game, crate)
        cells += [crate.cell] if snake.head in behind else behind
    return cells


def wrong_pushes(game: State, snake: Snake) -> list[Cell]:
    crates: list[Crate] = game.kept[CRATES.id]
    return [crate.cell for crate in crates if snake.head not in _places_to_push_from(game, crate)]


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
    paint_fruit(pen, 0, 0.3, 5)


CRATES: Twist[Numbers] = Twist(
    "crates",
    "Crates",
    "Push a crate onto its mark for the apple.",
    numbers=Numbers(min_pushes=2, most_pushes=4),
    colour=WOOD,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_want=deliver,
    holds=lambda game: len(game.kept[CRATES.id]),
    on_move=push,
    on_survey=replace_the_stuck,
    bot_seeks=get_behind,
    bot_shuns=wrong_pushes,
    paint_thing=paint_part,
    clashes=(("ice", "nobody can get behind a crate on ice"),),
    cues=(
        Cue("pushed", dust, sound="push"),
        Cue("crate_opened", sparkle, sound="crate_opened"),
        Cue("crate_broken", splinters, sound="crate_broken"),
    ),
)
