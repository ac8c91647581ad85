"""The power-ups that change only the scores."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.state import PowerUp, State
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, mirrored, star, theme


@dataclass(frozen=True)
class PointsPowerUpNumbers:
    points: Annotated[int, bounds(0, 1000)]


def award(game: State, seat: int, numbers: PointsPowerUpNumbers) -> int:
    game.snakes[seat].score += numbers.points
    return numbers.points


def paint_star(pen: Pen, colour: Colour) -> None:
    pen.polygon([(x, y + 0.72) for x, y in star(5, 8.4, 3.84)], colour)


BONUS = PowerUp(
    "bonus",
    "Free points",
    "{points} points, and no growth.",
    numbers=PointsPowerUpNumbers(points=3),
    colour=theme.VIOLET,
    icon=paint_star,
    sound="bonus",
    on_take=award,
    label="+{points}",
)


def deduct(game: State, seat: int, numbers: PointsPowerUpNumbers) -> int:
    for rival in game.snakes:
        if rival is not game.snakes[seat]:
            rival.score = max(0, rival.score - numbers.points)
    return numbers.points


def paint_arrow(pen: Pen, colour: Colour) -> None:
    pen.polygon(mirrored([(2.4, -6.96), (2.4, -0.24), (6.48, -0.24), (0, 7.44)]), colour)


PENALTY = PowerUp(
    "penalty",
    "Deduction",
    "Every rival loses {points} points.",
    numbers=PointsPowerUpNumbers(points=3),
    colour=(0xFF, 0x9F, 0x5A),
    icon=paint_arrow,
    sound="penalty",
    on_take=deduct,
    hits_rivals=True,
    label="−{points}",
)
