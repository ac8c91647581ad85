"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable
from functools import partial

from tricade.games.snake.bots import rivals
from tricade.games.snake.bots.anti_stall import AntiStallBot
from tricade.games.snake.bots.casual import CasualSnakeBot
from tricade.games.snake.bots.filler import BoardFillingBot
from tricade.kit import Bot

BOTS: dict[str, Callable[[int], Bot]] = {
    "easy": partial(AntiStallBot, rivals.EasySnakeBot),
    "normal": partial(AntiStallBot, rivals.NormalSnakeBot),
    "hard": partial(AntiStallBot, rivals.HardSnakeBot),
    "best": partial(AntiStallBot, BoardFillingBot),
    "casual": partial(AntiStallBot, CasualSnakeBot),
    "random": rivals.RandomSnakeBot,
}
