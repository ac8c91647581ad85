"""What running prizes change. The systems read these, and never ask which prize is running."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Traits:
    """The defaults are a game in which nothing runs."""

    speed: Literal["rising", "start", "top"] = "rising"
    piercing: bool = False
    """A ball removes any brick but a wall, and flies straight on."""
    explosive: bool = False
    """A brick that a ball can damage blows up."""
    miss_chance: float = 0
    """That a ball's hit does no damage."""
    scattering: bool = False
    """A ball leaves a brick or a wall in any direction."""
    floor_height: float = 0
    """If above 0, a floor closes the field so far above its bottom."""
    sticky: bool = False
    """The paddle holds a ball until it is launched."""
    frozen: bool = False
    """The paddle does not move."""
    fade_seconds: float = 0
    """If above 0, a paddle that has rested for so long catches nothing."""
    armed: bool = False
    """Holding `launch` fires something."""
