"""Random curves from which worlds make their landscapes. Each has a value for every column."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.fixed import GROUND_STEP, LAST_COLUMN, MIN_CREST, SPARE_KNOTS
from tricade.games.artillery.war.rules import WarWorldNumbers
from tricade.kit import Rng, maths


def rolling(rng: Rng, numbers: WarWorldNumbers) -> list[float]:
    """Return the ground's levels for plain hills with bumps, as a simple world's `on_round`."""
    large, small = hills(rng, numbers.hill_width), hills(rng, numbers.bump_width)
    return summed(numbers.level, (numbers.hill_height, large), (numbers.bump_height, small))


def hills(rng: Rng, width: float) -> list[float]:
    """Return a smooth curve from -1 to 1, with a crest or a trough every `width` units."""
    start, sign = rng.random(), rng.choice((-1, 1))
    knots = []
    for _ in range(int(WIDTH / width) + SPARE_KNOTS):
        sign = -sign
        knots.append(sign * rng.uniform(MIN_CREST, 1))
    curve = []
    for at in range(LAST_COLUMN + 1):
        knot, share = divmod(start + at * GROUND_STEP / width, 1)
        left, right = knots[int(knot)], knots[int(knot) + 1]
        curve.append(maths.ease(left, right, share))
    return curve


def summed(level: float, *parts: tuple[float, list[float]]) -> list[float]:
    """Return the ground's levels: the sum of some (height, curve) parts about the y `level`."""
    return raised([level] * (LAST_COLUMN + 1), *parts)


def raised(levels: list[float], *parts: tuple[float, list[float]]) -> list[float]:
    """Return the ground's levels after lifting them by each (height, curve) part in turn."""
    for height, curve in parts:
        levels = [y - height * value for y, value in zip(levels, curve, strict=True)]
    return levels


def bump(x: float, reach: float) -> list[float]:
    """Return a curve that is 1 at some x, and falls smoothly to 0 at `reach` units from there."""
    outs = [min(1.0, abs(at * GROUND_STEP - x) / reach) for at in range(LAST_COLUMN + 1)]
    return [(1 - out * out) * (1 - out * out) for out in outs]
