"""Small things that the arcade remembers: choices, names, and what a player has met."""

from functools import cached_property
from typing import Any, TypeVar

import msgspec

from tricade.storage.database import Database
from tricade.storage.worker import Worker

T = TypeVar("T")


class NoteStore:
    """Small JSON values by game and topic. They are read once, and written in the background."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    def get(self, game: str, topic: str, shape: Any, default: T) -> T:
        """Return a note's value, or `default` if the note is missing or is not of this type."""
        try:
            found: T = msgspec.json.decode(self._texts[game, topic], type=shape)
        except (KeyError, ValueError, msgspec.DecodeError):
            return default
        return found

    def has(self, game: str, topic: str) -> bool:
        return (game, topic) in self._texts

    def put(self, game: str, topic: str, value: object = True) -> None:
        text = msgspec.json.encode(value).decode()
        if self._texts.get((game, topic)) != text:
            self._texts[game, topic] = text
            self._worker.add(lambda: self._write(game, topic, text))

    def _write(self, *row: str) -> None:
        self._database.write(("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", row))

    @cached_property
    def _texts(self) -> dict[tuple[str, str], str]:
        rows = self._database.read("SELECT game, topic, text FROM notes")
        return {(game, topic): text for game, topic, text in rows}
