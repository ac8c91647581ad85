"""From the games to the standings."""

import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tricade.contest.entries import Entry
from tricade.contest.venue import Part, Report
from tricade.tournament.standings import mean_margin, rate_interval


class Merit(NamedTuple):
    """Of two games, or two parts in one, the greater has won. The first field matters most."""

    has_finished: bool
    is_winner: bool = False
    score: int = 0


class Game(NamedTuple):
    """As one entry played it."""

    report: Report
    seat: int

    @property
    def part(self) -> Part:
        return self.report.parts[self.seat]

    @property
    def score(self) -> int:
        score: int = self.report.line["scores"][self.seat]
        return score

    @property
    def merit(self) -> Merit:
        line = self.report.line
        if self.part.fault:
            return Merit(has_finished=False)
        if len(self.report.parts) == 1:
            return Merit(True, score=self.score)
        is_duel = len(line["scores"]) == 2  # Then the game's own draw stands, whatever the scores.
        return Merit(True, self.seat in line["winners"], 0 if is_duel else self.score)

    def verdict(self, theirs: "Game") -> Literal["won", "drawn", "lost"]:
        if self.part.fault or self.merit < theirs.merit:
            return "lost"
        return "won" if self.merit > theirs.merit else "drawn"


@dataclass
class Record:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """Of the points: 1 for a win, and a half for a draw."""
        return (self.wins + self.draws / 2) / max(1, self.games)

    def add(self, mine: Game, theirs: Game) -> None:
        verdict = mine.verdict(theirs)
        self.wins += verdict == "won"
        self.draws += verdict == "drawn"
        self.losses += verdict == "lost"


@dataclass
class Standing:
    entry: Entry
    is_solo: bool
    refusal: Part | None
    """Its check, if it failed that."""
    rank: int = 0
    games: list[Game] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    against: dict[str, Record] = field(default_factory=lambda: defaultdict(Record))

    @property
    def forfeits(self) -> list[Game]:
        return [game for game in self.games if game.part.fault]

    @property
    def scores(self) -> list[int]:
        """Alone, a game that was forfeited scores nothing."""
        return [0 if self.is_solo and game.part.fault else game.score for game in self.games]

    @property
    def mean_score(self) -> float:
        return statistics.fmean(self.scores or [0])

    @property
    def figure(self) -> float:
        """What it is ranked by."""
        return self.mean_score if self.is_solo else self.record.share

    @property
    def interval(self) -> tuple[float, float] | None:
        """95%. Two games of one pair on one seed are alike, so together they are one sample."""
        if not self.is_solo and self.games:
            samples = {(frozenset(g.report.bout.entries), g.report.bout.seed) for g in self.games}
            return rate_interval(self.record.share, len(samples))
        if len(self.games) < 2:
            return None
        margin = mean_margin(self.scores)
        return self.mean_score - margin, self.mean_score + margin

    @property
    def figure_text(self) -> str:
        low, high = self.interval or (self.figure, self.figure)
        if not self.is_solo:
            return f"{self.figure:.0%} ({100 * low:.0f}-{100 * high:.0f})"
        return f"{self.figure:,.1f}" + (f" ± {(high - low) / 2:,.1f}" if self.interval else "")

    @property
    def slowest_ms(self) -> float:
        return 1000 * max((game.part.thinking.longest for game in self.games), default=0)

    @property
    def remark(self) -> str:
        """Why it could not play, or why it forfeited most often."""
        parts = [self.refusal] if self.refusal else [game.part for game in self.forfeits]
        faults = [part.fault for part in parts if part.fault]
        return statistics.mode(fault.summary for fault in faults) if faults else ""


def standings(
    entries: Sequence[Entry], refused: Mapping[str, Part], reports: Sequence[Report], is_solo: bool
) -> list[Standing]:
    """The best first. Entries that are level share a rank."""
    by_slug = {entry.slug: Standing(entry, is_solo, refused.get(entry.slug)) for entry in entries}
    for report in reports:
        for seat, part in enumerate(report.parts):
            by_slug[part.slug].games.append(Game(report, seat))
    for mine, theirs in _meetings(reports):
        standing = by_slug[mine.part.slug]
        standing.record.add(mine, theirs)
        standing.against[theirs.part.slug].add(mine, theirs)

    def merit(standing: Standing) -> tuple[bool, float, float]:
        return not standing.refusal, standing.figure, standing.mean_score

    ranking = sorted(by_slug.values(), key=merit, reverse=True)
    merits = [merit(standing) for standing in ranking]
    for standing, own in zip(ranking, merits, strict=True):
        standing.rank = merits.index(own) + 1
    return ranking


def _meetings(reports: Sequence[Report]) -> Iterator[tuple[Game, Game]]:
    """Each one both ways round. Those who play alone meet by having had the same seed."""
    alone = defaultdict(list)
    for report in reports:
        if len(report.parts) == 1:
            alone[report.bout.seed].append(Game(report, 0))
        else:
            yield from itertools.permutations([Game(report, 0), Game(report, 1)], 2)
    for games in alone.values():
        yield from itertools.permutations(games, 2)
