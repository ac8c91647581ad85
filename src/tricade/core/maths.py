"""Maths that gives the same bits on every computer. Angles are in degrees.

IEEE 754 fixes the results of `+ - * /` and `sqrt`. It does not fix `math.sin`, `exp`, `log`,
`hypot` or `**`, whose last bit differs between C libraries, and one bit is enough to send a
replay's ball elsewhere. So rules code uses these series, built from the fixed operations alone.
"""

import math

RADIANS_PER_DEGREE = math.pi / 180
LN_2 = 0.6931471805599453


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def ease(start: float, end: float, share: float) -> float:
    """Interpolate from `start` to `end` by smoothstep, a curve that is level at both ends."""
    return start + (end - start) * share * share * (3 - 2 * share)


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def sin(degrees: float) -> float:
    if degrees < 0:
        return -sin(-degrees)  # Exactly symmetric, so that left and right play alike.
    degrees %= 360
    if degrees > 180:
        return -sin(degrees - 180)
    if degrees > 90:
        degrees = 180 - degrees
    if degrees == 90:
        return 1.0
    angle = degrees * RADIANS_PER_DEGREE
    series = 1.0
    for n in range(22, 0, -2):  # Taylor's series, smallest term first.
        series = 1 - series * angle * angle / (n * (n + 1))
    return angle * series


def cos(degrees: float) -> float:
    return sin(90 - abs(degrees))


def exp(exponent: float) -> float:
    doublings = round(exponent / LN_2)
    rest = exponent - doublings * LN_2
    series = 1.0
    for n in range(16, 0, -1):
        series = 1 + series * rest / n
    return math.ldexp(series, doublings)


def log(value: float) -> float:
    """Return the natural logarithm of a positive number."""
    mantissa, doublings = math.frexp(value)
    if mantissa < 0.75:  # The series converges fastest near 1.
        mantissa, doublings = mantissa * 2, doublings - 1
    ratio = (mantissa - 1) / (mantissa + 1)
    series = 0.0
    for n in range(25, 0, -2):
        series = 1 / n + series * ratio * ratio
    return 2 * ratio * series + doublings * LN_2


def power(base: float, exponent: float) -> float:
    """Return a positive base raised to any exponent."""
    return exp(exponent * log(base))
