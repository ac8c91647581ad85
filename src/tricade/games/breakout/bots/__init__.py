"""The built-in players. They use `move` only, so none is quicker than a key."""

from collections.abc import Callable

from tricade.games.breakout.bots.best import Best
from tricade.games.breakout.bots.simple import Casual, Random
from tricade.kit import Bot

BOTS: dict[str, Callable[[int], Bot]] = {"random": Random, "casual": Casual, "best": Best}
