"""A contest from start to end: check each entry, play what is missing, and write the results."""

import time
from collections.abc import Generator, Sequence
from pathlib import Path

from tricade.contest import exports, pages, ranking
from tricade.contest.config import ContestConfig, Pairing, schedule
from tricade.contest.entries import ContestEntry
from tricade.contest.executors import Executor
from tricade.contest.journal import ContestJournal, browser_build
from tricade.contest.workspace import (
    ContestWorkspace,
    EntryError,
    EntryReport,
    GameReport,
    PlayedGame,
)
from tricade.session.seats import ThinkingTime
from tricade.storage import files

REFRESH_SECONDS = 15
"""While it runs, the pages are written again so often."""


class ContestRunner:
    def __init__(
        self,
        terms: ContestConfig,
        entries: Sequence[ContestEntry],
        out: Path,
        journal: ContestJournal,
        crew: Executor,
    ) -> None:
        self._terms, self._entries, self._out = terms, entries, out
        self._journal, self._crew = journal, crew
        self.refused = {
            entry.slug: EntryReport(entry.slug, ThinkingTime(), "", EntryError(entry.problem))
            for entry in entries
            if entry.problem
        }
        self._written_at = 0.0

    @property
    def planned(self) -> int:
        return len(self._bouts())

    @property
    def reports(self) -> list[GameReport]:
        played = self._journal.reports
        return [played[bout.key] for bout in self._bouts() if bout.key in played]

    def unchecked(self) -> list[str]:
        """One that was refused is tried again in each run: Java may have been installed since."""
        passed = {slug for report in self._journal.reports.values() for slug in report.bout.entries}
        return [
            entry.slug for entry in self._entries if not (entry.problem or entry.slug in passed)
        ]

    def check(self) -> Generator[EntryReport, None, None]:
        return self._crew(ContestWorkspace.check, self.unchecked())

    def play(self) -> Generator[PlayedGame, None, None]:
        missing = [bout for bout in self._bouts() if bout.key not in self._journal.reports]
        return self._crew(ContestWorkspace.play, missing)

    def keep(self, played: PlayedGame) -> None:
        if played.replay:
            files.write_atomically(self._out / exports.replay_path(played.report), played.replay)
        self._journal.add(played.report)
        with (self._out / "results.jsonl").open("ab") as results:
            results.write(exports.result_line(played.report))

    @property
    def is_stale(self) -> bool:
        return time.monotonic() > self._written_at + REFRESH_SECONDS

    def write(self, title: str, rules: str, is_running: bool) -> list[ranking.EntryStanding]:
        reports = self.reports
        standings = ranking.standings(self._entries, self.refused, reports, self._terms.is_solo)
        heading = pages.ContestHeading(title, rules, len(reports), self.planned, is_running)
        written = {
            "results.jsonl": b"".join(map(exports.result_line, reports)),
            **dict(pages.pages(heading, standings, browser_build(self._out))),
        }
        if not is_running:  # Last, since on Windows a spreadsheet that is open cannot be replaced.
            written["standings.csv"] = exports.spreadsheet(standings)
        for name, data in written.items():
            files.write_atomically(self._out / name, data)
        self._written_at = time.monotonic()
        return standings

    def _bouts(self) -> list[Pairing]:
        slugs = [entry.slug for entry in self._entries if entry.slug not in self.refused]
        return schedule(self._terms, slugs)
