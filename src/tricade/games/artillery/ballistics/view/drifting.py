"""What the wind carries across the sky, and how fast."""

from dataclasses import dataclass

CLOUD_SPEED, GUST_SPEED = 2.2, 26
"""Units a second for each level of wind."""
EASING_PER_SECOND = 9
GUSTS = 26
OFF_STAGE = 110
"""How far past the edge of the picture a thing goes before it comes round again."""


@dataclass(frozen=True)
class Drifter:
    start: float
    """Its place across the picture before any wind has blown, from 0 to 1."""
    y: float
    pace: float
