"""The standings and the results for other programs: a spreadsheet, and lines of JSON."""

import csv
import io
import json
from collections.abc import Sequence

from tricade.contest.ranking import EntryStanding
from tricade.contest.workspace import GameReport
from tricade.storage import replays

COLUMNS = "rank name games wins draws losses forfeits share mean_score low high slowest_ms problem"
FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (Excel takes the wide ones too)


def replay_path(report: GameReport) -> str:
    return f"replays/{report.bout.key}{replays.SUFFIX}"


def result_line(report: GameReport) -> bytes:
    """It has no time by the clock, so that two runs give the same bytes."""
    forfeits = [
        {"seat": seat, "why": part.fault.summary}
        for seat, part in enumerate(report.parts)
        if part.fault
    ]
    more = {"forfeits": forfeits, "replay": replay_path(report) if report.has_replay else None}
    return json.dumps(report.line | more).encode() + b"\n"


def spreadsheet(ranking: Sequence[EntryStanding]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS.split(), *map(_row, ranking)])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles names.


def _row(standing: EntryStanding) -> list[object]:
    record = standing.record
    counts = standing.games, record.wins, record.draws, record.losses, standing.forfeits
    figures = record.share, standing.mean_score, *(standing.interval or (None, None))
    return [
        standing.rank,
        _as_text(standing.entry.name),
        *counts,
        *("" if figure is None else round(figure, 4) for figure in figures),
        round(1000 * standing.thinking.longest, 2),
        _as_text(standing.problem),
    ]


def _as_text(text: str) -> str:
    """Where lists are split at semicolons, a cell could begin after one."""
    parts = text.split(";")
    return ";".join(f"'{it}" if it.lstrip(' "').startswith(FORMULA_SIGNS) else it for it in parts)
