"""A shot as the computer plans it, and how it errs like a person."""

from typing import NamedTuple

from tricade.games.artillery.ballistics.command import ShellKind


class Aim(NamedTuple):
    elevation: int
    strength: int
    shell: str = ShellKind.PLAIN


class Skill(NamedTuple):
    """A gunner's errors, in steps of strength."""

    bias: float
    """How far off its first guess at the range typically is."""
    shrink: float
    """The share of that error which is left after each miss."""
    jitter: float
    """The spread of a further error, new for each shot."""
