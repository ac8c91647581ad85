"""Interpolation and easing, which make what a view shows glide rather than jump."""

import math
from typing import TypeVar

from tricade.draw.pen import Point

Number = TypeVar("Number", float, complex)


def lerp(start: Point, end: Point, share: float) -> Point:
    """Return the point that is a share (0 to 1) of the way from one point to another."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def approach(value: Number, goal: Number, per_second: float, seconds: float) -> Number:
    """Return a value moved towards a goal, ever more slowly, and alike at any frame rate.

    About two thirds of the gap closes in each `1 / per_second` seconds.
    """
    return goal + (value - goal) * math.exp(-per_second * seconds)
