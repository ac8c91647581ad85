"""The look of the plain game: a corner of the Garden. The snake is green, so the floor is sand."""

from dataclasses import replace

from tricade.games.snake.worlds.garden import GARDEN, LAWN
from tricade.kit.window import WHITE, Colour, Pen, mix, star

SAND: Colour = (0xE9, 0xD6, 0xA0)


def paint_weed(pen: Pen, variant: int) -> None:
    if variant % 3:
        pen.line([(-0.09, -0.08), (0, 0.1), (0.08, -0.12)], 0.05, mix(SAND, LAWN, 0.4))
    else:
        pen.polygon(star(5, 0.15, 0.08), mix(SAND, WHITE, 0.7))


YARD = replace(
    GARDEN,
    squares=(SAND, (0xE0, 0xCB, 0x91)),
    sky=((0x3F, 0x9E, 0x62), LAWN),
    paint_speck=paint_weed,
)
