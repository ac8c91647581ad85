"""Merging a backup into a player's data. Nothing that is there is lost, or ever added twice."""

import dataclasses
import hashlib
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tricade.core.errors import BadInput
from tricade.storage import files, level_names
from tricade.storage.backup import FOLDER_ID, REPLAY_FOLDERS, Backup, Folder, folder_id, summary
from tricade.storage.database import Statement
from tricade.storage.installed import files_in
from tricade.storage.level_names import FileId
from tricade.storage.messages import StorageMessages
from tricade.storage.notes import decode_note
from tricade.storage.progress import ORIGIN_MARK, UPSERT_STAR
from tricade.storage.save_queue import SaveQueue
from tricade.storage.scores import UPSERT_LEVEL
from tricade.storage.settings import BINDING_TABLES, Settings, SettingsFile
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


def restore(store: PlayerData, backup: Backup) -> str:
    """Merge a backup, and return a sentence that says what was new.

    If a write fails, raise BadInput. Restoring again then adds the rest.
    """
    own_id, before = folder_id(store), _count_scores_and_stars(store)
    store.replays.flush()
    try:
        added = _add_files(store.folder, backup)
        store.replays.archive_overtaken()
    except OSError as error:
        raise BadInput(f"cannot restore into {store.folder}: {error.strerror}") from None
    renames = _merge_level_names(store, backup)
    if store.database.write(*_statements(backup, own_id, renames)) is None:
        raise BadInput(f"cannot restore into {store.database.path}")
    store.notes.reload()
    _merge_settings(store.settings, backup.settings)
    scores, stars = _count_scores_and_stars(store)
    new = summary(added, scores - before[0], stars - before[1])
    return f"Restored {new}." if new else "Restored. Its scores, stars and games were all here."


def _count_scores_and_stars(store: PlayerData) -> tuple[int, int]:
    rows = store.database.read("SELECT (SELECT count(*) FROM scores), count(*) FROM stars")
    return rows[0] if rows else (0, 0)


def _add_files(home: Path, backup: Backup) -> dict[Folder, int]:
    """Add the files that are missing, and return how many each folder got."""
    # A replay is known by its contents, since it may have been renamed or moved since the backup.
    paths = [path for folder in REPLAY_FOLDERS for path in files_in(home / folder)]
    known = {hashlib.sha256(path.read_bytes()).digest() for path in paths}
    added = Counter[Folder]()
    for folder, contents in backup.folders.items():
        for name, data in contents.items():
            if folder not in REPLAY_FOLDERS or hashlib.sha256(data).digest() not in known:
                added[folder] += files.add_file(home / folder / files.portable_name(name), data)[1]
    return added


def _merge_level_names(store: PlayerData, backup: Backup) -> Renames:
    """Keep apart the scores of different level files that had the same name on two devices."""
    renames: Renames = {}
    rows: list[Any] = backup.tables.get("notes", [])
    for game, topic, text in rows:
        if not topic.startswith(level_names.TOPIC):
            continue
        name = topic.removeprefix(level_names.TOPIC)
        known: list[FileId] = store.notes.get(game, topic, list[FileId], [])
        places = {contents: place for place, (_, contents) in reversed(list(enumerate(known)))}
        theirs: list[FileId] = decode_note(text, list[FileId], [])
        for their_place, file_id in enumerate(theirs):
            if (place := places.setdefault(file_id[1], len(known))) == len(known):
                known.append(file_id)
            renames[game, level_names.numbered(name, their_place)] = level_names.numbered(
                name, place
            )
        store.notes.put(game, topic, known)
    store.queue.wait()
    return renames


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
    yield from ((ADD_NOTE, row) for row in tables.get("notes", ()) if row[:2] != FOLDER_ID)


def _merge_settings(ours: SettingsFile, data: bytes) -> None:
    """Take the backup's settings wherever the player has not chosen any here."""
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
    for (table, group, action), names in theirs.bindings.items():
        if (table, group) not in chosen_groups:
            ours.bind(table == BINDING_TABLES[True], group, action, names)
