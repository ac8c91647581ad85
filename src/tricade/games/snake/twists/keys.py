"""The keys twist: each apple comes in a cage, which kills like a wall until its key is taken."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import paint_mini_apple, pair_colour, sparkle
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.systems import apples, hazards
from tricade.kit import Cue, bounds
from tricade.kit.art import ERASE, INK, Colour, Pen, theme

STEEL: Colour = (0xC3, 0xCB, 0xE0)
KEY, CAGE = "key", "cage"


@dataclass(frozen=True)
class KeysNumbers:
    min_steps_apart: Annotated[int, bounds(0, 30)]
    """The fewest moves from a cage to its key, where there is room."""


@dataclass(frozen=True)
class KeyAndCage:
    key: Cell
    cage: Cell
    number: int


def place_cage(game: State, numbers: KeysNumbers) -> bool:
    locks: list[KeyAndCage] = game.kept[KEYS.id]
    if not (cage := apples.next_cell(game)):
        return False
    number = min(set(range(1, len(locks) + 2)) - {lock.number for lock in locks})
    hazards.warn(game, cage, TwistObject(KEYS.id, deadly=True, kind=CAGE, number=number))
    too_near = game.board.within(numbers.min_steps_apart, [cage])
    if not (key := apples.partner_cell(game, cage, too_near)):
        hazards.remove(game, cage, KEYS.id)
        return False
    game.things[key] = TwistObject(KEYS.id, kind=KEY, number=number)
    locks.append(KeyAndCage(key, cage, number))
    return True


def take_key(game: State, seat: int, command: Command, numbers: KeysNumbers) -> None:
    for lock in [each for each in game.kept[KEYS.id] if each.key == game.snakes[seat].body[0]]:
        _remove(game, lock)
        if place := apples.release(game, lock.cage):
            game.count("unlocked", place, seat)
        if len(game.food) > 1 and not game.kept[KEYS.id]:
            game.count("all_unlocked", lock.key, seat)


def remove_unusable(game: State, unreachable: set[Cell], numbers: KeysNumbers) -> None:
    for lock in list(game.kept[KEYS.id]):
        if lock.key in unreachable or not hazards.has(game, lock.cage, KEYS.id):
            _remove(game, lock)


def _remove(game: State, lock: KeyAndCage) -> None:
    game.kept[KEYS.id].remove(lock)
    hazards.remove(game, lock.key, KEYS.id)
    hazards.remove(game, lock.cage, KEYS.id)


def paint_part(pen: Pen, kind: str, number: int) -> None:
    colour = pair_colour(number)
    if kind == KEY:
        _paint_key(pen, INK, 2)
        _paint_key(pen, colour, 0)
        pen.text(str(number), -4.5, -4.5, 8.5, INK)
        return
    pen.rect(-11.5, -11.5, 23, 23, INK, 3)
    paint_mini_apple(pen, 0, 0.5, 6.5)
    for x in (-10, -3.4, 3.4, 10):
        pen.line([(x, -10), (x, 10)], 1.7, STEEL)
    for y in (-10, 10):
        pen.line([(-10, y), (10, y)], 2.6, colour)
    pen.circle(6, 6, 5.6, colour)
    pen.text(str(number), 6, 6, 8.5, INK)


def _paint_key(pen: Pen, colour: Colour, rim: float) -> None:
    for stroke in ([(-3, -3), (8.5, 8.5)], [(8, 8), (5, 9.8)], [(4, 4), (1.5, 6.5)]):
        pen.line(stroke, 2.8 + rim, colour)
    pen.circle(-4.5, -4.5, 6.2 + rim / 2, colour)


def icon(pen: Pen, colour: Colour) -> None:
    _paint_key(pen, colour, 0)
    pen.circle(-4.5, -4.5, 2.6, ERASE)


KEYS: Twist[KeysNumbers] = Twist(
    "keys",
    "Keys",
    "Take the key to free the apple. Avoid cages.",
    numbers=KeysNumbers(min_steps_apart=5),
    colour=theme.AMBER,
    icon=icon,
    sound="wall",
    blocks_paths=True,
    on_start=lambda game, numbers: [],
    on_apple_needed=place_cage,
    holds=lambda game: len(game.kept[KEYS.id]),
    on_move=take_key,
    on_unreachable=remove_unusable,
    bot_seeks=lambda game, snake: [lock.key for lock in game.kept[KEYS.id]],
    planes=(
        Plane("keys", kind=KEY),
        Plane("cages", kind=CAGE),
    ),
    paint_thing=paint_part,
    death_text="hit a cage",
    cues=(Cue("unlocked", sparkle, sound="unlock"), Cue("all_unlocked", sparkle)),
)
