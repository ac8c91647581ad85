"""What each optional part of the rules keeps track of. A game without the part holds None."""

from dataclasses import dataclass

from tricade.games.breakout.rules import Adaptation, Assist, Breakthrough, PowerUps, Skip
from tricade.games.breakout.state.things import Surface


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
