"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable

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


def is_a_fight(game: State) -> bool:
    return isinstance(game, ArenaGame) or game.rounds is not None


def is_an_expedition(game: State) -> bool:
    return isinstance(game, ExpeditionState)


def is_a_puzzle(game: State) -> bool:
    return isinstance(game, PuzzleGame)


class ByGame:
    """A bot that leaves some kinds of game to other bots, each listed with a test for its kind."""

    def __init__(self, usual: Bot, *specialists: tuple[Callable[[State], bool], Bot]) -> None:
        self.usual, self.specialists = usual, specialists

    def __call__(self, game: State, seat: int) -> Command:
        bot = self.usual
        for is_its_game, specialist in self.specialists:
            if is_its_game(game):
                bot = specialist
        # A dead snake's seat is asked if a person who was haunting the ring has left it.
        command: Command = bot(game, seat) if game.snakes[seat].alive else Command()
        return command


def easy(seed: int) -> Bot:
    fighter = FightingBot(NormalSnakeBot(seed), seed, slip_chance=1)
    return ByGame(AntiStallBot(EasySnakeBot, seed), (is_a_fight, fighter))


def normal(seed: int) -> Bot:
    fighter = FightingBot(WarySnakeBot(seed), seed, slip_chance=0.6)
    return ByGame(AntiStallBot(NormalSnakeBot, seed), (is_a_fight, fighter))


def hard(seed: int) -> Bot:
    fighter = FightingBot(HardSnakeBot(seed), seed, slip_chance=0.25)
    return ByGame(AntiStallBot(HardSnakeBot, seed), (is_a_fight, fighter))


def best(seed: int) -> Bot:
    usual = AntiStallBot(BoardFillingBot, seed)
    return ByGame(usual, (is_an_expedition, CoilingBot(seed)), (is_a_puzzle, PuzzleBot()))


def casual(seed: int) -> Bot:
    return ByGame(AntiStallBot(CasualSnakeBot, seed), (is_an_expedition, CasualCoilingBot(seed)))


RIVAL_BOTS: dict[str, Callable[[int], Bot]] = {"easy": easy, "normal": normal, "hard": hard}
"""The bots that have habits in the arena."""
BOTS: dict[str, Callable[[int], Bot]] = {
    **RIVAL_BOTS,
    "best": best,
    "casual": casual,
    "random": RandomSnakeBot,
}
