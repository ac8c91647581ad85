"""Small things that the arcade remembers: choices, names, and what a player has met."""

from typing import Any, TypeVar

import msgspec

from tricade.storage.database import Database
from tricade.storage.save_queue import SaveQueue

T = TypeVar("T")
NoteKey = tuple[str, str]
"""A note's game and topic. The game is "" for a note about the whole arcade."""
DEVICE_SECRET = "", "room key"
"""The note by which servers know this device. Whoever has it can take its seats in rooms."""


class NoteStore:
    """Small JSON values by game and topic. They are read at once, and written in the background."""

    def __init__(self, database: Database, queue: SaveQueue) -> None:
        self._database = database
        self._queue = queue
        self._texts: dict[NoteKey, str] = {}
        self._unsaved: dict[NoteKey, str] = {}
        self.reload()

    def get(self, game: str, topic: str, shape: Any, default: T) -> T:
        """Return a note's value, or `default` if the note is missing or is not of this type."""
        return decode_note(self._texts.get((game, topic), ""), shape, default)

    def has(self, game: str, topic: str) -> bool:
        return (game, topic) in self._texts

    def keys(self, prefix: str) -> list[NoteKey]:
        """Return the game and topic of each note whose topic begins with `prefix`."""
        return [key for key in self._texts if key[1].startswith(prefix)]

    def put(self, game: str, topic: str, value: object = True) -> None:
        key, text = (game, topic), msgspec.json.encode(value).decode()
        if self._texts.get(key) != text:
            self._texts[key] = text
            self._queue.add(key, lambda: self._write(key, text))

    def reload(self) -> None:
        """Read the notes again, to learn what another window has stored."""
        self._queue.wait()
        unsaved = dict(self._unsaved)
        rows = self._database.read("SELECT game, topic, text FROM notes")
        self._texts |= {(game, topic): text for game, topic, text in rows} | unsaved

    def _write(self, key: NoteKey, text: str) -> bool:
        self._unsaved[key] = text
        if self._database.write(("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", (*key, text))):
            del self._unsaved[key]
        return key not in self._unsaved


def decode_note(text: str, shape: Any, default: T) -> T:
    try:
        found: T = msgspec.json.decode(text, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return default
    return found
