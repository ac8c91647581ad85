"""Draws the icon of the page, for browsers and for a phone's home screen."""

import io

from PIL import Image, ImageDraw

from tricade.draw import theme

SIZES = (192, 512)
UNITS, OVERSAMPLE = 80, 4


def png(size: int) -> bytes:
    """Return the window's icon as a PNG, with a margin, as a phone cuts out its own shape."""
    unit = size * OVERSAMPLE / UNITS
    picture = Image.new("RGB", (size * OVERSAMPLE,) * 2, theme.PANEL)
    for row, colour in enumerate((theme.CORAL, theme.MINT, theme.AMBER)):
        half, top = 22 - 7 * row, UNITS / 2 - 18 + 15 * row
        corners = [UNITS / 2 - half, top, UNITS / 2 + half, top + 11]
        ImageDraw.Draw(picture).rounded_rectangle([unit * at for at in corners], 5 * unit, colour)
    file = io.BytesIO()
    picture.reduce(OVERSAMPLE).save(file, "PNG")
    return file.getvalue()
