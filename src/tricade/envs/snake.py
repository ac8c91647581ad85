"""Snake for Gymnasium. A step is one move of the agent's snake."""

from typing import Any

from gymnasium import spaces

from tricade.catalog import PathLike
from tricade.envs.base import Info, Observation, SoloEnv, Step, chosen
from tricade.envs.snake_sight import Sight
from tricade.games.snake import Command, Direction
from tricade.games.snake.game import SnakeGame

ACTIONS = {action: Command(way) for action, way in enumerate(Direction)}
"""Up, down, left and right."""


def merit(game: SnakeGame, seat: int) -> int:
    """A reward is the change in this: one for a point, a life or the win."""
    snake = game.snakes[seat]
    won = game.outcome is not None and seat in game.outcome.winners
    return snake.score + snake.lives + won


class SnakeEnv(SoloEnv):
    def __init__(
        self,
        mode: str | None = None,
        render_mode: str | None = None,
        opponent: PathLike = "normal",
        **options: Any,
    ) -> None:
        super().__init__("snake", mode, render_mode, options)
        self._oppose(opponent)
        self._sight = Sight(self._rules, 0)
        self.metadata = {**self.metadata, "render_fps": self._rules.speed}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = self._sight.space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed)
        game = self.match.game
        self._rivals = self._opponents() if len(game.snakes) > 1 else None
        self._merit = merit(game, 0)
        self._sight.redraw(game)
        return self._sight.observe(game), {}

    def step(self, action: Any) -> Step:
        commands, step, match = {0: chosen(ACTIONS, action)}, self._stepper(), self.match
        game = match.game
        own = game.snakes[0]
        over = game.outcome is not None or not own.lives
        while not over:
            if self._rivals:
                commands |= {
                    seat: self._rivals.command(match, seat) for seat in game.acting if seat
                }
            self._sight.follow(game, step(commands))
            over = game.outcome is not None or not own.lives
            if 0 in game.acting:
                break
        before, self._merit = self._merit, merit(game, 0)
        info = self._ending(0) if over else {}
        return self._sight.observe(game), float(self._merit - before), over, False, info
