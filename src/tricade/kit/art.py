"""The names for painting. They need no window, so a piece of content can hold its own picture."""

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.easing import lerp
from tricade.draw.effects import Effects
from tricade.draw.effects.light import add_light, darken
from tricade.draw.effects.shapes import FIRE, SOOT, Palette, add_puffs, tinted
from tricade.draw.pen import ERASE, Paint, Pen, Point, heading, mirrored, paint_zoomed, star, turned
from tricade.draw.theme import BLACK, INK, WHITE, Colour, mix
from tricade.draw.widgets import draw_sky, paint_dial

__all__ = ["Canvas", "theme"]
