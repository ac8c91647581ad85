"""The bosses. Each ends a world, and is beaten by another kind of coil."""

from tricade.games.snake.expedition.state import Boss
from tricade.kit import Catalogue

BOSSES = Catalogue("boss", Boss, __name__)
