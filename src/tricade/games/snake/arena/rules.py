"""The arena's tuning numbers."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.rules import Rules, Seconds
from tricade.kit import bounds

Segments = Annotated[int, bounds(0, 999)]


@dataclass(frozen=True)
class StakesRules:
    """What a kill and the crown are worth, in segments."""

    kill_growth: Segments = 5
    crown_length: Segments = 20
    """The least length at which the longest snake takes the crown."""
    crown_lead: Segments = 3
    """The segments by which a snake must pass the crown's wearer, so that it does not flicker."""
    first_bounty: Segments = 10
    bounty_seconds: Annotated[float, bounds(0.1, 600)] = 1.5
    """Seconds for which the crown must be worn to add one to its bounty."""
    max_bounty: Segments = 40
    fame_a_kill: Segments = 2
    """What a kill adds to a snake's fame, which is the extra length that it comes back with."""
    fame_seconds: Annotated[float, bounds(0.1, 600)] = 2
    """Seconds for which the crown must be worn to add one to its wearer's fame."""
    max_fame: Segments = 50
    cells_a_morsel: Annotated[int, bounds(1, 99)] = 2
    """The cells of a wreck for each morsel, which is an apple with a share of its length."""
    morsel_seconds: Seconds = 9
    """Seconds after which a morsel fades. Without that, the board would fill up with snakes."""


@dataclass(frozen=True)
class ArenaRules(Rules):
    """Snake's rules, with the arena's stakes."""

    revision: Annotated[int, bounds(1, 1000)] = 2
    """The version of the arena's rules, which is separate from that of Snake's other modes."""
    stakes: StakesRules = StakesRules()
