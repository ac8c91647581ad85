"""The trial before a contest, which finds each entry's bot, or the reason why it cannot play."""

import contextlib
from collections.abc import Container, Generator, Sequence

from tricade.contest.entries import ContestEntry
from tricade.contest.executors import LocalExecutor, RayExecutor
from tricade.contest.workspace import ContestWorkspace, EntryError, EntryReport, EntrySeat
from tricade.session.seats import ThinkingTime


class CheckedEntries:
    """Which file of each entry plays, and which entries are refused, both by slug."""

    def __init__(self, entries: Sequence[ContestEntry], have_played: Container[str] = ()) -> None:
        self.refused = {
            entry.slug: EntryReport(entry.slug, ThinkingTime(), "", EntryError(entry.problem))
            for entry in entries
            if entry.problem
        }
        self.mains = {entry.slug: entry.candidates[0] for entry in entries if entry.candidates}
        self._have_played = have_played
        # An entry that was refused is tried again, since Java may be installed now.
        self.unchecked = [
            entry for entry in entries if len(entry.candidates) > (entry.slug in have_played)
        ]

    def check(self, executor: LocalExecutor | RayExecutor) -> Generator[None, None, None]:
        """Try the unchecked entries, and yield after each."""
        tasks = [EntrySeat.of(entry) for entry in self.unchecked]
        with contextlib.closing(executor.map(ContestWorkspace.check, tasks)) as results:
            for report, main in results:
                self.mains[report.slug] = main
                if report.error and report.slug not in self._have_played:
                    self.refused[report.slug] = report
                yield
