"""The things that only War has. They are data: its systems move them."""

from dataclasses import dataclass
from typing import NamedTuple

from tricade.games.artillery.ballistics import things
from tricade.games.artillery.war.fixed import HULL_CENTRE_HEIGHT, HULL_RADIUS
from tricade.kit import maths, shallow_copy

FALL, FLOOD = "fall", "flood"
"""Causes of damage. Any other is a weapon's id, or a wreck's burst."""


@dataclass(slots=True)
class Tank(things.Tank):
    """A tank that can be hurt and thrown. It always faces right, and its barrel turns over."""

    vy: float = 0.0
    health: int = 1
    shield: int = 0
    money: int = 0
    team: int = 0
    carried_by: str = ""
    """Gear that will set it down softly."""
    fuse_ticks: int = 0
    """Until its wreck explodes."""

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y - HULL_CENTRE_HEIGHT

    def distance(self, x: float, y: float) -> float:
        """From its hull, which is round, since a tank tilts."""
        return max(0.0, maths.length(x - self.x, y - self.y + HULL_CENTRE_HEIGHT) - HULL_RADIUS)


@dataclass(slots=True)
class Remnant:
    """What a weapon has left on the field: a flame, a mine or a vortex."""

    kind: str
    x: float
    y: float
    owner: int
    turns_left: int = 0
    """For its weapon to count with."""


@dataclass(slots=True)
class Tally:
    """One seat's deeds."""

    dealt: dict[str, int]
    """Health taken from rivals, by its cause."""
    bought: dict[str, int]
    taken: int = 0
    kills: int = 0
    turns_in_all: int = 0
    turns: int = 0
    """In this round, like the next two."""
    earned: int = 0
    attacker: int | None = None
    """The rival who hurt it last."""

    @property
    def damage(self) -> int:
        return sum(self.dealt.values())  # whole numbers

    def copy(self) -> "Tally":
        twin = shallow_copy(self)
        twin.dealt, twin.bought = self.dealt.copy(), self.bought.copy()
        return twin


class RoundResult(NamedTuple):
    winners: tuple[int, ...]
    turns: int
    ground_moved: float
    ended_by: str
    """The cause of the last wreck."""


class Outlook(NamedTuple):
    """What the computer knows as it tries a weapon. The tanks are as they were before the trial."""

    own: Tank
    target: Tank
    doubt: float
    """How far off it expects its guess at the range to be, in steps of strength."""
    is_in_danger: bool
    """Whether it stands somewhere that it should leave."""
    is_under_fire: bool
