"""A queue of one seat's unplayed commands. The client uses it too, to predict the server's."""

from collections import deque
from typing import Any

MAX_QUEUED = 512
MAX_LATE_COMMANDS = 2
"""The overdue commands kept: enough for a U-turn. Keeping all would add lag after each stall."""


class CommandQueue:
    def __init__(self, timeout_ticks: int) -> None:
        """Make a queue that drops any command that is more than `timeout_ticks` overdue."""
        self._timeout_ticks = timeout_ticks
        self._waiting: deque[tuple[int, Any]] = deque(maxlen=MAX_QUEUED)

    def put(self, tick: int, command: Any) -> None:
        self._waiting.append((tick, command))

    def take(self, tick: int) -> Any:
        """Remove and return the oldest command that is due by this tick, or else None."""
        return self._waiting.popleft()[1] if self._has_due(tick) else None

    def confirm(self, tick: int, played: Any) -> None:
        """Remove the command that is due, if it is the one that the server played at this tick."""
        if self._has_due(tick) and self._waiting[0][1] == played:
            self._waiting.popleft()

    def copy(self) -> "CommandQueue":
        duplicate = CommandQueue(self._timeout_ticks)
        duplicate._waiting.extend(self._waiting)
        return duplicate

    def _has_due(self, tick: int) -> bool:
        """Drop the commands that are too late, and return whether another is due."""
        waiting = self._waiting
        while waiting and waiting[0][0] < tick - self._timeout_ticks:
            waiting.popleft()
        while len(waiting) > MAX_LATE_COMMANDS and waiting[MAX_LATE_COMMANDS][0] <= tick:
            waiting.popleft()
        return bool(waiting) and waiting[0][0] <= tick
