"""The creatures that a coil catches. Each has its habits and its picture. Begin with beetle.py."""

from tricade.games.snake.expedition.state import Species
from tricade.kit import Catalogue

CREATURES = Catalogue("creature", Species, __name__)
