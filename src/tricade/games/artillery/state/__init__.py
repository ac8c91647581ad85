"""A game of Artillery as plain data, and the hooks of a weapon and of gear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    GROUND_Y,
    TANK_TOP,
    TANK_WIDTH,
    TICK_RATE,
    WIDTH,
    Ammunition,
    Command,
    Rules,
    ShellKind,
)
from tricade.games.artillery.state.hints import Outlook, Situation
from tricade.games.artillery.state.landscape import Landscape
from tricade.games.artillery.state.things import Measures, Remnant, Shell, Shot, Tank, Target, Touch
from tricade.games.artillery.state.trails import DOTS, Trail
from tricade.games.artillery.state.war import War, WarContent
from tricade.kit import Announcer, Content, Event, NumbersT, Outcome, Rng, nothing, shallow_copy
from tricade.kit.art import ERASE, INK, WHITE, Canvas, Colour, Pen, Point, mix

FIRST_KINDS: Final = frozenset(ShellKind)
FOUNDATION_DEPTH: Final = 2
"""How far War's blocks stand in the ground at their lower corner."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Weapon(Content[NumbersT]):
    """With no hooks, it does what a plain shell does. One of War has `Ammunition` for numbers."""

    on_apex: Callable[["State", Shell, NumbersT], None] = nothing
    """The shell has just passed the top of its arc."""
    on_contact: Callable[["State", Shell, Touch, NumbersT], bool | None] = nothing
    """It touches something. Return True to fly on, or False to hit that and end there."""
    on_landing: Callable[["State", Shell, Touch, NumbersT], None] = nothing
    """It has hit that thing, and ended."""

    # Only War calls these.
    on_fire: Callable[["State", Shell, NumbersT], None] = nothing
    on_tick: Callable[["State", Shell, NumbersT], bool | None] = nothing
    """Return None to let it fly. If this has moved it, True to go on, or False if it has ended."""
    on_pass: Callable[[Remnant, Shell, NumbersT], None] = nothing
    """What it left behind may add a force to any shell."""
    on_stir: Callable[["State", Remnant, NumbersT], None] = nothing
    """For what it left behind, in each tick in which a tank or the ground moves."""
    on_turn_end: Callable[["State", Remnant, NumbersT], None] = nothing

    bot_wants: Callable[[Situation], bool] = lambda now: True
    bot_priority: int = 0
    """Of the weapons that it wants, the computer tries the highest."""
    bot_lobs_to: Callable[[Tank], Point] | None = None
    """Where to drop it, if it is not meant to hit anybody."""

    bot_aims_at: Callable[["State", Outlook], Point | None] | None = None
    """In War, if that is not simply its target. None when there is nothing to fire it at."""
    bot_fires_straight: bool = False
    bot_keeps_off: float = 0
    """It never drives its hull so near to what this has left behind."""
    bot_waits: bool = False
    """Whether a trial shot is judged only when the ground and the tanks have come to rest."""
    bot_worth: Callable[["State", Outlook], float | None] = nothing
    """After a trial shot in War: what it has gained besides damage, counted in health."""

    trail: Trail = DOTS
    draw_remnant: Callable[[Canvas, Remnant, float, NumbersT], None] = nothing
    """It is also given the seconds for which the view has run."""
    falling_icon: Callable[[Pen, Colour], None] | None = None
    """Its look after the top of its arc, if that is not `icon`."""

    def suits(self, rules: Rules) -> bool:
        return isinstance(self.numbers, Ammunition) == (rules.war is not None)

    def paint_shell(self, pen: Pen, falling: bool) -> None:
        icon = self.falling_icon if falling and self.falling_icon else self.icon
        replace(self, icon=icon).paint_icon(pen, WHITE)

    def paint(self, pen: Pen) -> None:
        """Its icon in a ring."""
        pen.circle(0, 0, 0.5 * pen.width, mix(self.colour, INK, 0.5))
        pen.circle(0, 0, 0.45 * pen.width, ERASE)
        super().paint(pen.zoomed(pen.width, share=0.66))


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Gear(WarContent[NumbersT]):
    """Something in War that is not fired, and costs no turn. Its numbers are a `Ware`."""

    on_use: Callable[["State", Tank, NumbersT], bool] | None = None
    """Say whether it has worked, and so is spent. Without this hook, it works by itself."""
    on_air: Callable[["State", Tank, NumbersT], None] = nothing
    """For each tick in which any tank is off the ground."""
    bot_wants: Callable[[Tank, bool], bool | None] = nothing
    """It is also told whether the tank is somewhere that it should leave."""
    draw_worn: Callable[[Canvas, Tank], None] = nothing
    """For every tank, whether it has any or not."""


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    # Only War has these three.
    AFTERMATH = "aftermath"  # Fire, mines and the flood have acted, and all must settle again.
    ROUND_OVER = "round_over"
    SHOPPING = "shopping"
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
    """The seat that is aiming, or shopping, or whose shot is in the air."""
    scores: list[int]
    shots: list[int]
    hits: list[int]
    war: War | None = None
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
        return (self.turn,) if self.phase is Phase.AIMING or self.phase is Phase.SHOPPING else ()

    @property
    def usual_seat(self) -> int:
        return self.turn

    def place_of(self, kind: str) -> int:
        """Of a weapon in play, by its id: what `Command.weapon` takes."""
        for place, weapon in enumerate(self.weapons):
            if weapon.id == kind:
                return place
        raise ValueError(f"no weapon {kind!r} is in play")

    def loading(self, kind: str) -> Command:
        """The command that loads a weapon: by `shell` if `ShellKind` names it, as in 1.0."""
        if kind in FIRST_KINDS:
            return Command(shell=ShellKind(kind))
        return Command(weapon=self.place_of(kind))

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def floor_under(self, column: int) -> float:
        """The y on which a column of blocks stands."""
        if self.war is None:
            return GROUND_Y
        ground, left = self.war.ground, column * BLOCK_WIDTH
        return max(ground.y_at(left), ground.y_at(left + BLOCK_WIDTH)) + FOUNDATION_DEPTH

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
        twin.war = self.war and self.war.copy()
        return twin


def war_of(game: State) -> War:
    """For code that runs only in War."""
    assert game.war is not None
    return game.war
