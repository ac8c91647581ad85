"""The capsules that pay points, and the gold shower, which makes every brick drop one."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize, State
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import pickups, score
from tricade.kit import bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class PointsCapsuleNumbers:
    points: Annotated[int, bounds(0, 100_000)]


def _points_capsule(char: str, points: int, letters: str) -> Prize[PointsCapsuleNumbers]:
    return Prize(
        f"points_{points}",
        f"{points:,} points",
        "Adds to the score.",
        char=char,
        numbers=PointsCapsuleNumbers(points),
        colour=theme.AMBER,
        icon=looks.text_icon(letters),
        summary=("Points", "From 200 to 10,000."),
        on_pay=lambda game, numbers: score.scale_points(game, numbers.points),
    )


POINTS = (
    _points_capsule("0", 200, "200"),
    _points_capsule("1", 500, "500"),
    _points_capsule("2", 1000, "1K"),
    _points_capsule("3", 2000, "2K"),
    _points_capsule("4", 5000, "5K"),
    _points_capsule("5", 10_000, "10K"),
)
DROPPED_KIND = "2"


def drop_points(game: State, brick: Brick, _: TimedPrizeNumbers) -> None:
    if DROPPED_KIND in game.prizes.by_kind:
        pickups.drop(game, DROPPED_KIND, brick.box)


def coins_icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-5, 0), (0, 1.6), (5, 0)):
        pen.circle(x, y + 0.4, 1.9, theme.AMBER)
        pen.line([(x, y - 0.2), (x, y + 1)], 0.6, looks.INSIDE)
        pen.line([(x, -3.4), (x, y - 2.5)], 0.6, theme.TEXT)


GOLD_SHOWER = Prize(
    "gold_shower",
    "Gold shower",
    "Every brick drops 1,000 points.",
    char="g",
    numbers=TimedPrizeNumbers(seconds=20),
    colour=theme.AMBER,
    icon=coins_icon,
    on_empty_brick=drop_points,
)
