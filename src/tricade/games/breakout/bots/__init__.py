"""The built-in players. They use `move` only, so none is quicker than a key."""

from tricade.games.breakout.bots.best import Best
from tricade.games.breakout.bots.simple import Casual, Random

BOTS = {"random": Random, "casual": Casual, "best": Best}
