"""The types that declare a game's challenges, their three stars each, and its daily game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from tricade.core.content import VALID_ID, Content
from tricade.core.errors import BadInput, quoted
from tricade.core.rng import Rng

STARS = 3
MAX_UNFINISHED = 2
"""How many unfinished challenges of a series are unlocked, so one hard one never blocks it."""


@dataclass(frozen=True)
class Goal:
    """A condition for a star: a count that the finished game must have reached, or kept within."""

    text: str
    count: Callable[[Any], float]
    """A function that counts something in a game. Only taking a move back may lower it."""
    at_least: float | None = None
    at_most: float | None = None
    in_seconds: bool = False
    """Whether the count is a time, shown as minutes and seconds."""

    def is_met(self, game: Any) -> bool:
        return not self.is_lost(game) and self.count(game) >= (self.at_least or 0)

    def is_lost(self, game: Any) -> bool:
        return self.at_most is not None and self.count(game) > self.at_most


def _seconds(game: Any) -> float:
    return float(game.tick / game.tick_rate)


def within(seconds: int) -> Goal:
    """Return a goal that is a time limit, for a game that counts its ticks in `tick`."""
    text = f"Finish within {seconds // 60}:{seconds % 60:02}"
    return Goal(text, _seconds, at_most=seconds, in_seconds=True)


def has_won(game: Any) -> bool:
    return game.outcome is not None and 0 in game.outcome.winners


@dataclass(frozen=True)
class Challenge:
    """A fixed game for up to three stars. The player takes seat 0, and finishes it by winning."""

    id: str
    title: str
    mode: str
    """The name of the mode whose rules the challenge varies."""
    rules: Any
    finish: str
    """The text of the first star's goal, which is to win."""
    extras: tuple[Goal, Goal]
    """The goals of the second and third stars, which count only in a game that is won."""
    rivals: tuple[str, ...] = ()
    """The name of the bot in each seat after the player's."""
    about: str = ""
    """A sentence that describes the challenge on its series' map."""
    emblem: Content[Any] | None = None
    """The piece of content, such as a rival, whose icon marks the challenge on the map."""
    chapter: str = ""
    """The title of a group of consecutive challenges. The map shows it on the group's first."""
    is_timed: bool = True
    """Whether the quickest finish is shown as a record. In a puzzle, time means nothing."""

    def __post_init__(self) -> None:
        if not VALID_ID.fullmatch(self.id):
            raise BadInput(f"a challenge's id is like 'first_steps', not {quoted(self.id)}")
        if len(self.extras) != STARS - 1:
            raise BadInput(f"{self.id}: a challenge has two extras, not {len(self.extras)}")

    @property
    def goals(self) -> tuple[Goal, ...]:
        return Goal(self.finish, has_won, at_least=1), *self.extras

    def stars(self, game: Any) -> set[int]:
        """Return the indices of the goals that a game has met: none unless the player has won."""
        met = {index for index, goal in enumerate(self.goals) if goal.is_met(game)}
        return met if has_won(game) else set()


@dataclass(frozen=True)
class Series:
    """A sequence of challenges, which are unlocked in order and shown on a map."""

    id: str
    title: str
    about: str
    challenges: tuple[Challenge, ...]
    follows: str = ""
    """The name of a mode with one level per challenge. Reaching a level unlocks its challenge."""
    is_mode: str = ""
    """The name of a mode whose card plays the series' next challenge, and leads to its map."""

    def unlocked(self, finished: Collection[str], reached: int = 0) -> list[Challenge]:
        upcoming = [each for each in self.challenges if each.id not in finished][:MAX_UNFINISHED]
        opened = {*finished, *(each.id for each in [*upcoming, *self.challenges[:reached]])}
        return [each for each in self.challenges if each.id in opened]


class DailyScore(NamedTuple):
    """The result of a daily game: a number of which more is better, and the same in words."""

    merit: float
    text: str


def by_points(game: Any) -> DailyScore:
    points = game.scores[0]
    return DailyScore(points, f"{points:,} point{'' if points == 1 else 's'}")


class DailyGame(NamedTuple):
    """The mode and rules of one date's daily game."""

    mode: str
    rules: Any
    rule: str
    """A sentence that says what is special about the day's game."""


@dataclass(frozen=True)
class DailySpec:
    make: Callable[[Rng], DailyGame] | None = None
    """A function from a date's seeded generator to its game. None plays the default mode."""
    par_bot: str = "best"
    """The name of the bot whose result on the day's seed is the par. Choose a middling one."""
    standing: Callable[[Any], DailyScore] = by_points
