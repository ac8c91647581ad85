"""A game of Snake as plain data: game.py has the whole, and the kinds of content."""

from tricade.games.snake.state.game import Cue, InPlay, Pickup, PowerUp, State, Supply, Thing, Twist
from tricade.games.snake.state.snake import Crash, Snake

__all__ = [
    "Crash",
    "Cue",
    "InPlay",
    "Pickup",
    "PowerUp",
    "Snake",
    "State",
    "Supply",
    "Thing",
    "Twist",
]
