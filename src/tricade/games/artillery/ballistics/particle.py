"""A point with a mass, moved by whatever forces were added to it since its last step."""

import functools
from dataclasses import dataclass, field

from tricade.kit import maths


@dataclass(slots=True)
class PhysicsParticle:
    x: float
    y: float
    mass: float
    vx: float = 0.0
    vy: float = 0.0
    force_x: float = 0.0
    force_y: float = 0.0
    damping_cache: tuple[float, float, float] = field(default=(1, 0, 1), compare=False, repr=False)
    """The last step's damping and seconds, and the share of velocity that those two kept."""

    def add_force(self, x: float, y: float) -> None:
        self.force_x += x
        self.force_y += y

    def set_speed(self, speed: float) -> None:
        """Change the speed, and keep the direction."""
        share = speed / max(1.0, maths.length(self.vx, self.vy))
        self.vx, self.vy = self.vx * share, self.vy * share

    def apply_impulse(self, seconds: float) -> None:
        """Apply the added force to the velocity without moving, as a gun does to its shell."""
        self.vx += self.force_x / self.mass * seconds
        self.vy += self.force_y / self.mass * seconds
        self.force_x = self.force_y = 0.0

    def step(self, seconds: float, damping: float) -> None:
        """Move under the added force. `damping` is the share of velocity kept each second."""
        last_damping, last_seconds, kept = self.damping_cache
        if damping != last_damping or seconds != last_seconds:  # A power is slow to work out.
            kept = _share_kept(damping, seconds)
            self.damping_cache = damping, seconds, kept
        # Half of the push comes before friction and half after, since both act all the time.
        half_push_x = self.force_x / self.mass * seconds / 2
        half_push_y = self.force_y / self.mass * seconds / 2
        new_vx = (self.vx + half_push_x) * kept + half_push_x
        new_vy = (self.vy + half_push_y) * kept + half_push_y
        # Moving at the old velocity alone, or the new, would drift off the true curve.
        self.x += (self.vx + new_vx) / 2 * seconds
        self.y += (self.vy + new_vy) / 2 * seconds
        self.vx, self.vy = new_vx, new_vy
        self.force_x = self.force_y = 0.0


@functools.lru_cache(maxsize=128)
def _share_kept(damping: float, seconds: float) -> float:
    return maths.power(damping, seconds)
