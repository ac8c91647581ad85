"""Points, and what they bring: a life back, and a paddle that shrinks until the next miss."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.state import State
from tricade.games.breakout.state.parts import Streak
from tricade.games.breakout.systems import paddle


def earn(game: State, points: int) -> None:
    before = game.score
    game.score += points
    mark = game.rules.extra_life_points
    while mark and mark <= game.score:
        if mark > before:  # Only as it is passed: a later miss is not refunded.
            gain_life(game)
        mark *= 2
    if game.streak:
        _count_points(game, game.streak, points)


def listed(game: State, points: int) -> int:
    """What is paid of the points that a brick or a capsule is listed with."""
    return points * game.rules.pace.listed_points_percent // 100


def gain_life(game: State) -> None:
    if game.lives < game.rules.pace.max_lives:
        game.lives += 1
        game.announce(Kind.LIFE_GAINED, game.paddle.x, game.paddle.y, value=game.lives)


def step_for_points(game: State) -> int:
    """Which way a streak changes the paddle's size. A lost life does the opposite."""
    return +1 if game.rules.reverse_paddle else -1


def _count_points(game: State, streak: Streak, points: int) -> None:
    streak.points += points
    if streak.points >= streak.threshold and paddle.can_resize(game, step_for_points(game)):
        paddle.resize(game, step_for_points(game))
        streak.points = 0
        streak.threshold = streak.threshold * (100 + streak.rules.rise_percent) // 100


def forgive(game: State, streak: Streak) -> None:
    """A life was lost."""
    streak.points, streak.threshold = 0, streak.rules.points
    paddle.resize(game, -step_for_points(game))
