"""A contest's results as a table for the terminal, as a spreadsheet, and as lines of JSON."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from tricade.contest.checking import CheckedEntries
from tricade.contest.entries import ContestEntry
from tricade.contest.ranking import EntryStanding
from tricade.contest.workspace import GameReport
from tricade.core.text import escaped
from tricade.storage import replays
from tricade.tournament.text_table import standings_table

COLUMNS = "rank name games wins draws losses forfeits share mean_score low high slowest_ms problem"
FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (Excel takes the wide ones too)


def replay_path(report: GameReport) -> str:
    return f"replays/{report.pairing.key}{replays.SUFFIX}"


def result_line(report: GameReport, site: Path) -> bytes:
    """Return a game's line of `results.jsonl`. It has no real times, so that two runs agree."""
    forfeits = [{"seat": each.seat, "why": each.summary} for each in report.result.failures]
    replay = (site / replay_path(report)).as_posix()
    more = {"forfeits": forfeits, "replay": replay if report.has_replay else None}
    return json.dumps(report.json_line | more).encode() + b"\n"


def text_table(ranking: Sequence[EntryStanding]) -> str:
    lines = [standings_table(ranking)]
    for each in ranking:
        if each.problem:
            what = "cannot play" if each.refusal else f"forfeited {each.forfeits:,}"
            lines.append(f"{each.name} {what}: {each.problem}")
    return "\n".join(lines)


def choice_lines(entries: Sequence[ContestEntry], checked: CheckedEntries) -> Iterator[str]:
    """Yield a line for each entry, which says which of its files plays, and why."""
    for entry in entries:
        who = f"{entry.student} ({entry.student_id})" if entry.student_id else entry.student
        refusal, main = checked.refused.get(entry.slug), checked.mains.get(entry.slug, "")
        if refusal and refusal.error:
            tried = f"{entry.own_name or main} " if main else ""
            yield escaped(f"{who}: cannot play: {tried}{refusal.error.summary}")
        elif main == entry.candidates[0]:
            yield escaped(f"{who}: {entry.own_name or main}, since {entry.reason}")
        else:
            passed = ", ".join(entry.candidates[: entry.candidates.index(main)])
            yield escaped(f"{who}: {main}, since {passed} did not load and move")


def spreadsheet(ranking: Sequence[EntryStanding]) -> bytes:
    text = io.StringIO()
    entries = [standing.entry for standing in ranking]
    more = {
        "id": [entry.student_id for entry in entries],
        "alias": [entry.name if entry.name != entry.student else "" for entry in entries],
    }
    more = {name: column for name, column in more.items() if any(column)}
    rows = [[*_row(it), *(column[n] for column in more.values())] for n, it in enumerate(ranking)]
    csv.writer(text).writerows([[*COLUMNS.split(), *more], *rows])
    return text.getvalue().encode("utf-8-sig")  # Excel garbles names without the BOM.


def _row(standing: EntryStanding) -> list[object]:
    record, entry = standing.record, standing.entry
    counts = standing.games, record.wins, record.draws, record.losses, standing.forfeits
    figures = record.share, standing.mean_score, *(standing.interval or (None, None))
    return [
        standing.rank,
        _quote_formulas(entry.student),
        *counts,
        *("" if figure is None else round(figure, 4) for figure in figures),
        round(1000 * standing.thinking.longest, 2),
        _quote_formulas(standing.problem),
    ]


def _quote_formulas(text: str) -> str:
    """Quote what a spreadsheet would run as a formula, even where it splits at semicolons."""
    parts = text.split(";")
    return ";".join(f"'{it}" if it.lstrip(' "').startswith(FORMULA_SIGNS) else it for it in parts)
