"""The palette, and the size of a wide screen in logical units."""

from tricade.core.content import Colour as Colour
from tricade.core.geometry import Box
from tricade.draw.colours import AnyColour, rgb

WIDTH = 1280
HEIGHT = 720
SCREEN = Box(0, 0, WIDTH, HEIGHT)

INK: Colour = (0x0D, 0x10, 0x21)
WELL: Colour = (0x0A, 0x0C, 0x1B)
PANEL: Colour = (0x18, 0x1D, 0x36)
LINE: Colour = (0x2C, 0x34, 0x60)
TEXT: Colour = (0xF2, 0xF4, 0xFF)
DIM: Colour = (0x9A, 0xA3, 0xC7)
CORAL: Colour = (0xFF, 0x6B, 0x6B)
AMBER: Colour = (0xFF, 0xC1, 0x45)
MINT: Colour = (0x3D, 0xDC, 0x97)
SKY: Colour = (0x4C, 0xC3, 0xFF)
VIOLET: Colour = (0xA7, 0x8B, 0xFA)
PINK: Colour = (0xFF, 0x7A, 0xC6)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def mix(start: AnyColour, end: AnyColour, share: float) -> Colour:
    """Return the colour that is a share (0 to 1) of the way from one colour to another."""
    red, green, blue = (
        round(a + (b - a) * share) for a, b in zip(rgb(start), rgb(end), strict=True)
    )
    return red, green, blue
