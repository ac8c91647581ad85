"""One seat's commands that have yet to be played. Server and clients go by the same rule."""

from collections import deque
from typing import Any

MAX_WAITING = 512
MAX_LATE = 2
"""Enough for a U-turn. If all were kept, a held key would lag for ever after a stall."""


class CommandQueue:
    def __init__(self, patience: int) -> None:
        """A command that has waited for more than so many ticks is dropped."""
        self._patience = patience
        self._waiting: deque[tuple[int, Any]] = deque(maxlen=MAX_WAITING)

    def post(self, tick: int, command: Any) -> None:
        self._waiting.append((tick, command))

    def take(self, tick: int) -> Any:
        """The command for this tick, or one that is late. None if there is neither."""
        return self._waiting.popleft()[1] if self._has_due(tick) else None

    def strike(self, tick: int, played: Any) -> None:
        """The server has played this. If it was the one that is due, that waits no longer."""
        if self._has_due(tick) and self._waiting[0][1] == played:
            self._waiting.popleft()

    def copy(self) -> "CommandQueue":
        twin = CommandQueue(self._patience)
        twin._waiting.extend(self._waiting)
        return twin

    def _has_due(self, tick: int) -> bool:
        waiting = self._waiting
        while waiting and waiting[0][0] < tick - self._patience:
            waiting.popleft()
        while len(waiting) > MAX_LATE and waiting[MAX_LATE][0] <= tick:
            waiting.popleft()
        return bool(waiting) and waiting[0][0] <= tick
