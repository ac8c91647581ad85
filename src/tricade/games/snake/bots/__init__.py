"""The built-in bots. Each is made from a seed, and then called as `bot(game, seat)`."""

from collections.abc import Callable

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.bots.anti_stall import AntiStallBot
from tricade.games.snake.bots.arena_bot import ArenaBot, WarySnakeBot
from tricade.games.snake.bots.casual import CasualSnakeBot
from tricade.games.snake.bots.coiler import CasualCoilingBot, CoilingBot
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


class ByRuleSet:
    """A bot that leaves some rule sets to other bots, each of which is listed with its game."""

    def __init__(self, usual: Bot, *specialists: tuple[type[State], Bot]) -> None:
        self.usual, self.specialists = usual, specialists

    def __call__(self, game: State, seat: int) -> Command:
        bot = self.usual
        for game_class, specialist in self.specialists:
            if isinstance(game, game_class):
                bot = specialist
        # A dead snake's seat is asked if a person who was haunting the ring has left it.
        command: Command = bot(game, seat) if game.snakes[seat].alive else Command()
        return command


def easy(seed: int) -> Bot:
    in_arena = ArenaBot(NormalSnakeBot(seed), seed, slip_chance=1)
    return ByRuleSet(AntiStallBot(EasySnakeBot, seed), (ArenaGame, in_arena))


def normal(seed: int) -> Bot:
    in_arena = ArenaBot(WarySnakeBot(seed), seed, slip_chance=0.6)
    return ByRuleSet(AntiStallBot(NormalSnakeBot, seed), (ArenaGame, in_arena))


def hard(seed: int) -> Bot:
    in_arena = ArenaBot(HardSnakeBot(seed), seed, slip_chance=0.25)
    return ByRuleSet(AntiStallBot(HardSnakeBot, seed), (ArenaGame, in_arena))


def best(seed: int) -> Bot:
    usual = AntiStallBot(BoardFillingBot, seed)
    return ByRuleSet(usual, (ExpeditionState, CoilingBot(seed)), (PuzzleGame, PuzzleBot()))


def casual(seed: int) -> Bot:
    return ByRuleSet(AntiStallBot(CasualSnakeBot, seed), (ExpeditionState, CasualCoilingBot(seed)))


RIVAL_BOTS: dict[str, Callable[[int], Bot]] = {"easy": easy, "normal": normal, "hard": hard}
"""The bots that have habits in the arena."""
BOTS: dict[str, Callable[[int], Bot]] = {
    **RIVAL_BOTS,
    "best": best,
    "casual": casual,
    "random": RandomSnakeBot,
}
