"""Bounces that cannot be foreseen."""

from dataclasses import replace

from tricade.games.breakout.capsules import shapes
from tricade.games.breakout.rules import Timed
from tricade.games.breakout.state import Nature, Prize
from tricade.kit.art import theme

CHAOS = Prize(
    "chaos",
    "Chaos",
    "Balls bounce any way.",
    char="c",
    nature=Nature.BAD,
    numbers=Timed(seconds=10),
    icon=lambda pen, _: shapes.scribble(pen, theme.TEXT),
    on_traits=lambda traits, _: replace(traits, scattering=True),
)
