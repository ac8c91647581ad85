"""A driver's head, as on a tank's turret and in the HUD: a face with a mood, under a crest."""

from collections.abc import Callable
from enum import StrEnum

from tricade.kit.art import INK, WHITE, Colour, Pen, mix

Crest = Callable[[Pen, Colour], None]
"""A painter of ears, horns or a hat, for a head of radius 11 round (0, 0). It may reach to 22."""
HEAD_PEN = 46
"""The width, in a head's own units, of a picture with room for any crest."""


class Mood(StrEnum):
    CALM = "calm"
    READY = "ready"
    AFRAID = "afraid"
    HURT = "hurt"
    GLAD = "glad"
    OUT = "out"


def paint_head(pen: Pen, colour: Colour, crest: Crest | None, mood: Mood, gaze: int = 0) -> None:
    """Paint a head that fills a pen with its crest. `gaze` is -1 to look left, and 1 right."""
    pen = pen.zoomed(HEAD_PEN)
    pen.circle(0, 0, 12.3, INK)
    pen.circle(0, 0, 11, colour)
    pen.arc(0, 0, 8.6, 1.5, mix(colour, WHITE, 0.6), -55, -20)
    if crest:
        crest(pen, colour)
    for side in (-1, 1):
        _paint_eye(pen, colour, 4.2 * side + gaze, side, mood, gaze)
    if mood is Mood.GLAD:
        pen.polygon([(-4.5, 3.5), (4.5, 3.5), (2.6, 7.6), (-2.6, 7.6)], INK)
    elif mood is Mood.AFRAID:
        pen.ellipse(0, 6.6, 4, 5, INK)
    elif mood in (Mood.HURT, Mood.OUT):
        pen.arc(0, 10, 4.5, 1.3, INK, -50, 50)
    else:
        pen.arc(0, 2.5, 4.5, 1.3, INK, 140, 220)


def _paint_eye(pen: Pen, colour: Colour, x: float, side: int, mood: Mood, gaze: int) -> None:
    y = -2.6
    if mood is Mood.OUT:
        for way in (-1, 1):
            pen.line([(x - 2, y - 2 * way), (x + 2, y + 2 * way)], 1.5, INK)
    elif mood is Mood.HURT:
        pen.line(
            [(x + 2.2 * side, y - 2.4), (x - 2 * side, y), (x + 2.2 * side, y + 2.4)], 1.6, INK
        )
    elif mood is Mood.GLAD:
        pen.arc(x, y + 1.4, 2.6, 1.6, INK, -80, 80)
    elif mood is Mood.AFRAID:
        pen.circle(x, y - 0.6, 4.9, INK)
        pen.circle(x, y - 0.6, 4.3, WHITE)
        pen.circle(x, y - 2.2, 1.1, INK)
    else:
        pen.circle(x, y, 4.1, INK)
        pen.circle(x, y, 3.6, WHITE)
        pen.circle(x + 1.2 * gaze, y, 1.8, INK)
    if mood is Mood.READY:
        lid = [(x + 4.2 * side, y - 3.4), (x - 4.2 * side, y - 0.8)]
        pen.polygon([*lid, (x - 4.2 * side, y - 4.6), (x + 3 * side, y - 4.6)], colour)
        pen.line(lid, 1.3, INK)
