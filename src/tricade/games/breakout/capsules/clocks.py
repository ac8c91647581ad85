"""More time for whatever is running, or none at all."""

from dataclasses import dataclass

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Seconds
from tricade.games.breakout.state import Nature, Prize, State
from tricade.games.breakout.systems import prizes
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers:
    extra_seconds: Seconds


def extend(game: State, numbers: Numbers) -> None:
    for kind in game.effects:
        game.effects[kind] += game.ticks(numbers.extra_seconds)


def more_time(pen: Pen, colour: Colour) -> None:
    _clock(pen, -5)
    pen.text("+7", 4, 0, 7.2, theme.TEXT)


def no_time(pen: Pen, colour: Colour) -> None:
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
    nature=Nature.NEUTRAL,
    harmless=True,
    numbers=Numbers(extra_seconds=7),
    icon=more_time,
    on_take=extend,
)
RESET: Prize[None] = Prize(
    "reset",
    "Reset",
    "Every running effect ends.",
    char="!",
    nature=Nature.NEUTRAL,
    icon=no_time,
    on_take=lambda game, _: prizes.end_all(game),
)
