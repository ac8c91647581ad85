"""What War's content and its view share of the picture."""

from collections.abc import Callable
from typing import NamedTuple

from tricade.kit.art import Canvas, Colour, Pen


class Scenery(NamedTuple):
    """How one of War's worlds looks. Its music is `sounds/music-ID.ogg`."""

    paint_backdrop: Callable[[Canvas], None]
    crust: Colour
    strata: tuple[Colour, ...]
    """From the top down."""
    stone: Colour
    """Of the forts."""
    flood: Colour
    flood_name: str
    props: tuple[Callable[[Pen], None], ...]
    """Each paints something on a pen 40 square, which stands on (0, 16)."""
    clouds: Colour | None
    motes: Colour | None
    """Of what blows about: leaves, snow or embers."""
    mote_fall: float = 0
    """Units a second."""
