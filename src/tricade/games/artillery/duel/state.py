"""The state of a duel as plain data, and the hints that a weapon gives to bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.state import BaseWeapon, BattleState
from tricade.games.artillery.ballistics.things import LandingSurface, Tank
from tricade.games.artillery.duel.rules import Rules
from tricade.kit import NumbersT
from tricade.kit.art import Point


class DuelTurnInfo(NamedTuple):
    """The facts that a duel bot knows as it chooses a shell."""

    plain_elevation: int | None
    """The elevation of a plain shot that would hit, or None if there is no such shot."""
    missed_by: float | None
    """The units from the bot's last shot to the rival's hull: 0 for a hit, None if unknown."""
    fell_short_on: LandingSurface | None
    """The surface on which the bot's last shot landed, if that shot fell short."""
    is_sure_to_hit: bool
    is_ahead: bool
    is_under_fire: bool
    has_match_point: bool


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon["State", NumbersT]):
    """A kind of shell in a duel. The hooks for its behaviour are in `BaseWeapon`."""

    bot_wants: Callable[[DuelTurnInfo], bool] = lambda info: True
    bot_priority: int = 0
    """The weapon's rank among those that a bot wants. The bot tries the highest."""
    bot_lobs_to: Callable[[Tank], Point] | None = None
    """The hint that tells a bot where to drop a shell which is not meant to hit anybody."""


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    OVER = "over"


@dataclass(slots=True)
class State(BattleState):
    rules: Rules = field()
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    phase: Phase = Phase.AIMING
    scored: bool = False
    """Whether this turn's shot has counted as a hit."""
    blocks_are_falling: bool = False
    """Whether blocks may still be falling after the last flight."""
    turns_out_of_range: int = 0
    turns_without_point: int = 0

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING else ()

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def drive_limits(self, seat: int) -> tuple[float, float]:
        """Return the least and greatest x that a tank can reach before something stops it."""
        tank = self.tanks[seat]
        left, right = 0.0, float(fixed.WIDTH)
        for other in self.tanks:
            if other.x < tank.x:
                left = max(left, other.x - fixed.TANK_WIDTH / 2 + fixed.TANK_WIDTH)
            elif other is not tank:
                right = min(right, other.x - fixed.TANK_WIDTH / 2)
        for column in self.blocks.columns:
            if len(column) and (lowest := column[0]).y + fixed.BLOCK_HEIGHT > fixed.TANK_TOP:
                if lowest.x < tank.x:
                    left = max(left, lowest.x + fixed.BLOCK_WIDTH)
                else:
                    right = min(right, lowest.x)
        return left + fixed.TANK_WIDTH / 2, right - fixed.TANK_WIDTH / 2
