"""Text as pictures. Sizes here are in pixels; `Canvas.text` is the way in from logical units."""

import functools
from importlib import resources

import pygame

from tricade.core.text import printable
from tricade.desktop import sprites
from tricade.draw.graphics import Weight
from tricade.draw.theme import Colour

FILES = {"medium": "Medium", "bold": "Bold", "extrabold": "ExtraBold"}
MAX_CHARACTERS = 300
DIGIT_CELL = 0.92
"""As a share of the width of a zero, which is the widest digit and has room to spare."""
CAPITALS_MIDDLE = 0.706
"""From the top of a rendered line to the middle of a capital, as a share of the font's size."""


def font(weight: Weight, pixels: int) -> pygame.font.Font:
    try:
        _opened(weight, pixels).get_height()
    except pygame.error:  # A program that holds an environment has shut pygame down meanwhile.
        _opened.cache_clear()
    return _opened(weight, pixels)


@functools.lru_cache(maxsize=48)
def _opened(weight: Weight, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    file = resources.files("font_manrope") / "files" / f"Manrope-{FILES[weight]}.ttf"
    return pygame.font.Font(str(file), max(1, pixels))


def middle(pixels: int) -> int:
    return round(pixels * CAPITALS_MIDDLE)


def render(
    text: str, weight: Weight, pixels: int, colour: Colour, spacing: int, digits: bool, limit: int
) -> pygame.Surface:
    """One line, shortened to `limit` pixels. `digits` gives each digit a cell of the same width."""
    face = font(weight, pixels)
    text = printable(text[:MAX_CHARACTERS])
    if limit and face.size(text)[0] + spacing * len(text) > limit:
        while text and face.size(text + "…")[0] + spacing * len(text) > limit:
            text = text[:-1]
        text = text.rstrip() + "…"
    pieces = list(text) if spacing or digits else [text]
    draw = _glyph if spacing or digits else _piece
    pictures = [(p, picture) for p in pieces if (picture := draw(p, face, colour))]
    cell = _digit_cell(face) if digits else 0
    widths = [cell if digits and p.isdigit() else picture.width for p, picture in pictures]
    line = sprites.blank(sum(widths) + spacing * (len(widths) - 1), face.get_height())
    x = 0
    for (_, picture), width in zip(pictures, widths, strict=True):
        line.blit(picture, (x + (width - picture.width) // 2, 0), None, pygame.BLEND_RGBA_MAX)
        x += width + spacing
    return line


@functools.lru_cache(maxsize=48)
def _digit_cell(face: pygame.font.Font) -> int:
    return round(face.size("0")[0] * DIGIT_CELL)


def _piece(text: str, face: pygame.font.Font, colour: Colour) -> pygame.Surface | None:
    # Copied first, because `premul_alpha` garbles the padded rows that a font gives.
    return face.render(text, True, colour).copy().premul_alpha() if face.size(text)[0] else None


_glyph = functools.lru_cache(maxsize=256)(_piece)
"""A score changes often, but is always made of the same few."""
