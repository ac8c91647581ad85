"""The names and habits that the computer takes in War. They all share the bot in ../bots/."""

from collections.abc import Callable
from dataclasses import dataclass

from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Catalogue, Content


@dataclass(frozen=True, kw_only=True)
class Rival(Content[None]):
    """With no hints, it plays as the computer does where it has no name."""

    bot_hates: Callable[[State, Tank, Tank], float] = lambda game, own, other: 0.0
    """`(game, own, other)`: what to add to the appeal of a target. 100 outweighs all else."""
    bot_likes: Callable[[State, Tank, float], float] = lambda game, own, x: 0.0
    """`(game, own, x)`: what to add to the appeal of a place. 100 is as much as a fire."""
    bot_dodges: float = 0.45
    """The chance that it drives off after being hurt."""
    bot_shakes: Callable[[State, Tank], float] = lambda game, own: 1.0
    """What its errors are multiplied by."""
    bot_thrift: Callable[[State, Tank], float] = lambda game, own: 1.0
    """How dear it finds its special weapons. Below 0, it likes to spend them."""
    bot_elevation: int = 52
    """It tries the arcs that are nearest to this first."""
    bot_feels_wind: bool = True
    bot_loves: str = ""
    """What it buys whenever it can."""


NAMELESS = Rival("nameless", "Computer", "Has no habits.")
RIVALS = Catalogue("rival", Rival, f"{__name__}.cast")
