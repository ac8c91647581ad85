"""The parts of a game that are not things: its traits, its tally, and each optional rule's own.

A game without one of those rules holds None in its place.
"""

from dataclasses import dataclass
from typing import Literal

from tricade.games.breakout.rules import Adaptation, Assist, Breakthrough, PowerUps, Skip
from tricade.games.breakout.state.things import Surface


@dataclass(frozen=True)
class Traits:
    """What running prizes change. The systems read these, and never ask which prize is running."""

    speed: Literal["rising", "start", "top"] = "rising"
    piercing: bool = False
    """A ball removes any brick but a wall, and flies straight on."""
    explosive: bool = False
    """A brick that a ball can damage blows up."""
    miss_chance: float = 0
    """That a ball's hit does no damage."""
    scattering: bool = False
    """A ball leaves a brick or a wall in any direction."""
    floor_height: float = 0
    """If above 0, a floor closes the field so far above its bottom."""
    sticky: bool = False
    """The paddle holds a ball until it is launched."""
    frozen: bool = False
    """The paddle does not move."""
    fade_seconds: float = 0
    """If above 0, a paddle that has rested for so long catches nothing."""
    armed: bool = False
    """Holding `launch` fires something."""


@dataclass(slots=True)
class Tally:
    """What the player has done, for goals and results. No rule reads it."""

    bricks: int = 0
    run: int = 0
    """Bricks broken since the paddle last returned a ball."""
    best_run: int = 0
    returns: int = 0
    prizes: int = 0
    most_balls: int = 1
    lives_lost: int = 0


@dataclass(slots=True)
class Streak:
    """The points since the paddle last adapted, and how many make it adapt again."""

    rules: Adaptation
    threshold: int
    points: int = 0


@dataclass(slots=True)
class Supply:
    """How things stood when the last power-up appeared, and how long the key is overdue."""

    rules: PowerUps
    tick: int
    score: int
    key_wait_ticks: int = 0


@dataclass(slots=True)
class Endgame:
    """For how long only a few bricks have stood, and whether they pull the ball yet."""

    rules: Assist
    ticks: int = 0
    helping: bool = False


@dataclass(slots=True)
class Race:
    """Whether a ball has reached the ceiling or the floor, and what the ceiling paid."""

    rules: Breakthrough
    touched: Surface | None = None
    bonus: int = 0


@dataclass(slots=True)
class WayOut:
    """Whether the level may be skipped."""

    rules: Skip
    bricks_at_start: int
    offered: bool = False
