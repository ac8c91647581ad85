"""Points, and the lives that they bring back."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.state import State
from tricade.games.breakout.systems import adaptation


def earn(game: State, points: int) -> None:
    before = game.score
    game.score += points
    mark = game.rules.extra_life_points
    while mark and mark <= game.score:
        if mark > before:  # Only as it is passed: a later miss is not refunded.
            gain_life(game)
        mark *= 2
    if game.streak:
        adaptation.count_points(game, game.streak, points)


def listed(game: State, points: int) -> int:
    """What is paid of the points that a brick or a capsule is listed with."""
    return points * game.rules.pace.listed_points_percent // 100


def gain_life(game: State) -> None:
    if game.lives < game.rules.pace.max_lives:
        game.lives += 1
        game.announce(Kind.LIFE_GAINED, game.paddle.x, game.paddle.y, game.lives)
