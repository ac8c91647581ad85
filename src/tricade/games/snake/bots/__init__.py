"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable
from dataclasses import dataclass

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.bots.anti_stall import AntiStallBot
from tricade.games.snake.bots.casual import CasualSnakeBot
from tricade.games.snake.bots.coiler import CasualCoilingBot, CoilingBot
from tricade.games.snake.bots.fighter import FightingBot, WarySnakeBot
from tricade.games.snake.bots.filler import BoardFillingBot
from tricade.games.snake.bots.puzzler import PuzzleBot
from tricade.games.snake.bots.rivals import (
    EasySnakeBot,
    HardSnakeBot,
    NormalSnakeBot,
    RandomSnakeBot,
)
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit import Bot


@dataclass
class ByGame:
    """A bot that leaves some kinds of game to other bots."""

    usual: Bot
    fighter: Bot | None = None
    coiler: Bot | None = None
    puzzler: Bot | None = None

    def __call__(self, game: State, seat: int) -> Command:
        if not game.snakes[seat].alive:  # A person who was haunting the ring has left this seat.
            return Command()
        specialist = None
        if isinstance(game, ArenaGame) or game.rounds:
            specialist = self.fighter
        elif isinstance(game, ExpeditionState):
            specialist = self.coiler
        elif isinstance(game, PuzzleGame):
            specialist = self.puzzler
        command: Command = (specialist or self.usual)(game, seat)
        return command


def easy(seed: int) -> Bot:
    fighter = FightingBot(NormalSnakeBot(seed), seed, slip_chance=1)
    return ByGame(AntiStallBot(EasySnakeBot, seed), fighter)


def normal(seed: int) -> Bot:
    fighter = FightingBot(WarySnakeBot(seed), seed, slip_chance=0.6)
    return ByGame(AntiStallBot(NormalSnakeBot, seed), fighter)


def hard(seed: int) -> Bot:
    fighter = FightingBot(HardSnakeBot(seed), seed, slip_chance=0.25)
    return ByGame(AntiStallBot(HardSnakeBot, seed), fighter)


def best(seed: int) -> Bot:
    usual = AntiStallBot(BoardFillingBot, seed)
    return ByGame(usual, coiler=CoilingBot(seed), puzzler=PuzzleBot())


def casual(seed: int) -> Bot:
    return ByGame(AntiStallBot(CasualSnakeBot, seed), coiler=CasualCoilingBot(seed))


RIVAL_BOTS: dict[str, Callable[[int], Bot]] = {"easy": easy, "normal": normal, "hard": hard}
"""The bots that have habits in the arena."""
BOTS: dict[str, Callable[[int], Bot]] = {
    **RIVAL_BOTS,
    "best": best,
    "casual": casual,
    "random": RandomSnakeBot,
}
