"""A game of Snake as plain data, and what a twist and a power-up are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from mypy_extensions import mypyc_attr

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import PowerUps, Rules, Timed
from tricade.games.snake.state.things import Pickup, Snake, Thing
from tricade.kit import (
    Announcer,
    Content,
    Event,
    NumbersT,
    Outcome,
    Rng,
    deep_copy,
    nothing,
    shallow_copy,
)
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Twist(Content[NumbersT]):
    """A change to the rules."""

    on_start: Callable[["State", NumbersT], object] = nothing
    """On each new board. It returns its own state, which stands in `game.kept` under its id."""
    on_eat: Callable[["State", int, NumbersT], None] = nothing
    """After a move in which the snake in this seat ate an apple, and lived."""
    on_tick: Callable[["State", NumbersT], None] = nothing
    """In every tick, once the snakes have moved and the food is topped up."""
    on_crowded: Callable[["State", NumbersT], None] = nothing
    """No cell is left for food. Unless one of `game.things` gives way, the board is filled."""

    bot_shuns: Callable[["State"], Iterable[Cell]] = lambda game: ()
    """The cells that bots should keep out of."""
    draw_kept: Callable[[Canvas, "State", NumbersT], None] = nothing
    """In every frame, under the snakes, on a canvas whose unit is a cell."""
    epitaph: str = "was caught out"
    """What a snake did that it killed."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class PowerUp(Content[NumbersT]):
    """Something to pick up. If its numbers are `Timed`, it runs in the taker's `timers`."""

    until: Callable[[Snake], int] | None = None
    """Its last tick, if it needs no timer since what it turns on runs out by itself."""
    hits_rivals: bool = False
    """Then its label rises over them, and it never appears for a lone snake."""

    on_take: Callable[["State", int, NumbersT], int | None] = nothing
    """The snake in this seat has taken it. It may return a value for the event."""
    on_move: Callable[["State", int, NumbersT], None] = nothing
    """After each move of that snake while it runs, the one that took it included."""

    bot_wants: bool = True

    label: str | None = None
    """What rises as it is taken, if not its title. It may name a number, as `about` may."""
    trail: Callable[[Effects, Cell, Colour], None] = nothing
    """What a snake leaves behind its head while it runs."""

    @property
    def seconds(self) -> float | None:
        return self.numbers.seconds if isinstance(self.numbers, Timed) else None

    def paint(self, pen: Pen) -> None:
        """A square badge, so that no power-up is taken for an apple. The icon is dark on it."""
        unit = pen.width
        pen.rect(-0.44 * unit, -0.44 * unit, 0.88 * unit, 0.88 * unit, self.colour, 0.2 * unit)
        self.paint_icon(pen, INK)


@dataclass(slots=True)
class Supply:
    """Where the power-ups come from, in a game that has them."""

    rules: PowerUps = field(repr=False)
    kinds: tuple[PowerUp[Any], ...] = field(repr=False)
    pickup: Pickup | None = None
    changes_at: int = 0
    """The tick in which the pickup goes, or the next one comes."""

    def kind(self, power: str) -> PowerUp[Any]:
        return next(kind for kind in self.kinds if kind.id == power)


@dataclass(slots=True)
class State(Announcer):
    rules: Rules
    rng: Rng
    level: int
    board: Board
    ticks_per_move: int
    """1, unless there are power-ups: a fast snake needs ticks between the others' moves."""
    supply: Supply | None
    twists: tuple[Twist[Any], ...] = field(repr=False)
    tick: int = 0
    snakes: list[Snake] = field(default_factory=list)
    occupied: dict[Cell, int] = field(default_factory=dict, repr=False)
    """How many segments lie on each cell that has any, so that no step searches a body."""
    food: list[Cell] = field(default_factory=list)
    eaten: int = 0
    """Apples eaten on this board."""
    things: dict[Cell, Thing] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)
    """The state of each twist, by its id."""
    acting: list[int] = field(default_factory=list)
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    @property
    def tick_rate(self) -> int:
        return self.rules.speed * self.ticks_per_move

    @property
    def scores(self) -> list[int]:
        return [snake.score for snake in self.snakes]

    @property
    def on_beat(self) -> bool:
        """Whether snakes of ordinary speed move in this tick. The first tick is a beat."""
        return (self.tick - 1) % self.ticks_per_move == 0

    @property
    def pickup(self) -> Pickup | None:
        return self.supply.pickup if self.supply else None

    @property
    def power_ups(self) -> tuple[PowerUp[Any], ...]:
        return self.supply.kinds if self.supply else ()

    @property
    def poison(self) -> Cell | None:
        """A public name, for bots. Nothing in the rules asks for one twist."""
        return next((cell for cell, thing in self.things.items() if thing.twist == "poison"), None)

    def ticks(self, seconds: float) -> int:
        """A time in ticks. It is a whole number of moves, so that snakes stay in step."""
        return max(1, round(seconds * self.rules.speed)) * self.ticks_per_move

    def twist(self, twist_id: str) -> Twist[Any] | None:
        return next((twist for twist in self.twists if twist.id == twist_id), None)

    def is_deadly(self, cell: Cell) -> bool:
        return cell in self.things and self.things[cell].deadly

    def occupy(self, cell: Cell) -> None:
        self.occupied[cell] = self.occupied.get(cell, 0) + 1

    def vacate(self, cell: Cell) -> None:
        if others := self.occupied.pop(cell) - 1:
            self.occupied[cell] = others

    def copy(self) -> Self:
        """Field by field: this state is so small that `shallow_copy` would double the cost."""
        twin = self.__new__(type(self))
        twin.rules, twin.level, twin.board = self.rules, self.level, self.board
        twin.ticks_per_move, twin.tick = self.ticks_per_move, self.tick
        twin.eaten, twin.outcome, twin.twists = self.eaten, self.outcome, self.twists
        twin.rng = Rng(self.rng.state)
        twin.snakes = []
        for snake in self.snakes:  # Quicker than a comprehension, before Python 3.12.
            twin.snakes.append(snake.copy())
        twin.occupied, twin.things = self.occupied.copy(), self.things.copy()
        twin.food, twin.acting = self.food.copy(), self.acting.copy()
        twin.events = self.events.copy()
        twin.supply = shallow_copy(self.supply) if self.supply else None
        twin.kept = deep_copy(self.kept) if self.kept else {}
        return twin
