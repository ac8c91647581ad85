"""A game of Breakout as plain data, and what a power-up or a capsule is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from tricade.games.breakout.looks import Nature as Nature
from tricade.games.breakout.rules import Command, Rules, Timed
from tricade.games.breakout.state.parts import Endgame, Race, Streak, Supply, Tally, Traits, WayOut
from tricade.games.breakout.state.things import (
    Ball,
    Current,
    Measures,
    Paddle,
    Pickup,
    Rally,
    Surface,
)
from tricade.games.breakout.state.wall import Brick, Wall
from tricade.kit import (
    Announcer,
    Box,
    Content,
    Event,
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
    """A power-up or a capsule. If its numbers are `Timed`, it runs for that long once taken."""

    char: str = ""
    """A capsule's character in a level file."""
    nature: Nature = Nature.GOOD
    """It gives the frame, the default colour, and `bot_wants`."""
    group: str = ""
    """Of the prizes in one group, the newest ends the others."""
    restarts: bool = False
    """Whether a second one starts the time again, and does not add to it."""
    rare: bool = False
    """Whether it is too good to be given by another prize."""
    harmless: bool = False
    """Whether it can only help, though it is not a good one."""
    opens_locks: bool = False
    """Locks are laid only if such a power-up is listed, and it hurries when only they are left."""

    on_start: Callable[["State", NumbersT], object] = nothing
    """In a new game. It returns its own state, which stands in `game.kept` under its kind."""
    on_offer: Callable[["State", NumbersT], bool] = lambda game, numbers: True
    """Whether this power-up can appear now."""
    on_open: Callable[["State", NumbersT], "Prize[Any] | None"] = nothing
    """The prize that it turns into as it is taken, if any."""
    on_pay: Callable[["State", NumbersT], int] = lambda game, numbers: 0
    """The points that it is worth."""
    on_take: Callable[["State", NumbersT], None] = nothing
    """What it does at once."""
    on_traits: Callable[[Traits, NumbersT], Traits] = lambda traits, numbers: traits
    """The game's traits while it runs."""
    on_tick: Callable[["State", Command, NumbersT], None] = nothing
    """Each tick in which it runs."""
    on_empty_brick: Callable[["State", Brick, NumbersT], None] = nothing
    """While it runs, a brick with no capsule in it is destroyed."""
    on_move: Callable[["State", NumbersT], None] = nothing
    """Moves what it keeps, after the balls. That goes on when its time is up."""
    on_clear: Callable[["State", NumbersT], None] = nothing
    """Clears away what it keeps, as a life or a level ends."""

    # How it shows while it runs. Canvases are in the field's units.
    ball_colour: Colour | None = None
    paddle_colour: Colour | None = None
    hides_bricks: bool = False
    notice: str = ""
    """A line of words at the foot of the field."""
    draw_ground: Callable[[Canvas, "State"], None] = nothing
    draw_under_paddle: Callable[[Canvas, Box], None] = nothing
    draw_shine: Callable[[Canvas, Box], None] | None = None
    draw_paddle: Callable[[Canvas, Box, Colour, "State"], None] | None = None
    """These two draw in place of the paddle's shine, and of the whole paddle."""

    # How it shows at other times.
    draw_kept: Callable[[Canvas, "State", float, NumbersT], None] = nothing
    """What it keeps, when that fraction of a tick has passed."""
    badge: Callable[[Pen, Colour], None] = nothing
    """Shown beside the hearts while locks can be opened."""
    label: str | None = None
    """What rises as it is taken, if not its title or its points."""
    summary: tuple[str, str] | None = None
    """A title and a sentence for one line of help, which it shares with others of its family."""

    def __post_init__(self) -> None:
        if self.colour is Content.colour:
            object.__setattr__(self, "colour", self.nature.value)

    @property
    def kind(self) -> str:
        """What pickups, events and `game.effects` call it."""
        return self.char or self.id

    @property
    def is_capsule(self) -> bool:
        return self.catalogue is not None and self.catalogue.kind == "capsule"

    @property
    def seconds(self) -> float:
        return self.numbers.seconds if isinstance(self.numbers, Timed) else 0

    @property
    def bot_wants(self) -> bool:
        return self.nature is Nature.GOOD


@dataclass(frozen=True)
class Prizes:
    """Those that the rules list, in their order."""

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
class State(Announcer):
    rules: Rules
    prizes: Prizes = field(repr=False)
    measures: Measures = field(repr=False)
    rng: Rng
    paddle: Paddle
    bricks: Wall
    lives: int
    score: int = 0
    tick: int = 0
    phase: Phase = Phase.SERVING
    wait_ticks: int = 0
    """What is left of a countdown or an interlude, in which only the paddle moves."""
    outcome: Outcome | None = None
    last_number: int = field(default=0, repr=False)
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    level: int = 0
    level_tick: int = 0
    """When the level's clock started."""
    balls: list[Ball] = field(default_factory=list)
    rally: Rally = field(default_factory=Rally)
    pickups: list[Pickup] = field(default_factory=list)
    has_key: bool = False

    effects: dict[str, int] = field(default_factory=dict)
    """The ticks left of each running prize, by its kind. `traits` follows from which they are."""
    traits: Traits = Traits()  # noqa: RUF009 (frozen, so safe to share)
    kept: dict[str, Any] = field(default_factory=dict)
    """The state of each prize that has any, by its kind."""

    tally: Tally = field(default_factory=Tally)
    streak: Streak | None = None
    supply: Supply | None = None
    endgame: Endgame | None = None
    race: Race | None = None
    way_out: WayOut | None = None

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.rng, twin.bricks = Rng(self.rng.state), self.bricks.copy()
        twin.paddle, twin.rally = shallow_copy(self.paddle), shallow_copy(self.rally)
        twin.balls = [shallow_copy(ball) for ball in self.balls]
        twin.pickups = [shallow_copy(pickup) for pickup in self.pickups]
        twin.events, twin.effects = self.events.copy(), self.effects.copy()
        twin.kept, twin.tally = deep_copy(self.kept), shallow_copy(self.tally)
        twin.streak = self.streak and shallow_copy(self.streak)
        twin.supply = self.supply and shallow_copy(self.supply)
        twin.endgame = self.endgame and shallow_copy(self.endgame)
        twin.race = self.race and shallow_copy(self.race)
        twin.way_out = self.way_out and shallow_copy(self.way_out)
        return twin

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. Each rule set's step.py has this, and the next four."""
        raise NotImplementedError

    def meet_brick(self, ball: Ball, brick: Brick) -> bool:
        """A ball touches a brick. Say whether it bounces."""
        raise NotImplementedError

    def shoot_brick(self, brick: Brick) -> None:
        raise NotImplementedError

    def on_return(self, ball: Ball) -> None:
        """The paddle has sent a ball back up."""

    def on_bounce(self, ball: Ball, surface: Surface) -> None:
        """A ball has left a side or the ceiling."""

    @property
    def ball_radius(self) -> float:
        return self.measures.ball_radius

    @property
    def currents(self) -> tuple[Current, ...]:
        return ()

    def ticks(self, seconds: float) -> int:
        return round(seconds * self.measures.tick_rate)

    def new_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def prize_in(self, pickup: Pickup) -> Prize[Any]:
        return self.prizes.by_kind[pickup.kind]

    @property
    def running(self) -> list[Prize[Any]]:
        """The prizes whose time is not up, in the order of the rules' lists."""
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
        return self.way_out is not None and self.way_out.offered

    @property
    def tick_rate(self) -> int:
        return self.measures.tick_rate

    @property
    def acting(self) -> tuple[int, ...]:
        return () if self.outcome else ONLY_SEAT

    @property
    def scores(self) -> tuple[int]:
        return (self.score,)
