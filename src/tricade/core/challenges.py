"""Reasons to come back: challenges with three stars each, in series, and a game for each day."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from tricade.core.content import VALID_ID, Content
from tricade.core.errors import BadInput, quoted
from tricade.core.rng import Rng

STARS = 3
OPEN_AT_ONCE = 2
"""Unfinished challenges of a series, so that one hard one never blocks the way."""


@dataclass(frozen=True)
class Goal:
    """A number that the finished game must have reached, or kept within."""

    text: str
    count: Callable[[Any], float]
    """`count(game)`. It never falls during a game, so a limit that is passed is lost for good."""
    at_least: float | None = None
    at_most: float | None = None
    in_seconds: bool = False
    """Whether to show it as a clock."""

    def is_met(self, game: Any) -> bool:
        return not self.is_lost(game) and self.count(game) >= (self.at_least or 0)

    def is_lost(self, game: Any) -> bool:
        return self.at_most is not None and self.count(game) > self.at_most


def _seconds(game: Any) -> float:
    return float(game.tick / game.tick_rate)


def within(seconds: int) -> Goal:
    """A time limit, for a game that counts its ticks in `tick`."""
    text = f"Finish within {seconds // 60}:{seconds % 60:02}"
    return Goal(text, _seconds, at_most=seconds, in_seconds=True)


def has_won(game: Any) -> bool:
    return game.outcome is not None and 0 in game.outcome.winners


@dataclass(frozen=True)
class Challenge:
    """The player sits in seat 0, and finishes it by winning."""

    id: str
    title: str
    mode: str
    """The mode whose rules these are a variation of."""
    rules: Any
    finish: str
    """What the first star asks for, in words."""
    extras: tuple[Goal, Goal]
    """The other two. They count only in a game that is finished."""
    rivals: tuple[str, ...] = ()
    """A bot's name for each further seat."""
    about: str = ""
    """One sentence, for its series' map."""
    emblem: Content[Any] | None = None
    """What it is about, such as a rival. The map shows its icon."""
    chapter: str = ""
    """The name of a run of challenges that belong together. The map shows it on the first."""

    def __post_init__(self) -> None:
        if not VALID_ID.fullmatch(self.id):
            raise BadInput(f"a challenge's id is like 'first_steps', not {quoted(self.id)}")
        if len(self.extras) != STARS - 1:
            raise BadInput(f"{self.id}: a challenge has two extras, not {len(self.extras)}")

    @property
    def goals(self) -> tuple[Goal, ...]:
        return Goal(self.finish, has_won, at_least=1), *self.extras

    def stars(self, game: Any) -> set[int]:
        """The places of the goals that this game has met."""
        met = {place for place, goal in enumerate(self.goals) if goal.is_met(game)}
        return met if has_won(game) else set()


@dataclass(frozen=True)
class Series:
    id: str
    title: str
    about: str
    challenges: tuple[Challenge, ...]
    follows: str = ""
    """A mode with a level for each of these challenges. What was reached there is open here."""
    is_mode: str = ""
    """A mode whose card plays the next of these challenges, and leads to their map."""

    def open_ones(self, finished: Collection[str], reached: int = 0) -> list[Challenge]:
        coming = [each.id for each in self.challenges if each.id not in finished][:OPEN_AT_ONCE]
        return [
            each
            for number, each in enumerate(self.challenges, 1)
            if each.id in finished or each.id in coming or number <= reached
        ]


class DailyScore(NamedTuple):
    """A daily's result: a number of which more is better, and the same in words."""

    merit: float
    text: str


def by_points(game: Any) -> DailyScore:
    points = game.scores[0]
    return DailyScore(points, f"{points:,} point{'' if points == 1 else 's'}")


class DailyGame(NamedTuple):
    """One day's game."""

    mode: str
    rules: Any
    rule: str
    """What is special about it, in a sentence."""


@dataclass(frozen=True)
class DailySpec:
    make: Callable[[Rng], DailyGame] | None = None
    """From a generator that the date has seeded. By default, a mode's own rules."""
    par_bot: str = "best"
    """The par is its result on the day's seed, so it should be a middling one."""
    standing: Callable[[Any], DailyScore] = by_points
