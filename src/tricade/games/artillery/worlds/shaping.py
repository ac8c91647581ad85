"""Random curves from which worlds make their landscapes. Each has a value for every column."""

from tricade.games.artillery.rules import WIDTH
from tricade.games.artillery.state.ground import LAST, STEP
from tricade.kit import Rng


def hills(rng: Rng, width: float) -> list[float]:
    """From -1 to 1 and smooth, with a crest or a trough about every so many units."""
    start, sign = rng.random(), rng.choice((-1, 1))
    knots = []
    for _ in range(int(WIDTH / width) + 3):
        sign = -sign
        knots.append(sign * rng.uniform(0.25, 1))
    curve = []
    for at in range(LAST + 1):
        knot, share = divmod(start + at * STEP / width, 1)
        left, right = knots[int(knot)], knots[int(knot) + 1]
        curve.append(left + (right - left) * share * share * (3 - 2 * share))
    return curve


def summed(level: float, *parts: tuple[float, list[float]]) -> list[float]:
    """Curves, each with its height, added up about some y."""
    levels = [level] * (LAST + 1)
    for height, curve in parts:
        levels = [y - height * value for y, value in zip(levels, curve, strict=True)]
    return levels


def bump(x: float, reach: float) -> list[float]:
    """1 at some x, and falling smoothly to 0 at some reach from it."""
    outs = [min(1.0, abs(at * STEP - x) / reach) for at in range(LAST + 1)]
    return [(1 - out * out) * (1 - out * out) for out in outs]
