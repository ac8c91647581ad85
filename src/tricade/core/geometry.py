"""Rectangles, and collision tests for a moving circle. The y axis points down."""

import math
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def grown(self, margin: float) -> "Box":
        """Return this box with a margin added on every side. A negative margin shrinks it."""
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def distance(self, x: float, y: float) -> float:
        """Return the distance from a point to the box, which is 0 inside it."""
        across = max(self.x - x, 0, x - self.right)
        down = max(self.y - y, 0, y - self.bottom)
        return math.sqrt(across * across + down * down)


class Contact(NamedTuple):
    """A collision: its time as a fraction of the move, and the surface's outward unit normal."""

    time: float
    nx: float
    ny: float


def sweep(x: float, y: float, dx: float, dy: float, radius: float, box: Box) -> Contact | None:
    """Return the first contact with a box of a circle that moves by (dx, dy), or None.

    The path of the centre is tested against the box grown by the radius: four faces and four round
    corners. A circle that already touches the box meets it at time 0 if it is moving inward.
    """
    left, top, width, height = box
    right, bottom = left + width, top + height

    away_x = x - (left if x < left else right if x > right else x)
    away_y = y - (top if y < top else bottom if y > bottom else y)
    gap_squared = away_x * away_x + away_y * away_y
    if gap_squared == 0:
        speed = math.sqrt(dx * dx + dy * dy)
        return Contact(0.0, -dx / speed, -dy / speed) if speed else None
    if away_x * dx + away_y * dy >= 0:
        return None  # A box is convex: what is not closing in on it now never will.
    if gap_squared <= radius * radius:
        gap = math.sqrt(gap_squared)
        return Contact(0.0, away_x / gap, away_y / gap)

    if away_y * dy < 0:
        time = ((top - radius if dy > 0 else bottom + radius) - y) / dy
        if 0 <= time <= 1 and left <= x + dx * time <= right:
            return Contact(time, 0.0, -1.0 if dy > 0 else 1.0)
    if away_x * dx < 0:
        time = ((left - radius if dx > 0 else right + radius) - x) / dx
        if 0 <= time <= 1 and top <= y + dy * time <= bottom:
            return Contact(time, -1.0 if dx > 0 else 1.0, 0.0)

    first = None
    for corner_x, corner_y in ((left, top), (right, top), (left, bottom), (right, bottom)):
        contact = sweep_point(x - corner_x, y - corner_y, dx, dy, radius)
        if contact and (first is None or contact.time < first.time):
            first = contact
    return first


def sweep_point(x: float, y: float, dx: float, dy: float, radius: float) -> Contact | None:
    """Return the first contact with the origin of a circle at (x, y) that moves by (dx, dy)."""
    closing = x * dx + y * dy
    move_squared = dx * dx + dy * dy
    if closing >= 0 or move_squared == 0:
        return None
    discriminant = closing * closing - move_squared * (x * x + y * y - radius * radius)
    if discriminant <= 0:
        return None
    time = max(0.0, (-closing - math.sqrt(discriminant)) / move_squared)
    if time > 1:
        return None
    x, y = x + dx * time, y + dy * time
    gap = math.sqrt(x * x + y * y)
    return Contact(time, x / gap, y / gap)
