"""Two power-ups that change only the scores."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.state import PowerUp, State
from tricade.games.snake.state.looks import mirrored, paint_shape, star
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers:
    points: Annotated[int, bounds(0, 1000)]


def award(game: State, seat: int, numbers: Numbers) -> int:
    game.snakes[seat].score += numbers.points
    return numbers.points


def paint_star(pen: Pen, ink: Colour) -> None:
    paint_shape(pen, [(x, y + 0.03) for x, y in star(5, 0.35, 0.16)], ink)


BONUS = PowerUp(
    "bonus",
    "Free points",
    "{points} points, and no growth.",
    numbers=Numbers(points=3),
    colour=theme.VIOLET,
    icon=paint_star,
    sound="bonus",
    on_take=award,
    label="+{points}",
)


def deduct(game: State, seat: int, numbers: Numbers) -> int:
    for rival in game.snakes:
        if rival is not game.snakes[seat]:
            rival.score = max(0, rival.score - numbers.points)
    return numbers.points


def paint_arrow(pen: Pen, ink: Colour) -> None:
    paint_shape(pen, mirrored([(0.1, -0.29), (0.1, -0.01), (0.27, -0.01), (0, 0.31)]), ink)


PENALTY = PowerUp(
    "penalty",
    "Deduction",
    "Every rival loses {points} points.",
    numbers=Numbers(points=3),
    colour=(0xFF, 0x9F, 0x5A),
    icon=paint_arrow,
    sound="penalty",
    on_take=deduct,
    hits_rivals=True,
    label="−{points}",
)
