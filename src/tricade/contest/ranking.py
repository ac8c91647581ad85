"""A contest's standings: the tournament's ranking, with each entry's own games beside it."""

import dataclasses
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tricade.contest.entries import ContestEntry
from tricade.contest.workspace import EntryReport, GameReport
from tricade.tournament.standings import Performance, Standing, Verdict, WinLossRecord, rank


class EntryGame(NamedTuple):
    """One game of a contest, as seen from one entry's seat."""

    report: GameReport
    seat: int

    @property
    def entry(self) -> EntryReport:
        return self.report.entries[self.seat]

    @property
    def score(self) -> int:
        return self.report.result.scores[self.seat]

    def verdict(self, theirs: "EntryGame") -> Verdict:
        result = self.report.result
        return Performance.of(result, self.seat).against(Performance.of(result, theirs.seat))

    def verdict_differs_from_scores(self, theirs: "EntryGame") -> bool:
        """Return whether the scores alone would give another verdict, though nobody forfeited."""
        by_score = Performance(True, score=self.score).against(
            Performance(True, score=theirs.score)
        )
        return not (self.entry.error or theirs.entry.error) and by_score != self.verdict(theirs)


@dataclass(kw_only=True)
class EntryStanding(Standing):
    """An entry's row in a contest's standings, with the games that its own page shows."""

    entry: ContestEntry
    refusal: EntryReport | None
    """The report of the entry's trial move, if it failed that and so cannot play."""
    main: str = ""
    """The file that plays, under the student's own name for it."""
    played: list[EntryGame] = field(default_factory=list)

    @property
    def forfeited(self) -> list[EntryGame]:
        return [game for game in self.played if game.entry.error]

    @property
    def problem(self) -> str:
        """The reason why the entry could not play, or why it forfeited most often."""
        reports = [self.refusal] if self.refusal else [game.entry for game in self.forfeited]
        errors = [each.error for each in reports if each.error]
        return statistics.mode(error.summary for error in errors) if errors else ""


def standings(
    entries: Sequence[ContestEntry],
    refused: Mapping[str, EntryReport],
    reports: Sequence[GameReport],
    is_solo: bool,
    mains: Mapping[str, str],
) -> list[EntryStanding]:
    """Rank the entries, the best first. Those that cannot play come last, and then our rivals."""
    by_slug = {}
    for entry in entries:
        refusal = refused.get(entry.slug)
        can_play = not (refusal or entry.is_rival)
        main = entry.own_name or mains.get(entry.slug, "")
        by_slug[entry.slug] = EntryStanding(
            entry.name, is_solo, can_play, entry=entry, refusal=refusal, main=main
        )
    for report in reports:
        for seat, each in enumerate(report.entries):
            by_slug[each.slug].played.append(EntryGame(report, seat))
    rank((report.result for report in reports), by_slug.values())
    rivals = [entry.name for entry in entries if entry.is_rival]
    students = [standing for standing in by_slug.values() if not standing.entry.is_rival]
    for standing in students:
        if standing.refusal:  # A rival's games do not push it down.
            standing.rank = 1 + len(students) - len(refused)
        elif rivals:  # Alone, it has also been compared with classmates.
            records = [dataclasses.astuple(standing.against[name]) for name in rivals]
            standing.record = WinLossRecord(*map(sum, zip(*records, strict=True)))
    return sorted(
        by_slug.values(), key=lambda it: (it.entry.is_rival, 0 if it.entry.is_rival else it.rank)
    )
