"""The frame round a prize's icon: a ring for a power-up, and a shell for a capsule.

A shell's shape says whether to catch it: good ones are round, bad ones spiked, the rest square.
"""

from enum import Enum

from tricade.kit.art import INK, Colour, Pen, mix, theme

RIM = 0.9
INSIDE = mix(INK, theme.TEXT, 0.04)


class Nature(Enum):
    """Whether a prize is worth catching. Each value is the colour that says so."""

    GOOD = theme.MINT
    NEUTRAL = theme.VIOLET
    BAD = theme.CORAL


def ring(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(0, 0, pen.width * 0.43, theme.PANEL)


def shell(pen: Pen, colour: Colour, nature: Nature) -> None:
    if nature is Nature.BAD:
        end = [(11.4, -5.6), (9.6, -2.4), (12, 0), (9.6, 2.4), (11.4, 5.6)]
        pen.polygon(end + [(-x, -y) for x, y in end], colour)
        pen.rect(-8.6, RIM - 5.6, 17.2, 11.2 - 2 * RIM, INSIDE, 1.2)
    else:
        radius = 5.6 if nature is Nature.GOOD else 1.2
        pen.rect(-11.6, -5.6, 23.2, 11.2, colour, radius)
        pen.rect(RIM - 11.6, RIM - 5.6, 23.2 - 2 * RIM, 11.2 - 2 * RIM, INSIDE, radius - RIM)
