"""The ways to write a colour: as red, green and blue, as a CSS name, or as "#rrggbb"."""

import functools
from collections.abc import Sequence
from typing import Any

from tricade.core.content import Colour
from tricade.core.errors import BadInput, did_you_mean, quoted

AnyColour = Colour | str
EXAMPLES = 'a name such as "gold", a code such as "#ffd700", or numbers such as (255, 215, 0)'


def rgb(colour: AnyColour) -> Colour:
    """Return a colour as numbers. A tuple is taken on trust, since most drawing passes one."""
    return colour if type(colour) is tuple else checked(colour)


def checked(colour: Any) -> Colour:
    """Return a colour as three whole numbers, or raise BadInput if it is no colour."""
    if isinstance(colour, str):
        return _by_name(colour)
    parts = list(colour) if isinstance(colour, Sequence) or hasattr(colour, "__len__") else []
    if len(parts) not in (3, 4) or not all(hasattr(part, "__float__") for part in parts):
        raise BadInput(f"{quoted(colour)} is not a colour; give {EXAMPLES}")
    red, green, blue = (round(min(255, max(0, part))) for part in parts[:3])
    return red, green, blue


@functools.lru_cache(maxsize=1024)
def _by_name(text: str) -> Colour:
    import webcolors  # Imported late, since the built-in games name no colours.

    name = "".join(text.lower().replace("_", " ").split())
    try:
        red, green, blue = (webcolors.hex_to_rgb if "#" in name else webcolors.name_to_rgb)(name)
    except ValueError:
        hint = did_you_mean(name, webcolors.names()) or f"; give {EXAMPLES}"
        raise BadInput(f"no colour is called {quoted(text)}{hint}") from None
    return red, green, blue
