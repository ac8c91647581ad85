"""95% confidence intervals, which tell a better bot from a lucky one."""

import math
import statistics
from collections.abc import Sequence

Z_95 = 1.96
T_95 = (12.706, 4.303, 3.182, 2.776, 2.571)
"""Student's t for 1 to 5 degrees of freedom. A formula is within 0.3% of it from there on."""


def rate_interval(rate: float, samples: int) -> tuple[float, float]:
    """Return Wilson's 95% interval around a rate, which holds even at 0% and 100%."""
    weight = Z_95**2 / samples
    centre = (rate + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def mean_margin(samples: Sequence[float]) -> float:
    """Return half the width of Student's 95% interval around the mean of two or more samples."""
    freedom = len(samples) - 1
    t = T_95[freedom - 1] if freedom <= len(T_95) else Z_95 + 2.4 / freedom + 3 / freedom**2
    return t * statistics.stdev(samples) / math.sqrt(len(samples))
