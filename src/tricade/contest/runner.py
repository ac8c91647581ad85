"""A contest from start to end: play the games that are missing, and write the results."""

import time
from collections.abc import Generator, Sequence
from pathlib import Path

from tricade.contest import exports, pages, ranking
from tricade.contest.checking import CheckedEntries
from tricade.contest.config import ContestConfig, schedule
from tricade.contest.entries import ContestEntry, rival
from tricade.contest.executors import LocalExecutor, RayExecutor
from tricade.contest.journal import ContestJournal, browser_build, site_folder
from tricade.contest.workspace import ContestWorkspace, EntrySeat, GameReport
from tricade.core.errors import BadInput
from tricade.storage import files

REFRESH_SECONDS = 15
"""The least time between rewrites of the pages while the games are being played."""
REFRESH_SHARE = 0.05
"""The largest share of a contest's time that those rewrites may take."""
RESULTS_FILE = "results.jsonl"


class ContestRunner:
    """The schedule of one contest, which saves each game and keeps the pages up to date."""

    def __init__(
        self,
        config: ContestConfig,
        entries: Sequence[ContestEntry],
        checked: CheckedEntries,
        journal: ContestJournal,
    ) -> None:
        self._config, self._checked, self._journal = config, checked, journal
        self._entries = [*entries, *map(rival, config.against)]
        self._out, self._site = journal.out, site_folder(journal.out, config)
        playing = [entry.slug for entry in entries if entry.slug not in checked.refused]
        self.pairings = schedule(config, playing)
        self._with_news = {entry.slug for entry in entries}
        """The entries whose pages are out of date."""
        self._refresh_at = 0.0

    @property
    def reports(self) -> list[GameReport]:
        played = self._journal.reports
        return [played[pairing.key] for pairing in self.pairings if pairing.key in played]

    def play(
        self, executor: LocalExecutor | RayExecutor
    ) -> Generator[tuple[GameReport, bytes], None, None]:
        """Write the first pages, and yield the report and replay of each game not yet played."""
        missing = [each for each in self.pairings if each.key not in self._journal.reports]
        if missing and not self._journal.rules:
            raise BadInput(f"{self._out} has lost the replays that held its rules; use a new --out")
        if missing:
            self._write_lines()
            self._write_pages(is_running=True)
        mains = self._checked.mains
        seats = {it.slug: EntrySeat.of(it, mains.get(it.slug, "")) for it in self._entries}
        tasks = [(pairing, [seats[slug] for slug in pairing.slugs]) for pairing in missing]
        return executor.map(ContestWorkspace.play, tasks)

    def save_game(self, report: GameReport, replay: bytes) -> None:
        if replay:
            files.write_atomically(self._site / exports.replay_path(report), replay)
        self._journal.add(report)
        with (self._out / RESULTS_FILE).open("ab") as results:
            results.write(self._result_line(report))
        self._with_news.update(report.pairing.slugs)
        if time.monotonic() > self._refresh_at:
            self._write_pages(is_running=True)

    def finish(self) -> list[ranking.EntryStanding]:
        """Write all the results, and return the students' standings."""
        self._write_lines()
        self._with_news = {entry.slug for entry in self._entries}
        standings = self._write_pages(is_running=False)
        # Last, since on Windows a spreadsheet that is open cannot be replaced.
        _write_if_changed(self._out / "standings.csv", exports.spreadsheet(standings))
        return standings

    def _write_lines(self) -> None:
        lines = map(self._result_line, self.reports)
        _write_if_changed(self._out / RESULTS_FILE, b"".join(lines))

    def _result_line(self, report: GameReport) -> bytes:
        return exports.result_line(report, self._site.relative_to(self._out))

    def _write_pages(self, is_running: bool) -> list[ranking.EntryStanding]:
        began = time.monotonic()
        config, reports, checked = self._config, self.reports, self._checked
        standings = ranking.standings(
            self._entries, checked.refused, reports, config.seats == 1, checked.mains
        )
        progress = {"played": len(reports), "planned": len(self.pairings), "is_running": is_running}
        build = browser_build(self._site)
        for name, data in pages.render(standings, self._with_news, build, config, **progress):
            _write_if_changed(self._site / name, data)
        self._with_news, now = set(), time.monotonic()
        self._refresh_at = now + max(REFRESH_SECONDS, (now - began) / REFRESH_SHARE)
        return [standing for standing in standings if not standing.entry.is_rival]


def _write_if_changed(path: Path, data: bytes) -> None:
    if not files.is_file(path) or files.read_start(path, len(data) + 1) != data:
        files.write_atomically(path, data)
