"""A contest from start to end: check each entry, play what is missing, and write the results."""

import time
from collections.abc import Generator, Sequence

from tricade.contest import exports, pages, ranking
from tricade.contest.config import ContestConfig, Pairing, schedule
from tricade.contest.entries import ContestEntry
from tricade.contest.executors import LocalExecutor, RayExecutor
from tricade.contest.journal import ContestJournal, browser_build
from tricade.contest.workspace import ContestWorkspace, EntryError, EntryReport, GameReport
from tricade.core.errors import BadInput
from tricade.session.seats import ThinkingTime
from tricade.storage import files

REFRESH_SECONDS = 15
"""The time between rewrites of the pages while the games are being played."""


class ContestRunner:
    def __init__(
        self,
        config: ContestConfig,
        entries: Sequence[ContestEntry],
        journal: ContestJournal,
        executor: LocalExecutor | RayExecutor,
    ) -> None:
        executor.load(config._replace(rules=journal.rules or config.rules), entries)
        self._config, self._entries, self._out = config, entries, journal.out
        self._journal, self._executor = journal, executor
        self.refused = {
            entry.slug: EntryReport(entry.slug, ThinkingTime(), "", EntryError(entry.problem))
            for entry in entries
            if entry.problem
        }
        passed = journal.slugs_played  # A refused entry is tried again: Java may be installed now.
        self.unchecked = [it.slug for it in entries if not (it.problem or it.slug in passed)]
        self._written_at = 0.0

    @property
    def pairings(self) -> list[Pairing]:
        slugs = [entry.slug for entry in self._entries if entry.slug not in self.refused]
        return schedule(self._config, slugs)

    @property
    def reports(self) -> list[GameReport]:
        played = self._journal.reports
        return [played[pairing.key] for pairing in self.pairings if pairing.key in played]

    def check(self) -> Generator[EntryReport, None, None]:
        """Yield the report of each unchecked entry's trial move."""
        return self._executor.map(ContestWorkspace.check, self.unchecked)

    def play(self) -> Generator[tuple[GameReport, bytes], None, None]:
        """Write the first pages, and yield the report and replay of each game not yet played."""
        missing = [each for each in self.pairings if each.key not in self._journal.reports]
        if missing and not self._journal.rules:
            raise BadInput(f"{self._out} has lost the replays that held its rules; use a new --out")
        self.write_results(is_running=True)
        return self._executor.map(ContestWorkspace.play, missing)

    def save_game(self, report: GameReport, replay: bytes) -> None:
        if replay:
            files.write_atomically(self._out / exports.replay_path(report), replay)
        self._journal.add(report)
        with (self._out / "results.jsonl").open("ab") as results:
            results.write(exports.result_line(report))
        if time.monotonic() > self._written_at + REFRESH_SECONDS:
            self.write_results(is_running=True)

    def write_results(self, is_running: bool) -> list[ranking.EntryStanding]:
        config, reports, build = self._config, self.reports, browser_build(self._out)
        standings = ranking.standings(self._entries, self.refused, reports, config.seats == 1)
        progress = {"played": len(reports), "planned": len(self.pairings), "is_running": is_running}
        written = {"results.jsonl": b"".join(map(exports.result_line, reports))}
        written.update(pages.render(standings, build, config=config, **progress))
        if not is_running:  # Last, since on Windows a spreadsheet that is open cannot be replaced.
            written["standings.csv"] = exports.spreadsheet(standings)
        for name, data in written.items():
            files.write_atomically(self._out / name, data)
        self._written_at = time.monotonic()
        return standings
