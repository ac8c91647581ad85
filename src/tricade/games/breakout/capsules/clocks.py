"""The capsules that extend every active effect, or end them all."""

from dataclasses import dataclass

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Seconds
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.systems import prizes
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class MoreTimeCapsuleNumbers:
    extra_seconds: Seconds


def extend(game: State, numbers: MoreTimeCapsuleNumbers) -> None:
    for kind in game.effects:
        game.effects[kind] += game.ticks(numbers.extra_seconds)


def more_time_icon(pen: Pen, colour: Colour) -> None:
    _clock(pen, -5)
    pen.text("+7", 4, 0, 7.2, theme.TEXT)


def no_time_icon(pen: Pen, colour: Colour) -> None:
    _clock(pen, -4)
    for side in (-1, 1):
        pen.line([(2.6, side * 2), (6.6, -side * 2)], looks.STROKE * 1.2, theme.CORAL)


def _clock(pen: Pen, x: float) -> None:
    pen.arc(x, 0, 3.1, 0.8, theme.TEXT)
    pen.line([(x, -1.7), (x, 0), (x + 1.3, 0.9)], 0.7, theme.TEXT)


MORE_TIME = Prize(
    "more_time",
    "More time",
    "Every running effect gains {extra_seconds:g} seconds.",
    char="&",
    nature=PrizeNature.NEUTRAL,
    harmless=True,
    numbers=MoreTimeCapsuleNumbers(extra_seconds=7),
    icon=more_time_icon,
    on_take=extend,
)
RESET: Prize[None] = Prize(
    "reset",
    "Reset",
    "Every running effect ends.",
    char="!",
    nature=PrizeNature.NEUTRAL,
    icon=no_time_icon,
    on_take=lambda game, _: prizes.end_all(game),
)
