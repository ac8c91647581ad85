"""The rivals' portraits."""

from tricade.kit.art import ERASE, Colour, Pen, Point


def _both(pen: Pen, outline: list[Point], colour: Colour) -> None:
    for side in (-1, 1):
        pen.polygon([(side * x, y) for x, y in outline], colour)


def _eyes(pen: Pen, x: float, y: float, radius: float = 1.4) -> None:
    for side in (-1, 1):
        pen.circle(side * x, y, radius, ERASE)


def chick(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 2, 9, colour)
    _both(pen, [(0, -6), (4, -12), (4, -6)], colour)
    _eyes(pen, 4, 0)
    pen.polygon([(-2.5, 3), (2.5, 3), (0, 7)], ERASE)


def mole(pen: Pen, colour: Colour) -> None:
    pen.rect(-8, -9, 16, 22, colour, 8)
    pen.rect(-12, 7, 24, 6, ERASE)
    pen.line([(-11, 10), (11, 10)], 2.5, colour)
    _eyes(pen, 3.5, -3, 1)
    pen.ellipse(0, 1.5, 6, 4, ERASE)


def goat(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-6, -5), (6, -5), (3.5, 7), (0, 12), (-3.5, 7)], colour)
    pen.arc(-7, -6, 4, 2, colour, -150, 80)
    pen.arc(7, -6, 4, 2, colour, -80, 150)
    _eyes(pen, 2.8, -1, 1.1)


def hare(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 5, 7, colour)
    for x in (-3.6, 3.6):
        pen.ellipse(x, -5, 4.6, 14, colour)
    _eyes(pen, 3, 4)


def magpie(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-12, 11), (-3, -3), (5, -1), (3, 6)], colour)
    pen.circle(2, -4, 5, colour)
    pen.polygon([(5, -7), (12, -4), (5, -2)], colour)
    pen.circle(3, -5, 1.2, ERASE)
    pen.arc(10, 1, 2, 1, colour)


def hornet(pen: Pen, colour: Colour) -> None:
    pen.ellipse(0, 2, 10, 19, colour)
    _both(pen, [(3, -4), (11, -11), (12, -3)], colour)
    for y in (-1, 3, 7):
        pen.line([(-5, y), (5, y)], 1.5, ERASE)


def heron(pen: Pen, colour: Colour) -> None:
    pen.ellipse(-3, 4, 14, 8, colour)
    pen.line([(2, 3), (4, -2), (0, -6), (2, -9)], 2.6, colour)
    pen.polygon([(2, -11), (12, -8), (2, -7)], colour)
    pen.line([(-3, 7), (-3, 11.5)], 1.2, colour)


def bull(pen: Pen, colour: Colour) -> None:
    pen.rect(-6.5, -5, 13, 16, colour, 4)
    _both(pen, [(5, -5), (9, -6), (10, -12), (12, -5), (6, 0)], colour)
    _eyes(pen, 3.2, 0)
    _eyes(pen, 2, 7, 1)


def vulture(pen: Pen, colour: Colour) -> None:
    _both(pen, [(0, 0), (8, -9), (12, -2), (9, 11), (0, 8)], colour)
    pen.circle(0, -2, 6, ERASE)
    pen.circle(0, -3, 4.2, colour)
    pen.polygon([(-2, 0), (2, 0), (0, 5)], colour)
    _eyes(pen, 1.8, -3.5, 0.9)


def deadeye(pen: Pen, colour: Colour) -> None:
    pen.rect(-6, -11, 12, 8, colour, 3)
    pen.line([(-11, -4), (11, -4)], 2.4, colour)
    pen.rect(-7, -1.5, 14, 13, colour, 5)
    pen.line([(-8, 0), (8, 4)], 1, ERASE)
    pen.circle(3, 3, 2.6, ERASE)


def fox(pen: Pen, colour: Colour) -> None:
    _both(pen, [(0, -4), (4, -5), (9, -12), (10, -2), (12, 2), (0, 12)], colour)
    _eyes(pen, 4.4, 1)


def owl(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 2, 10, colour)
    _both(pen, [(2, -7), (10, -11), (9, -2)], colour)
    _eyes(pen, 4.3, 0, 3.6)
    for x in (-4.3, 4.3):
        pen.circle(x, 0, 1.5, colour)
    pen.polygon([(-1.8, 4.5), (1.8, 4.5), (0, 8.5)], ERASE)
