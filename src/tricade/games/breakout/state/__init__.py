"""The state of a game of Breakout as plain data, and the definition of a power-up or capsule."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from tricade.games.breakout.looks import PrizeNature as PrizeNature
from tricade.games.breakout.rules import Command, Rules, TimedPrizeNumbers
from tricade.games.breakout.state import parts, things
from tricade.games.breakout.state.parts import PrizeModifiers
from tricade.games.breakout.state.wall import Brick, BrickWall
from tricade.kit import (
    Box,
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
from tricade.kit.art import Canvas, Colour, Pen

ONLY_SEAT: Final[tuple[int, ...]] = (0,)


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Prize(Content[NumbersT]):
    """A kind of power-up or capsule. If its numbers have `seconds`, it stays active that long."""

    char: str = ""
    """A capsule's character in a level file."""
    nature: PrizeNature = PrizeNature.GOOD
    """Whether the prize is good or bad. This sets its frame, default colour and `bot_wants`."""
    group: str = ""
    """The name of a group of prizes in which catching one ends the others."""
    restarts: bool = False
    """Whether catching the prize again restarts its timer instead of adding to it."""
    rare: bool = False
    """Whether the prize is too good to be given by another prize."""
    harmless: bool = False
    """Whether the prize can only help, although it is not marked as good."""
    opens_locks: bool = False
    """Whether this is the key. Locks need one listed, and it comes early if only they remain."""

    on_start: Callable[["State", NumbersT], object] = nothing
    """A hook for a new game. It returns the prize's own state, kept in `game.kept` by its kind."""
    on_offer: Callable[["State", NumbersT], bool] = lambda game, numbers: True
    """A hook that returns whether this power-up can appear now."""
    on_open: Callable[["State", NumbersT], "Prize[Any] | None"] = nothing
    """A hook that returns the prize that this one turns into as it is caught, or None."""
    on_pay: Callable[["State", NumbersT], int] = lambda game, numbers: 0
    """A hook that returns the points that the prize is worth."""
    on_take: Callable[["State", NumbersT], None] = nothing
    """A hook for what the prize does at the moment when it is caught."""
    on_modifiers: Callable[[PrizeModifiers, NumbersT], PrizeModifiers] = lambda before, _: before
    """A hook that returns the game's modifiers as they are while the prize is active."""
    on_tick: Callable[["State", Command, NumbersT], None] = nothing
    """A hook that is called in each tick while the prize is active."""
    on_empty_brick: Callable[["State", Brick, NumbersT], None] = nothing
    """A hook for when a brick with no capsule is destroyed while the prize is active."""
    on_move: Callable[["State", NumbersT], None] = nothing
    """A hook that moves the prize's own objects after the balls, even once its time is up."""
    on_clear: Callable[["State", NumbersT], None] = nothing
    """A hook that removes the prize's own objects when a life or a level ends."""

    # How the prize looks while it is active. Canvases are in the field's units.
    ball_colour: Colour | None = None
    paddle_colour: Colour | None = None
    hides_bricks: bool = False
    notice: str = ""
    """A line of text that shows at the bottom of the field while the prize is active."""
    draw_ground: Callable[[Canvas, "State"], None] = nothing
    draw_under_paddle: Callable[[Canvas, Box], None] = nothing
    draw_shine: Callable[[Canvas, Box], None] | None = None
    """A hook that draws in place of the paddle's highlight."""
    draw_paddle: Callable[[Canvas, Box, Colour, "State"], None] | None = None
    """A hook that draws in place of the whole paddle."""

    # How the prize looks at other times.
    draw_kept: Callable[[Canvas, "State", float, NumbersT], None] = nothing
    """A hook that draws the prize's own objects, given the fraction of a tick that has passed."""
    badge: Callable[[Pen, Colour], None] = nothing
    """A painter for the symbol that shows beside the hearts while locks can be opened."""
    label: str | None = None
    """The text that floats up as the prize is caught. None means its points or its title."""
    summary: tuple[str, str] | None = None
    """A title and a sentence for one line of help, shared by several similar prizes."""

    def __post_init__(self) -> None:
        # Read through vars(), since compiled code copies a typed tuple and `is` would never hold.
        if vars(self)["colour"] is vars(Content)["colour"]:
            object.__setattr__(self, "colour", self.nature.value)

    @property
    def kind(self) -> str:
        """Return the prize's name in pickups, events and `game.effects`."""
        return self.char or self.id

    @property
    def is_capsule(self) -> bool:
        return self.catalogue is not None and self.catalogue.kind == "capsule"

    @property
    def seconds(self) -> float:
        return self.numbers.seconds if isinstance(self.numbers, TimedPrizeNumbers) else 0

    @property
    def bot_wants(self) -> bool:
        return self.nature is PrizeNature.GOOD


@dataclass(frozen=True)
class ListedPrizes:
    """The power-ups and capsules that a game's rules list, in the rules' order."""

    power_ups: tuple[Prize[Any], ...]
    capsules: tuple[Prize[Any], ...]
    by_kind: Mapping[str, Prize[Any]] = field(compare=False)
    key: Prize[Any] | None
    """The power-up that opens locks."""


class Phase(StrEnum):
    COUNTDOWN = "countdown"
    SERVING = "serving"
    PLAYING = "playing"
    INTERLUDE = "interlude"
    CHOOSING = "choosing"
    WON = "won"
    GAME_OVER = "game_over"


@dataclass(slots=True)
class State(EventEmitter):
    rules: Rules
    prizes: ListedPrizes = field(repr=False)
    measures: things.BreakoutMeasures = field(repr=False)
    rng: Rng
    paddle: things.Paddle
    bricks: BrickWall
    lives: int
    score: int = 0
    tick: int = 0
    phase: Phase = Phase.SERVING
    wait_ticks: int = 0
    """The ticks left of a countdown or an interlude, during which only the paddle moves."""
    outcome: Outcome | None = None
    last_id: int = field(default=0, repr=False)
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    level: int = 0
    level_tick: int = 0
    """The tick at which the level's clock started."""
    balls: list[things.Ball] = field(default_factory=list)
    rally: things.RallyState = field(default_factory=things.RallyState)
    pickups: list[things.PrizePickup] = field(default_factory=list)
    has_key: bool = False

    effects: dict[str, int] = field(default_factory=dict)
    """The ticks left of each active prize, by its kind. `modifiers` is computed from these."""
    modifiers: PrizeModifiers = PrizeModifiers()  # noqa: RUF009 (frozen, so safe to share)
    kept: dict[str, Any] = field(default_factory=dict)
    """The state of each prize that has any, by its kind."""

    tally: parts.BreakoutTally = field(default_factory=parts.BreakoutTally)
    adaptation: parts.AdaptivePaddleState | None = None
    power_up_timer: parts.PowerUpTimer | None = None
    assist: parts.AimAssistState | None = None
    breakthrough: parts.BreakthroughState | None = None
    level_skip: parts.LevelSkipState | None = None

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.rng, twin.bricks = Rng(self.rng.state), self.bricks.copy()
        twin.paddle, twin.rally = shallow_copy(self.paddle), shallow_copy(self.rally)
        twin.balls = [shallow_copy(ball) for ball in self.balls]
        twin.pickups = [shallow_copy(pickup) for pickup in self.pickups]
        twin.events, twin.effects = self.events.copy(), self.effects.copy()
        twin.kept, twin.tally = deep_copy(self.kept), shallow_copy(self.tally)
        twin.adaptation = self.adaptation and shallow_copy(self.adaptation)
        twin.power_up_timer = self.power_up_timer and shallow_copy(self.power_up_timer)
        twin.assist = self.assist and shallow_copy(self.assist)
        twin.breakthrough = self.breakthrough and shallow_copy(self.breakthrough)
        twin.level_skip = self.level_skip and shallow_copy(self.level_skip)
        return twin

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. Each rule set's step.py implements this and the methods that follow."""
        raise NotImplementedError

    def collide_with_brick(self, ball: things.Ball, brick: Brick) -> bool:
        """Apply a ball's contact with a brick, and return whether the ball bounces."""
        raise NotImplementedError

    def shoot_brick(self, brick: Brick) -> None:
        raise NotImplementedError

    def on_return(self, ball: things.Ball) -> None:
        """React to the paddle sending a ball back up."""

    def on_bounce(self, ball: things.Ball, surface: things.BounceSurface) -> None:
        """React to a ball bouncing off a side or the ceiling."""

    @property
    def ball_radius(self) -> float:
        return self.measures.ball_radius

    @property
    def currents(self) -> tuple[things.WaterCurrent, ...]:
        return ()

    def ticks(self, seconds: float) -> int:
        return round(seconds * self.measures.tick_rate)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def prize_in(self, pickup: things.PrizePickup) -> Prize[Any]:
        return self.prizes.by_kind[pickup.kind]

    @property
    def active_prizes(self) -> list[Prize[Any]]:
        """Return the prizes whose time is not up, in the order in which the rules list them."""
        listed = self.prizes.by_kind.items() if self.effects else ()
        return [prize for kind, prize in listed if kind in self.effects]

    @property
    def speed(self) -> float:
        return self.rally.speed

    @property
    def serving(self) -> bool:
        return self.phase is Phase.SERVING

    @property
    def cleared(self) -> bool:
        return self.phase in (Phase.INTERLUDE, Phase.CHOOSING, Phase.WON)

    @property
    def can_skip(self) -> bool:
        return self.level_skip is not None and self.level_skip.offered

    @property
    def tick_rate(self) -> int:
        return self.measures.tick_rate

    @property
    def acting(self) -> tuple[int, ...]:
        return () if self.outcome else ONLY_SEAT

    @property
    def scores(self) -> tuple[int]:
        return (self.score,)
