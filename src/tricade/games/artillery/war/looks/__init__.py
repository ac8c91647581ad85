"""The pictures and effects that War's content and its view share."""

from collections.abc import Callable
from typing import NamedTuple

from tricade.kit.art import Canvas, Colour, Pen


class WarScenery(NamedTuple):
    """The look of one of War's worlds. The world's music is `sounds/music-ID.ogg`."""

    paint_backdrop: Callable[[Canvas], None]
    crust: Colour
    strata: tuple[Colour, ...]
    """The colours of the layers of earth, from the top down."""
    stone: Colour
    """The colour of the forts' blocks."""
    flood: Colour
    props: tuple[Callable[[Pen], None], ...]
    """The painters of decorations such as trees, which stand on (0, 16) of a pen 40 square."""
    flood_name: str = "water"
    clouds: Colour | None = None
    speck_colour: Colour | None = None
    """The colour of the specks that blow about, such as leaves, snow or embers."""
    speck_fall_speed: float = 0
    """The speed at which the blowing specks fall, in units a second."""
