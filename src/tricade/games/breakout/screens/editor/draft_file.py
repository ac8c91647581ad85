"""The stored copy of the editor's unsaved changes, which outlives a crash or a closed tab.

A draft is an ordinary level file in the folder `drafts/`, named `SET.BASE-ID`. The base is a
checksum of the levels that were changed. Each opening of the editor has its own id, so two windows
never write over each other's work.
"""

import functools
import os
import zlib
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.writer import format_set
from tricade.games.breakout.screens.editor.draft import LevelSetDraft
from tricade.storage import files
from tricade.storage.store import PlayerData

FOLDER = "drafts"
MAX_NAME_LENGTH = 50
CHECK_SECONDS = 0.5
LEVELS_PER_SECOND = 1000
"""The most levels to write in a second. A small set is stored at once, a huge one less often."""


def stored_drafts(store: PlayerData, name: str | None = None) -> list[Path]:
    """Return the drafts of the set with this name, or of every set, newest first."""
    store.queue.wait()
    paths = files.latest_first(store.folder / FOLDER, "[!.]*.*")
    sound = [path for path in paths if ".damaged" not in path.suffix]
    return [path for path in sound if name is None or path.stem == _stem(name)]


def began_from(path: Path, levels: tuple[Level, ...]) -> bool:
    """Return whether a stored draft was made by changing these very levels."""
    return path.suffix.startswith(f".{_checksum(levels)}-")


class DraftFile:
    """Keeps one draft's file up to date: there while it has unsaved changes, and otherwise gone."""

    def __init__(self, store: PlayerData, draft: LevelSetDraft) -> None:
        self._queue, self._draft = store.queue, draft
        self._folder, self._id = store.folder / FOLDER, os.urandom(4).hex()
        self._handled: tuple[object, ...] = (draft.levels, draft.unsaved)
        self._seconds_to_wait = self._seconds_to_check = 0.0
        self._paths: list[Path] = []
        """The files that have held this draft, which are removed once a later one is written."""

    def take_over(self, path: Path) -> None:
        """Note that the draft now holds the contents of an earlier draft's file."""
        self._paths.append(path)
        self._handled = ()
        self.store_now()

    def update(self, seconds: float) -> None:
        self._seconds_to_wait -= seconds
        self._seconds_to_check -= seconds
        if self._seconds_to_check <= 0:  # Another window may have discarded the file.
            self._seconds_to_check = CHECK_SECONDS
            if self._draft.unsaved and not any(map(files.exists, self._paths)):
                self._handled = ()
        if self._seconds_to_wait <= 0:
            self.store_now()

    def store_now(self) -> None:
        draft = self._draft
        if (state := (draft.levels, draft.unsaved)) == self._handled:
            return
        self._handled, self._seconds_to_wait = state, len(draft.levels) / LEVELS_PER_SECOND
        path = self._folder / f"{_stem(draft.name)}.{_checksum(draft.saved_levels)}-{self._id}"
        levels = draft.levels if draft.unsaved else None
        needless = [other for other in self._paths if other != path or not levels]
        self._paths = list({*self._paths, path})

        def write() -> bool:
            if levels:
                files.write_atomically(path, format_set(levels).encode("ascii"))
            for other in filter(files.exists, needless):
                files.remove(other)
            return True

        self._queue.add(self, write)


def _stem(name: str) -> str:
    return files.portable_name(name[:MAX_NAME_LENGTH])


@functools.lru_cache(maxsize=1)
def _checksum(levels: tuple[Level, ...]) -> str:
    return f"{zlib.crc32(format_set(levels).encode('ascii')):08x}"
