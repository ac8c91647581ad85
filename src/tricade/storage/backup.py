"""The backup file: all of a player's data, for keeping or for moving to another device.

    "TRICADE BACKUP" 0x1A | version, 2 bytes | zlib( MessagePack of a `Backup` )

A backup may come from a stranger. So all of it is checked before `restore.py` uses any of it.
"""

import datetime
import os
import sqlite3
import zlib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from tricade.core.errors import BadInput
from tricade.storage import file_kinds, files, level_names, replays, schema, settings
from tricade.storage.database import storable
from tricade.storage.installed import files_in
from tricade.storage.notes import DEVICE_SECRET, decode_note
from tricade.storage.store import PlayerData

VERSION = 1
SUFFIX = ".tricade-backup"
MAX_BYTES = 500 * files.MEGABYTE
"""The most that a backup may hold, packed or unpacked."""
MAX_FILES, MAX_ROWS = 200_000, 1_000_000
"""The most files in one folder, and rows in one table."""
MAX_SHARING_A_NAME = 500
"""The most files, or scores of a replay, under one name. Each is compared with all the others."""
CHUNK_BYTES = 1024
"""How much is unpacked at a time to measure a backup. It can grow a thousandfold."""
FOLDER_ID = "", "folder id"
"""The note that tells this data folder from others, so that wins are never counted twice."""
DAMAGE_ERRORS = (
    zlib.error,
    msgspec.DecodeError,
    sqlite3.Error,
    UnicodeError,
    OverflowError,
    RecursionError,
)

Folder = Literal["replays", "unfinished", "levels", "mazes", "drafts", "projects"]
Table = Literal["scores", "progress", "stars", "days", "tallies", "notes"]
REPLAY_FOLDERS: tuple[Folder, ...] = ("replays", "unfinished")
LEVEL_FOLDERS: tuple[Folder, ...] = ("levels", "mazes")
Row = Annotated[tuple[str | int | float | None, ...], Meta(max_length=12)]
FileName = Annotated[str, Meta(pattern=r"^[^./][^/]*$", max_length=255)]
SettingsFile = Annotated[bytes, Meta(max_length=settings.MAX_BYTES)]


class Backup(msgspec.Struct, frozen=True):
    """The contents of a backup file."""

    folder_id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}$")]
    settings: SettingsFile
    tables: dict[Table, Annotated[list[Row], Meta(max_length=MAX_ROWS)]]
    folders: dict[Folder, Annotated[dict[FileName, bytes], Meta(max_length=MAX_FILES)]]


def usual_name() -> str:
    return f"Tricade {datetime.date.today().isoformat()}{SUFFIX}"


def usual_folders() -> list[Path]:
    """Return where a desktop looks for backups. It writes its own to the first."""
    import platformdirs  # A browser has neither these folders nor this library.

    dirs = platformdirs.PlatformDirs()
    return [dirs.user_documents_path, dirs.user_downloads_path, dirs.user_desktop_path]


def folder_id(store: PlayerData) -> str:
    """Return the data folder's id, which is made up when it is first needed."""
    store.notes.reload()
    if not store.notes.get(*FOLDER_ID, str, ""):
        store.notes.put(*FOLDER_ID, os.urandom(8).hex())
    return store.notes.get(*FOLDER_ID, str, "")


def collect(store: PlayerData) -> Backup:
    """Gather a player's data. Raise BadInput rather than leave out what cannot be read."""
    if files.exists(store.folder) and not files.is_folder(store.folder):
        raise BadInput(f"{store.folder}: the data folder is a file")
    own_id = folder_id(store)
    own_levels = [path for folder in LEVEL_FOLDERS for path in files_in(store.folder / folder)]
    level_names.refresh(store.notes, own_levels)
    pending = store.replays.pending()
    tables: dict[Table, list[Any]] = {}
    for table in get_args(Table):
        if (rows := store.database.try_read(f"SELECT * FROM {table} ORDER BY rowid")) is None:
            raise BadInput(f"{store.database.path}: this cannot be read")
        tables[table] = rows
    tables["notes"] = [row for row in tables["notes"] if row[:2] != DEVICE_SECRET]
    folders: dict[Folder, files.Files] = {folder: {} for folder in get_args(Folder)}
    paths = {path: folder for folder in folders for path in _files_of(store.folder / folder)}
    with files.errors_as_bad_input(store.folder):
        for path in list(files.within_limits(paths, MAX_BYTES, MAX_FILES, "the player's data")):
            folders[paths[path]][str(storable(path.name))] = files.read_bytes(path, MAX_BYTES)
    for write in pending:
        folders["unfinished" if write.unfinished else "replays"][write.name] = write.data
    path = store.settings.path
    text = files.read_bytes(path, settings.MAX_BYTES) if files.exists(path) else b""
    return Backup(own_id, text, tables, folders)


def encode(backup: Backup) -> bytes:
    unpacked = msgspec.msgpack.encode(backup)
    data = file_kinds.BACKUP_MAGIC + VERSION.to_bytes(2, "little") + zlib.compress(unpacked, 1)
    too_many_rows = any(len(rows) > MAX_ROWS for rows in backup.tables.values())
    if too_many_rows or max(len(unpacked), len(data)) > MAX_BYTES:
        limits = f"{MAX_BYTES // files.MEGABYTE} MB or {MAX_ROWS:,} scores"
        raise BadInput(f"the player's data is larger than the limit of {limits}")
    return data


def load(path: Path) -> Backup:
    """Read and check a backup file. Raise BadInput unless every part of it is sound."""
    with file_kinds.expecting(file_kinds.BACKUP, path), files.naming(path):
        try:
            return _decode(files.read_bytes(path, MAX_BYTES))
        except MemoryError:
            raise BadInput("there is not enough memory to unpack this backup") from None


def summary(file_counts: Mapping[Folder, int], scores: int, stars: int, choices: int = 0) -> str:
    """Return a list in words, such as "3 scores, 1 star and 4 replays", or "" if all are 0."""
    counts = {
        "score": scores,
        "star": stars,
        "replay": file_counts.get("replays", 0),
        "waiting game": file_counts.get("unfinished", 0),
        "level file": file_counts.get("levels", 0) + file_counts.get("mazes", 0),
        "draft": file_counts.get("drafts", 0),
        "Studio file": file_counts.get("projects", 0),
        "setting": choices,
    }
    parts = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def describe(backup: Backup) -> str:
    file_counts = {folder: len(contents) for folder, contents in backup.folders.items()}
    scores, stars = backup.tables.get("scores", []), backup.tables.get("stars", [])
    return summary(file_counts, len(scores), len(stars)) or "only settings"


def _files_of(folder: Path) -> list[Path]:
    """List the files of a folder that belong in a backup. Snapshots are only a cache."""
    paths = sorted(files_in(folder))
    return [it for it in paths if folder.name not in REPLAY_FOLDERS or it.suffix == replays.SUFFIX]


def _decode(data: bytes) -> Backup:
    magic = file_kinds.BACKUP_MAGIC
    if not data.startswith(magic):
        raise BadInput(f"this is not {file_kinds.BACKUP}" if data else "the file is empty")
    start = len(magic) + 2
    if (version := int.from_bytes(data[len(magic) : start], "little")) > VERSION:
        raise BadInput(f"the backup has format {version}, which needs a newer Tricade")
    packed = memoryview(data)[start:]
    try:
        unpacked = zlib.decompress(packed, bufsize=_unpacked_size(packed))
        backup = msgspec.msgpack.decode(unpacked, type=Backup)
        is_sound = _has_sound_rows(backup) and _has_only_replays_as_replays(backup)
    except DAMAGE_ERRORS:
        is_sound = False
    if not is_sound:
        raise BadInput("the backup is damaged")
    if _most_sharing_a_name(backup) > MAX_SHARING_A_NAME:
        raise BadInput(f"the backup has more than {MAX_SHARING_A_NAME} files or scores of one name")
    return backup


def _unpacked_size(packed: memoryview) -> int:
    """Measure a zlib stream without keeping it, so that a bomb is refused in little memory."""
    unpacker, size = zlib.decompressobj(), 0
    for start in range(0, len(packed), CHUNK_BYTES):
        size += len(unpacker.decompress(packed[start : start + CHUNK_BYTES]))
        if size > MAX_BYTES:
            raise BadInput(f"the backup unpacks to more than the limit, {MAX_BYTES >> 20} MB")
        if unpacker.eof:
            return size
    raise BadInput("the backup is cut short")


def _most_sharing_a_name(backup: Backup) -> int:
    """Return the size of the largest group of files, level files or scores that have one name."""
    tables: dict[Table, list[Any]] = backup.tables
    games = (replay or played for *_, played, replay in tables.get("scores", ()))
    counts = [*Counter(games).values()]  # A game that was too long to keep has no replay.
    for names in backup.folders.values():
        counts += Counter(files.portable_name(name).casefold() for name in names).values()
    for _, topic, text in tables.get("notes", ()):
        if topic.startswith(level_names.TOPIC):
            counts.append(len(decode_note(text, list[level_names.FileId], [])))
    return max(counts, default=0)


def _has_sound_rows(backup: Backup) -> bool:
    """Check each row's values, and then that a database accepts it."""
    with schema.new_database() as trial:
        for table, rows in backup.tables.items():
            for row in rows:
                if not schema.is_valid(row, table):
                    return False
                trial.execute(f"INSERT INTO {table} VALUES ({schema.marks(row)})", row)
    return True


def _has_only_replays_as_replays(backup: Backup) -> bool:
    """Check that the replays' folders hold nothing else, least of all a snapshot's pickle."""
    folders = [names for folder, names in backup.folders.items() if folder in REPLAY_FOLDERS]
    return all(name.endswith(replays.SUFFIX) for names in folders for name in names)
