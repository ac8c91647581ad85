"""Bad capsules: a paddle that fades or freezes, bricks that cannot be seen, and random bounces."""

from dataclasses import dataclass, replace

from tricade.games.breakout import looks
from tricade.games.breakout.rules import Seconds, TimedPrizeNumbers
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.kit import Box
from tricade.kit.art import Canvas, Colour, Pen, mix, theme, turned


@dataclass(frozen=True)
class GhostCapsuleNumbers(TimedPrizeNumbers):
    rest_seconds: Seconds
    """How long the paddle must stand still before it fades."""


def draw_faded(field: Canvas, box: Box, colour: Colour, game: State) -> None:
    field.box(box, colour if game.paddle.solid else None, box.height / 2, theme.TEXT, 0.7, 0.6)


def ghost_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, -0.7, 3.2, theme.TEXT)
    hem = [(3.2, 3.8), (1.6, 2.4), (0, 3.8), (-1.6, 2.4), (-3.2, 3.8)]
    pen.polygon([(-3.2, -0.7), (3.2, -0.7), *hem], theme.TEXT)
    for x in (-1.2, 1.2):
        pen.ellipse(x, -0.7, 1.2, 1.8, looks.INSIDE)


GHOST = Prize(
    "ghost",
    "Ghost",
    "A paddle at rest catches nothing.",
    char="~",
    nature=PrizeNature.BAD,
    numbers=GhostCapsuleNumbers(seconds=20, rest_seconds=0.2),
    icon=ghost_icon,
    draw_paddle=draw_faded,
    notice="Ghost paddle: keep moving",
    on_modifiers=lambda modifiers, numbers: replace(modifiers, fade_seconds=numbers.rest_seconds),
)


def snowflake_icon(pen: Pen, colour: Colour) -> None:
    ice = mix(theme.SKY, theme.TEXT, 0.6)
    for degrees in range(0, 360, 60):
        pen.line(turned([(0, 0), (0, 3.9)], degrees), 0.6, ice)
        pen.line(turned([(-1.023, 3.347), (0, 2.3), (1.023, 3.347)], degrees), 0.45, ice)


FROZEN = Prize(
    "frozen",
    "Frozen",
    "The paddle cannot move for a second.",
    char="f",
    nature=PrizeNature.BAD,
    restarts=True,
    numbers=TimedPrizeNumbers(seconds=1),
    icon=snowflake_icon,
    paddle_colour=(0xDD, 0xF1, 0xFF),
    on_modifiers=lambda modifiers, _: replace(modifiers, frozen=True),
)


def moon_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(-1.6, 0, 3.6, theme.TEXT)
    pen.circle(0.2, -1, 3, looks.INSIDE)
    pen.circle(2.6, -1.6, 0.7, theme.AMBER)
    pen.circle(4.8, 1.2, 0.6, theme.AMBER)


DARKNESS = Prize(
    "darkness",
    "Darkness",
    "The bricks cannot be seen.",
    char="d",
    nature=PrizeNature.BAD,
    numbers=TimedPrizeNumbers(seconds=20),
    icon=moon_icon,
    hides_bricks=True,
)


CHAOS = Prize(
    "chaos",
    "Chaos",
    "Balls bounce any way.",
    char="c",
    nature=PrizeNature.BAD,
    numbers=TimedPrizeNumbers(seconds=10),
    icon=lambda pen, _: looks.scribble(pen, theme.TEXT),
    on_modifiers=lambda modifiers, _: replace(modifiers, scattering=True),
)
