"""War's ground, as a height for each column. There are no caves, so any overhang sinks."""

from dataclasses import dataclass
from math import floor, sqrt

from tricade.games.artillery.ballistics.fixed import HEIGHT, WIDTH
from tricade.games.artillery.war.fixed import BEDROCK_Y, GROUND_STEP, LAST_COLUMN, SUMMIT_Y
from tricade.kit import Contact, shallow_copy


@dataclass(slots=True)
class HeightMap:
    levels: list[float]
    """The y of the surface at x = 0, 3, 6 and so on. Past the field's edges it runs on level."""
    initial_levels: tuple[float, ...]
    scorched: list[bool]
    pending_shift: list[float]
    """The units that each column has yet to sink or, if negative, to rise."""
    loose_from: int = 0
    loose_to: int = 0
    loose_ticks: int = 0
    """The most ticks for which the columns from `loose_from` to `loose_to` may still move."""

    @classmethod
    def of(cls, levels: list[float]) -> "HeightMap":
        return cls(levels, tuple(levels), [False] * len(levels), [0.0] * len(levels))

    def y_at(self, x: float) -> float:
        if x <= 0 or x >= WIDTH:
            return self.levels[0 if x <= 0 else LAST_COLUMN]
        at = floor(x / GROUND_STEP)
        left = self.levels[at]
        return left + (self.levels[at + 1] - left) * (x / GROUND_STEP - at)

    def slope_at(self, x: float, reach: float) -> float:
        """Return the slope within `reach` units of x. Downhill to the right is positive."""
        return (self.y_at(x + reach) - self.y_at(x - reach)) / (2 * reach)

    def point_before(self, x: float, seen_from: float, distance: float) -> tuple[float, float]:
        """Return the point on the surface that is some distance before x, seen from another x."""
        x -= distance if x > seen_from else -distance
        return x, self.y_at(x)

    def columns(self, x: float, reach: float) -> range:
        """Return the indices of the columns that lie within some distance of an x."""
        return range(
            max(0, floor((x - reach) / GROUND_STEP) + 1),
            min(LAST_COLUMN, floor((x + reach) / GROUND_STEP)) + 1,
        )

    def sweep(self, x: float, y: float, dx: float, dy: float) -> Contact | None:
        """Return where a moving point first goes under the surface, checking every column."""
        way = 1 if dx > 0 else -1
        column = floor(x / GROUND_STEP) + (1 if dx > 0 else 0)
        time, depth = 0.0, y - self.y_at(x)
        while time < 1:
            next_time = min(1.0, (column * GROUND_STEP - x) / dx) if dx else 1.0
            next_depth = y + dy * next_time - self.y_at(x + dx * next_time)
            if next_depth > 0:
                if depth < 0:
                    time += (next_time - time) * depth / (depth - next_depth)
                slope = self.slope_at(x + dx * time, GROUND_STEP)
                size = sqrt(1 + slope * slope)
                return Contact(time, slope / size, -1 / size)
            time, depth, column = next_time, next_depth, column + way
        return None

    def share_moved(self) -> float:
        """Return how much earth has moved in this round, as a share of the earth at its start."""
        moved = whole = 0.0
        for now, first in zip(self.levels, self.initial_levels, strict=True):
            moved += abs(now - first)
            whole += HEIGHT - first
        return moved / whole

    def copy(self) -> "HeightMap":
        clone = shallow_copy(self)
        clone.levels, clone.scorched = self.levels[:], self.scorched[:]
        clone.pending_shift = self.pending_shift[:]
        return clone


def clamp_level(y: float) -> float:
    return max(float(SUMMIT_Y), min(y, float(BEDROCK_Y)))
