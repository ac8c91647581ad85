"""The state of a war as plain data, and the hooks of a weapon, of gear and of a world."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, TICK_RATE
from tricade.games.artillery.ballistics.state import BaseWeapon, BattleState
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.fixed import FOUNDATION_DEPTH
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.looks.trails import DOTS, ShellTrail
from tricade.games.artillery.war.rules import Ammunition, Rules, ShopItemNumbers, WarWorldNumbers
from tricade.games.artillery.war.state import things
from tricade.games.artillery.war.state.ground import HeightMap
from tricade.kit import Content, Rng, nothing, shallow_copy
from tricade.kit.art import Canvas, Point

AmmunitionT = TypeVar("AmmunitionT", bound=Ammunition)
ItemNumbersT = TypeVar("ItemNumbersT", bound=ShopItemNumbers)
WorldNumbersT = TypeVar("WorldNumbersT", bound=WarWorldNumbers)


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon["State", AmmunitionT]):
    """A weapon in War. The hooks for the top of an arc and for a landing are in `BaseWeapon`."""

    on_fire: Callable[["State", Shell, AmmunitionT], None] = nothing
    on_tick: Callable[["State", Shell, AmmunitionT], bool | None] = nothing
    """The hook that may move a shell. Return None if it did not, else whether the shell goes on."""
    on_shell_flight: Callable[[things.WeaponRemnant, Shell, AmmunitionT], None] = nothing
    """The hook through which the weapon's remnant may add a force to any shell in flight."""
    on_motion: Callable[["State", things.WeaponRemnant, AmmunitionT], None] = nothing
    """The hook called for the weapon's remnant in each tick in which a tank or the ground moves."""
    on_turn_end: Callable[["State", things.WeaponRemnant, AmmunitionT], None] = nothing

    bot_aims_at: Callable[["State", things.WarTurnInfo], Point | None] | None = None
    """The hint that gives a bot a point other than its target to aim at, or None to hold fire."""
    bot_fires_straight: bool = False
    bot_safe_distance: float = 0
    """The distance, in units, that a bot keeps between its hull and the weapon's remnant."""
    bot_waits_to_settle: bool = False
    """Whether a trial shot is judged only when the ground and the tanks have come to rest."""
    bot_worth: Callable[["State", things.WarTurnInfo], float | None] = nothing
    """The hint that values a trial shot's gain besides damage, in points of health."""

    trail: ShellTrail = DOTS
    draw_remnant: Callable[[Canvas, things.WeaponRemnant, float, AmmunitionT], None] = nothing
    """The function that draws the weapon's remnant, given the seconds that the view has run."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class TankGear(Content[ItemNumbersT]):
    """An item in War that is used rather than fired, and costs no turn."""

    on_use: Callable[["State", things.Tank, ItemNumbersT], bool] | None = None
    """The hook that uses the gear, and returns whether it was spent. None for automatic gear."""
    on_airborne: Callable[["State", things.Tank, ItemNumbersT], None] = nothing
    """The hook called for any tank in each tick in which that tank is off the ground."""
    bot_wants: Callable[[things.Tank, bool], bool | None] = nothing
    """The hint that tells a bot to use the gear, given its tank and whether that is in danger."""
    draw_on_tank: Callable[[Canvas, things.Tank], None] = nothing
    """The function that draws the gear on a tank. It is called even for a tank that has none."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class World(Content[WorldNumbersT]):
    """A landscape, with its own physics and scenery, in which a round of War is fought."""

    on_round: Callable[[Rng, WorldNumbersT], list[float]]
    """The hook that shapes a new landscape, and returns the y of each column."""
    scenery: WarScenery


ShopItem = Content[ShopItemNumbers]
"""A weapon or a piece of gear."""


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    AFTERMATH = "aftermath"  # Fire, mines and the flood have acted, and all must settle again.
    ROUND_OVER = "round_over"
    SHOPPING = "shopping"
    OVER = "over"


@dataclass(slots=True)
class State(BattleState):
    rules: Rules = field()
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    tanks: list[things.Tank] = field()  # type: ignore[assignment]  # Only War's tanks are added.
    phase: Phase = Phase.AIMING
    worlds: tuple[World[Any], ...] = field(default=(), repr=False)
    """The worlds in play, in the order in which the rounds visit them."""
    gear: tuple[TankGear[Any], ...] = field(default=(), repr=False)
    """The gear in play, in the order of the rules' list."""
    rivals: tuple[str, ...] = ()
    """The id of the rival that a bot would play as in each seat, or an empty string for none."""
    first_seat: int = 0
    seat_stats: list[things.WarSeatStats] = field(default_factory=list)
    ground: HeightMap = field(default_factory=lambda: HeightMap.of([]))
    fired: dict[str, int] = field(default_factory=dict)
    results: tuple[things.WarRoundResult, ...] = ()
    round: int = 1
    turns: int = 0
    """The number of turns that have ended in this round."""
    turn_ticks: int = 0
    """The ticks since this turn began, or since the tank's last free shot."""
    flood_y: float = 0.0
    remnants: list[things.WeaponRemnant] = field(default_factory=list)
    settle_ticks: int = 0
    """The most ticks for which tanks and ground may still move, or 0 when all is still."""
    keeps_turn: bool = False
    """Whether the same tank acts again when all is still."""
    last_wreck_by: str = ""
    offer: tuple[str, ...] = ()
    """The ids of what the shop sells now."""

    @property
    def world(self) -> World[Any]:
        return self.worlds[(self.round - 1) % len(self.worlds)]

    @property
    def world_numbers(self) -> WarWorldNumbers:
        numbers: WarWorldNumbers = self.world.numbers
        return numbers

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING or self.phase is Phase.SHOPPING else ()

    @property
    def war(self) -> "State":
        """Return the state itself: bots reach the ground, shop and rounds through `game.war`."""
        return self

    def ticks(self, seconds: float) -> int:
        return round(seconds * TICK_RATE)

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def floor_under(self, column: int) -> float:
        ground, left = self.ground, column * BLOCK_WIDTH
        return max(ground.y_at(left), ground.y_at(left + BLOCK_WIDTH)) + FOUNDATION_DEPTH

    def blamed_for_flood(self, seat: int) -> int:
        """Return the seat that is credited with what the flood does to a seat's tank."""
        sunk_by = self.seat_stats[seat].sunk_by
        return seat if sunk_by is None else sunk_by

    def has_shop(self) -> bool:
        """Return whether the shop opens between rounds, as it does if anything can be on sale."""
        return len(self.weapons) > 1 or bool(self.gear)

    def keeps_tanks_apart(self) -> bool:
        """Return whether tanks that come to rest inside each other are moved apart."""
        return True

    def is_last_round(self) -> bool:
        """Return whether the war ends with the round that has just been scored.

        A war ends as soon as no other side could draw level with the leader.
        """
        by_side = {tank.team: self.scores[tank.seat] for tank in self.tanks}
        *_, second, best = sorted(by_side.values())
        rounds_left = self.rules.rounds - self.round
        return not rounds_left or best > second + rounds_left

    def copy(self) -> Self:
        clone = BattleState.copy(self)
        clone.seat_stats = [stats.copy() for stats in self.seat_stats]
        clone.remnants = [shallow_copy(remnant) for remnant in self.remnants]
        clone.ground, clone.fired = self.ground.copy(), self.fired.copy()
        return clone
