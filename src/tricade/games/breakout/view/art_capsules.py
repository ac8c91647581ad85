"""The capsules' pictures, on a pen 24 wide and 12 high: a shell, and an icon inside it.

A shell's shape says whether to catch it: good ones are round, bad ones spiked, the rest square.
"""

import math
from collections.abc import Callable

from tricade.draw.pen import Pen, Point
from tricade.draw.theme import AMBER, CORAL, INK, MINT, SKY, TEXT, VIOLET, Colour, mix
from tricade.games.breakout.view.art_bricks import bolt, burst, scribble

Painter = Callable[[Pen], None]

RIM = 0.9
STROKE = 1.0
INSIDE: Colour = mix(INK, TEXT, 0.04)


def capsule(pen: Pen, shell: Painter, icon: Painter | str) -> None:
    shell(pen)
    if isinstance(icon, str):
        pen.text(icon, 0, 0, 7.6, TEXT)
    else:
        icon(pen)


def good(pen: Pen) -> None:
    _rounded_shell(pen, MINT, 5.6)


def gold(pen: Pen) -> None:
    _rounded_shell(pen, AMBER, 5.6)


def neutral(pen: Pen) -> None:
    _rounded_shell(pen, VIOLET, 1.2)


def bad(pen: Pen) -> None:
    end = [(11.4, -5.6), (9.6, -2.4), (12, 0), (9.6, 2.4), (11.4, 5.6)]
    pen.polygon(end + [(-x, -y) for x, y in end], CORAL)
    pen.rect(-8.6, RIM - 5.6, 17.2, 11.2 - 2 * RIM, INSIDE, 1.2)


def _rounded_shell(pen: Pen, colour: Colour, radius: float) -> None:
    pen.rect(-11.6, -5.6, 23.2, 11.2, colour, radius)
    pen.rect(RIM - 11.6, RIM - 5.6, 23.2 - 2 * RIM, 11.2 - 2 * RIM, INSIDE, radius - RIM)


def coins(pen: Pen) -> None:
    for x, y in ((-5, 0), (0, 1.6), (5, 0)):
        pen.circle(x, y + 0.4, 1.9, AMBER)
        pen.line([(x, y - 0.2), (x, y + 1)], 0.6, INSIDE)
        pen.line([(x, -3.4), (x, y - 2.5)], 0.6, TEXT)


def wider(pen: Pen) -> None:
    _paddle(pen, 0, 3.6)
    for side in (-1, 1):
        _chevron(pen, side * 6.6, side)


def narrower(pen: Pen) -> None:
    _paddle(pen, 0, 1.4)
    for side in (-1, 1):
        _chevron(pen, side * 5.2, -side)


def extra_life(pen: Pen) -> None:
    _plus(pen, -4)
    pen.circle(1.3, -1.2, 1.9, CORAL)
    pen.circle(4.5, -1.2, 1.9, CORAL)
    pen.polygon([(-0.2, 0), (2.9, -1), (6.0, 0), (2.9, 3.4)], CORAL)


def extra_ball(pen: Pen) -> None:
    _plus(pen, -3.6)
    pen.circle(3, 0, 2.7, TEXT)


def sticky(pen: Pen) -> None:
    _paddle(pen, 1.2, 6)
    pen.line([(-4, 0.4), (4, 0.4)], 1.3, MINT)
    for x, drop in ((-3.4, 2.8), (0.2, 3.6), (3.4, 2.4)):
        pen.line([(x, 0.4), (x, drop)], 1.2, MINT)
    pen.circle(0, -2, 1.9, TEXT)


def energy(pen: Pen) -> None:
    pen.polygon(bolt(-3.2, 0), AMBER)
    pen.circle(3.4, 0, 2.5, TEXT)


def exploding(pen: Pen) -> None:
    pen.polygon(burst(0, 0, 7.4, 4.4), AMBER)
    pen.circle(0, 0, 2.2, INSIDE)
    pen.circle(0, 0, 1.6, TEXT)


def floor(pen: Pen) -> None:
    pen.line([(-7, 2.9), (7, 2.9)], 1.3, MINT)
    pen.line([(-4.6, -2.8), (-0.6, 1.3), (1.4, -0.4)], 0.7, TEXT)
    pen.circle(3.4, -2, 1.6, TEXT)


def gun(pen: Pen) -> None:
    _paddle(pen, 2.8, 5.4)
    for x in (-3.2, 3.2):
        pen.line([(x, 2), (x, 0.8)], 1.4, SKY)
        pen.polygon([(x, -4.2), (x + 1, -2.8), (x + 1, -0.8), (x - 1, -0.8), (x - 1, -2.8)], AMBER)


def snail(pen: Pen) -> None:
    pen.line([(-5.4, 3), (3.6, 3), (4.6, -0.2)], 1.5, TEXT)
    pen.line([(3.6, -2.6), (4.6, -0.2), (6.2, -2.4)], 0.6, TEXT)
    turns = [n / 4 for n in range(46)]
    spiral = [(0.27 * a * math.sin(a) - 1, 0.27 * a * math.cos(a) - 0.2) for a in turns]
    pen.line(spiral, 0.9, AMBER)


def speeding(pen: Pen) -> None:
    for y, length in ((-2, 4), (0, 6), (2, 4)):
        pen.line([(-0.4 - length, y), (-0.4, y)], 0.8, AMBER)
    pen.circle(3.6, 0, 2.6, TEXT)


def good_magnet(pen: Pen) -> None:
    _magnet(pen, MINT)
    _plus(pen, 4.2)


def bad_magnet(pen: Pen) -> None:
    _magnet(pen, CORAL)
    pen.line([(2.4, 0), (6, 0)], STROKE * 1.2, TEXT)


def more_time(pen: Pen) -> None:
    _clock(pen, -5)
    pen.text("+7", 4, 0, 7.2, TEXT)


def no_time(pen: Pen) -> None:
    _clock(pen, -4)
    for side in (-1, 1):
        pen.line([(2.6, side * 2), (6.6, -side * 2)], STROKE * 1.2, CORAL)


def snowflake(pen: Pen) -> None:
    ice = mix(SKY, TEXT, 0.6)
    for degrees in range(0, 360, 60):
        pen.line([(0, 0), _polar(3.9, degrees)], 0.6, ice)
        twig = [_polar(3.5, degrees - 17), _polar(2.3, degrees), _polar(3.5, degrees + 17)]
        pen.line(twig, 0.45, ice)


def moon(pen: Pen) -> None:
    pen.circle(-1.6, 0, 3.6, TEXT)
    pen.circle(0.2, -1, 3, INSIDE)
    pen.circle(2.6, -1.6, 0.7, AMBER)
    pen.circle(4.8, 1.2, 0.6, AMBER)


def chaos(pen: Pen) -> None:
    scribble(pen, TEXT)


def ghost(pen: Pen) -> None:
    pen.circle(0, -0.7, 3.2, TEXT)
    hem = [(3.2, 3.8), (1.6, 2.4), (0, 3.8), (-1.6, 2.4), (-3.2, 3.8)]
    pen.polygon([(-3.2, -0.7), (3.2, -0.7), *hem], TEXT)
    for x in (-1.2, 1.2):
        pen.ellipse(x, -0.7, 1.2, 1.8, INSIDE)


def weak(pen: Pen) -> None:
    """A ball that is hardly there, and an arrow down."""
    for start in range(0, 360, 60):
        pen.arc(-2.8, 0, 2.7, 0.8, TEXT, start, start + 25)
    pen.line([(4, -2.6), (4, 2.6)], STROKE, TEXT)
    pen.line([(2.2, 0.8), (4, 2.6), (5.8, 0.8)], STROKE, TEXT)


def _paddle(pen: Pen, y: float, reach: float) -> None:
    pen.line([(-reach, y), (reach, y)], 2.0, SKY)


def _chevron(pen: Pen, x: float, side: int) -> None:
    pen.line([(x - side, -2.2), (x + side, 0), (x - side, 2.2)], STROKE, TEXT)


def _plus(pen: Pen, x: float) -> None:
    pen.line([(x - 1.8, 0), (x + 1.8, 0)], STROKE * 1.2, TEXT)
    pen.line([(x, -1.8), (x, 1.8)], STROKE * 1.2, TEXT)


def _magnet(pen: Pen, colour: Colour) -> None:
    pen.arc(-3.4, 0, 2.3, 1.7, colour, 180, 360)
    for y in (-2.3, 2.3):
        pen.rect(-3.4, y - 0.85, 2, 1.7, colour)
        pen.rect(-1.1, y - 0.85, 1.5, 1.7, TEXT)


def _clock(pen: Pen, x: float) -> None:
    pen.arc(x, 0, 3.1, 0.8, TEXT)
    pen.line([(x, -1.7), (x, 0), (x + 1.3, 0.9)], 0.7, TEXT)


def _polar(radius: float, degrees: float) -> Point:
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))
