"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable
from functools import partial

from tricade.games.snake.bots import rivals
from tricade.games.snake.bots.anti_stall import AntiStallBot
from tricade.games.snake.bots.casual import CasualSnakeBot
from tricade.games.snake.bots.coiler import CasualCoilingBot, CoilingBot
from tricade.games.snake.bots.filler import BoardFillingBot
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit import Bot


class ByRuleSet:
    """A bot that coils on an expedition, and plays as another bot in Snake's other modes."""

    def __init__(self, usual: Callable[[int], Bot], coiler: type[CoilingBot], seed: int) -> None:
        self.usual, self.coiler = AntiStallBot(usual, seed), coiler(seed)

    def __call__(self, game: State, seat: int) -> Command:
        if isinstance(game, ExpeditionState):
            return self.coiler(game, seat)
        return self.usual(game, seat)


BOTS: dict[str, Callable[[int], Bot]] = {
    "easy": partial(AntiStallBot, rivals.EasySnakeBot),
    "normal": partial(AntiStallBot, rivals.NormalSnakeBot),
    "hard": partial(AntiStallBot, rivals.HardSnakeBot),
    "best": partial(ByRuleSet, BoardFillingBot, CoilingBot),
    "casual": partial(ByRuleSet, CasualSnakeBot, CasualCoilingBot),
    "random": rivals.RandomSnakeBot,
}
