"""Listing the files of a folder or a zip in one way, without reading or unpacking them yet."""

import collections
import contextlib
import datetime
import functools
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tricade.core.errors import BadInput, quoted
from tricade.storage import files
from tricade.storage.files import MEGABYTE

MAX_DEPTH, MAX_PATH_BYTES = 20, 700
MAX_ARCHIVE_BYTES, MAX_LISTED_FILES = 1024 * MEGABYTE, 100_000
MAX_ZIP_RECORDS = 3 * MAX_LISTED_FILES
"""The most records in a zip's bytes. Its folders have one each, as may the files of inner zips."""
ZIP_RECORD_MARK = b"PK\1\2"
JUNK_NAMES = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}
VIRTUAL_ENVIRONMENT_MARK = "pyvenv.cfg"
ENCRYPTED, UTF_8_NAME = 0x1, 0x800
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class ListedFile(NamedTuple):
    """A file in a folder or an archive, which can be read when it is wanted."""

    size: int
    time: float
    """When the file was last changed. It is only ever compared with its neighbours' times."""
    read: Callable[[], bytes]
    read_start: Callable[[int], bytes]
    """A function that reads only so many bytes, and so unpacks no more than those."""
    path: Path | None = None
    """Where the file is on the disk, or None if it is in an archive."""


Listing = dict[PurePosixPath, ListedFile]
"""Some files, by their relative paths."""


def is_junk(name: str) -> bool:
    """Return whether a file or folder is hidden or temporary, as systems and editors leave them."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in JUNK_NAMES


def contents(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not is_junk(path.name)]


def list_file(path: Path) -> ListedFile:
    status, read = path.stat(), functools.partial(files.read_bytes, path, MAX_ARCHIVE_BYTES)
    return ListedFile(
        status.st_size, status.st_mtime, read, functools.partial(files.read_start, path), path
    )


def list_folder(folder: Path, without: Sequence[Path] = ()) -> Listing:
    """List a folder's files, the shallowest first, and stop at the limit of their number.

    A link that leads out of the folder is left out: it could hand a teacher's file to a student.
    """
    found: Listing = {}
    real, waiting = folder.resolve(), collections.deque([folder])
    while waiting and len(found) <= MAX_LISTED_FILES:
        for path in contents(waiting.popleft()):
            if files.is_file(path) and (
                not path.is_symlink() or path.resolve().is_relative_to(real)
            ):
                found[PurePosixPath(path.relative_to(folder).as_posix())] = list_file(path)
            elif files.is_folder(path) and not path.is_symlink() and path.resolve() not in without:
                waiting += [] if (path / VIRTUAL_ENVIRONMENT_MARK).exists() else [path]
    return found


def list_zip(file: ListedFile) -> Listing:
    """List an archive. Raise BadInput, before any unpacking, if it is unsafe or too large."""
    if file.size > MAX_ARCHIVE_BYTES:
        raise BadInput(
            f"the archive is larger than the limit of {MAX_ARCHIVE_BYTES // MEGABYTE:,} MB"
        )
    limits = f"{MAX_ARCHIVE_BYTES // MEGABYTE:,} MB or {MAX_LISTED_FILES:,} files"
    too_large = BadInput(f"the archive unpacks to more than the limit of {limits}")
    data = file.read()
    if data.count(ZIP_RECORD_MARK) > MAX_ZIP_RECORDS:  # Opening it makes an object of each.
        raise too_large
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_ERRORS:
        raise BadInput("the archive is damaged, or is no zip") from None
    members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
    if len(members) > MAX_LISTED_FILES or sum(it.file_size for it in members) > MAX_ARCHIVE_BYTES:
        raise too_large
    named = {_path_of(member): member for member in members}
    environments = {path.parent for path in named if path.name == VIRTUAL_ENVIRONMENT_MARK}
    environments.discard(PurePosixPath())
    kept = {
        path: _list_member(archive, it)
        for path, it in named.items()
        if not any(map(is_junk, path.parts)) and environments.isdisjoint(path.parents[-MAX_DEPTH:])
    }
    if any(len(it.parts) > MAX_DEPTH or len(str(it).encode()) > MAX_PATH_BYTES for it in kept):
        limits = f"{MAX_DEPTH} folders or {MAX_PATH_BYTES} bytes"
        raise BadInput(f"the archive has a path deeper than the limit of {limits}")
    return kept


def inside(listing: Listing, folder: PurePosixPath) -> Listing:
    """Return the part of a listing that lies in a folder, by paths from there."""
    return {path.relative_to(folder): it for path, it in listing.items() if folder in path.parents}


def only_folder(listing: Listing) -> PurePosixPath | None:
    """Return the one folder that holds all of a listing, if there is one."""
    tops = {path.parts[0] if len(path.parts) > 1 else "" for path in listing}
    return PurePosixPath(*tops) if len(tops) == 1 and "" not in tops else None


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & UTF_8_NAME:  # A Mac writes UTF-8, and does not say so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    path = PurePosixPath(name.replace("\\", "/"))
    if not path.parts or path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", name):
        raise BadInput(f"the archive has a path that leads outside it, {quoted(name)}")
    return path


def _list_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> ListedFile:
    read_start = functools.partial(_unpack, archive, member)
    read = functools.partial(read_start, member.file_size + 1)  # Or a false size is no limit.
    return ListedFile(member.file_size, _time_of(member), read, read_start)


def _time_of(member: zipfile.ZipInfo) -> float:
    with contextlib.suppress(ValueError):
        return datetime.datetime(*member.date_time, tzinfo=datetime.UTC).timestamp()
    return 0


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, count: int) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise BadInput("the archive needs a password")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadInput("the archive is packed in an unusual way; make it an ordinary zip")
    try:
        with archive.open(member) as opened:
            return opened.read(count)
    except ZIP_ERRORS:
        raise BadInput(f"the archive is damaged at {quoted(member.filename)}") from None
