"""What a bot's process prints, collected in a file so that it can be told apart move by move."""

import os
import sys
import tempfile

from tricade.storage.files import MEGABYTE, decode_text

KEPT_BYTES = 3000
BYTES_PER_MOVE = 1000
"""Extra output allowed for each move, so that a bot may print a note in every tick."""


class OutputLog:
    """A process's standard error. With no limit, all of it is also passed on to ours."""

    def __init__(self, limit: int | None) -> None:
        self.file = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        self.moves = 0
        self._limit, self._total = limit, 0
        self._this_move = self._this_game = b""

    def broken_limit(self) -> str:
        """Return how the process has printed too much, or "". It may be printing at this moment."""
        total = self._total + os.fstat(self.file.fileno()).st_size
        if self._limit and total > self._limit + self.moves * BYTES_PER_MOVE:
            return f"printed more than {self._limit / MEGABYTE:g} MB, and 1 kB for each move"
        return ""

    def collect(self) -> None:
        """Take in what is new, and empty the file. A print made meanwhile would be lost."""
        if size := os.fstat(self.file.fileno()).st_size:
            self.file.seek(max(0, size - KEPT_BYTES - 1) if self._limit else 0)
            data = self.file.read(size)
            self.file.seek(0)
            self.file.truncate()
            self._total += size
            self._this_move = (self._this_move + data)[-KEPT_BYTES - 1 :]
            self._this_game = (self._this_game + data)[-KEPT_BYTES - 1 :]
            if not self._limit:
                print(decode_text(data), end="", file=sys.stderr, flush=True)

    def take_move(self) -> str:
        """Return the end of what has been printed since the last call."""
        self.collect()
        data, self._this_move = self._this_move, b""
        return _as_text(data) if data else ""

    def take_game(self) -> str:
        """Return the last lines of the game, and start afresh for the next."""
        self.collect()
        data, self._this_move, self._this_game = self._this_game, b"", b""
        self.moves = self._total = 0
        return _as_text(data)


def _as_text(data: bytes) -> str:
    # Line by line, so that a character that was cut in two garbles no other line.
    lines = [line.decode() if line.isascii() else decode_text(line) for line in data.splitlines()]
    return "\n".join(["...", *(lines[1:] or lines)] if len(data) > KEPT_BYTES else lines)
