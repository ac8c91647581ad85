"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable
from functools import partial

from tricade.games.snake.bots.casual import Casual
from tricade.games.snake.bots.filler import Filler
from tricade.games.snake.bots.patience import Impatient
from tricade.games.snake.bots.rivals import Easy, Hard, Normal, Random
from tricade.kit import Bot

BOTS: dict[str, Callable[[int], Bot]] = {
    "easy": partial(Impatient, Easy),
    "normal": partial(Impatient, Normal),
    "hard": partial(Impatient, Hard),
    "best": partial(Impatient, Filler),
    "casual": partial(Impatient, Casual),
    "random": Random,
}
