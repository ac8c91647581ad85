"""The capsules that widen or narrow the paddle. They need no label, for resizing shows one."""

from tricade.games.breakout import looks
from tricade.games.breakout.state import Prize, PrizeNature
from tricade.games.breakout.systems import paddle
from tricade.kit.art import Colour, Pen, theme


def wider_icon(pen: Pen, colour: Colour) -> None:
    looks.paddle(pen, 0, 3.6)
    for side in (-1, 1):
        _chevron(pen, side * 6.6, side)


def narrower_icon(pen: Pen, colour: Colour) -> None:
    looks.paddle(pen, 0, 1.4)
    for side in (-1, 1):
        _chevron(pen, side * 5.2, -side)


def _chevron(pen: Pen, x: float, side: int) -> None:
    pen.line([(x - side, -2.2), (x + side, 0), (x - side, 2.2)], looks.STROKE, theme.TEXT)


WIDER: Prize[None] = Prize(
    "wider",
    "Wider",
    "The paddle grows a step.",
    char="+",
    icon=wider_icon,
    label="",
    on_take=lambda game, _: paddle.resize(game, +1),
)
NARROWER: Prize[None] = Prize(
    "narrower",
    "Narrower",
    "The paddle shrinks a step.",
    char="-",
    nature=PrizeNature.BAD,
    icon=narrower_icon,
    label="",
    on_take=lambda game, _: paddle.resize(game, -1),
)
