"""The state that is not on the field: prize modifiers, counters, and each optional rule's state.

A game without one of the optional rules holds None in place of its state.
"""

from dataclasses import dataclass
from typing import Literal

from tricade.games.breakout.rules import (
    AdaptivePaddleRules,
    AimAssistRules,
    BreakthroughRules,
    LevelSkipRules,
    RisingPowerUpRules,
)
from tricade.games.breakout.state.things import BounceSurface


@dataclass(frozen=True)
class PrizeModifiers:
    """The changes that active prizes make. The systems read these, and never ask for a prize."""

    speed: Literal["rising", "start", "top"] = "rising"
    piercing: bool = False
    """Whether a ball removes any brick but a wall, and flies straight on."""
    explosive: bool = False
    """Whether a ball blows up any brick that it can damage."""
    miss_chance: float = 0
    """The chance, from 0 to 1, that a ball's hit does no damage."""
    scattering: bool = False
    """Whether a ball bounces off bricks and walls in a random direction."""
    floor_height: float = 0
    """The height above the field's bottom of a floor that stops balls, or 0 for no floor."""
    sticky: bool = False
    """Whether the paddle holds a ball until the player launches it."""
    frozen: bool = False
    """Whether the paddle is unable to move."""
    fade_seconds: float = 0
    """The time at rest after which the paddle catches nothing, or 0 if it never fades."""
    armed: bool = False
    """Whether holding `launch` fires a weapon."""


@dataclass(slots=True)
class BreakoutTally:
    """Counts of what the player has done, for goals and results. No rule reads them."""

    bricks: int = 0
    streak: int = 0
    """The number of bricks broken since the paddle last returned a ball."""
    best_streak: int = 0
    returns: int = 0
    prizes: int = 0
    max_balls: int = 1
    lives_lost: int = 0


@dataclass(slots=True)
class AdaptivePaddleState:
    """The points since the paddle last changed size, and how many make it change again."""

    rules: AdaptivePaddleRules
    threshold: int
    points: int = 0


@dataclass(slots=True)
class PowerUpTimer:
    """The tick and score at the last power-up, and how many ticks the key has been overdue."""

    rules: RisingPowerUpRules
    tick: int
    score: int
    key_wait_ticks: int = 0


@dataclass(slots=True)
class AimAssistState:
    """How many ticks the last few bricks have stood, and whether they pull the ball yet."""

    rules: AimAssistRules
    ticks: int = 0
    helping: bool = False


@dataclass(slots=True)
class BreakthroughState:
    """Whether a ball has reached the ceiling or the floor, and the bonus that the ceiling paid."""

    rules: BreakthroughRules
    touched: BounceSurface | None = None
    bonus: int = 0


@dataclass(slots=True)
class LevelSkipState:
    rules: LevelSkipRules
    bricks_at_start: int
    offered: bool = False
