"""The bricks' pictures, on a pen 24 wide and 12 high. Each kind has a mark as well as a colour."""

from tricade.games.breakout.looks import bolt, burst, scribble
from tricade.kit.window import BLACK, INK, WHITE, Colour, Pen, Point, mix, theme

GAP = 0.05
"""The space left on each side of a brick, as a share of its height."""
CRACKS: tuple[list[Point], ...] = (
    [(-6.2, -5.1), (-7.6, -2.4), (-6.3, -0.6), (-8.4, 2.2)],
    [(7.4, 5.1), (6.2, 2.6), (8.2, 0.6), (7.2, -1.8)],
    [(2.0, -5.1), (3.4, -3.0), (2.6, -1.6), (4.4, 0.4)],
    [(-2.2, 5.1), (-3.6, 3.2), (-2.8, 1.6)],
)
"""The lines of the cracks in a strong brick. Two more show after each hit."""


def plain(pen: Pen, colour: Colour, roundness: float = 0.2) -> None:
    gap = GAP * pen.height
    left, top = gap - pen.width / 2, gap - pen.height / 2
    pen.rect(left, top, -2 * left, -2 * top, colour, roundness * pen.height)
    pen.gradient(mix(colour, WHITE, 0.22), mix(colour, BLACK, 0.1))
    shine, inset = pen.height * 0.06, pen.height * 0.2
    pen.rect(left + inset, top + gap, -2 * (left + inset), shine, mix(colour, WHITE, 0.5), shine)


def strong(pen: Pen, colour: Colour, hits_left: int, hits_taken: int) -> None:
    """Paint a strong brick, with a dot for each hit left and cracks for each hit taken."""
    plain(pen, colour)
    dark = mix(colour, INK, 0.75)
    for crack in CRACKS[: 2 * hits_taken]:
        pen.line(crack, 0.6, dark)
    for x in _in_a_row(hits_left, 4.0):
        pen.circle(x, 0.6, 1.45, mix(colour, WHITE, 0.45))
        pen.circle(x, 0.1, 1.45, dark)


def healing(pen: Pen, colour: Colour, hits_left: int) -> None:
    """Paint a healing brick, with a cross for each hit left and a ring for each still to grow."""
    plain(pen, colour)
    for place, x in enumerate(_in_a_row(3, 6.6)):
        if place < hits_left:
            pen.line([(x - 1.7, 0.2), (x + 1.7, 0.2)], 1.4, WHITE)
            pen.line([(x, -1.5), (x, 1.9)], 1.4, WHITE)
        else:
            pen.arc(x, 0.2, 1.2, 0.55, mix(colour, WHITE, 0.45))


def explosive(pen: Pen, colour: Colour) -> None:
    plain(pen, colour)
    pen.polygon(burst(0.2, 8.6, 4.6), theme.AMBER)
    pen.polygon(burst(0.2, 4.6, 2.5), WHITE)


def growing(pen: Pen, colour: Colour) -> None:
    """Paint a growing brick, marked with a seedling that spreads both ways."""
    plain(pen, colour)
    leaf = mix(theme.MINT, WHITE, 0.6)
    pen.line([(0, 3.6), (0, 0)], 0.9, leaf)
    for side in (-1, 1):
        outline = [(0, 1.0), (0.5, -1.6), (2.0, -2.9), (4.4, -3.1), (4.0, -0.9), (2.4, 0.6)]
        pen.polygon([(side * x, y) for x, y in outline], leaf)
        pen.line([(side * 7.2, -1.6), (side * 9, 0.2), (side * 7.2, 2.0)], 0.9, leaf)


def wall(pen: Pen, colour: Colour) -> None:
    """Paint a wall brick as masonry that fills its cell, so that neighbours join up."""
    pen.rect(-12, -6, 24, 12, mix(colour, INK, 0.62))
    for top, lefts in ((-5.6, (-11.6, 0.4)), (0.4, (-17.6, -5.6, 6.4))):
        for left in lefts:
            pen.rect(left, top, 11.2, 5.2, mix(colour, WHITE, 0.22), 0.5)
            pen.rect(left, top + 0.7, 11.2, 4.5, colour, 0.5)


def metal(pen: Pen, colour: Colour) -> None:
    """Paint a metal brick, marked with the lightning of the energy ball that breaks it."""
    _plate(pen, colour)
    pen.polygon(bolt(0, 0.2), mix(colour, INK, 0.7))


def chaotic(pen: Pen, colour: Colour) -> None:
    _plate(pen, colour)
    scribble(pen, mix(colour, INK, 0.75))


def locked(pen: Pen, colour: Colour) -> None:
    plain(pen, colour)
    pen.line([(-1.7, 0), (-1.7, -1.9)], 0.9, theme.AMBER)
    pen.line([(1.7, 0), (1.7, -1.9)], 0.9, theme.AMBER)
    pen.arc(0, -1.9, 1.7, 0.9, theme.AMBER, -90, 90)
    pen.rect(-3.1, -0.8, 6.2, 4.8, theme.AMBER, 0.9)
    pen.line([(0, 1.0), (0, 2.2)], 1.0, INK)


def invisible(pen: Pen) -> None:
    """Paint an invisible brick as the editor shows it: a dashed outline and a closed eye."""
    for side in (-1, 1):
        for x in (-9.9, -3.3, 3.3, 9.9):
            pen.line([(x - 1.2, side * 5), (x + 1.2, side * 5)], 0.6, theme.DIM)
        pen.line([(side * 11.1, -1.2), (side * 11.1, 1.2)], 0.6, theme.DIM)
    pen.arc(0, -4.2, 5, 0.8, theme.DIM, 130, 230)
    for x, y in ((-2.5, 0.2), (0, 0.8), (2.5, 0.2)):
        pen.line([(x, y), (x * 1.3, y + 1.6)], 0.7, theme.DIM)


def _plate(pen: Pen, colour: Colour) -> None:
    plain(pen, colour, roundness=0.06)
    sheen = mix(colour, WHITE, 0.42)
    pen.polygon([(-3.5, -5.3), (1.5, -5.3), (-2.5, 5.3), (-7.5, 5.3)], sheen)
    pen.polygon([(3.0, -5.3), (4.4, -5.3), (0.4, 5.3), (-1.0, 5.3)], sheen)
    for x in (-9.3, 9.3):
        for y in (-2.9, 3.2):
            pen.circle(x, y, 0.85, mix(colour, INK, 0.6))


def _in_a_row(count: int, pitch: float) -> list[float]:
    return [(place - (count - 1) / 2) * pitch for place in range(count)]
