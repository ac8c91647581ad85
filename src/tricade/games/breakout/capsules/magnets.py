"""Two magnets. Each draws the capsules of its own nature towards the paddle."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Nature, Prize, State
from tricade.kit import bounds, maths
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers(Timed):
    speed: Annotated[float, bounds(0, 600)]
    """Units a second, sideways."""


def attract(game: State, nature: Nature, speed: float) -> None:
    step = speed / game.tick_rate
    for pickup in game.pickups:
        if (prize := game.prize_in(pickup)).nature is nature and prize.is_capsule:
            pickup.x += maths.clamp(game.paddle.x - pickup.x, -step, step)


def good_magnet(pen: Pen, colour: Colour) -> None:
    _magnet(pen, colour)
    looks.plus(pen, 4.2)


def bad_magnet(pen: Pen, colour: Colour) -> None:
    _magnet(pen, colour)
    pen.line([(2.4, 0), (6, 0)], looks.STROKE * 1.2, theme.TEXT)


def _magnet(pen: Pen, colour: Colour) -> None:
    pen.arc(-3.4, 0, 2.3, 1.7, colour, 180, 360)
    for y in (-2.3, 2.3):
        pen.rect(-3.4, y - 0.85, 2, 1.7, colour)
        pen.rect(-1.1, y - 0.85, 1.5, 1.7, theme.TEXT)


GOOD_MAGNET = Prize(
    "good_magnet",
    "Good magnet",
    "The paddle draws good capsules.",
    char="}",
    group="magnet",
    numbers=Numbers(seconds=20, speed=30),
    icon=good_magnet,
    on_tick=lambda game, _, numbers: attract(game, Nature.GOOD, numbers.speed),
)
BAD_MAGNET = Prize(
    "bad_magnet",
    "Bad magnet",
    "The paddle draws bad capsules.",
    char="{",
    nature=Nature.BAD,
    group="magnet",
    numbers=Numbers(seconds=20, speed=30),
    icon=bad_magnet,
    on_tick=lambda game, _, numbers: attract(game, Nature.BAD, numbers.speed),
)
