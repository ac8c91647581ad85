"""What is worth knowing about a bot's moves afterwards: its prints, and all that went wrong."""

from collections import Counter, deque
from collections.abc import Iterator

from tricade.core.match import Match
from tricade.core.replay import MAX_NOTE_LENGTH, MoveNote
from tricade.core.text import escaped, escaped_lines

FIRST_NOTES, LAST_NOTES = 500, 2500
"""How many notes are kept from the start and from the end of a long game."""


class MoveNotes:
    """The notes on one seat's moves in one game."""

    def __init__(self, seat: int) -> None:
        self.last_ignored = ""
        """Why the latest command was ignored, or "" if it was not."""
        self._seat = seat
        self._first: list[MoveNote] = []
        self._last: deque[MoveNote] = deque(maxlen=LAST_NOTES)
        self._ignored = Counter[str]()
        self._slow_seconds: list[float] = []
        self._problem = ""

    def __iter__(self) -> Iterator[MoveNote]:
        return iter([*self._first, *self._last])

    def note_slow(self, seconds: float, allowed: float) -> None:
        self._slow_seconds.append(seconds)
        self._problem = (
            f"Slow: it took {1000 * seconds:,.0f} ms, and {1000 * allowed:g} are allowed."
        )

    def note_move(self, match: Match, command: object, printed: str) -> None:
        explain = match.rule_set.why_ignored
        ignored = explain(match.game, self._seat, command) if explain else ""
        starts_ignoring = bool(ignored) and ignored != self.last_ignored
        self.last_ignored = ignored
        if ignored:
            self._ignored[ignored] += 1
        self._add(match, printed, starts_ignoring)

    def note_forfeit(self, match: Match, summary: str, printed: str) -> None:
        self._problem = f"Forfeit: it {summary}"
        self._add(match, printed, False)

    def remarks(self, moves: int) -> list[str]:
        """Return a clause for each kind of mistake that may have helped to lose the game."""
        found = []
        if self._ignored:
            why, total = self._ignored.most_common(1)[0][0], self._ignored.total()
            were = "was" if total == 1 else "were"
            mostly = "mostly " * (len(self._ignored) > 1)
            found.append(
                f"{total:,} of its {moves:,} commands {were} ignored, {mostly}because {why}"
            )
        if slow := self._slow_seconds:
            count = "1 move was" if len(slow) == 1 else f"{len(slow):,} moves were"
            found.append(f"{count} slow, taking up to {1000 * max(slow):,.0f} ms")
        return found

    def _add(self, match: Match, printed: str, starts_ignoring: bool) -> None:
        if printed or starts_ignoring or self._problem:
            printed = escaped_lines(printed[-MAX_NOTE_LENGTH:])[-MAX_NOTE_LENGTH:]
            problem = escaped(self._problem)[:MAX_NOTE_LENGTH]
            kept = self._first if len(self._first) < FIRST_NOTES else self._last
            kept.append(MoveNote(match.ticks, printed, problem, starts_ignoring))
            self._problem = ""
