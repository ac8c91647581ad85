"""A wrapper that keeps a bot from circling for ever."""

from collections.abc import Callable

from tricade.games.snake.bots.search import NEVER, options, steps_to
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit import Rng

STAND_OFF_LAPS = 2
"""Laps of the board's edge with no apple eaten, after which a stand-off is likely."""
DASH_CHANCE = 0.3
MAX_IDLE_TOURS = 4
"""Moves per floor cell with no apple eaten, after which a bot heads for one at any risk."""


class AntiStallBot:
    """A bot that plays as the one it wraps until nobody has eaten for too long."""

    def __init__(self, make: Callable[[int], Callable[[State, int], Command]], seed: int) -> None:
        self.bot = make(seed)
        self.rng = Rng.stream(seed, "snake patience")
        self.progress: object = None
        self.idle_moves = 0

    def __call__(self, game: State, seat: int) -> Command:
        command = self._choose(game, seat)
        for twist in game.twists:
            command = twist.bot_command(game, game.snakes[seat], command)
        return command

    def _choose(self, game: State, seat: int) -> Command:
        me, board, command = game.snakes[seat], game.board, self.bot(game, seat)
        progress = (game.level, game.eaten, me.deaths)
        self.idle_moves = self.idle_moves + 1 if progress == self.progress else 0
        self.progress = progress
        ways = options(game, me)
        if self.idle_moves <= MAX_IDLE_TOURS * len(board.floor):
            is_stand_off = self.idle_moves > STAND_OFF_LAPS * 2 * (board.width + board.height)
            # Two bots that avoid each other's heads both leave an apple, so one dashes at random.
            ways = {way: cell for way, cell in ways.items() if cell in game.food}
            if not (is_stand_off and len(game.snakes) > 1 and self.rng.chance(DASH_CHANCE)):
                return command
        steps = steps_to(game, game.sought(seat), seat)
        nearest = min(ways, key=lambda way: steps.get(ways[way], NEVER), default=command.turn)
        return Command(nearest)
