"""The public parts for writing a game's rules. Those for its view are in `tricade.kit.window`."""

from tricade.core import maths
from tricade.core.errors import BadInput
from tricade.core.game import Event, GameSpec, Mode, Outcome
from tricade.core.geometry import Box, sweep
from tricade.core.options import bounds, option
from tricade.core.rng import Rng

__all__ = [
    "BadInput",
    "Box",
    "Event",
    "GameSpec",
    "Mode",
    "Outcome",
    "Rng",
    "bounds",
    "maths",
    "option",
    "sweep",
]
