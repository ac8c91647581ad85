"""Random curves from which worlds make their landscapes. Each has a value for every column."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.fixed import LAST, LOWEST_CREST, SPARE_KNOTS, STEP
from tricade.games.artillery.war.rules import Climate
from tricade.kit import Rng, maths


def rolling(rng: Rng, climate: Climate) -> list[float]:
    """The `on_round` of a world that has only hills, with bumps on them."""
    large, small = hills(rng, climate.hill_width), hills(rng, climate.bump_width)
    return summed(climate.level, (climate.hill_height, large), (climate.bump_height, small))


def hills(rng: Rng, width: float) -> list[float]:
    """From -1 to 1 and smooth, with a crest or a trough about every so many units."""
    start, sign = rng.random(), rng.choice((-1, 1))
    knots = []
    for _ in range(int(WIDTH / width) + SPARE_KNOTS):
        sign = -sign
        knots.append(sign * rng.uniform(LOWEST_CREST, 1))
    curve = []
    for at in range(LAST + 1):
        knot, share = divmod(start + at * STEP / width, 1)
        left, right = knots[int(knot)], knots[int(knot) + 1]
        curve.append(maths.ease(left, right, share))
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
