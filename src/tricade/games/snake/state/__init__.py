"""The state of a game of Snake as plain data, and the hooks of twists and power-ups."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from mypy_extensions import mypyc_attr

from tricade.games.snake.fixed import CROWD_SIZE
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell, Direction, SnakeStart
from tricade.games.snake.rules import Command, PowerUpRules, Rules, TimedPowerUpNumbers
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import (
    Coil,
    Crash,
    HazardWarning,
    Meal,
    PlacedPowerUp,
    ShowdownRoundResult,
    Snake,
    TwistObject,
)
from tricade.kit import (
    Content,
    Event,
    EventEmitter,
    NumbersT,
    Outcome,
    Rng,
    deep_copy,
    nothing,
    shallow_copy,
)
from tricade.kit.art import WHITE, Canvas, Colour, Effects, Pen, Point

Heads = dict[int, Point]


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Twist(Content[NumbersT]):
    """A piece of content that changes the rules, by hooks that the systems call."""

    ticks_per_move: int = 1
    """The ticks into which a move must be divided, for a twist that changes a snake's speed."""
    blocks_paths: bool = False
    """Whether the twist's things can wall an apple in. If so, the game checks for that."""

    on_start: Callable[["State", NumbersT], object] = nothing
    """Called on each new board, before apples come. The result is kept in `game.kept[id]`."""
    on_steer: Callable[["State", Snake, Direction, NumbersT], Direction | None] = nothing
    """Called before a snake moves in a direction. May return another direction for it to take."""
    on_move: Callable[["State", int, Command, NumbersT], Meal | None] = nothing
    """Called after each move that a seat's snake survives. Returns any apple that the hook ate."""
    on_eat: Callable[["State", Meal, NumbersT], None] = nothing
    """Called for each apple eaten, after every `on_move`."""
    on_coil: Callable[["State", Coil, NumbersT], None] = nothing
    """Called when a snake closes a coil, to add the twist's own things to what it has caught."""
    on_move_tick: Callable[["State", NumbersT], None] = nothing
    """Called once for each move at ordinary speed, while play is under way."""
    on_unreachable: Callable[["State", set[Cell], NumbersT], None] = nothing
    """Called regularly with the cells, if any, that no snake could reach and leave again."""
    on_apple_needed: Callable[["State", NumbersT], bool] | None = None
    """Called when an apple is needed. Returns True if the twist placed one or holds one more."""
    on_apple_placed: Callable[["State", Cell, NumbersT], None] = nothing
    """Called with the cell of each new apple."""
    on_board_full: Callable[["State", NumbersT], None] = nothing
    """Called when no cell is free for an apple. Unless a thing is removed, the board is full."""
    on_tick: Callable[["State", NumbersT], None] = nothing
    """Called after the apples are refilled: in every tick, and on a new board."""
    on_kill: Callable[["State", int, Snake, NumbersT], None] = nothing
    """Called when a seat is credited with a rival's death."""
    on_haunt: Callable[["State", int, Command, NumbersT], None] = nothing
    """Called with each command of a seat that is out, and has asked to go on giving commands."""
    on_vanish: Callable[["State", Snake, list[Cell], NumbersT], None] = nothing
    """Called when a dead snake is cleared away, with the cells that it lay on."""
    holds: Callable[["State"], int] = lambda game: 0
    """Returns the number of apples that the twist is holding back, as in crates."""
    kills_at: Callable[["State", Cell, NumbersT], bool] | None = None
    """Returns whether a cell is deadly, for a hazard that moves too much for `game.things`."""

    bot_shuns: Callable[["State", Snake], Iterable[Cell]] = lambda game, snake: ()
    """Returns the cells that a bot should avoid, besides deadly things and warnings."""
    bot_seeks: Callable[["State", Snake], Iterable[Cell]] = lambda game, snake: ()
    """Returns the cells that a bot should head for, besides the apples."""
    bot_command: Callable[["State", Snake, Command], Command] = lambda game, snake, command: command
    """Returns a bot's command with any input that this twist adds, such as a boost."""

    planes: tuple[Plane, ...] = ()
    """What a learning agent is shown of the twist. Only those in `twist_senses/` need any."""

    paint_thing: Callable[[Pen, str, int], None] | None = None
    """Paints a thing, given its kind and number, on a pen 24 wide. None paints the icon."""
    draw_kept: Callable[[Canvas, "State", float, NumbersT], None] = nothing
    """Draws under the snakes in each frame, in units of a cell, given the time in ticks."""
    draw_apple: Callable[[Canvas, "State", Point, dict[str, int]], None] = nothing
    """Draws over an apple, given the point at which the apple is drawn and its tags."""
    draw_over: Callable[[Canvas, "State", Heads, NumbersT], None] = nothing
    """Draws over the snakes, given the point at which each living seat's head is drawn."""
    draw_double: Callable[["State", Snake], Snake] | None = None
    """Returns a second snake to draw for a real one."""
    dash_colour: Colour = WHITE
    """The colour of the dashes round the twist's warnings."""
    sound_hardening: str = ""
    """The sound that is played when one of the twist's warnings turns deadly."""
    death_text: str = "was caught out"
    """The words that follow the name of a snake that this twist killed."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class PowerUp(Content[NumbersT]):
    """A kind of pickup. One with `TimedPowerUpNumbers` numbers runs in its taker's `timers`."""

    until: Callable[[Snake], int] | None = None
    """Returns the effect's last tick, for an effect that ends by itself and needs no timer."""
    hits_rivals: bool = False
    """Whether the effect falls on rivals, who then get the label. A lone snake never sees one."""

    on_take: Callable[["State", int, NumbersT], int | None] = nothing
    """Called when a seat's snake takes the power-up. May return a value for the event."""
    on_move: Callable[["State", int, NumbersT], None] = nothing
    """Called after each move while the timer runs, including the move that took the power-up."""

    bot_wants: bool = True

    label: str | None = None
    """The text that rises when the power-up is taken, if not its title. It may name a number."""
    trail: Callable[[Effects, Cell, Colour], None] = nothing
    """Adds particles behind a snake's head while the timer runs."""

    @property
    def seconds(self) -> float | None:
        return self.numbers.seconds if isinstance(self.numbers, TimedPowerUpNumbers) else None


@dataclass(slots=True)
class PowerUpSpawner:
    """The kinds of power-up in a game, the one on the board, and the time of the next change."""

    rules: PowerUpRules = field(repr=False)
    kinds: tuple[PowerUp[Any], ...] = field(repr=False)
    pickup: PlacedPowerUp | None = None
    changes_at: int = 0
    """The tick in which the pickup disappears, or the next one appears."""

    def kind(self, power: str) -> PowerUp[Any]:
        return next(kind for kind in self.kinds if kind.id == power)


@dataclass(slots=True)
class ShowdownRounds:
    """The order and the results of the rounds in a game that has rounds."""

    fixed_twists: tuple[Twist[Any], ...] = field(repr=False)
    twists: tuple[Twist[Any], ...] = field(repr=False)
    """The extra twist of each round, in order of play."""
    board_order: tuple[int, ...]
    """The board of each round, as an index into `Rules.boards`."""
    first_start: int
    """The random offset from which the starts rotate each round, so that no seat is favoured."""
    number: int = 1
    results: tuple[ShowdownRoundResult, ...] = ()
    next_at: int = 0
    """The tick in which the next round is set up. 0 during a round."""

    @property
    def round_twist(self) -> Twist[Any] | None:
        return self.twists[(self.number - 1) % len(self.twists)] if self.twists else None

    @property
    def active_twists(self) -> tuple[Twist[Any], ...]:
        twist = self.round_twist
        return (twist, *self.fixed_twists) if twist else self.fixed_twists

    @property
    def board_index(self) -> int:
        return self.board_order[(self.number - 1) % len(self.board_order)]


@dataclass(slots=True)
class State(EventEmitter):
    rules: Rules
    rng: Rng
    level: int
    board: Board
    ticks_per_move: int
    """Ticks in an ordinary move: 1, unless a fast snake needs ticks between the others' moves."""
    spawner: PowerUpSpawner | None
    twists: tuple[Twist[Any], ...] = field(repr=False)
    rounds: ShowdownRounds | None
    tick: int = 0
    began_at: int = 0
    """The last tick before the first move on this board."""
    world: str = ""
    """The id of this board's world. Empty for a plain board."""
    snakes: list[Snake] = field(default_factory=list)
    occupied: dict[Cell, int] = field(default_factory=dict, repr=False)
    """The number of segments on each cell that has any, so that no step searches a body."""
    food: list[Cell] = field(default_factory=list)
    apples_wanted: int = 0
    """The number of apples below which new ones appear."""
    eaten: int = 0
    """The number of apples eaten on this board."""
    letters_used: int = 0
    """The number of a maze's apple letters that have been used or skipped."""
    tags: dict[Cell, dict[str, int]] = field(default_factory=dict)
    """The twists' named values for each apple, by its cell. They move with the apple."""
    things: dict[Cell, TwistObject] = field(default_factory=dict)
    warnings: dict[Cell, HazardWarning] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)
    """The state of each twist, by its id."""
    counts: dict[str, int] = field(default_factory=dict)
    """The number of events of each kind passed to `count`. Goals read these; no rule does."""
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
    def is_move_tick(self) -> bool:
        """Return whether snakes of ordinary speed move in this tick, as they do in the first."""
        return (self.tick - 1) % self.ticks_per_move == 0

    @property
    def move_count(self) -> int:
        """Return the number of moves at ordinary speed since play began on this board."""
        return (self.tick - self.began_at) // self.ticks_per_move

    @property
    def seconds_on_board(self) -> float:
        return max(0, self.tick - self.began_at) / self.tick_rate

    @property
    def is_under_way(self) -> bool:
        """Return whether snakes are playing: not waiting to begin, nor between rounds."""
        return self.tick > self.began_at and not self.is_between_rounds

    @property
    def is_between_rounds(self) -> bool:
        return self.rounds is not None and self.rounds.next_at > 0

    @property
    def is_a_fight(self) -> bool:
        """Return whether the snakes meet again after a death, so that kills are worth telling."""
        return self.rounds is not None or self.rules.endless_lives

    @property
    def is_crowded(self) -> bool:
        return len(self.snakes) >= CROWD_SIZE

    @property
    def pickup(self) -> PlacedPowerUp | None:
        return self.spawner.pickup if self.spawner else None

    @property
    def power_ups(self) -> tuple[PowerUp[Any], ...]:
        return self.spawner.kinds if self.spawner else ()

    @property
    def poison(self) -> Cell | None:
        """Return the poison apple's cell. This is for bots: no rule asks about one twist."""
        return next((cell for cell, thing in self.things.items() if thing.twist == "poison"), None)

    def ticks(self, seconds: float) -> int:
        """Convert seconds to ticks, in whole moves so that snakes stay in step."""
        return max(1, round(seconds * self.rules.speed)) * self.ticks_per_move

    def twist(self, twist_id: str) -> Twist[Any] | None:
        return next((twist for twist in self.twists if twist.id == twist_id), None)

    def death_text(self, cause: str) -> str:
        """Return the words for a snake that a piece of content killed, or "" for another cause."""
        return twist.death_text if (twist := self.twist(cause)) else ""

    def can_be_hurt(self, snake: Snake) -> bool:
        """Return whether a snake is alive and has no shield."""
        return snake.alive and snake.shield_until < self.tick

    def is_deadly(self, cell: Cell) -> bool:
        return self.killer_at(cell) != ""

    def killer_at(self, cell: Cell) -> str:
        """Return the id of the twist that makes a cell deadly now, or an empty string."""
        if cell in self.things and self.things[cell].deadly:
            return self.things[cell].twist
        for twist in self.twists:
            if twist.kills_at and twist.kills_at(self, cell, twist.numbers):
                return twist.id
        return ""

    def survives(self, crash: Crash) -> bool:
        """Return whether a snake lives through a crash. Only on an expedition can it."""
        return False

    def catch_creatures(self, coil: Coil) -> None:
        """Add to a coil what the rule set itself keeps on the board. Plain Snake keeps nothing."""

    def reward_kill(self, seat: int, victim: Snake) -> None:
        """Pay a seat for a rival's death. Only in the arena does the rule set itself pay."""

    def leave_remains(self, snake: Snake, cells: list[Cell]) -> None:
        """Leave something where a dead snake lay. Only in the arena does the rule set do so."""

    def length_on_return(self, snake: Snake) -> int:
        """Return the length with which a dead snake comes back."""
        return self.rules.start_length

    def place_of_return(self, snake: Snake) -> SnakeStart:
        """Return the place near which a dead snake comes back."""
        return snake.start

    def hazard_cells(self) -> list[Cell]:
        """Return the cells that hold a deadly thing or the warning of one."""
        return [cell for cell, thing in self.things.items() if thing.deadly] + list(self.warnings)

    def shunned(self, seat: int) -> list[Cell]:
        """Return the cells that a seat's bot should avoid under the twists in play."""
        snake = self.snakes[seat]
        hints = [cell for twist in self.twists for cell in twist.bot_shuns(self, snake)]
        return self.hazard_cells() + hints

    def sought(self, seat: int) -> list[Cell]:
        """Return the cells that a seat's bot should head for: apples, and twists' targets."""
        snake = self.snakes[seat]
        return self.food + [it for twist in self.twists for it in twist.bot_seeks(self, snake)]

    def count(self, kind: str, cell: Cell, seat: int = 0) -> None:
        """Announce an event, and add one to its kind in `counts`."""
        self.counts[kind] = self.counts.get(kind, 0) + 1
        self.announce(kind, *cell, seat=seat)

    def occupy(self, cell: Cell) -> None:
        self.occupied[cell] = self.occupied.get(cell, 0) + 1

    def vacate(self, cell: Cell) -> None:
        if others := self.occupied.pop(cell) - 1:
            self.occupied[cell] = others

    def copy(self) -> Self:
        """Copy the state field by field. It is so small that `shallow_copy` would cost double."""
        clone = self.__new__(type(self))
        clone.rules, clone.level, clone.board = self.rules, self.level, self.board
        clone.ticks_per_move, clone.tick = self.ticks_per_move, self.tick
        clone.eaten, clone.outcome, clone.twists = self.eaten, self.outcome, self.twists
        clone.rng = Rng(self.rng.state)
        clone.snakes = []
        for snake in self.snakes:  # Quicker than a comprehension, before Python 3.12.
            clone.snakes.append(snake.copy())
        clone.occupied, clone.things = self.occupied.copy(), self.things.copy()
        clone.food, clone.acting = self.food.copy(), self.acting.copy()
        clone.events = self.events.copy()
        clone.spawner = shallow_copy(self.spawner) if self.spawner else None
        clone.began_at, clone.world = self.began_at, self.world
        clone.letters_used, clone.apples_wanted = self.letters_used, self.apples_wanted
        clone.warnings, clone.counts = self.warnings.copy(), self.counts.copy()
        clone.tags = {cell: tags.copy() for cell, tags in self.tags.items()} if self.tags else {}
        clone.rounds = shallow_copy(self.rounds) if self.rounds else None
        clone.kept = deep_copy(self.kept) if self.kept else {}
        return clone
