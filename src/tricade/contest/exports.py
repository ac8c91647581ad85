"""A contest's results as a table for the terminal, as a spreadsheet, and as lines of JSON."""

import csv
import io
import json
from collections.abc import Sequence

from tricade.contest.ranking import EntryStanding
from tricade.contest.workspace import GameReport
from tricade.storage import replays
from tricade.tournament.text_table import standings_table

COLUMNS = "rank name games wins draws losses forfeits share mean_score low high slowest_ms problem"
FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (Excel takes the wide ones too)


def replay_path(report: GameReport) -> str:
    return f"replays/{report.pairing.key}{replays.SUFFIX}"


def result_line(report: GameReport) -> bytes:
    """Return a game's line of `results.jsonl`. It has no real times, so that two runs agree."""
    forfeits = [{"seat": each.seat, "why": each.summary} for each in report.result.failures]
    more = {"forfeits": forfeits, "replay": replay_path(report) if report.has_replay else None}
    return json.dumps(report.json_line | more).encode() + b"\n"


def text_table(ranking: Sequence[EntryStanding]) -> str:
    lines = [standings_table(ranking)]
    for each in ranking:
        if each.problem:
            what = "cannot play" if each.refusal else f"forfeited {each.forfeits:,}"
            lines.append(f"{each.name} {what}: {each.problem}")
    return "\n".join(lines)


def spreadsheet(ranking: Sequence[EntryStanding]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS.split(), *map(_row, ranking)])
    return text.getvalue().encode("utf-8-sig")  # Excel garbles names without the BOM.


def _row(standing: EntryStanding) -> list[object]:
    record = standing.record
    counts = standing.games, record.wins, record.draws, record.losses, standing.forfeits
    figures = record.share, standing.mean_score, *(standing.interval or (None, None))
    return [
        standing.rank,
        _quote_formulas(standing.entry.name),
        *counts,
        *("" if figure is None else round(figure, 4) for figure in figures),
        round(1000 * standing.thinking.longest, 2),
        _quote_formulas(standing.problem),
    ]


def _quote_formulas(text: str) -> str:
    """Quote what a spreadsheet would run as a formula, even where it splits at semicolons."""
    parts = text.split(";")
    return ";".join(f"'{it}" if it.lstrip(' "').startswith(FORMULA_SIGNS) else it for it in parts)
