"""Renders text with pygame, at sizes in pixels. Views use it through `Canvas.text`."""

import contextlib
import functools
import itertools
import unicodedata
from collections.abc import Iterator
from importlib import resources
from typing import NamedTuple

import pygame

from tricade.core.text import printable
from tricade.desktop import sprites, system_fonts
from tricade.draw.graphics import MAX_CHARACTERS, Weight
from tricade.draw.text_direction import bidi_runs
from tricade.draw.theme import Colour

FILES = {"medium": "Medium", "bold": "Bold", "extrabold": "ExtraBold"}
DIGIT_CELL = 0.92
"""The width of a digit's cell, as a share of a zero's: the widest digit, with space to spare."""
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class FallbackFont(NamedTuple):
    """One of the computer's fonts, for a script that ours lacks."""

    file: str
    script: str


class TextRun(NamedTuple):
    """Characters that are drawn in one go, so that the font can join them."""

    text: str
    face: pygame.font.Font


def font(weight: Weight, pixels: int) -> pygame.font.Font:
    return _face(_file(weight), pixels)


def can_draw(text: str) -> bool:
    return all(_is_bundled(c) or system_fonts.file_for(c, True) for c in printable(text))


def render(
    text: str, weight: Weight, pixels: int, colour: Colour, spacing: int, digits: bool, limit: int
) -> pygame.Surface:
    """Render one line, shortened to `limit` pixels. `digits` gives all digits the same width."""
    face = font(weight, pixels)
    text = printable(text[:MAX_CHARACTERS])
    if limit and _width(text, weight, pixels) + spacing * len(text) > limit:
        while text and _width(text + "…", weight, pixels) + spacing * len(text) > limit:
            text = text[:-1]
        text = text.rstrip() + "…"
    pieces = _runs(text, weight, pixels)
    if spacing or digits:  # Split only text in our font: other scripts may join their letters.
        pieces = [TextRun(p, f) for run, f in pieces for p in (run if f is face else [run])]
    draw = _render_glyph if spacing or digits else _render_run
    pictures = [(p, picture) for p in pieces if (picture := draw(*p, colour))]
    cell = _digit_cell(face) if digits else 0
    widths = [
        cell if digits and p.face is face and p.text.isdigit() else picture.width
        for p, picture in pictures
    ]
    # All pieces share a baseline, below which other scripts may hang further than ours.
    tops = [face.get_ascent() - p.face.get_ascent() for p, _ in pictures]
    feet = [
        top + picture.get_bounding_rect().bottom
        for (p, picture), top in zip(pictures, tops, strict=True)
        if p.face is not face
    ]
    line = sprites.blank(sum(widths) + spacing * (len(widths) - 1), max([face.get_height(), *feet]))
    x = 0
    for (_, picture), width, top in zip(pictures, widths, tops, strict=True):
        line.blit(picture, (x + (width - picture.width) // 2, top), None, pygame.BLEND_RGBA_MAX)
        x += width + spacing
    return line


def measure(text: str, weight: Weight, pixels: int) -> int:
    return _width(printable(text[:MAX_CHARACTERS]), weight, pixels)


def _width(text: str, weight: Weight, pixels: int) -> int:
    return sum(run.face.size(run.text)[0] for run in _runs(text, weight, pixels))


def _runs(text: str, weight: Weight, pixels: int) -> list[TextRun]:
    """Return a line's parts from left to right, each with a font that has its characters."""
    own = font(weight, pixels)
    if text.isascii() or all(map(_is_bundled, text)):
        return [TextRun(text, own)]
    runs: list[TextRun] = []
    for words, is_rtl in bidi_runs(text):
        found = []
        pairs = _with_fallbacks(words, bold=weight != "medium")
        for fallback, letters in itertools.groupby(pairs, lambda pair: pair[1]):
            part = "".join(letter for letter, _ in letters)
            if fallback:
                found.append(TextRun(part, _face(fallback.file, pixels, fallback.script, is_rtl)))
            else:
                found.append(TextRun(part[::-1].translate(MIRRORED) if is_rtl else part, own))
        runs += reversed(found) if is_rtl else found
    return runs


def _with_fallbacks(text: str, bold: bool) -> Iterator[tuple[str, FallbackFont | None]]:
    """Yield each character with its fallback font, or with None if the bundled font is used."""
    fallback = None
    for letter in text:
        is_mark = unicodedata.category(letter).startswith("M")
        if not (is_mark and fallback and system_fonts.has(fallback.file, letter)):
            file = None if _is_bundled(letter) else system_fonts.file_for(letter, bold)
            fallback = FallbackFont(file, system_fonts.script_of(letter).code) if file else None
        yield letter, fallback


def _is_bundled(letter: str) -> bool:
    return letter.isascii() or system_fonts.has(_file("medium"), letter)


@functools.cache
def _file(weight: Weight) -> str:
    return str(resources.files("font_manrope") / "files" / f"Manrope-{FILES[weight]}.ttf")


def _face(file: str, pixels: int, script: str = "", is_rtl: bool = False) -> pygame.font.Font:
    try:
        _open_font(file, pixels, script, is_rtl).get_height()
    except pygame.error:  # A program that uses an environment has shut pygame down meanwhile.
        _open_font.cache_clear()
    return _open_font(file, pixels, script, is_rtl)


@functools.lru_cache(maxsize=64)
def _open_font(file: str, pixels: int, script: str, is_rtl: bool) -> pygame.font.Font:
    pygame.font.init()
    face = pygame.font.Font(file, max(1, pixels))
    if script:
        with contextlib.suppress(pygame.error):  # A pygame built without HarfBuzz cannot shape.
            face.set_script(script)
            face.set_direction(pygame.DIRECTION_RTL if is_rtl else pygame.DIRECTION_LTR)
    return face


@functools.lru_cache(maxsize=48)
def _digit_cell(face: pygame.font.Font) -> int:
    return round(face.size("0")[0] * DIGIT_CELL)


def _render_run(text: str, face: pygame.font.Font, colour: Colour) -> pygame.Surface | None:
    # Copied first, because `premul_alpha` garbles the padded rows that a font gives.
    return face.render(text, True, colour).copy().premul_alpha() if face.size(text)[0] else None


_render_glyph = functools.lru_cache(maxsize=256)(_render_run)
"""`_render_run` with a cache, for single characters: a changing score reuses the same few."""
