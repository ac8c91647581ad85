"""What a star can ask for."""

from functools import partial

from tricade.games.snake.state import State
from tricade.kit import Goal


def _own(name: str, game: State) -> int:
    count: int = getattr(game.snakes[0], name)
    return count


def _counted(kind: str, game: State) -> int:
    return game.counts.get(kind, 0)


def _turns(game: State) -> int:
    return game.snakes[0].left_turns + game.snakes[0].right_turns


def turns(most: int) -> Goal:
    return Goal(f"Turn at most {most} times", _turns, at_most=most)


def wraps(least: int) -> Goal:
    return Goal(f"Cross the edge {least} times", partial(_own, "wraps"), at_least=least)


def portals(least: int) -> Goal:
    return Goal(f"Take {least} portals", partial(_own, "portals"), at_least=least)


def at_most(most: int, kind: str, text: str) -> Goal:
    """Of something that a twist counts. The text has {} for the number."""
    return Goal(text.format(most), partial(_counted, kind), at_most=most)


def at_least(least: int, kind: str, text: str) -> Goal:
    return Goal(text.format(least), partial(_counted, kind), at_least=least)


UNHURT = Goal("Lose no life", partial(_own, "deaths"), at_most=0)
CUT_OFF = Goal("Cut a rival off", partial(_own, "kills"), at_least=1)
ROOMY = at_most(0, "cramped", "Always wake with room ahead")
ONLY_RIGHT = Goal("Never turn to your left", partial(_own, "left_turns"), at_most=0)
ONLY_LEFT = Goal("Never turn to your right", partial(_own, "right_turns"), at_most=0)
NO_WRAPS = Goal("Never cross the edge", partial(_own, "wraps"), at_most=0)
NO_PORTALS = Goal("Take no portal", partial(_own, "portals"), at_most=0)
