"""The one ranking of bots, for tournaments and contests alike.

Every two players of a game are compared: a win is a point, and a draw is half of one. In a game for
one, players are compared on the same seed, and the mean score ranks them.
"""

import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tricade.session.seats import ThinkingTime
from tricade.tournament.intervals import mean_margin, rate_interval
from tricade.tournament.result import LIMIT, Result

Verdict = Literal["won", "drawn", "lost"]


class Performance(NamedTuple):
    """How well one player did in one game. The greater wins, and the first field matters most."""

    has_finished: bool
    is_winner: bool = False
    score: int = 0

    @classmethod
    def of(cls, result: Result, seat: int) -> "Performance":
        if result.has_forfeited(seat):
            return cls(has_finished=False)
        if len(result.scores) == 1:
            return cls(True, score=result.scores[seat])
        is_duel = len(result.scores) == 2  # Then the game's own draw stands, whatever the scores.
        return cls(True, seat in result.winners, 0 if is_duel else result.scores[seat])

    def against(self, theirs: "Performance") -> Verdict:
        if not self.has_finished or self < theirs:
            return "lost"
        return "won" if self > theirs else "drawn"


@dataclass
class WinLossRecord:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float:
        """The share of all possible points that was won, from 0 to 1."""
        return (self.wins + self.draws / 2) / max(1, self.wins + self.draws + self.losses)

    def add(self, verdict: Verdict) -> None:
        self.wins += verdict == "won"
        self.draws += verdict == "drawn"
        self.losses += verdict == "lost"


@dataclass
class Standing:
    """One player's row in the standings: its rank, and its totals over all its games."""

    name: str
    is_solo: bool
    can_play: bool = True
    rank: int = 0
    games: int = 0
    games_won: int = 0
    games_at_limit: int = 0
    forfeits: int = 0
    thinking: ThinkingTime = field(default_factory=ThinkingTime)
    record: WinLossRecord = field(default_factory=WinLossRecord)
    against: dict[str, WinLossRecord] = field(default_factory=lambda: defaultdict(WinLossRecord))
    scores_by_seed: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    samples: set[tuple[frozenset[str], int]] = field(default_factory=set)
    """Each group of players and seed. A group's games on one seed are alike, so count as one."""

    def add(self, result: Result, seat: int) -> None:
        has_forfeited, thinking = result.has_forfeited(seat), result.thinking[seat]
        self.games += 1
        self.games_won += seat in result.winners
        self.games_at_limit += result.reason == LIMIT
        self.forfeits += has_forfeited
        self.thinking.calls += thinking.calls
        self.thinking.seconds += thinking.seconds
        self.thinking.longest = max(self.thinking.longest, thinking.longest)
        score = 0 if self.is_solo and has_forfeited else result.scores[seat]
        self.scores_by_seed[result.seed].append(score)
        self.samples.add((frozenset(result.players), result.seed))

    @property
    def mean_score(self) -> float:
        return sum(map(sum, self.scores_by_seed.values())) / max(1, self.games)

    @property
    def score_margin(self) -> float | None:
        """Half the width of the mean score's 95% interval. None with fewer than two seeds."""
        means = [statistics.fmean(scores) for scores in self.scores_by_seed.values()]
        return mean_margin(means) if len(means) > 1 else None

    @property
    def figure(self) -> float:
        """The number that ranks the player: the share of points, or alone the mean score."""
        return self.mean_score if self.is_solo else self.record.share

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% confidence interval of `figure`, once there are enough games for one."""
        if not self.is_solo:
            return rate_interval(self.figure, len(self.samples)) if self.games else None
        margin = self.score_margin
        return None if margin is None else (self.figure - margin, self.figure + margin)

    @property
    def score_text(self) -> str:
        margin = self.score_margin
        return f"{self.mean_score:,.1f}" + ("" if margin is None else f" ± {margin:,.1f}")

    @property
    def figure_text(self) -> str:
        return self.score_text if self.is_solo else self.share_text(self.figure)

    def share_text(self, share: float) -> str:
        low, high = rate_interval(share, len(self.samples))
        return f"{share:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def rank(results: Iterable[Result], known: Iterable[Standing] = ()) -> list[Standing]:
    """Return the standings, best first. The `known` ones are filled in, and listed in any case."""
    standings = {standing.name: standing for standing in known}
    meetings: dict[int, list[tuple[Standing, Performance]]] = defaultdict(list)
    for result in results:
        is_solo = len(result.scores) == 1
        for seat, name in enumerate(result.players):
            if name not in standings:
                standings[name] = Standing(name, is_solo)
            standings[name].add(result, seat)
            meetings[result.seed].append((standings[name], Performance.of(result, seat)))
        if not is_solo:
            _compare(meetings.pop(result.seed))
    for on_one_seed in meetings.values():
        _compare(on_one_seed)

    def sort_key(standing: Standing) -> tuple[bool, float, float]:
        return standing.can_play, standing.figure, standing.mean_score

    ranking = sorted(standings.values(), key=sort_key, reverse=True)
    keys = [sort_key(standing) for standing in ranking]
    for standing, key in zip(ranking, keys, strict=True):
        standing.rank = keys.index(key) + 1  # Players who are level share a rank.
    return ranking


def _compare(players: list[tuple[Standing, Performance]]) -> None:
    for (standing, mine), (rival, theirs) in itertools.permutations(players, 2):
        standing.record.add(mine.against(theirs))
        standing.against[rival.name].add(mine.against(theirs))
