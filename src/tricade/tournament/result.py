"""The result of one game between bots, as `sim`, `contest` and `tricade.tournament` report it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tricade.session.seats import ThinkingTime

LIMIT, FORFEIT = "limit", "forfeit"
"""The reasons for the end of a game that the referee stopped: its tick limit, or a bot's error."""
JSON_KEYS = ("game", "mode", "seed", "ticks", "seconds", "scores", "winners", "reason", "stats")


class Forfeit(NamedTuple):
    """The error by which the bot in one seat lost a game."""

    seat: int
    summary: str
    traceback: str


@dataclass(frozen=True, slots=True)
class Result:
    """How a game between bots ended. Each list is by seat, and `seconds` is game time."""

    game: str
    mode: str
    seed: int
    ticks: int
    seconds: float
    scores: list[int]
    winners: list[int]
    reason: str
    stats: dict[str, Any]
    players: list[str]
    thinking: list[ThinkingTime]
    failures: tuple[Forfeit, ...] = ()
    """One forfeit for each bot that failed in the last tick."""
    stars: int | None = None
    """The number of a challenge's goals that the first seat met. None outside a challenge."""
    causes: tuple[str, ...] = ()
    """A sentence on why a user's bot lost. It is "" for one that did not, and for other seats."""

    @property
    def failure(self) -> Forfeit | None:
        """The first forfeit, if a bot failed."""
        return self.failures[0] if self.failures else None

    def has_forfeited(self, seat: int) -> bool:
        return any(forfeit.seat == seat for forfeit in self.failures)

    def json_line(self, *more_keys: str) -> dict[str, Any]:
        """Return the fields that `sim --json` prints for a game."""
        return {key: getattr(self, key) for key in (*JSON_KEYS, *more_keys)}
