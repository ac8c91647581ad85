"""The gifts that doors lead to. Each changes how the snake hunts, coils or survives."""

from tricade.games.snake.expedition.state import Gift
from tricade.kit import Catalogue

GIFTS = Catalogue("gift", Gift, __name__)
