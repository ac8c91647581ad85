"""Scores go by a level file's name, so two files of one name must be told apart.

The first to be played keeps the plain name, and with it any scores from before. A file is still
the same one after it has been edited, or after it has been moved.
"""

import os
import zlib
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.storage import files
from tricade.storage.notes import NoteStore

MAX_BYTES = 16 * files.MEGABYTE
MAX_NAME = 240
"""It leaves room for a number, within what a replay holds."""
Claim = tuple[int, int]
"""Checksums of a file's place and of its contents."""


def score_name(notes: NoteStore, game: str, name: str, path: Path, *, claim: bool) -> str:
    """`name`, or `name (2)` and so on. With `claim`, the file is about to be played."""
    topic = f"levels {name}"
    claims: list[Claim] = notes.get(game, topic, list[Claim], [])
    if not claims and not claim:
        return name
    where = zlib.crc32(os.fsencode(os.path.realpath(path)))
    same = [at for at, (other, _) in enumerate(claims) if other == where]
    contents = _contents(path) if claim or not same else 0
    same += [at for at, (_, other) in enumerate(claims) if other == contents]
    place = same[0] if same else len(claims)
    if claim:
        notes.put(game, topic, [*claims[:place], (where, contents), *claims[place + 1 :]])
    return f"{name[:MAX_NAME]} ({place + 1})" if place else name


def _contents(path: Path) -> int:
    try:
        return zlib.crc32(files.read_bytes(path, MAX_BYTES))
    except BadInput:
        return 0
