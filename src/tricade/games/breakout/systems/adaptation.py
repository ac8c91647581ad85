"""The paddle that adapts: it shrinks while the player does well, and grows after a miss."""

from tricade.games.breakout.state import State
from tricade.games.breakout.state.parts import Streak
from tricade.games.breakout.systems import paddle


def step_for_points(game: State) -> int:
    """Which way a streak changes the paddle's size. A lost life does the opposite."""
    return +1 if game.rules.reverse_paddle else -1


def count_points(game: State, streak: Streak, points: int) -> None:
    streak.points += points
    if streak.points >= streak.threshold and paddle.can_resize(game, step_for_points(game)):
        paddle.resize(game, step_for_points(game))
        streak.points = 0
        streak.threshold = streak.threshold * (100 + streak.rules.rise_percent) // 100


def forgive(game: State, streak: Streak) -> None:
    """A life was lost."""
    streak.points, streak.threshold = 0, streak.rules.points
    paddle.resize(game, -step_for_points(game))
