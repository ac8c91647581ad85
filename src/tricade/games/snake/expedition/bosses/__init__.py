"""The bosses. Each ends a world, and is beaten by another kind of coil."""

from tricade.games.snake.expedition.state import LairBoss
from tricade.kit import Catalogue

BOSSES = Catalogue("boss", LairBoss, __name__)
