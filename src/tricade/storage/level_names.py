"""The names under which level files' scores are stored, which tell two files of one name apart.

The first file to be played keeps the plain name, and with it any earlier scores. A file is still
recognised after it has been edited, or after it has been moved.
"""

import os
import zlib
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.storage import files
from tricade.storage.notes import NoteStore

MAX_BYTES = 16 * files.MEGABYTE
MAX_NAME_LENGTH = 240
"""The longest name before its number is added, so that the two fit in a replay."""
FileId = tuple[int, int]
"""The checksums of a level file's path and of its contents."""


def score_name(notes: NoteStore, game: str, name: str, path: Path, *, claim: bool) -> str:
    """Return `name`, or `name (2)` and so on. With `claim`, reserve that name for this file."""
    topic = f"levels {name}"
    known: list[FileId] = notes.get(game, topic, list[FileId], [])
    if not known and not claim:
        return name
    path_sum = zlib.crc32(os.fsencode(os.path.realpath(path)))
    same = [i for i, (other, _) in enumerate(known) if other == path_sum]
    contents_sum = _checksum(path) if claim or not same else 0
    same += [i for i, (_, other) in enumerate(known) if other == contents_sum]
    index = same[0] if same else len(known)
    if claim:
        notes.put(game, topic, [*known[:index], (path_sum, contents_sum), *known[index + 1 :]])
    return f"{name[:MAX_NAME_LENGTH]} ({index + 1})" if index else name


def _checksum(path: Path) -> int:
    try:
        return zlib.crc32(files.read_bytes(path, MAX_BYTES))
    except BadInput:
        return 0
