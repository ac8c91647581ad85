"""Functions that draw small things which many screens share, such as bars, hearts and the sky."""

import functools
import math
from collections.abc import Sequence
from itertools import pairwise, takewhile

from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import ALIGNMENT, Align, Canvas
from tricade.draw.graphics import Graphics, RenderTarget, Size, Weight
from tricade.draw.pen import ERASE, Pen, star
from tricade.draw.theme import Colour

Hint = tuple[str, str]
"""The name of a key, and what it does."""
Stops = Sequence[tuple[float, Colour]]
"""The stops of a sky's gradient, from the top down: each a value of y, and the colour there."""

HINT_SIZE = 16
HINT_GAP = 22
KEY_PADDING = 11
MAX_WRAPPED = 1000
"""The most characters of a text that are broken into lines."""
OUTLINE = ((-1, -0.7), (1, -0.7), (-1, 0.9), (1, 0.9), (0, -1.2), (0, 1.5))
ROUND_OUTLINE = [
    (math.cos(n * math.tau / 14), 0.2 + math.sin(n * math.tau / 14)) for n in range(14)
]
MAX_ROUGH_EDGE_PIXELS = 3
"""The thickest outline that six copies of a text can make. A thicker one would show steps."""
BACKDROP_LIGHT: Colour = (0x1F, 0x23, 0x52)


def backdrop(canvas: Canvas) -> None:
    """Draw the soft light behind every screen, over the whole window whatever its shape."""
    canvas.paste(_backdrop(canvas.graphics, canvas.picture.whole_size))


@functools.lru_cache(maxsize=1)
def _backdrop(graphics: Graphics, size: Size) -> RenderTarget:
    return graphics.backdrop(size, BACKDROP_LIGHT, theme.INK)


def panel(canvas: Canvas, box: Box, border: Colour = theme.LINE) -> None:
    canvas.box(box, theme.PANEL, 14, border)


def caption(canvas: Canvas, text: str, x: float, y: float, align: Align = "left") -> float:
    """Draw a small heading in spaced capitals, and return its width."""
    return canvas.text(text.upper(), x, y, 15, theme.DIM, align, spacing=1.5)


def outlined(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    outline: Colour = theme.INK,
    opacity: float = 1,
) -> None:
    """Draw bold text by its centre, with an outline that sets it off from any picture."""
    edge = canvas.readable(size) / 11
    for dx, dy in OUTLINE if edge * canvas.scale <= MAX_ROUGH_EDGE_PIXELS else ROUND_OUTLINE:
        place = x + dx * edge, y + dy * edge
        canvas.text(text, *place, size, outline, "centre", "extrabold", opacity=opacity)
    canvas.text(text, x, y, size, colour, "centre", "extrabold", opacity=opacity)


def wrapped(
    canvas: Canvas, text: str, width: float, size: float, weight: Weight = "medium"
) -> list[str]:
    """Break text into lines of some width. A word that is wider than that is broken too."""
    pixels = round(canvas.readable(size) * canvas.scale)
    return _wrapped(canvas.graphics, text[:MAX_WRAPPED], int(width * canvas.scale), pixels, weight)


@functools.lru_cache(maxsize=2048)
def _wrapped(graphics: Graphics, text: str, width: int, pixels: int, weight: Weight) -> list[str]:
    def is_too_wide(line: str) -> bool:
        return graphics.text_width(line, weight, pixels) > width

    if not is_too_wide(text):
        return [text] if text else []
    lines: list[str] = []
    for word in text.split():
        if lines and not is_too_wide(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and is_too_wide(word):
            starts = (word[:end] for end in range(2, len(word) + 1))
            fits = 1 + sum(1 for _ in takewhile(lambda start: not is_too_wide(start), starts))
            lines.append(word[:fits])
            word = word[fits:]
        lines.append(word)
    return lines


def bar(canvas: Canvas, box: Box, share: float, colour: Colour) -> None:
    canvas.box(box, theme.LINE, box.height / 2)
    if share > 0 and box.width > 0:
        width = max(box.height, box.width * min(share, 1))
        canvas.box(box._replace(width=width), colour, box.height / 2)


def key_cap(canvas: Canvas, name: str, x: float, y: float) -> float:
    """Draw a key from its left edge, and return its width."""
    width = _key_width(canvas, name)
    canvas.box(Box(x, y - 14, width, 28), theme.LINE, 6)
    canvas.text(name, x + width / 2, y, 15, align="centre", weight="bold")
    return width


def hints(canvas: Canvas, row: Sequence[Hint], x: float, y: float, align: Align = "left") -> None:
    """Draw a row of keys, each with what it does. A hint with no key on this device is left out."""
    row = [hint for hint in row if hint[0]]
    widths = [_key_width(canvas, key) + 9 + canvas.text_width(does, HINT_SIZE) for key, does in row]
    x -= (sum(widths) + HINT_GAP * (len(row) - 1)) * ALIGNMENT[align]
    for (key, does), width in zip(row, widths, strict=True):
        canvas.text(does, x + key_cap(canvas, key, x, y) + 9, y, HINT_SIZE, theme.DIM)
        x += width + HINT_GAP


def _key_width(canvas: Canvas, name: str) -> float:
    return canvas.text_width(name, 15, "bold") + 2 * KEY_PADDING


def paint_heart(pen: Pen, colour: Colour, full: bool = True) -> None:
    unit = pen.width / 37
    outline = []
    for step in range(49):
        t = step * math.tau / 48
        rise = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        outline.append((16 * math.sin(t) ** 3 * unit, (-rise - 2.5) * unit))
    if full:
        pen.polygon(outline, colour)
    pen.line(outline, 3 * unit, colour)


def paint_star(pen: Pen, colour: Colour, full: bool) -> None:
    outline = [(x, y + pen.width * 0.04) for x, y in star(5, pen.width * 0.46, pen.width * 0.21)]
    if full:
        pen.polygon(outline, colour)
    pen.line([*outline, outline[0]], pen.width * 0.08, colour)


def paint_chevron(pen: Pen, direction: int, colour: Colour) -> None:
    reach, rise = direction * pen.width * 0.2, pen.height * 0.36
    pen.line([(-reach, -rise), (reach, 0), (-reach, rise)], pen.width * 0.17, colour)


def paint_cross(pen: Pen, colour: Colour) -> None:
    reach = pen.width * 0.28
    for side in (-1, 1):
        pen.line([(-reach, side * reach), (reach, -side * reach)], pen.width * 0.14, colour)


def paint_pause(pen: Pen, colour: Colour) -> None:
    for x in (-0.36, 0.1):
        pen.zoomed(1).rect(x, -0.45, 0.26, 0.9, colour, 0.06)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours = minutes // 60
    return f"{hours}:{minutes % 60:02}:{rest:02}" if hours > 0 else f"{minutes}:{rest:02}"


def paint_dial(pen: Pen, share: float, colour: Colour) -> None:
    """Paint a ring that shows what share of the time is left."""
    pen.arc(0, 0, pen.width * 0.46, pen.width * 0.05, colour, 0, 360 * share)


def round_off(canvas: Canvas, box: Box, radius: float, surround: Colour) -> None:
    """Give a picture round corners, by painting them over in the colour around it."""
    area = canvas.area(box)
    size = max(1, round(radius * canvas.scale)) / canvas.scale
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        corner = canvas.sprite(_paint_corner, size, size, across, down, surround)
        x = area.x if across < 0 else area.right - corner.width
        y = area.y if down < 0 else area.bottom - corner.height
        canvas.picture.blend(corner, (x, y))


def _paint_corner(pen: Pen, across: int, down: int, colour: Colour) -> None:
    half = pen.width / 2
    pen.rect(-half, -half, pen.width, pen.height, colour)
    pen.circle(-across * half, -down * half, pen.width, ERASE)


def draw_sky(canvas: Canvas, stops: Stops) -> None:
    """Fill the whole canvas with a vertical gradient, one row of pixels at a time."""
    (width, height), pixels = canvas.size, canvas.in_pixels()
    for row in range(height):
        pixels.fill(Box(0, row, width, 1), _colour_at(stops, canvas.to_units(0, row)[1]))


def _colour_at(stops: Stops, y: float) -> Colour:
    for (top, upper), (bottom, lower) in pairwise(stops):
        if y < bottom:
            return theme.mix(upper, lower, max(0.0, y - top) / (bottom - top))
    return stops[-1][1]
