"""Merging a backup into a player's data. Nothing that is there is lost, or ever added twice."""

import dataclasses
import hashlib
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.replay import NewerReplayError, decode_header
from tricade.storage import files, level_names
from tricade.storage.backup import (
    FOLDER_ID,
    LEVEL_FOLDERS,
    REPLAY_FOLDERS,
    Backup,
    Folder,
    folder_id,
    summary,
)
from tricade.storage.database import Statement
from tricade.storage.installed import files_in
from tricade.storage.level_names import FileId
from tricade.storage.messages import StorageMessages
from tricade.storage.notes import DEVICE_SECRET, NoteStore, decode_note
from tricade.storage.progress import ORIGIN_MARK, UPSERT_STAR
from tricade.storage.replay_store import furthest_ticks, game_id
from tricade.storage.replays import SUFFIX
from tricade.storage.save_queue import SaveQueue
from tricade.storage.scores import UPSERT_LEVEL
from tricade.storage.settings import Settings, SettingsFile
from tricade.storage.store import PlayerData
from tricade.storage.worker import Worker

ADD_SCORE = """
INSERT INTO scores SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11 WHERE ?12 > (
    SELECT count(*) FROM scores
    WHERE replay = ?11 AND played = ?10 AND points = ?6 AND +game = ?1 AND +variant = ?4
)
"""
"""SQL that adds a score unless it is there, under any name. `?12` counts a game's equal scores.

The plus signs keep SQLite to the index of replays.
"""
MERGE_DAY = """
INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, date) DO UPDATE SET
result = iif(excluded.merit > merit, excluded.result, result),
merit = max(merit, excluded.merit), counts = max(counts, excluded.counts)
"""
MERGE_WIN_COUNT = """
INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT (game, mode)
DO UPDATE SET played = max(played, excluded.played), won = max(won, excluded.won)
"""
ADD_NOTE = "INSERT OR IGNORE INTO notes VALUES (?, ?, ?)"

Renames = dict[tuple[str, str], str]
"""The name here for a level file's scores, by game and by their name in the backup."""
LevelPlaces = dict[int, list[tuple[PurePath, Path]]]
"""Each level file's name in the backup and its path here, by the checksum of its contents."""
DRAFTS: Folder = "drafts"
PROJECTS: Folder = "projects"
MAX_BOUND_NAMES = 2000
"""The most actions and keys, together, that a backup may add to the settings."""


def restore(store: PlayerData, backup: Backup) -> str:
    """Merge a backup, and return a sentence that says what was new.

    If a write fails, raise BadInput. Restoring again then adds the rest.
    """
    own_id, before = folder_id(store), _count_scores_and_stars(store)
    try:
        added = _add_replays(store, backup)
        places = _add_own_files(store.folder, backup, added)
        # A Studio project finds its pictures by name, so equal contents do not make one the same.
        for name, data in backup.folders.get(PROJECTS, {}).items():
            path = store.folder / PROJECTS / files.portable_name(name)
            added[PROJECTS] += files.add_file(path, data)[1]
    except OSError as error:
        raise BadInput(f"cannot restore into {store.folder}: {error.strerror}") from None
    renames = _merge_level_names(store, backup, places)
    if store.database.write(*_statements(backup, own_id, renames)) is None:
        raise BadInput(f"cannot restore into {store.database.path}")
    store.notes.reload()
    choices = _merge_settings(store.settings, backup.settings)
    scores, stars = _count_scores_and_stars(store)
    new = summary(added, scores - before[0], stars - before[1], choices)
    return f"Restored {new}." if new else "Restored. Its scores, stars and games were all here."


def _count_scores_and_stars(store: PlayerData) -> tuple[int, int]:
    rows = store.database.read("SELECT (SELECT count(*) FROM scores), count(*) FROM stars")
    return rows[0] if rows else (0, 0)


def _add_replays(store: PlayerData, backup: Backup) -> Counter[Folder]:
    """Add the missing replays, but no save of a game that has gone on here. Count the new ones."""
    here = [*store.replays.past(), *store.replays.unfinished()]
    furthest = furthest_ticks(stored.header for stored in here)
    ended = set(store.database.read("SELECT game, played FROM scores"))  # Its replay may be gone.
    known, added = _by_contents(store.folder, REPLAY_FOLDERS), Counter[Folder]()
    for folder in REPLAY_FOLDERS:
        for name, data in backup.folders.get(folder, {}).items():
            if _digest(data) in known:
                continue
            try:
                header = decode_header(data)
            except NewerReplayError:
                pass  # It is kept for the release that can play it.
            except BadInput:
                continue
            else:
                ticks_here = furthest.get(game_id(header), -1)
                has_ended = ticks_here < 0 and (header.game, header.info.started) in ended
                if folder == "unfinished" and (has_ended or header.ticks < ticks_here):
                    continue
            stem = files.portable_name(name.removesuffix(SUFFIX))  # Shortening keeps the suffix.
            added[folder] += files.add_file(store.folder / folder / (stem + SUFFIX), data)[1]
    store.replays.archive_overtaken()
    return added


def _add_own_files(home: Path, backup: Backup, added: Counter[Folder]) -> LevelPlaces:
    """Add the missing levels and drafts, and count them in `added`."""
    places: LevelPlaces = {}
    for folder in (*LEVEL_FOLDERS, DRAFTS):
        known = _by_contents(home, [folder])
        for name, data in backup.folders.get(folder, {}).items():
            if (path := known.get(_digest(data))) is None:
                path, is_new = files.add_file(home / folder / files.portable_name(name), data)
                added[folder] += is_new
            if folder != DRAFTS:
                places.setdefault(zlib.crc32(data), []).append((PurePosixPath(name), path))
    return places


def _by_contents(home: Path, folders: Iterable[Folder]) -> dict[bytes, Path]:
    """List files by their contents, since a file may have another name here than in the backup."""
    return {_digest(it.read_bytes()): it for folder in folders for it in files_in(home / folder)}


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _merge_level_names(store: PlayerData, backup: Backup, places: LevelPlaces) -> Renames:
    """Find the name under which each of the backup's level files has its scores here."""
    renames: Renames = {}
    rows: list[Any] = backup.tables.get("notes", [])
    for game, topic, text in rows:
        if topic.startswith(level_names.TOPIC):
            name = topic.removeprefix(level_names.TOPIC)
            theirs: list[FileId] = decode_note(text, list[FileId], [])
            for place, file_id in enumerate(theirs):
                ours = _claim(store.notes, game, name, file_id, places.get(file_id[1], []))
                renames[game, level_names.numbered(name, place)] = ours
    store.queue.wait()
    return renames


def _claim(
    notes: NoteStore, game: str, name: str, file_id: FileId, copies: list[tuple[PurePath, Path]]
) -> str:
    """Reserve a name for a file's scores. If the file was given a new name, they follow it."""
    for old, new in copies:
        if name in (old.name, old.stem):
            return level_names.claim_name(
                notes, game, new.name if name == old.name else new.stem, new
            )
    known: list[FileId] = notes.get(game, level_names.TOPIC + name, list[FileId], [])
    contents = [each[1] for each in known]
    if file_id[1] not in contents:
        notes.put(game, level_names.TOPIC + name, [*known, file_id])
    return level_names.numbered(name, [*contents, file_id[1]].index(file_id[1]))


def _statements(backup: Backup, own_id: str, renames: Renames) -> Iterator[Statement]:
    tables: dict[Any, list[Any]] = backup.tables
    seen = Counter[tuple[object, ...]]()
    for _, game, mode, levels, variant, name, points, *rest in tables.get("scores", ()):
        seen[same := (game, variant, points, *rest[-2:])] += 1
        levels = renames.get((game, levels), levels)
        yield ADD_SCORE, (game, mode, levels, variant, name, points, *rest, seen[same])
    for game, mode, levels, level in tables.get("progress", ()):
        yield UPSERT_LEVEL, (game, mode, renames.get((game, levels), levels), level)
    yield from ((UPSERT_STAR, row) for row in tables.get("stars", ()))
    yield from ((MERGE_DAY, row) for row in tables.get("days", ()))
    # Each folder's wins stay in rows of their own, and are added up only when they are shown.
    for game, stored, played, won in tables.get("tallies", ()):
        mode, _, origin = stored.partition(ORIGIN_MARK)
        origin = origin or backup.folder_id
        mode += "" if origin == own_id else ORIGIN_MARK + origin
        yield MERGE_WIN_COUNT, (game, mode, played, won)
    for game, topic, text in tables.get("notes", ()):
        is_the_devices = (game, topic) in (FOLDER_ID, DEVICE_SECRET)
        if not is_the_devices and not topic.startswith(level_names.TOPIC):
            yield ADD_NOTE, (game, topic, text)


def _merge_settings(ours: SettingsFile, data: bytes) -> int:
    """Take the backup's settings wherever the player has not chosen any here, and count them."""
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, ours.path.name)).write_bytes(data)
        unheard = StorageMessages()
        theirs = SettingsFile(path, unheard, SaveQueue(Worker(), unheard))
    usual, here = dataclasses.asdict(Settings()), dataclasses.asdict(ours.values)
    changes = {
        name: value
        for name, value in dataclasses.asdict(theirs.values).items()
        if here[name] == usual[name] != value and name != "fullscreen"  # That suits one screen.
    }
    if changes:
        ours.change(**changes)
    # Keys come a whole group at a time, since two halves could bind one key twice.
    chosen_groups = {binding[:2] for binding in ours.bindings}
    bindings = {
        key: names for key, names in theirs.bindings.items() if key[:2] not in chosen_groups
    }
    if sum(1 + len(names) for names in bindings.values()) > MAX_BOUND_NAMES:
        ours.warn("the backup has too many keys and buttons, so they were left out")
        return len(changes)
    if bindings:
        ours.bind_all(bindings)
    return len(changes) + len(bindings)
