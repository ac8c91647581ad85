"""The standings as a table of text, for a terminal."""

import io
from collections.abc import Iterable, Sequence

from tricade.core.text import escaped
from tricade.tournament.result import Result
from tricade.tournament.standings import Standing, rank

SOLO_HEADINGS = ("Score (95%)", "Completed", "Share completed (95%)")
VERSUS_HEADINGS = ("Won", "Drawn", "Lost", "Points (95%)", "Score (95%)")
MAX_WIDTH = 10_000


def table(results: Iterable[Result]) -> str:
    """Rank the players of these games, and return the standings as text, the best first."""
    standings = rank(results)
    lines = [standings_table(standings)]
    for each in standings:
        name, games = escaped(each.name), f"of {each.games:,}"
        if each.forfeits:
            lines.append(f"{name} forfeited {each.forfeits:,} {games}.")
        if each.games_at_limit:
            lines.append(f"{name} reached the limit of ticks in {each.games_at_limit:,} {games}.")
    return "\n".join(lines)


def standings_table(standings: Sequence[Standing]) -> str:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    is_solo = all(each.is_solo for each in standings)
    headings = [*(SOLO_HEADINGS if is_solo else VERSUS_HEADINGS), "Thinking", "Slowest"]
    figures = [Column(heading, justify="right") for heading in headings]
    grid = Table("Rank", "Player", *figures, box=None, pad_edge=False)
    for each in standings:
        cells = _cells(each) if each.games else ["-"] * len(headings)
        grid.add_row(str(each.rank), Text(escaped(each.name)), *cells)  # Text is never markup.
    page = io.StringIO()
    Console(file=page, width=MAX_WIDTH, color_system=None, force_jupyter=False).print(grid)
    return page.getvalue().rstrip()


def _cells(standing: Standing) -> list[str]:
    record, thinking = standing.record, standing.thinking
    if standing.is_solo:
        won, games = standing.games_won, standing.games
        results = [standing.score_text, f"{won:,}/{games:,}", standing.share_text(won / games)]
    else:
        counts = record.wins, record.draws, record.losses
        results = [*(f"{count:,}" for count in counts), standing.figure_text, standing.score_text]
    mean = thinking.seconds / max(1, thinking.calls)
    times = [_duration(seconds) if thinking.calls else "-" for seconds in (mean, thinking.longest)]
    return [*results, *times]


def _duration(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"
