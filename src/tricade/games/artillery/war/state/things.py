"""The objects that only War has, as plain data. The code in ../systems/ changes them."""

from dataclasses import dataclass
from typing import NamedTuple

from tricade.games.artillery.ballistics import things
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION, WIDTH
from tricade.games.artillery.war.fixed import HULL_CENTRE_HEIGHT, HULL_RADIUS
from tricade.kit import maths, shallow_copy

FALL, FLOOD = "fall", "flood"
"""Two causes of damage. Any other cause is a weapon's id, or a wreck's explosion."""


@dataclass(slots=True)
class Tank(things.Tank):
    """A tank that can be hurt and thrown. It always faces right, and its barrel turns over."""

    vy: float = 0.0
    health: int = 1
    shield: int = 0
    money: int = 0
    team: int = 0
    carried_by: str = ""
    """The id of the gear that will land the tank softly, or an empty string."""
    fuse_ticks: int = 0
    """The ticks until the tank's wreck explodes."""
    has_bailed_out: bool = False
    """Whether the tank is a wreck whose player drops bombs, and can use nothing else."""

    def has(self, kind: str) -> bool:
        if self.has_bailed_out:
            return kind == self.default_shell
        return things.Tank.has(self, kind)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y - HULL_CENTRE_HEIGHT

    def distance(self, x: float, y: float) -> float:
        """Return the distance to a point from the hull, which is round because a tank tilts."""
        return max(0.0, maths.length(x - self.x, y - self.y + HULL_CENTRE_HEIGHT) - HULL_RADIUS)


def bomb_x(elevation: float) -> float:
    """Return where a wrecked player's bomb is dropped. As with a barrel, 0 is right."""
    return WIDTH * (1 - elevation / FULL_ELEVATION)


def bomb_elevation(x: float) -> int:
    """Return the elevation that drops a wrecked player's bomb nearest to an x."""
    return round(FULL_ELEVATION * (1 - maths.clamp(x / WIDTH, 0, 1)))


@dataclass(slots=True)
class WeaponRemnant:
    """An object that a weapon has left on the field, such as a flame, a mine or a vortex."""

    kind: str
    x: float
    y: float
    owner: int
    turns_left: int = 0
    """A counter for the weapon's own use, such as the turns until a flame goes out."""


@dataclass(slots=True)
class SupplyCrate:
    """A crate that stands on the ground until a tank touches it or a blast catches it."""

    x: float
    weapon: str
    """The id of the weapon in the crate, or an empty string if it holds health."""
    finders: tuple[int, ...] = ()
    """The seats that have reached the crate at the same moment. Each gets all that it holds."""


class PendingHit(NamedTuple):
    """A hit on a seat's tank that lands at the end of the tick, together with any others."""

    seat: int
    points: int
    cause: str
    by: int
    drains: bool = False
    """Whether the tank of the seat `by` gains the health that a rival loses."""


@dataclass(slots=True)
class WarSeatStats:
    """One seat's running totals in a war: damage, purchases, kills, turns and pay."""

    dealt: dict[str, int]
    """The health that the seat has taken from rivals, by cause."""
    bought: dict[str, int]
    damage_taken: int = 0
    kills: int = 0
    total_turns: int = 0
    turns: int = 0
    """The seat's turns in this round. `earned` and `attacker` also reset with each round."""
    earned: int = 0
    attacker: int | None = None
    """The seat of the rival that last hurt this seat's tank."""
    pushed_by: int | None = None
    """The seat whose weapon last hit this seat's tank in this volley."""
    has_hit: bool = False
    """Whether this seat has hurt a rival since it fired."""
    sunk_by: int | None = None
    """The seat that put this seat's tank into the flood, for as long as it is in there."""

    @property
    def damage(self) -> int:
        return sum(self.dealt.values())  # whole numbers

    def copy(self) -> "WarSeatStats":
        clone = shallow_copy(self)
        clone.dealt, clone.bought = self.dealt.copy(), self.bought.copy()
        return clone


class WarRoundResult(NamedTuple):
    winners: tuple[int, ...]
    turns: int
    ground_moved: float
    ended_by: str
    """The cause of the damage that made the round's last wreck."""


class WarTurnInfo(NamedTuple):
    """The facts that a War bot knows as it tries a weapon. The tanks are as before the trial."""

    own: Tank
    target: Tank
    expected_error: float
    """The error that the bot expects in its guess at the range, in steps of strength."""
    is_in_danger: bool
    """Whether the bot's tank stands somewhere that it should leave."""
    is_under_fire: bool
