"""A game's state and its bots, kept beside an unfinished game so that it can continue at once.

A snapshot is only a cache, and the replay is the truth. One that is missing, damaged, or made for
another moment, in another folder or by other code is silently ignored, and the replay is played
again instead.

The file is a key and then a pickle. Only the folder of unfinished games is ever searched for one.
"""

import contextlib
import fnmatch
import functools
import hashlib
import io
import os
import pickle
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tricade.core.content import Content, ContentRecord
from tricade.core.game import Bot
from tricade.core.history import IS_COMPILED
from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.core.replay import Replay
from tricade.core.version import __version__
from tricade.storage import files, replays

SUFFIX = ".snapshot"
MAX_BYTES = 16 * 1024 * 1024
KEY_BYTES = 16
RULES_ID = "rules"

ALLOWED_NAMES = {
    ("builtins", "dict"),
    ("collections", "deque"),
    ("tricade.core.game", "Event"),
    ("tricade.core.game", "Outcome"),
    ("tricade.core.geometry", "Box"),
    ("tricade.core.geometry", "Contact"),
    ("tricade.core.content", "ContentRecord"),
    ("tricade.core.rng", "Rng"),
    ("tricade.games.snake.levels.board", "shared_board"),
}
"""The names that a snapshot may unpickle, besides its own game's rules and bot classes."""
NOT_RULES_CODE = {"view", "screens", "senses"}


class Snapshot(NamedTuple):
    package: str
    moment: tuple[object, ...]
    """The mode, seed, tick and digest, which identify the moment as a replay's header does."""
    data: bytes


def take(match: Match, bots: Mapping[int, Bot]) -> Snapshot:
    data = io.BytesIO()
    # A student's new piece may hold what cannot be pickled. The partial data then fails to load.
    with contextlib.suppress(pickle.PicklingError, AttributeError, TypeError):
        _SnapshotPickler(data, match).dump((match.game, dict(bots)))
    moment = match.mode, match.seed, match.ticks, match.digest()
    return Snapshot(match.spec.package, moment, data.getvalue())


def write(replay_path: Path, snapshot: Snapshot) -> None:
    with contextlib.suppress(OSError):  # The replay's own save has reported any trouble.
        if files.exists(replay_path):
            path = replay_path.with_suffix(SUFFIX)
            files.write_atomically(path, _key(path, snapshot) + snapshot.data)


def restore(replay_path: Path, replay: Replay) -> tuple[Playback, dict[int, Bot]] | None:
    """Return the playback at its last tick and the bots then, or None if no snapshot fits."""
    header, path = replay.header, replay_path.with_suffix(SUFFIX)
    moment = header.mode, header.seed, header.ticks, header.digest
    # Bytes that are no snapshot of ours can make `pickle` raise nearly anything.
    with contextlib.suppress(Exception):
        stored = files.read_bytes(path, MAX_BYTES)
        key, data = stored[:KEY_BYTES], stored[KEY_BYTES:]
        if key == _key(path, Snapshot(replay.spec.package, moment, data)):
            playback = Playback(replay)
            game, bots = _SnapshotUnpickler(io.BytesIO(data), playback.match).load()
            playback.skip_to_end(game)
            return playback, bots
    return None


def remove_orphans(folder: Path) -> None:
    """Delete each snapshot whose game has ended or moved."""
    for path in folder.glob(f"*{SUFFIX}"):
        with contextlib.suppress(OSError):
            if not files.exists(path.with_suffix(replays.SUFFIX)):
                files.remove(path)


def _key(path: Path, snapshot: Snapshot) -> bytes:
    """Hash a snapshot with its code and folder, so that one copied from elsewhere never loads."""
    folder = os.fsencode(path.parent.absolute())
    parts = _code_hash(snapshot.package), folder, snapshot.moment, snapshot.data
    return hashlib.blake2b(msgspec.msgpack.encode(parts), digest_size=KEY_BYTES).digest()


@functools.cache
def _code_hash(package: str) -> bytes:
    """Return a hash that changes with the release, and with any edit to the game's rules code."""
    digest = hashlib.blake2b(f"{__version__} {IS_COMPILED}".encode())
    for folder, inner, names in os.walk(sys.modules[package].__path__[0]):
        inner[:] = sorted(set(inner) - NOT_RULES_CODE - {"__pycache__"})
        for name in sorted(fnmatch.filter(names, "*.py*")):
            digest.update(Path(folder, name).read_bytes())
    return digest.digest()


class _SnapshotPickler(pickle.Pickler):
    """A pickler that leaves out the rules, which the replay has, and stores content as records."""

    def __init__(self, file: io.BytesIO, match: Match) -> None:
        super().__init__(file)
        self._rules, self._catalogues = match.rules, match.rule_set.content

    def persistent_id(self, thing: object) -> object:
        if isinstance(thing, Content):
            return self._catalogues.index(thing.catalogue), thing.record
        return RULES_ID if thing is self._rules else None


class _SnapshotUnpickler(pickle.Unpickler):
    """An unpickler that makes the game's own objects, and refuses to look up any function."""

    def __init__(self, file: io.BytesIO, match: Match) -> None:
        super().__init__(file)
        self._match = match

    def persistent_load(self, stored: str | tuple[int, ContentRecord]) -> object:
        if isinstance(stored, str):
            return self._match.rules
        return self._match.rule_set.content[stored[0]].look_up([stored[1]])[0]

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in ALLOWED_NAMES:
            return super().find_class(module, name)
        is_own = module.startswith(f"{self._match.spec.package}.")
        if is_own and NOT_RULES_CODE.isdisjoint(module.split(".")):
            found = vars(sys.modules[module]).get(name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"a snapshot may not name {module}.{name}")
