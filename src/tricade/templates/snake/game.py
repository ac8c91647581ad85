"""The rules. No drawing, no clock and no `random` here: that is what makes replays work."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from tricade.kit import Event, Outcome, Rng, option

COLUMNS, ROWS = 26, 14
Cell = tuple[int, int]  # (column, row), counted from the top left.


class Way(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


STEPS = {Way.UP: (0, -1), Way.DOWN: (0, 1), Way.LEFT: (-1, 0), Way.RIGHT: (1, 0)}
OPPOSITE = {Way.UP: Way.DOWN, Way.DOWN: Way.UP, Way.LEFT: Way.RIGHT, Way.RIGHT: Way.LEFT}


def beside(cell: Cell, way: Way) -> Cell:
    across, down = STEPS[way]
    return cell[0] + across, cell[1] + down


def is_on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS


@dataclass(frozen=True)
class Rules:
    # Each `option` becomes a row in the menu and a name for `--set`.
    speed: Annotated[int, option("Speed", 1, 30, about="Moves in a second.")] = 7
    snakes: Annotated[int, option("Snakes", 1, 2)] = 1


class Command(NamedTuple):
    """All that a player can do in one tick. `Command()` does nothing."""

    turn: Way | None = None


@dataclass
class Snake:
    body: list[Cell]  # The head comes first.
    heading: Way
    score: int = 0


@dataclass
class Game:
    """The whole state, as plain data."""

    rules: Rules
    rng: Rng  # All chance comes from here, so the same seed gives the same game.
    snakes: list[Snake]
    apple: Cell | None = None
    outcome: Outcome | None = None

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        first = Snake([(4, 3), (3, 3), (2, 3)], Way.RIGHT)
        second = Snake([(COLUMNS - 1 - x, ROWS - 1 - y) for x, y in first.body], Way.LEFT)
        game = cls(rules, Rng(seed), [first, second][: rules.snakes])
        game._place_apple()
        return game

    @property
    def tick_rate(self) -> int:
        return self.rules.speed  # A tick is one move.

    @property
    def acting(self) -> range:
        """Return the seats that must give a command for the next tick: here, everyone."""
        return range(len(self.snakes))

    @property
    def scores(self) -> list[int]:
        return [snake.score for snake in self.snakes]

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. The events that it returns are for the view's sounds and sparks."""
        events: list[Event] = []
        for seat, snake in enumerate(self.snakes):
            self._move(snake, commands[seat].turn)
        self._eat(events)
        self._judge(events)  # Only when all have moved, so that no seat has an advantage.
        return events

    def taken(self) -> list[Cell]:
        """Return every cell under a snake. A cell with two parts on it is listed twice."""
        return [cell for snake in self.snakes for cell in snake.body]

    def _move(self, snake: Snake, turn: Way | None) -> None:
        if turn and turn != OPPOSITE[snake.heading]:
            snake.heading = turn
        snake.body.insert(0, beside(snake.body[0], snake.heading))
        if snake.body[0] != self.apple:  # To grow, simply keep the tail.
            snake.body.pop()

    def _eat(self, events: list[Event]) -> None:
        eaters = [seat for seat, snake in enumerate(self.snakes) if snake.body[0] == self.apple]
        for seat in eaters:
            self.snakes[seat].score += 1
            events.append(Event("eat", *self.snakes[seat].body[0], seat))
        if eaters:
            self._place_apple()

    def _place_apple(self) -> None:
        """Put the apple on one of the free cells. Trying cells at random might never end."""
        taken = self.taken()
        free = [(x, y) for y in range(ROWS) for x in range(COLUMNS) if (x, y) not in taken]
        self.apple = self.rng.choice(free) if free else None

    def _judge(self, events: list[Event]) -> None:
        survivors = []
        for seat, snake in enumerate(self.snakes):
            head = snake.body[0]
            if not is_on_board(head):
                events.append(Event("wall", *head, seat))
            elif self.taken().count(head) > 1:
                events.append(Event("body", *head, seat))
            else:
                survivors.append(seat)
        if len(survivors) < len(self.snakes):
            self.outcome = Outcome("crash", winners=tuple(survivors))
        elif self.apple is None:
            self.outcome = Outcome("filled", winners=tuple(survivors))


def facts(game: Game) -> object:
    """Return what a replay checks every few seconds, to prove that it plays the same game."""
    return [snake.body for snake in game.snakes]


def stats(game: Game) -> dict[str, object]:
    """Return what `tricade sim --json` reports."""
    return {"lengths": [len(snake.body) for snake in game.snakes]}
