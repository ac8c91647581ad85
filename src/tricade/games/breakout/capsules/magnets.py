"""The magnet capsules, which pull either good or bad capsules towards the paddle."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.kit import bounds, maths
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class MagnetCapsuleNumbers(TimedPrizeNumbers):
    speed: Annotated[float, bounds(0, 600)]
    """The sideways speed of a pulled capsule, in units a second."""


def attract(game: State, nature: PrizeNature, speed: float) -> None:
    step = speed / game.tick_rate
    for pickup in game.pickups:
        if (prize := game.prize_in(pickup)).nature is nature and prize.is_capsule:
            pickup.x += maths.clamp(game.paddle.x - pickup.x, -step, step)


def good_magnet_icon(pen: Pen, colour: Colour) -> None:
    _magnet(pen, colour)
    looks.plus(pen, 4.2)


def bad_magnet_icon(pen: Pen, colour: Colour) -> None:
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
    numbers=MagnetCapsuleNumbers(seconds=20, speed=30),
    icon=good_magnet_icon,
    on_tick=lambda game, _, numbers: attract(game, PrizeNature.GOOD, numbers.speed),
)
BAD_MAGNET = Prize(
    "bad_magnet",
    "Bad magnet",
    "The paddle draws bad capsules.",
    char="{",
    nature=PrizeNature.BAD,
    group="magnet",
    numbers=MagnetCapsuleNumbers(seconds=20, speed=30),
    icon=bad_magnet_icon,
    on_tick=lambda game, _, numbers: attract(game, PrizeNature.BAD, numbers.speed),
)
