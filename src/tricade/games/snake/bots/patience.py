"""What keeps a bot from circling for ever."""

from collections.abc import Callable

from tricade.games.snake.bots.search import NEVER, options, steps_to
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit import Rng

RESTLESS_LAPS = 2
"""Laps of the board's edge without a meal for anyone, after which a stand-off is likely."""
DASH_CHANCE = 0.3
DESPERATE_TOURS = 4
"""Tours of every cell without a meal, after which it makes for the food whatever is in the way."""


class Impatient:
    """Plays as its bot does for as long as somebody is eating."""

    def __init__(self, make: Callable[[int], Callable[[State, int], Command]], seed: int) -> None:
        self.bot = make(seed)
        self.rng = Rng.stream(seed, "snake patience")
        self.progress: object = None
        self.idle_moves = 0

    def __call__(self, game: State, seat: int) -> Command:
        command = self._choose(game, seat)
        for twist in game.twists:
            command = twist.bot_adds(game, game.snakes[seat], command)
        return command

    def _choose(self, game: State, seat: int) -> Command:
        me, board, command = game.snakes[seat], game.board, self.bot(game, seat)
        progress = (game.level, game.eaten, me.deaths)
        self.idle_moves = self.idle_moves + 1 if progress == self.progress else 0
        self.progress = progress
        ways = options(game, me)
        if self.idle_moves <= DESPERATE_TOURS * len(board.floor):
            restless = self.idle_moves > RESTLESS_LAPS * 2 * (board.width + board.height)
            # Two who keep clear of each other's heads both leave an apple. By chance, one dares.
            ways = {way: cell for way, cell in ways.items() if cell in game.food}
            if not (restless and len(game.snakes) > 1 and self.rng.chance(DASH_CHANCE)):
                return command
        steps = steps_to(game, game.sought(seat), seat)
        nearest = min(ways, key=lambda way: steps.get(ways[way], NEVER), default=command.turn)
        return Command(nearest)
