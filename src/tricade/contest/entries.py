"""Reading a contest's entries into memory, so that each can play from a copy on any computer."""

import collections
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.isolation import programs
from tricade.storage import files
from tricade.storage.files import Files, is_folder

MAX_ENTRIES = 200
MAX_ENTRY_BYTES, MAX_ENTRY_FILES = 50 * files.MEGABYTE, 2000
MAX_NAME_LENGTH, MAX_SLUG_LENGTH = 80, 30
SOURCE_SUFFIXES = (".js", ".mjs", ".cjs", ".java")


class ContestEntry(NamedTuple):
    name: str
    slug: str
    """A unique form of the entry's name that is safe in any file name or URL."""
    source: str
    """The name of the file or folder that was handed in."""
    is_folder: bool
    files: Files
    main: str = ""
    problem: str = ""
    """The reason why the entry cannot play, if that shows without running it."""


def gather(folder: Path, out: Path) -> list[ContestEntry]:
    try:
        paths = [path for path in programs.contents(folder) if _is_entry(path, out)]
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror}; give a folder of bots") from None
    if len(paths) < 2:
        holds = f"only one entry, {_printable(paths[0].name)}" if paths else "no entries"
        raise BadInput(f"{folder} holds {holds}; a contest needs two or more")
    if len(paths) > MAX_ENTRIES:
        raise BadInput(f"{folder} holds {len(paths):,} entries, past the limit of {MAX_ENTRIES}")
    paths.sort(key=lambda path: (_printable(path.name).casefold(), os.fsencode(path.name)))
    names = _names(paths)
    slugs = _numbered([_slug(name) for name in names], "{}-{}")
    return [_read_entry(*parts) for parts in zip(paths, names, slugs, strict=True)]


def pack(folder: Path, without: Sequence[Path] = ()) -> Files:
    found = _files_in(folder, [path.resolve() for path in without])
    paths = files.within_limits(found, MAX_ENTRY_BYTES, MAX_ENTRY_FILES, "the folder")
    return {path.relative_to(folder).as_posix(): _read_file(path) for path in paths}


def _read_entry(path: Path, name: str, slug: str) -> ContestEntry:
    entry = ContestEntry(name, slug, _printable(path.name), is_folder(path), {})
    try:
        if entry.is_folder:
            main = programs.main_file(path)
            return entry._replace(files=pack(main.parent), main=main.name)
        if not programs.can_run(path):
            raise BadInput(programs.why_cannot_run(path))
        # Rename the file, since a name like `queue.py` hides a module, and Java refuses some names.
        is_command = path.name.lower() == programs.COMMAND_FILE
        suffix = path.suffix.lower() if path.suffix[1:].isalnum() and path.suffix.isascii() else ""
        main_name = programs.COMMAND_FILE if is_command else f"bot{suffix}"
        return entry._replace(files={main_name: _read_file(path)}, main=main_name)
    except BadInput as problem:
        return entry._replace(problem=_printable(str(problem).replace(f"{path}: ", "")))
    except OSError as error:
        return entry._replace(problem=f"it cannot be read: {error.strerror}")


def _is_entry(path: Path, out: Path) -> bool:
    is_notes = path.name.lower() in ("readme", "readme.md", "readme.txt")
    return not is_notes and not Path(os.path.realpath(out)).is_relative_to(os.path.realpath(path))


def _files_in(folder: Path, without: Sequence[Path]) -> Iterator[Path]:
    for path in programs.contents(folder):
        if path.is_file():
            yield path
        elif path.is_dir() and not (path.is_symlink() or (path / "pyvenv.cfg").exists()):
            yield from () if path in without else _files_in(path, without)


def _read_file(path: Path) -> bytes:
    """Read a file. Source code is converted to UTF-8, however its editor saved it."""
    data = files.read_bytes(path, MAX_ENTRY_BYTES)
    if path.suffix.lower() in SOURCE_SUFFIXES or (data.startswith(b"#!") and b"\0" not in data):
        return "\n".join([*files.text_lines(data), ""]).encode()
    if path.suffix.lower() == ".py" and not re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", data):
        # Only a UTF-8 file keeps its last line end. The digests in stored journals depend on that.
        is_utf8 = b"\0" not in data and data.decode(errors="ignore").encode() == data
        text = files.decode_text(data)
        return (text if is_utf8 else text.removesuffix("\n")).encode()
    return data


def _printable(name: str) -> str:
    """Make a file's name printable. One out of an old archive may be in Windows' encoding."""
    try:
        return printable(name.encode().decode())
    except UnicodeEncodeError:
        return printable(" ".join(files.text_lines(os.fsencode(name))))


def _names(paths: Sequence[Path]) -> list[str]:
    """Name each entry after its file, without the suffix unless two would then be alike."""
    stems = [_printable(path.name if is_folder(path) else path.stem).strip() for path in paths]
    uses = collections.Counter(stem.casefold() for stem in stems)
    names = [
        stem if stem and uses[stem.casefold()] == 1 else _printable(path.name).strip() or "?"
        for stem, path in zip(stems, paths, strict=True)
    ]
    return _numbered([name[:MAX_NAME_LENGTH] for name in names], "{} ({})")


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", plain.lower()))[:MAX_SLUG_LENGTH] or "entry"


def _numbered(names: Sequence[str], form: str) -> list[str]:
    """Make names unique, by giving each repeat a number in the format `form`."""
    unique: list[str] = []
    for name in names:
        choice, number = name, 1
        while choice in unique:
            choice = form.format(name, number := number + 1)
        unique.append(choice)
    return unique
