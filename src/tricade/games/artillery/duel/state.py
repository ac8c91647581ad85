"""A duel as plain data, and what the computer asks of a weapon."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.fixed import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    GROUND_Y,
    TANK_TOP,
    TANK_WIDTH,
    WIDTH,
)
from tricade.games.artillery.ballistics.state import BaseWeapon, Battle
from tricade.games.artillery.ballistics.things import Surface, Tank
from tricade.games.artillery.duel.rules import Rules
from tricade.kit import NumbersT
from tricade.kit.art import Point


class Situation(NamedTuple):
    """What the computer knows as it chooses a shell."""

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
class Weapon(BaseWeapon["State", NumbersT]):
    """A kind of shell. Its base class has the hooks for its behaviour."""

    bot_wants: Callable[[Situation], bool] = lambda now: True
    bot_priority: int = 0
    """Of the weapons that it wants, the computer tries the highest."""
    bot_lobs_to: Callable[[Tank], Point] | None = None
    """Where to drop it, if it is not meant to hit anybody."""


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    OVER = "over"


@dataclass(slots=True)
class State(Battle):
    rules: Rules = field()
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    phase: Phase = Phase.AIMING
    blocks_fall: bool = False
    """From the end of a flight, until none is found to be falling."""
    turns_out_of_range: int = 0
    turns_without_point: int = 0

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING else ()

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def floor_under(self, column: int) -> float:
        return GROUND_Y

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
