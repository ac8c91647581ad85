"""A war as plain data, and the hooks of a weapon, of gear and of a world."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, TICK_RATE
from tricade.games.artillery.ballistics.state import BaseWeapon, Battle
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.fixed import FOUNDATION_DEPTH
from tricade.games.artillery.war.looks import Scenery
from tricade.games.artillery.war.looks.trails import DOTS, Trail
from tricade.games.artillery.war.rules import Ammunition, Climate, Rules, Ware
from tricade.games.artillery.war.state.ground import Ground
from tricade.games.artillery.war.state.things import Outlook, Remnant, RoundResult, Tally, Tank
from tricade.kit import Content, Rng, nothing, shallow_copy
from tricade.kit.art import Canvas, Point

AmmunitionT = TypeVar("AmmunitionT", bound=Ammunition)
WareT = TypeVar("WareT", bound=Ware)
ClimateT = TypeVar("ClimateT", bound=Climate)


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon["State", AmmunitionT]):
    """Something to fire. Its base class has the hooks for the top of an arc and for a landing."""

    on_fire: Callable[["State", Shell, AmmunitionT], None] = nothing
    on_tick: Callable[["State", Shell, AmmunitionT], bool | None] = nothing
    """Return None to let it fly. If this has moved it, True to go on, or False if it has ended."""
    on_pass: Callable[[Remnant, Shell, AmmunitionT], None] = nothing
    """What it left behind may add a force to any shell."""
    on_stir: Callable[["State", Remnant, AmmunitionT], None] = nothing
    """For what it left behind, in each tick in which a tank or the ground moves."""
    on_turn_end: Callable[["State", Remnant, AmmunitionT], None] = nothing

    bot_aims_at: Callable[["State", Outlook], Point | None] | None = None
    """Where to aim, if not at its target. None when there is nothing to fire it at."""
    bot_fires_straight: bool = False
    bot_keeps_off: float = 0
    """It never drives its hull so near to what this has left behind."""
    bot_waits: bool = False
    """Whether a trial shot is judged only when the ground and the tanks have come to rest."""
    bot_worth: Callable[["State", Outlook], float | None] = nothing
    """After a trial shot: what it has gained besides damage, counted in health."""

    trail: Trail = DOTS
    draw_remnant: Callable[[Canvas, Remnant, float, AmmunitionT], None] = nothing
    """It is also given the seconds for which the view has run."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Gear(Content[WareT]):
    """Something that is not fired, and costs no turn."""

    on_use: Callable[["State", Tank, WareT], bool] | None = None
    """Say whether it has worked, and so is spent. Without this hook, it works by itself."""
    on_air: Callable[["State", Tank, WareT], None] = nothing
    """For each tick in which any tank is off the ground."""
    bot_wants: Callable[[Tank, bool], bool | None] = nothing
    """It is also told whether the tank is somewhere that it should leave."""
    draw_worn: Callable[[Canvas, Tank], None] = nothing
    """For every tank, whether it has any or not."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class World(Content[ClimateT]):
    """A place in which a round is fought."""

    on_round: Callable[[Rng, ClimateT], list[float]]
    """Shape a new landscape: the y of each column."""
    scenery: Scenery


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    AFTERMATH = "aftermath"  # Fire, mines and the flood have acted, and all must settle again.
    ROUND_OVER = "round_over"
    SHOPPING = "shopping"
    OVER = "over"


@dataclass(slots=True)
class State(Battle):
    rules: Rules = field()
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    tanks: list[Tank] = field()  # type: ignore[assignment]  # Only War's tanks are added.
    phase: Phase = Phase.AIMING
    worlds: tuple[World[Any], ...] = field(default=(), repr=False)
    """In the order in which the rounds visit them."""
    gear: tuple[Gear[Any], ...] = field(default=(), repr=False)
    """In the order of the rules' list."""
    rivals: tuple[str, ...] = ()
    """By seat: whose name and habits the computer would have there, or else an empty string."""
    first_seat: int = 0
    tallies: list[Tally] = field(default_factory=list)
    ground: Ground = field(default_factory=Ground.empty)
    fired: dict[str, int] = field(default_factory=dict)
    results: tuple[RoundResult, ...] = ()
    round: int = 1
    turns: int = 0
    """In this round."""
    turn_ticks: int = 0
    """For which this tank has had its turn, or since its free shot."""
    flood_y: float = 0.0
    remnants: list[Remnant] = field(default_factory=list)
    stir_ticks: int = 0
    """For so long at most, things may still move. It is 0 when all is still."""
    keeps_turn: bool = False
    """Whether the same tank goes on when all is still."""
    last_wreck_by: str = ""
    offer: tuple[str, ...] = ()
    """The ids of what the shop sells now."""

    @property
    def world(self) -> World[Any]:
        return self.worlds[(self.round - 1) % len(self.worlds)]

    @property
    def climate(self) -> Climate:
        climate: Climate = self.world.numbers
        return climate

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING or self.phase is Phase.SHOPPING else ()

    @property
    def war(self) -> "State":
        """Bots reach the ground, the shop and the rounds through `game.war`."""
        return self

    def ticks(self, seconds: float) -> int:
        return round(seconds * TICK_RATE)

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def floor_under(self, column: int) -> float:
        ground, left = self.ground, column * BLOCK_WIDTH
        return max(ground.y_at(left), ground.y_at(left + BLOCK_WIDTH)) + FOUNDATION_DEPTH

    def is_last_round(self) -> bool:
        """Whether the war ends with the round that has just been scored.

        It does as soon as no other side could draw level with the leader.
        """
        by_side = {tank.team: self.scores[tank.seat] for tank in self.tanks}
        *_, second, best = sorted(by_side.values())
        rounds_left = self.rules.rounds - self.round
        return not rounds_left or best > second + rounds_left

    def copy(self) -> Self:
        twin = Battle.copy(self)
        twin.tallies = [tally.copy() for tally in self.tallies]
        twin.remnants = [shallow_copy(remnant) for remnant in self.remnants]
        twin.ground, twin.fired = self.ground.copy(), self.fired.copy()
        return twin
