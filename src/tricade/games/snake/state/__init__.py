"""A game of Snake as plain data, and what a twist and a power-up are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from mypy_extensions import mypyc_attr

from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import Command, PowerUps, Rules, Timed
from tricade.games.snake.state.things import Meal, Pickup, RoundResult, Snake, Thing, Threat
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
from tricade.kit.art import Canvas, Colour, Effects, Pen, Point


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Twist(Content[NumbersT]):
    """A change to the rules."""

    ticks_per_move: int = 1
    """The steps into which it needs a move cut, if it changes a snake's speed."""
    blocks: bool = False
    """Whether its things can wall an apple in. The board is then surveyed now and again."""

    on_start: Callable[["State", NumbersT], object] = nothing
    """On each new board, before the food. What it returns stands in `game.kept` under its id."""
    on_move: Callable[["State", int, Command, NumbersT], Meal | None] = nothing
    """After a move that the snake in this seat lived through. It may eat an apple for it."""
    on_eat: Callable[["State", Meal, NumbersT], None] = nothing
    """After all `on_move`."""
    on_beat: Callable[["State", NumbersT], None] = nothing
    """Once for each move at ordinary speed, while play is under way."""
    on_survey: Callable[["State", set[Cell], NumbersT], None] = nothing
    """These cells are hopeless: no snake could get to one and away again."""
    on_want: Callable[["State", NumbersT], bool] | None = None
    """An apple is wanted. True if it has seen to that, by putting one or by holding one more."""
    on_apple: Callable[["State", Cell, NumbersT], None] = nothing
    """An apple has appeared."""
    on_crowded: Callable[["State", NumbersT], None] = nothing
    """No cell is left for food. Unless one of `game.things` gives way, the board is filled."""
    on_tick: Callable[["State", NumbersT], None] = nothing
    """Whenever the food has been topped up: in every tick, and on a new board."""
    on_vanish: Callable[["State", Snake, list[Cell], NumbersT], None] = nothing
    """A dead snake has been cleared from these cells."""
    holds: Callable[["State"], int] = lambda game: 0
    """The apples that it has yet to give up."""
    kills_at: Callable[["State", Cell, NumbersT], bool] | None = None
    """For what is deadly, and moves too much to be one of `game.things`."""

    bot_shuns: Callable[["State", Snake], Iterable[Cell]] = lambda game, snake: ()
    """The cells to keep out of, besides those of deadly things and warnings."""
    bot_seeks: Callable[["State", Snake], Iterable[Cell]] = lambda game, snake: ()
    """The cells to make for, besides the apples."""
    bot_adds: Callable[["State", Snake, Command], Command] = lambda game, snake, command: command
    """A bot's command, with whatever else this twist lets a player ask for."""

    paint_thing: Callable[[Pen, str, int], None] | None = None
    """A thing of this kind and number, on a pen 24 wide. By default, the twist's icon."""
    draw_kept: Callable[[Canvas, "State", float, NumbersT], None] = nothing
    """In every frame, under the snakes, on a canvas whose unit is a cell. The number is the
    game's tick, with the fraction of the next."""
    draw_apple: Callable[[Canvas, "State", Point, dict[str, int]], None] = nothing
    """Over each apple, given where that is drawn and its tags."""
    draw_over: Callable[[Canvas, "State", dict[int, Point], NumbersT], None] = nothing
    """Over the snakes, given where each living seat's head is drawn."""
    draw_double: Callable[["State", Snake], Snake] | None = None
    """A second snake to draw for each."""
    sound_hardening: str = ""
    """Played as its warnings come true."""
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
class Rounds:
    """A showdown's rounds, in a game that has them."""

    always: tuple[Twist[Any], ...] = field(repr=False)
    twists: tuple[Twist[Any], ...] = field(repr=False)
    """One for each round, in the order in which they come."""
    picks: tuple[int, ...]
    """The same for the boards, as places in the rules' list."""
    first_start: int
    """The starts go round, from a random one, so that no seat is favoured."""
    number: int = 1
    results: tuple[RoundResult, ...] = ()
    next_at: int = 0
    """Between two rounds, the tick in which the next is laid. Otherwise 0."""

    @property
    def twist_now(self) -> Twist[Any] | None:
        return self.twists[(self.number - 1) % len(self.twists)] if self.twists else None

    @property
    def twists_now(self) -> tuple[Twist[Any], ...]:
        twist = self.twist_now
        return (twist, *self.always) if twist else self.always

    @property
    def pick_now(self) -> int:
        return self.picks[(self.number - 1) % len(self.picks)]


@dataclass(slots=True)
class State(Announcer):
    rules: Rules
    rng: Rng
    level: int
    board: Board
    ticks_per_move: int
    """1, unless speeds can differ: a fast snake needs ticks between the others' moves."""
    supply: Supply | None
    twists: tuple[Twist[Any], ...] = field(repr=False)
    rounds: Rounds | None
    tick: int = 0
    began_at: int = 0
    """The last tick before the first move on this board."""
    world: str = ""
    """The id of this board's look, if it has one."""
    snakes: list[Snake] = field(default_factory=list)
    occupied: dict[Cell, int] = field(default_factory=dict, repr=False)
    """How many segments lie on each cell that has any, so that no step searches a body."""
    food: list[Cell] = field(default_factory=list)
    eaten: int = 0
    """Apples eaten on this board."""
    sown: int = 0
    """How many of a maze's letters have had their turn."""
    tags: dict[Cell, dict[str, int]] = field(default_factory=dict)
    """What twists have noted on each apple. It goes where the apple goes."""
    things: dict[Cell, Thing] = field(default_factory=dict)
    warnings: dict[Cell, Threat] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)
    """The state of each twist, by its id."""
    counts: dict[str, int] = field(default_factory=dict)
    """How often twists have said that something happened. No rule reads these: goals do."""
    acting: list[int] = field(default_factory=list)
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    @property
    def tick_rate(self) -> int:
        return self.rules.speed * self.ticks_per_move

    @property
    def scores(self) -> list[int]:
        return [snake.rounds_won if self.rounds else snake.score for snake in self.snakes]

    @property
    def on_beat(self) -> bool:
        """Whether snakes of ordinary speed move in this tick. The first tick is a beat."""
        return (self.tick - 1) % self.ticks_per_move == 0

    @property
    def beats(self) -> int:
        """On this board."""
        return (self.tick - self.began_at) // self.ticks_per_move

    @property
    def seconds_on_board(self) -> float:
        return max(0, self.tick - self.began_at) / self.tick_rate

    @property
    def is_under_way(self) -> bool:
        """False while all wait to begin a board, and between rounds."""
        return self.tick > self.began_at and not self.is_between_rounds

    @property
    def is_between_rounds(self) -> bool:
        return self.rounds is not None and self.rounds.next_at > 0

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
        return self.killer_at(cell) != ""

    def killer_at(self, cell: Cell) -> str:
        """The id of the twist that makes a cell deadly now, if any does."""
        if cell in self.things and self.things[cell].deadly:
            return self.things[cell].twist
        for twist in self.twists:
            if twist.kills_at and twist.kills_at(self, cell, twist.numbers):
                return twist.id
        return ""

    def barred(self) -> list[Cell]:
        """The cells whose things kill, or soon will."""
        return [cell for cell, thing in self.things.items() if thing.deadly] + list(self.warnings)

    def shunned(self, seat: int) -> list[Cell]:
        """For bots: the cells that the twists tell this snake to keep out of."""
        snake = self.snakes[seat]
        return self.barred() + [it for twist in self.twists for it in twist.bot_shuns(self, snake)]

    def sought(self, seat: int) -> list[Cell]:
        """For bots: the apples, and the cells that the twists tell this snake to make for."""
        snake = self.snakes[seat]
        return self.food + [it for twist in self.twists for it in twist.bot_seeks(self, snake)]

    def count(self, kind: str, cell: Cell, seat: int = 0) -> None:
        """Announce something, and keep count of it."""
        self.counts[kind] = self.counts.get(kind, 0) + 1
        self.announce(kind, *cell, seat=seat)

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
        twin.began_at, twin.world, twin.sown = self.began_at, self.world, self.sown
        twin.warnings, twin.counts = self.warnings.copy(), self.counts.copy()
        twin.tags = {cell: tags.copy() for cell, tags in self.tags.items()} if self.tags else {}
        twin.rounds = shallow_copy(self.rounds) if self.rounds else None
        twin.kept = deep_copy(self.kept) if self.kept else {}
        return twin
