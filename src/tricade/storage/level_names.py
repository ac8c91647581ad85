"""The names under which level files' scores are stored, which tell two files of one name apart.

The first file to be played keeps the plain name, and with it any earlier scores. A file is still
recognised after it has been edited, or after it has been moved.
"""

import os
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.storage import files
from tricade.storage.notes import NoteStore

TOPIC = "levels "
"""The start of a note's topic, which a name follows. The note lists the files of that name."""
MAX_BYTES = 16 * files.MEGABYTE
MAX_NAME_LENGTH = 240
"""The longest name before its number is added, so that the two fit in a replay."""
FileId = tuple[int, int]
"""The checksums of a level file's path and of its contents."""


def score_name(notes: NoteStore, game: str, name: str, path: Path) -> str:
    """Return the name that a file's scores have, or would get: `name`, `name (2)` and so on."""
    known: list[FileId] = notes.get(game, TOPIC + name, list[FileId], [])
    return numbered(name, _place_among(known, _path_sum(path), path)) if known else name


def claim_name(notes: NoteStore, game: str, name: str, path: Path, is_copy: bool = False) -> str:
    """Reserve a name for a file's scores, and return it.

    `is_copy` means that the path says nothing about the file, as with a browser's upload.
    """
    contents_sum = _checksum(path)
    path_sum = contents_sum if is_copy else _path_sum(path)
    notes.reload()  # Another window may have just claimed the name.
    known: list[FileId] = notes.get(game, TOPIC + name, list[FileId], [])
    place = _place_among(known, path_sum, path)
    notes.put(game, TOPIC + name, [*known[:place], (path_sum, contents_sum), *known[place + 1 :]])
    return numbered(name, place)


def refresh(notes: NoteStore, paths: Iterable[Path]) -> None:
    """Note what these files hold now, so that a copy in another place is recognised."""
    by_sum = {_path_sum(path): path for path in paths}
    _rewrite(notes, lambda it: (it[0], _checksum(by_sum[it[0]])) if it[0] in by_sum else it)


def release(notes: NoteStore, path: Path) -> None:
    """Forget a deleted file's path, so that the next file there does not inherit its scores."""
    path_sum = _path_sum(path)
    _rewrite(notes, lambda it: (0, it[1]) if it[0] == path_sum else it)


def numbered(name: str, place: int) -> str:
    """Return the scores' name for one of the files that share a name, counting those from 0."""
    return f"{name[:MAX_NAME_LENGTH]} ({place + 1})" if place else name


def _rewrite(notes: NoteStore, change: Callable[[FileId], FileId]) -> None:
    notes.reload()
    for game, topic in notes.keys(TOPIC):
        known: list[FileId] = notes.get(game, topic, list[FileId], [])
        notes.put(game, topic, [change(file_id) for file_id in known])


def _place_among(known: list[FileId], path_sum: int, path: Path) -> int:
    """Find a file by its path, or else by its contents. A new one goes after all the others."""
    paths, contents = [each[0] for each in known], [each[1] for each in known]
    if path_sum in paths:
        return paths.index(path_sum)
    contents_sum = _checksum(path)
    return contents.index(contents_sum) if contents_sum in contents else len(known)


def _path_sum(path: Path) -> int:
    return zlib.crc32(os.fsencode(os.path.realpath(path)))


def _checksum(path: Path) -> int:
    try:
        return zlib.crc32(files.read_bytes(path, MAX_BYTES))
    except BadInput:
        return 0
