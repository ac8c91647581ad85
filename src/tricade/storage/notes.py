"""Small things that the arcade remembers: choices, names, and what a player has met."""

from typing import Any, TypeVar

import msgspec

from tricade.storage.database import Database
from tricade.storage.worker import Worker

T = TypeVar("T")


class NoteStore:
    """Each is a little JSON under a game and a topic. They are read once, and written aside."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker
        self._known: dict[tuple[str, str], str] | None = None

    def get(self, game: str, topic: str, shape: Any, otherwise: T) -> T:
        """A note that is missing, or is not of this shape, gives `otherwise`."""
        try:
            found: T = msgspec.json.decode(self._all()[game, topic], type=shape)
        except (KeyError, ValueError, msgspec.DecodeError):
            return otherwise
        return found

    def has(self, game: str, topic: str) -> bool:
        return (game, topic) in self._all()

    def put(self, game: str, topic: str, value: object = True) -> None:
        text = msgspec.json.encode(value).decode()
        if self._all().get((game, topic)) != text:
            self._all()[game, topic] = text
            self._worker.add(lambda: self._write(game, topic, text))

    def _write(self, *row: str) -> None:
        self._database.write(("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", row))

    def _all(self) -> dict[tuple[str, str], str]:
        if self._known is None:
            rows = self._database.read("SELECT game, topic, text FROM notes")
            self._known = {(game, topic): text for game, topic, text in rows or ()}
        return self._known
