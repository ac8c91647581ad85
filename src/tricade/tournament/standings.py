"""The table of wins, scores and thinking time, with 95% confidence intervals.

Games on one seed resemble each other, so it is seeds that count as the samples, and not games.
"""

import io
import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tricade.core.text import escaped
from tricade.tournament.referee import LIMIT, Result

Z_95 = 1.96
T_95 = (12.706, 4.303, 3.182, 2.776, 2.571)
"""Student's t for 1 to 5 degrees of freedom. A formula is within 0.3% of it from there on."""
HEADINGS = ("Player", "Wins", "Win rate (95%)", "Score (95%)", "Thinking", "Slowest")
WIDEST_TABLE = 10_000


@dataclass
class Standing:
    games: int = 0
    wins: int = 0
    forfeits: int = 0
    scores_by_seed: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    calls: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, result: Result, seat: int) -> None:
        self.games += 1
        self.wins += seat in result.winners
        self.forfeits += any(failure.seat == seat for failure in result.failures)
        self.scores_by_seed[result.seed].append(result.scores[seat])
        thinking = result.thinking[seat]
        self.calls += thinking.calls
        self.seconds += thinking.seconds
        self.longest = max(self.longest, thinking.longest)

    @property
    def scores(self) -> list[float]:
        """The mean score of each seed."""
        return [statistics.fmean(scores) for scores in self.scores_by_seed.values()]

    def cells(self) -> list[str]:
        scores, rate = self.scores, self.wins / self.games
        low, high = rate_interval(rate, len(scores))
        margin = f" ± {mean_margin(scores):,.1f}" if len(scores) > 1 else ""
        return [
            f"{self.wins:,}/{self.games:,}",
            f"{rate:.0%} ({100 * low:.0f}-{100 * high:.0f})",
            f"{statistics.fmean(scores):,.1f}{margin}",
            _duration(self.seconds / self.calls) if self.calls else "-",
            _duration(self.longest) if self.calls else "-",
        ]


def table(results: Iterable[Result]) -> str:
    """The standings as text, the best player first."""
    standings: dict[str, Standing] = defaultdict(Standing)
    games = unfinished = 0
    for result in results:
        games += 1
        unfinished += result.reason == LIMIT
        for seat, name in enumerate(result.players):
            standings[escaped(name)].add(result, seat)

    def merit(name: str) -> tuple[float, float]:
        standing = standings[name]
        return standing.wins / standing.games, statistics.fmean(standing.scores)

    ranking = sorted(standings, key=merit, reverse=True)
    lines = [columns(HEADINGS, [[name, *standings[name].cells()] for name in ranking])]
    for name in ranking:
        if forfeits := standings[name].forfeits:
            lines.append(f"{name} forfeited {forfeits:,} of {standings[name].games:,}.")
    if unfinished:
        lines.append(f"{unfinished:,} of {games:,} reached the limit of ticks, with no winner.")
    return "\n".join(lines)


def rate_interval(rate: float, samples: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0% and 100%."""
    pull = Z_95**2 / samples
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def mean_margin(samples: Sequence[float]) -> float:
    """Half the width of Student's interval around the mean of two or more samples."""
    freedom = len(samples) - 1
    t = T_95[freedom - 1] if freedom <= len(T_95) else Z_95 + 2.4 / freedom + 3 / freedom**2
    return t * statistics.stdev(samples) / math.sqrt(len(samples))


def _duration(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"


def columns(headings: Sequence[str], rows: list[list[str]]) -> str:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    first, *figures = headings
    others = [Column(heading, justify="right") for heading in figures]
    grid = Table(first, *others, box=None, pad_edge=False)
    for row in rows:
        grid.add_row(*map(Text, row))  # As Text, a file's name is never read as markup.
    page = io.StringIO()
    Console(file=page, width=WIDEST_TABLE, color_system=None, force_jupyter=False).print(grid)
    return page.getvalue().rstrip()
