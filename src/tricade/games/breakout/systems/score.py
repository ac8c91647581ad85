"""Points, and what they lead to: extra lives, and a paddle that shrinks until the next miss."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.state import State
from tricade.games.breakout.state.parts import AdaptivePaddleState
from tricade.games.breakout.systems import paddle


def earn(game: State, points: int) -> None:
    before = game.score
    game.score += points
    mark = game.rules.extra_life_points
    while mark and mark <= game.score:
        if mark > before:  # Each mark pays once, so a later miss is not refunded.
            gain_life(game)
        mark *= 2
    if game.adaptation:
        _count_points(game, game.adaptation, points)


def scale_points(game: State, points: int) -> int:
    """Return what this difficulty pays for a brick or a capsule that is listed with some points."""
    return points * game.rules.preset.listed_points_percent // 100


def gain_life(game: State) -> None:
    if game.lives < game.rules.preset.max_lives:
        game.lives += 1
        game.announce(EventKind.LIFE_GAINED, game.paddle.x, game.paddle.y, value=game.lives)


def resize_step(game: State) -> int:
    """Return how points change the paddle's size: +1 or -1. A lost life does the opposite."""
    return +1 if game.rules.reverse_paddle else -1


def _count_points(game: State, adaptation: AdaptivePaddleState, points: int) -> None:
    adaptation.points += points
    if adaptation.points >= adaptation.threshold and paddle.can_resize(game, resize_step(game)):
        paddle.resize(game, resize_step(game))
        adaptation.points = 0
        adaptation.threshold = adaptation.threshold * (100 + adaptation.rules.rise_percent) // 100


def reset_adaptation(game: State, adaptation: AdaptivePaddleState) -> None:
    """Restart the count of points and change the paddle's size back, after a lost life."""
    adaptation.points, adaptation.threshold = 0, adaptation.rules.points
    paddle.resize(game, -resize_step(game))
