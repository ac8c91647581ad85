"""The goals that earn a challenge's extra stars."""

from functools import partial

from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.state import State
from tricade.kit import Goal


def _player_stat(name: str, game: State) -> int:
    count: int = getattr(game.snakes[0], name)
    return count


def _counted(kind: str, game: State) -> int:
    return game.counts.get(kind, 0)


def _moves(game: PuzzleGame) -> int:
    return game.move_total


def _hits(game: ExpeditionState) -> int:
    return game.expedition.hits


def moves(limit: int) -> Goal:
    return Goal(f"At most {limit} moves", _moves, at_most=limit)


def wraps(minimum: int) -> Goal:
    return Goal(f"Cross the edge {minimum} times", partial(_player_stat, "wraps"), at_least=minimum)


def portals(minimum: int) -> Goal:
    return Goal(f"Take {minimum} portals", partial(_player_stat, "portals"), at_least=minimum)


def at_most(limit: int, kind: str, text: str) -> Goal:
    """Return a goal of at most `limit` counted events of a kind. `text` has {} for the number."""
    return Goal(text.format(limit), partial(_counted, kind), at_most=limit)


def at_least(minimum: int, kind: str, text: str) -> Goal:
    return Goal(text.format(minimum), partial(_counted, kind), at_least=minimum)


UNHURT = Goal("Lose no life", partial(_player_stat, "deaths"), at_most=0)
UNTOUCHED = Goal("Take no hit", _hits, at_most=0)
ROOMY = at_most(0, "cramped", "Always wake with room ahead")
ONLY_RIGHT = Goal("Never turn to your left", partial(_player_stat, "left_turns"), at_most=0)
ONLY_LEFT = Goal("Never turn to your right", partial(_player_stat, "right_turns"), at_most=0)
NO_WRAPS = Goal("Never cross the edge", partial(_player_stat, "wraps"), at_most=0)
NO_PORTALS = Goal("Take no portal", partial(_player_stat, "portals"), at_most=0)
