"""A shot as a bot plans it, and the aiming errors that make a bot miss like a person."""

from typing import NamedTuple

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import MAX_STRENGTH, MIN_STRENGTH
from tricade.kit import maths


class ShotAim(NamedTuple):
    elevation: int
    strength: int
    shell: str = ShellKind.PLAIN


class AimingSkill(NamedTuple):
    """The size of a bot's aiming errors, in steps of strength."""

    bias: float
    """The typical error of the bot's first guess at the range."""
    shrink: float
    """The share of the range error that is left after each miss."""
    jitter: float
    """The standard deviation of a further error, drawn anew for each shot."""


def nearest_strength(strength: float) -> int:
    """Return the closest strength that a gun can be set to."""
    return round(maths.clamp(strength, MIN_STRENGTH, MAX_STRENGTH))
