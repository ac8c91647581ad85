"""The whole state of a game, and what a twist and a power-up are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import PowerUps, Rules
from tricade.games.snake.state.looks import Particles, sparkle
from tricade.games.snake.state.snake import Snake
from tricade.kit import Box, Content, Event, NumbersT, Outcome, Rng, deep_copy, shallow_copy
from tricade.kit.art import INK, Canvas, Pen

OwnT = TypeVar("OwnT")


def _nothing(*_: object) -> Any:
    return None


def _no_cells(*_: object) -> Iterable[Cell]:
    return ()


class Cue(NamedTuple):
    """How the view answers a kind of event that a piece of content announces."""

    kind: str
    sound: str = ""
    particles: Particles = sparkle


@dataclass(frozen=True, kw_only=True)
class Twist(Content[NumbersT], Generic[NumbersT, OwnT]):
    """A change to the rules. Its hooks end with its own state, and then its numbers."""

    on_new_board: Callable[["State", NumbersT], OwnT] = _nothing
    """At the start, and in each new maze. It returns the twist's own state: plain data."""
    on_eat: Callable[["State", int, OwnT, NumbersT], None] = _nothing
    """After a move in which the snake in this seat ate an apple, and lived."""
    on_tick: Callable[["State", OwnT, NumbersT], None] = _nothing
    """In every tick, once the snakes have moved and the food is topped up."""
    on_crowded: Callable[["State", OwnT, NumbersT], None] = _nothing
    """No cell is left for food. Unless one of `game.things` gives way, the board is filled."""
    shun: Callable[["State", OwnT, NumbersT], Iterable[Cell]] = _no_cells
    """The cells that bots should keep out of."""
    seek: Callable[["State", OwnT, NumbersT], Iterable[Cell]] = _no_cells
    """The cells that bots should make for, as they do for food."""
    draw: Callable[[Canvas, "State", OwnT, NumbersT], None] = _nothing
    """In every frame, under the snakes, on a canvas whose unit is a cell."""
    epitaph: str = "was caught out"
    """What a snake did that it killed. Its `sound` is for such a death too."""
    cues: tuple[Cue, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PowerUp(Content[NumbersT]):
    """Something to pick up. If its numbers have `seconds`, it runs in the taker's `timers`."""

    on_take: Callable[["State", int, NumbersT], int | None] = _nothing
    """The snake in this seat has taken it. It may return a value for the event."""
    on_move: Callable[["State", int, NumbersT], None] = _nothing
    """After each move of that snake while it runs, the one that took it included."""
    until: Callable[[Snake], int] | None = None
    """Its last tick, if it needs no timer since what it turns on runs out by itself."""
    hits_rivals: bool = False
    """Then its label rises over them, and it never appears for a lone snake."""
    lures_bots: bool = True
    label: str = ""
    """What rises as it is taken, if not its title. It may name a number, as `about` may."""
    trail: Particles = _nothing
    """What a snake leaves behind its head while it runs."""
    cues: tuple[Cue, ...] = ()

    @property
    def seconds(self) -> float | None:
        return getattr(self.numbers, "seconds", None)

    def paint(self, pen: Pen) -> None:
        """A square badge, so that no power-up is taken for an apple. The icon is dark on it."""
        unit = pen.width
        pen.rect(-0.44 * unit, -0.44 * unit, 0.88 * unit, 0.88 * unit, self.colour, 0.2 * unit)
        if self.icon:
            self.icon(pen, INK)
        else:
            pen.text(self.title[:1].upper(), 0, 0, 0.6 * unit, INK)


class InPlay(NamedTuple):
    twist: Twist[Any, Any]
    own: Any
    """What its `on_new_board` returned."""

    def copy(self) -> "InPlay":
        return InPlay(self.twist, deep_copy(self.own))


class Thing(NamedTuple):
    """What a twist has put on a cell. Nothing else appears there."""

    twist: str
    """That twist's id, which is the cause of the crash if this kills."""
    deadly: bool = False


@dataclass(frozen=True, slots=True)
class Pickup:
    """A power-up that lies on the board."""

    power: str
    """Its id."""
    cell: Cell

    @property
    def box(self) -> Box:
        return Box(*self.cell, 1, 1)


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
class State:
    rules: Rules
    rng: Rng
    level: int
    board: Board
    ticks_per_move: int
    """1, unless there are power-ups: a fast snake needs ticks between the others' moves."""
    supply: Supply | None
    twists: tuple[InPlay, ...]
    tick: int = 0
    snakes: list[Snake] = field(default_factory=list)
    occupied: dict[Cell, int] = field(default_factory=dict, repr=False)
    """How many segments lie on each cell that has any, so that no step searches a body."""
    food: list[Cell] = field(default_factory=list)
    eaten: int = 0
    """Apples eaten on this board."""
    things: dict[Cell, Thing] = field(default_factory=dict)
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

    def twist(self, twist_id: str) -> Twist[Any, Any] | None:
        return next((twist for twist, _ in self.twists if twist.id == twist_id), None)

    def is_deadly(self, cell: Cell) -> bool:
        return cell in self.things and self.things[cell].deadly

    def occupy(self, cell: Cell) -> None:
        self.occupied[cell] = self.occupied.get(cell, 0) + 1

    def vacate(self, cell: Cell) -> None:
        if others := self.occupied.pop(cell) - 1:
            self.occupied[cell] = others

    def announce(
        self,
        kind: str,
        x: float = 0.0,
        y: float = 0.0,
        seat: int = 0,
        value: int = 0,
        detail: str = "",
    ) -> None:
        self.events.append(Event(kind, x, y, seat, value, detail))

    def copy(self) -> Self:
        """Field by field: this state is so small that `shallow_copy` would double the cost."""
        twin = object.__new__(type(self))
        twin.rules, twin.level, twin.board = self.rules, self.level, self.board
        twin.ticks_per_move, twin.tick = self.ticks_per_move, self.tick
        twin.eaten, twin.outcome = self.eaten, self.outcome
        twin.rng = Rng(self.rng.state)
        twin.snakes = []
        for snake in self.snakes:  # Quicker than a comprehension, before Python 3.12.
            twin.snakes.append(snake.copy())
        twin.occupied, twin.things = self.occupied.copy(), self.things.copy()
        twin.food, twin.acting = self.food.copy(), self.acting.copy()
        twin.events = self.events.copy()
        twin.supply = shallow_copy(self.supply) if self.supply else None
        twin.twists = tuple(map(InPlay.copy, self.twists)) if self.twists else ()
        return twin
