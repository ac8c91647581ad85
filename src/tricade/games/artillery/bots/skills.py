"""How the computer errs like a person, at each strength."""

from typing import NamedTuple


class Skill(NamedTuple):
    """A gunner's errors, in steps of strength."""

    bias: float
    """How far off its first guess at the range typically is."""
    shrink: float
    """The share of that error which is left after each miss."""
    jitter: float
    """The spread of a further error, new for each shot."""


SKILLS = {
    "easy": Skill(bias=12, shrink=0.75, jitter=5.8),
    "normal": Skill(bias=5, shrink=0.5, jitter=1.85),
    "hard": Skill(bias=1.8, shrink=0.4, jitter=0.8),
    "best": Skill(bias=0, shrink=0, jitter=0),
}
WAR_SKILLS = {
    "easy": Skill(bias=15, shrink=0.7, jitter=4.5),
    "normal": Skill(bias=8.5, shrink=0.35, jitter=1.4),
    "hard": Skill(bias=4, shrink=0.3, jitter=0.8),
    "best": Skill(bias=0, shrink=0, jitter=0),
}
"""Where a near miss counts, the first guess must be worse, or a person would have no time."""
