"""The six capsules of points, and the shower that makes every brick drop one."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import pickups, score
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class Numbers:
    points: Annotated[int, bounds(0, 100_000)]


def _coin(char: str, points: int, letters: str) -> Prize[Numbers]:
    return Prize(
        f"points_{points}",
        f"{points:,} points",
        "Adds to the score.",
        char=char,
        numbers=Numbers(points),
        colour=theme.AMBER,
        icon=looks.lettering(letters),
        summary=("Points", "From 200 to 10,000."),
        on_pay=lambda game, numbers: score.listed(game, numbers.points),
    )


POINTS = (
    _coin("0", 200, "200"),
    _coin("1", 500, "500"),
    _coin("2", 1000, "1K"),
    _coin("3", 2000, "2K"),
    _coin("4", 5000, "5K"),
    _coin("5", 10_000, "10K"),
)
SHOWERED = "2"


def shower(game: State, brick: Brick, _: Timed) -> None:
    if SHOWERED in game.prizes.by_kind:
        pickups.drop(game, SHOWERED, brick.box)


def coins(pen: Pen, colour: Colour) -> None:
    for x, y in ((-5, 0), (0, 1.6), (5, 0)):
        pen.circle(x, y + 0.4, 1.9, theme.AMBER)
        pen.line([(x, y - 0.2), (x, y + 1)], 0.6, looks.INSIDE)
        pen.line([(x, -3.4), (x, y - 2.5)], 0.6, theme.TEXT)


GOLD_SHOWER = Prize(
    "gold_shower",
    "Gold shower",
    "Every brick drops 1,000 points.",
    char="g",
    numbers=Timed(seconds=20),
    colour=theme.AMBER,
    icon=coins,
    on_empty_brick=shower,
)
