"""The state of a war as plain data, and the hooks of a weapon, of gear and of a world."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self, TypeVar, cast

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, TICK_RATE
from tricade.games.artillery.ballistics.state import BaseWeapon, BattleState
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.fixed import FOUNDATION_DEPTH
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.looks.trails import DOTS, ShellTrail
from tricade.games.artillery.war.rules import (
    Ammunition,
    FiringOrder,
    Rules,
    ShopItemNumbers,
    WarWorldNumbers,
)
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

    is_free: bool = False
    """Whether the weapon costs no turn. In a volley it flies at once, seen by its owner alone."""
    on_fire: Callable[["State", Shell, AmmunitionT], None] = nothing
    on_tick: Callable[["State", Shell, AmmunitionT], bool | None] = nothing
    """The hook that may move a shell. Return None if it did not, else whether the shell goes on."""
    on_shell_flight: Callable[[things.WeaponRemnant, Shell, AmmunitionT], None] = nothing
    """The hook through which the weapon's remnant may add a force to any shell in flight."""
    on_motion: Callable[["State", things.WeaponRemnant, AmmunitionT], None] = nothing
    """The hook called for the weapon's remnant in each tick in which a tank or the ground moves."""
    holds_tank: Callable[[things.WeaponRemnant, things.Tank, AmmunitionT], bool | None] = nothing
    """The test of whether a tank that drives in secret must stop at the weapon's remnant."""
    on_turn_end: Callable[["State", things.WeaponRemnant, AmmunitionT], None] = nothing

    bot_aims_at: Callable[["State", things.WarTurnInfo], Point | None] | None = None
    """The hint that gives a bot a point other than its target to aim at, or None to hold fire."""
    bot_fires_straight: bool = False
    bot_safe_distance: float = 0
    """The distance, in units, that a bot keeps between its hull and the weapon's remnant."""
    bot_waits_to_settle: bool = False
    """Whether a trial shot is judged only when the ground and the tanks have come to rest."""
    bot_sees_blast: tuple[int, int] | None = None
    """The radius and damage of one blast that stands in for many shells in a bot's trial."""
    bot_worth: Callable[["State", things.WarTurnInfo], float | None] = nothing
    """The hint that values a trial shot's gain besides damage, in points of health."""

    trail: ShellTrail = DOTS
    draw_shell: Callable[[Canvas, Shell, Point], None] | None = None
    """The function that draws a shell at a place. None draws the weapon's icon."""
    is_dreaded: bool = False
    """Whether the game slows down and falls silent just before the shell lands."""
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
    REVEALING = "revealing"  # All have locked in, and their moves are shown before the volley.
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
    bomb: Weapon[Any] | None = field(default=None, repr=False)
    weapon_ids: tuple[str, ...] = field(default=(), repr=False)
    """The ids of `weapons`, in which one is found quickly for each shell in each tick."""
    first_seat: int = 0
    seat_order: tuple[int, ...] = ()
    """The order in which tanks are dealt with. In volleys it is by place, so no number gains."""
    waiting: tuple[int, ...] = ()
    """The seats that have yet to lock in, or to leave the shop, while all choose in secret."""
    drafts: list["State"] = field(default_factory=list, repr=False)
    """Each seat's own copy of the game while all choose in secret. See ../systems/volleys.py."""
    is_draft: bool = False
    bomb_ticks: int = 0
    """The ticks for which only wrecked players have been waited for in this volley."""
    seat_stats: list[things.WarSeatStats] = field(default_factory=list)
    ground: HeightMap = field(default_factory=lambda: HeightMap.of([]))
    fired: dict[str, int] = field(default_factory=dict)
    results: tuple[things.WarRoundResult, ...] = ()
    round: int = 1
    turns: int = 0
    """The number of volleys, or of turns, that have ended in this round."""
    turn_ticks: int = 0
    """The ticks since this turn began, or since the tank's last free shot."""
    flood_y: float = 0.0
    remnants: list[things.WeaponRemnant] = field(default_factory=list)
    crates: list[things.SupplyCrate] = field(default_factory=list)
    pending_hits: list[things.PendingHit] = field(default_factory=list)
    motion_due: float = 0.0
    """The part of a tick of motion that is carried over to the next tick of the game."""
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
        if self.drafts:  # A seat is not asked while it jumps, or while its free shot flies.
            return tuple([seat for seat in self.waiting if self.drafts[seat].acting])
        if self.waiting:
            return self.waiting
        return (self.turn,) if self.phase is Phase.AIMING or self.phase is Phase.SHOPPING else ()

    @property
    def in_volleys(self) -> bool:
        return self.rules.order is FiringOrder.VOLLEYS

    @property
    def is_sudden_death(self) -> bool:
        return self.round > self.rules.rounds

    @property
    def war(self) -> "State":
        """Return the state itself: bots reach the ground, shop and rounds through `game.war`."""
        return self

    def ticks(self, seconds: float) -> int:
        return round(seconds * TICK_RATE)

    def weapon(self, kind: str) -> Weapon[Any]:
        if kind in self.weapon_ids:
            return self.weapons[self.weapon_ids.index(kind)]
        if self.bomb is not None and kind == self.bomb.id:
            return self.bomb
        raise ValueError(f"no weapon {kind!r} is in play")

    def seen_by(self, seat: int) -> Self:
        """Return a seat's draft while all choose in secret, and otherwise the game itself."""
        if not self.waiting:
            return self
        if self.drafts:
            return cast(Self, self.drafts[seat])
        draft = self.copy()
        draft.is_draft, draft.waiting, draft.turn, draft.events = True, (), seat, []
        return draft

    def turn_takers(self) -> list[things.Tank]:
        """Return the tanks whose turn this is: all that live in a volley, or else just one."""
        if self.in_volleys:
            return [self.tanks[seat] for seat in self.seat_order if self.tanks[seat].health]
        return [self.tanks[self.turn]]

    def floor_under(self, column: int) -> float:
        ground, left = self.ground, column * BLOCK_WIDTH
        return max(ground.y_at(left), ground.y_at(left + BLOCK_WIDTH)) + FOUNDATION_DEPTH

    def blamed_for_mishap(self, seat: int) -> int:
        """Return the seat that is credited if a seat's tank falls, sinks or bursts just now."""
        if not self.in_volleys:
            return self.turn
        pushed_by = self.seat_stats[seat].pushed_by
        return seat if pushed_by is None else pushed_by

    def blamed_for_flood(self, seat: int) -> int:
        """Return the seat that is credited with what the flood does to a seat's tank."""
        sunk_by = self.seat_stats[seat].sunk_by
        return seat if sunk_by is None else sunk_by

    def has_shop(self) -> bool:
        """Return whether the shop opens between rounds, as it does if anything can be on sale."""
        return len(self.weapons) > 1 or bool(self.gear)

    def first_shoppers(self) -> tuple[int, ...]:
        """Return the seats that shop, all at once. Before sudden death, only the leaders do."""
        least = max(self.scores) if self.round >= self.rules.rounds else 0
        return tuple([seat for seat, score in enumerate(self.scores) if score >= least])

    def lands_hits_together(self) -> bool:
        """Return whether hits wait for the end of their tick."""
        return True

    def keeps_tanks_apart(self) -> bool:
        """Return whether tanks that come to rest inside each other are moved apart."""
        return True

    def is_last_round(self) -> bool:
        """Return whether the war ends with the round that has just been scored.

        A war ends as soon as no other side could draw level with the leader. A tie is played on.
        """
        by_side = {tank.team: self.scores[tank.seat] for tank in self.tanks}
        *_, second, best = sorted(by_side.values())
        rounds_left = self.rules.rounds - self.round
        if best == second:
            return rounds_left + self.rules.sudden_death.rounds <= 0
        return best > second + rounds_left

    def copy(self) -> Self:
        clone = BattleState.copy(self)
        clone.seat_stats = [stats.copy() for stats in self.seat_stats]
        clone.remnants = [shallow_copy(remnant) for remnant in self.remnants]
        clone.crates = [shallow_copy(crate) for crate in self.crates]
        clone.drafts = [draft.copy() for draft in self.drafts]
        clone.pending_hits = self.pending_hits[:]
        clone.ground, clone.fired = self.ground.copy(), self.fired.copy()
        return clone
