"""The bot that stands in for a person when challenges are tuned."""

from tricade.games.snake.bots.rivals import NormalSnakeBot
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.systems.places import free_ahead
from tricade.kit import Rng

REACTION_SECONDS = 0.25
TIMING_SECONDS = 0.03
"""The standard deviation of a key press's timing. Half a move late misses the cell."""


class CasualSnakeBot:
    """A bot that plays as `normal`, but is slow to see a new apple and sometimes turns late."""

    def __init__(self, seed: int) -> None:
        self.planner = NormalSnakeBot(seed)
        self.rng = Rng.stream(seed, "snake casual")
        self.eaten = 0
        self.looking_until = 0.0
        self.last_tick = 0

    def __call__(self, game: State, seat: int) -> Command:
        me, wanted = game.snakes[seat], self.planner(game, seat)
        move_seconds, self.last_tick = (game.tick - self.last_tick) / game.tick_rate, game.tick
        if me.apples != self.eaten and me.moved_at:  # A paused snake's player has time to look.
            self.looking_until = game.tick + (REACTION_SECONDS - move_seconds) * game.tick_rate
        self.eaten = me.apples
        if wanted.turn in (None, me.heading):
            return wanted
        if game.tick < self.looking_until and free_ahead(game, me.body[0], me.heading, 2) == 2:
            return Command()
        return Command() if move_seconds > 0 and is_late(self.rng, move_seconds) else wanted


def is_late(rng: Rng, move_seconds: float) -> bool:
    """Return whether a key is pressed so late that it misses its move."""
    return rng.normal(TIMING_SECONDS) > move_seconds / 2
