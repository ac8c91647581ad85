"""War's ground: a height for each column. So there are no caves, and what overhangs sinks."""

from dataclasses import dataclass
from math import floor, sqrt

from tricade.games.artillery.ballistics.fixed import HEIGHT, WIDTH
from tricade.games.artillery.war.fixed import LAST, STEP
from tricade.kit import Contact


@dataclass(slots=True)
class Ground:
    levels: list[float]
    """The y of the surface at x = 0, 3, 6 and so on. Past the field's edges it runs on level."""
    first_levels: tuple[float, ...]
    scorched: list[bool]
    due: list[float]
    """How far each column has yet to sink or, if negative, to rise."""
    loose_from: int = 0
    loose_to: int = 0
    loose_ticks: int = 0
    """For so long at most, the columns between those two may still move."""

    @classmethod
    def of(cls, levels: list[float]) -> "Ground":
        return cls(levels, tuple(levels), [False] * len(levels), [0.0] * len(levels))

    @classmethod
    def empty(cls) -> "Ground":
        return cls.of([])

    def y_at(self, x: float) -> float:
        if x <= 0 or x >= WIDTH:
            return self.levels[0 if x <= 0 else LAST]
        at = floor(x / STEP)
        left = self.levels[at]
        return left + (self.levels[at + 1] - left) * (x / STEP - at)

    def slope_at(self, x: float, reach: float) -> float:
        """Over so far to each side. It is positive where the ground falls to the right."""
        return (self.y_at(x + reach) - self.y_at(x - reach)) / (2 * reach)

    def short_of(self, x: float, seen_from: float, distance: float) -> tuple[float, float]:
        """The place on the surface that is some distance before an x."""
        x -= distance if x > seen_from else -distance
        return x, self.y_at(x)

    def columns(self, x: float, reach: float) -> range:
        """Those that lie within some distance of an x."""
        return range(
            max(0, floor((x - reach) / STEP) + 1), min(LAST, floor((x + reach) / STEP)) + 1
        )

    def sweep(self, x: float, y: float, dx: float, dy: float) -> Contact | None:
        """When a moving point goes under the surface. It looks at every column on the way."""
        way = 1 if dx > 0 else -1
        column = floor(x / STEP) + (1 if dx > 0 else 0)
        time, depth = 0.0, y - self.y_at(x)
        while time < 1:
            next_time = min(1.0, (column * STEP - x) / dx) if dx else 1.0
            next_depth = y + dy * next_time - self.y_at(x + dx * next_time)
            if next_depth > 0:
                if depth < 0:
                    time += (next_time - time) * depth / (depth - next_depth)
                slope = self.slope_at(x + dx * time, STEP)
                size = sqrt(1 + slope * slope)
                return Contact(time, slope / size, -1 / size)
            time, depth, column = next_time, next_depth, column + way
        return None

    def share_moved(self) -> float:
        """How far it differs from the ground that the round began with, as a share of that."""
        moved = whole = 0.0
        for now, first in zip(self.levels, self.first_levels, strict=True):
            moved += abs(now - first)
            whole += HEIGHT - first
        return moved / whole

    def copy(self) -> "Ground":
        return Ground(
            self.levels[:],
            self.first_levels,
            self.scorched[:],
            self.due[:],
            self.loose_from,
            self.loose_to,
            self.loose_ticks,
        )
