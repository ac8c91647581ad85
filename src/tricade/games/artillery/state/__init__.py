"""A game of Artillery as plain data, and what a weapon is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Final, NamedTuple, Self

from mypy_extensions import mypyc_attr

from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    TANK_TOP,
    TANK_WIDTH,
    TICK_RATE,
    WIDTH,
    Command,
    Rules,
    ShellKind,
)
from tricade.games.artillery.state.landscape import Landscape
from tricade.games.artillery.state.things import Measures, Shell, Shot, Surface, Tank, Target, Touch
from tricade.kit import Announcer, Content, Event, NumbersT, Outcome, Rng, nothing, shallow_copy
from tricade.kit.art import ERASE, INK, WHITE, Colour, Pen, Point, mix

FIRST_KINDS: Final = frozenset(ShellKind)


class Situation(NamedTuple):
    """What the computer knows as it chooses a weapon."""

    plain_elevation: int | None
    """Of the plain shot that would hit. None if there is no such shot."""
    missed_by: float | None
    """From its last shot to the rival's hull: 0 for a hit, and None if there is nothing to tell."""
    fell_short_on: Surface | None
    """What its last shot came down on, if that was short."""
    is_sure_to_hit: bool
    is_ahead: bool
    is_under_fire: bool
    has_match_point: bool


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Weapon(Content[NumbersT]):
    """With no hooks, it does what a plain shell does."""

    on_apex: Callable[["State", Shell, NumbersT], None] = nothing
    """The shell has just passed the top of its arc."""
    on_contact: Callable[["State", Shell, Touch, NumbersT], bool | None] = nothing
    """It touches something. Return True to fly on, or False to hit that and end there."""
    on_landing: Callable[["State", Shell, Touch, NumbersT], None] = nothing
    """It has hit that thing, and ended."""

    bot_wants: Callable[[Situation], bool] = lambda now: True
    bot_priority: int = 0
    """Of the weapons that it wants, the computer tries the highest."""
    bot_lobs_to: Callable[[Tank], Point] | None = None
    """Where to drop it, if it is not meant to hit anybody."""

    falling_icon: Callable[[Pen, Colour], None] | None = None
    """Its look after the top of its arc, if that is not `icon`."""

    def paint_shell(self, pen: Pen, falling: bool) -> None:
        icon = self.falling_icon if falling and self.falling_icon else self.icon
        replace(self, icon=icon).paint_icon(pen, WHITE)

    def paint(self, pen: Pen) -> None:
        """Its icon in a ring."""
        pen.circle(0, 0, 0.5 * pen.width, mix(self.colour, INK, 0.5))
        pen.circle(0, 0, 0.45 * pen.width, ERASE)
        super().paint(pen.zoomed(pen.width, share=0.66))


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    OVER = "over"


@dataclass(slots=True)
class State(Announcer):
    rules: Rules
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    """Those that the rules list, in their order. The first is the plain shell."""
    measures: Measures = field(repr=False)
    rng: Rng
    gravity: int
    damping: float
    wind: int
    tanks: list[Tank]
    blocks: Landscape
    targets: list[Target]
    turn: int
    """The seat that is aiming, or whose shot is in the air."""
    scores: list[int]
    shots: list[int]
    hits: list[int]
    phase: Phase = Phase.AIMING
    shells: list[Shell] = field(default_factory=list)
    shot: Shot | None = None
    """This turn's shot, from the moment of firing until all is still."""
    scored: bool = False
    """Whether this turn has given its point."""
    blocks_fall: bool = False
    """From the end of a flight, until none is found to be falling."""
    ticks_resting: int = 0
    turns_in_this_wind: int = 0
    turns_out_of_range: int = 0
    turns_without_point: int = 0
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    @property
    def tick_rate(self) -> int:
        return TICK_RATE

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING else ()

    @property
    def usual_seat(self) -> int:
        return self.turn

    def place_of(self, kind: str) -> int:
        """Of a weapon in play, by its id: what `Command.weapon` takes."""
        return [weapon.id for weapon in self.weapons].index(kind)

    def loading(self, kind: str) -> Command:
        """The command that loads a weapon: by `shell` if `ShellKind` names it, as in 1.0."""
        if kind in FIRST_KINDS:
            return Command(shell=ShellKind(kind))
        return Command(weapon=self.place_of(kind))

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def room_to_drive(self, seat: int) -> tuple[float, float]:
        """The least and greatest x that a tank can reach before something stops it."""
        tank = self.tanks[seat]
        left, right = 0.0, float(WIDTH)
        for other in self.tanks:
            if other.x < tank.x:
                left = max(left, other.x - TANK_WIDTH / 2 + TANK_WIDTH)
            elif other is not tank:
                right = min(right, other.x - TANK_WIDTH / 2)
        for column in self.blocks.columns:
            if len(column) and (lowest := column[0]).y + BLOCK_HEIGHT > TANK_TOP:
                if lowest.x < tank.x:
                    left = max(left, lowest.x + BLOCK_WIDTH)
                else:
                    right = min(right, lowest.x)
        return left + TANK_WIDTH / 2, right - TANK_WIDTH / 2

    def copy(self) -> Self:
        """A game that goes on apart. It shares only what never changes."""
        twin = shallow_copy(self)
        twin.rng = Rng(self.rng.state)
        twin.tanks = [tank.copy() for tank in self.tanks]
        twin.blocks = Landscape(self.blocks.columns[:])
        twin.shells = [shallow_copy(shell) for shell in self.shells]
        twin.shot = self.shot and self.shot.copy()
        twin.scores, twin.shots, twin.hits = self.scores[:], self.shots[:], self.hits[:]
        twin.targets, twin.events = self.targets[:], self.events[:]
        return twin
