"""Breakout's built-in bots. They never use `target`, so none is quicker than a key."""

from collections.abc import Callable

from tricade.games.breakout.bots.best import BestPaddleBot
from tricade.games.breakout.bots.simple import CasualPaddleBot, RandomPaddleBot
from tricade.kit import Bot

BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomPaddleBot,
    "casual": CasualPaddleBot,
    "best": BestPaddleBot,
}
