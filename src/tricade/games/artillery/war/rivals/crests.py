"""The ears, horns and hats by which a rival is known from afar. See ../looks/heads.py."""

from collections.abc import Sequence

from tricade.kit.art import INK, WHITE, Colour, Pen, Point, mix, theme

BONE: Colour = (0xF6, 0xEA, 0xCE)


def _shape(pen: Pen, outline: Sequence[Point], colour: Colour) -> None:
    pen.line([*outline, outline[0]], 2.4, INK)
    pen.polygon(outline, colour)


def _pair(pen: Pen, outline: Sequence[Point], colour: Colour) -> None:
    for side in (-1, 1):
        _shape(pen, [(side * x, y) for x, y in outline], colour)


def eggshell(pen: Pen, colour: Colour) -> None:
    rim = [(11, -6), (7, -9), (4, -7), (0, -10), (-4, -7), (-7, -9), (-11, -6)]
    _shape(pen, [(-10, -13), (-5, -19), (0, -21), (5, -19), (10, -13), *rim], WHITE)


def miners_helmet(pen: Pen, colour: Colour) -> None:
    dome = [(-15, -7), (-11, -9), (-9, -14), (0, -17), (9, -14), (11, -9), (15, -7)]
    _shape(pen, dome, (0xF2, 0x8C, 0x28))
    pen.circle(0, -14, 5.4, INK)
    pen.circle(0, -14, 4.2, (0xFF, 0xF6, 0xB0))


def curled_horns(pen: Pen, colour: Colour) -> None:
    for thickness, paint in ((6.6, INK), (4.2, BONE)):
        pen.arc(-12.5, -9, 6, thickness, paint, -170, 75)
        pen.arc(12.5, -9, 6, thickness, paint, -75, 170)


def long_ears(pen: Pen, colour: Colour) -> None:
    _pair(pen, [(2, -10), (2, -18), (6, -22), (9, -18), (7, -8)], colour)
    for side in (-1, 1):
        pen.line([(5 * side, -12), (5.8 * side, -18)], 2, WHITE)


def crown(pen: Pen, colour: Colour) -> None:
    points = [(-8, -9), (-11, -20), (-4, -15), (0, -22), (4, -15), (11, -20), (8, -9)]
    _shape(pen, points, (0xFF, 0xD8, 0x40))
    pen.circle(0, -12.5, 1.8, theme.CORAL)


def wings_and_feelers(pen: Pen, colour: Colour) -> None:
    _pair(pen, [(11, -2), (16, -11), (21, -10), (20, -3)], mix(theme.SKY, WHITE, 0.7))
    for side in (-1, 1):
        pen.line([(3 * side, -11), (4 * side, -17), (8 * side, -19)], 1.6, INK)
        pen.circle(8 * side, -19, 2.6, INK)


def plume(pen: Pen, colour: Colour) -> None:
    for tip in ((-21, -11), (-18, -19), (-8, -22)):
        _shape(pen, [(-5, -9), tip, (2, -12)], WHITE)
    _shape(pen, [(9, -1), (22, 2), (9, 4)], theme.AMBER)


def horns(pen: Pen, colour: Colour) -> None:
    _pair(pen, [(7, -9), (14, -11), (17, -21), (21, -9), (11, -3)], BONE)


def ruff(pen: Pen, colour: Colour) -> None:
    _pair(
        pen,
        [(10, 5), (11, -4), (15, -19), (21, -14), (19, -9), (21, -5), (17, 3)],
        (0x4A, 0x3C, 0x58),
    )


def wide_hat(pen: Pen, colour: Colour) -> None:
    brim = [(8, -11), (21, -13), (16, -7.5), (-16, -7.5), (-21, -13), (-8, -11)]
    _shape(pen, [(-7, -21), (0, -19), (7, -21), *brim], (0x8A, 0x58, 0x34))
    pen.line([(-7, -12), (7, -12)], 2, BONE)


def flames(pen: Pen, colour: Colour) -> None:
    tongues = [(-10, -7), (-13, -17), (-6, -14), (-2, -22), (3, -15), (10, -21), (10, -7), (0, -9)]
    _shape(pen, tongues, (0xFF, 0x62, 0x28))
    pen.polygon([(-5, -9), (-2, -16), (2, -12), (6, -15), (5, -9)], (0xFF, 0xE0, 0x68))


def tufts(pen: Pen, colour: Colour) -> None:
    _pair(pen, [(3, -10.5), (13, -21), (11, -5)], colour)
    pen.polygon([(-2, 1), (2, 1), (0, 5)], theme.AMBER)
