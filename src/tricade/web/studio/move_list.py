"""A bot's moves in one game: those round a moment, the next either way, and the problems."""

import bisect
from collections.abc import Sequence
from typing import NamedTuple

from tricade.arcade.replays.move_panel import MAX_MARKS, command_text
from tricade.web.studio.bot_seat import BotMove

SHOWN = 3


class MoveRow(NamedTuple):
    number: int
    command: str
    ignored: str
    printed: str
    is_current: bool


class MoveList:
    """A view of a list of moves, which may still be growing."""

    def __init__(self, moves: Sequence[BotMove]) -> None:
        self._moves = moves
        self._problems: list[int] = []
        self._looked_at = 0

    def at(self, tick: int) -> BotMove | None:
        """Return the move that is about to be made, or else the last before it."""
        place = self._place(tick)
        return self._moves[place] if place >= 0 else None

    def rows(self, tick: int) -> list[MoveRow]:
        first, current = max(0, self._place(tick) - SHOWN // 2), self.at(tick)
        return [
            MoveRow(number, command_text(it.command), it.ignored, it.printed, it is current)
            for number, it in enumerate(self._moves[first : first + SHOWN], first + 1)
        ]

    def failed_rows(self, tick: int, printed: str) -> list[MoveRow]:
        """Return the last moves, and then the one in which the bot made its mistake."""
        before = [row._replace(is_current=False) for row in self.rows(tick)]
        return [*before, MoveRow(len(self._moves) + 1, "No command", "", printed, True)]

    def step(self, tick: int, way: int, length: int) -> int:
        """Return the tick of the next move, or of the one before. A shell's flight has none."""
        if not self._moves:
            return tick + way
        place = self._place(tick) + 1 if way > 0 else self._place(tick - 1)
        return 0 if place < 0 else self._moves[place].tick if place < len(self._moves) else length

    def problems(self) -> list[int]:
        """Return the ticks in which a run of ignored commands begins."""
        for place in range(self._looked_at, len(self._moves)):
            move = self._moves[place]
            if move.ignored and not (place and self._moves[place - 1].ignored == move.ignored):
                self._problems.append(move.tick)
        self._looked_at = len(self._moves)
        return self._problems

    def marks(self, length: int) -> list[float]:
        """Return the places of the problems along the timeline, from 0 to 1."""
        places = {MAX_MARKS * tick // max(1, length) for tick in self.problems()}
        return [place / MAX_MARKS for place in sorted(places)]

    def _place(self, tick: int) -> int:
        return bisect.bisect(self._moves, tick, key=lambda move: move.tick) - 1
