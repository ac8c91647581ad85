"""Grouping a class's files by student, by the names that a course site or a teacher gave them."""

import collections
import os
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.isolation import listings, projects, source_files
from tricade.isolation.listings import Listing
from tricade.storage import files

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
CANVAS = re.compile(r"(?P<name>[^_]+)_(?:LATE_)?(?P<id>\d+)_(?P<upload>\d+)_(?P<file>.+)", re.I)
RESUBMITTED = re.compile(r"-\d+(?=(\.\w+)+$)")
"""What Canvas adds to a file's name when a student uploads that name again."""
PROJECT_MAINS = (*projects.MAIN_NAMES, "command")
NOTES = ("readme", "readme.md", "readme.txt")

Items = dict[str, Listing]
"""What lies directly in a folder, by name. Each listing's paths begin with that name."""


class Submission(NamedTuple):
    """All that one student handed in."""

    name: str
    student_id: str
    source: str
    """The name of the file or folder, if the teacher named it. Empty in a course site's export."""
    listing: Listing


def read(source: Path, out: Path | None, may_be_one: bool, has_exports: bool) -> list[Submission]:
    """List the submissions in a folder or a zip. With `may_be_one`, it may hold just one."""
    try:
        items, title = _items_of(source, out), source.stem
        while len(items) == 1 and _is_class_folder(next(iter(items.values())), may_be_one):
            ((title, listing),) = items.items()
            items = _split(listings.inside(listing, PurePosixPath(title)))
    except OSError as error:
        raise BadInput(f"{source}: {error.strerror}; give a folder or a zip of bots") from None
    except BadInput as problem:
        raise BadInput(f"{source}: {str(problem).removeprefix(f'{source}: ')}") from None
    items = {name: listing for name, listing in items.items() if name.lower() not in NOTES}
    students: dict[tuple[str, str], Listing] = collections.defaultdict(dict)
    plain: Items = {}
    is_classroom = any(title in PurePosixPath(item).stem.split(" - ") for item in items)
    for item in sorted(items, key=_upload_number, reverse=True):
        owner = _owner_of(item, items[item], title, is_classroom) if has_exports else None
        if owner:
            _add(students[owner[:2]], item, items[item], owner[2])
        else:
            plain[item] = items[item]
    found = [Submission(readable(name), id_, "", it) for (name, id_), it in students.items()]
    names = _plain_names(plain)
    found += [Submission(names[item], "", readable(item), it) for item, it in plain.items()]
    return sorted(
        found, key=lambda it: ((it.source or it.name).casefold(), it.student_id, it.source)
    )


def readable(name: str) -> str:
    """Make a file's name printable. One out of an old archive may be in Windows' encoding."""
    try:
        return printable(name.encode().decode())
    except UnicodeEncodeError:
        return printable(" ".join(files.text_lines(os.fsencode(name))))


def _items_of(source: Path, out: Path | None) -> Items:
    if not files.is_folder(source):
        file = listings.list_file(source)
        is_zip = source.suffix.lower() == ".zip"
        return _split(listings.list_zip(file) if is_zip else {PurePosixPath(source.name): file})
    items: Items = {}
    for path in listings.contents(source):
        if out and Path(os.path.realpath(out)).is_relative_to(os.path.realpath(path)):
            continue
        top = PurePosixPath(path.name)
        if files.is_folder(path):
            items[path.name] = {top / it: file for it, file in listings.list_folder(path).items()}
        else:
            items[path.name] = {top: listings.list_file(path)} if files.is_file(path) else {}
    return items


def _split(listing: Listing) -> Items:
    items: Items = collections.defaultdict(dict)
    for path, file in listing.items():
        items[path.parts[0]][path] = file
    return items


def _is_class_folder(listing: Listing, may_be_one: bool) -> bool:
    """Return whether the only item is a folder around a whole class, and not one student's."""
    if not (folder := listings.only_folder(listing)) or MOODLE.fullmatch(folder.name):
        return False
    items = _split(inner := listings.inside(listing, folder))
    if any(_owner_of(name, items[name], folder.name, False) for name in items):
        return True
    if len(items) == 1:
        return _is_class_folder(inner, may_be_one)
    bots = projects.likely_bots(inner)
    has_main = any(len(it.parts) == 1 and it.stem.lower() in PROJECT_MAINS for it in bots)
    return len({path.parts[0] for path in bots}) > 1 and not (may_be_one and has_main)


def _owner_of(
    item: str, listing: Listing, title: str, is_classroom: bool
) -> tuple[str, str, str] | None:
    """Return the student's name and id in an exported item's name, and the file's own name."""
    if found := MOODLE.fullmatch(item) or CANVAS.fullmatch(item):
        file = RESUBMITTED.sub("", found["file"]) if found.re is CANVAS else found["file"]
        return found["name"], found["id"], file
    path = PurePosixPath(item)
    if path not in listing or " - " not in path.stem:
        return None
    if path.stem.endswith(f" - {title}"):  # A copy that the teacher made for each student.
        return path.stem.removesuffix(f" - {title}"), "", f"bot{path.suffix}"
    file, _, name = path.stem.rpartition(" - ")
    return (name, "", file + path.suffix) if is_classroom or " " in name.strip() else None


def _upload_number(item: str) -> int:
    found = CANVAS.fullmatch(item)
    return int(found["upload"][:18]) if found else 0


def _add(student: Listing, item: str, listing: Listing, own_name: str) -> None:
    """Add an item to a student's files. The newest comes first, and so keeps its own name."""
    for path, file in listing.items():
        name = PurePosixPath(own_name or "", *path.parts[1:])
        name = name if name.name else PurePosixPath(item)
        if name in student:
            name = name.with_stem(f"{name.stem} (older {len(student)})")
        student[name] = file._replace(time=_upload_number(item) or file.time)


def _plain_names(items: Items) -> dict[str, str]:
    """Name each item after its file, without the suffix unless two would then be alike."""
    stems = {}
    for item, listing in items.items():
        path = PurePosixPath(item)
        stems[item] = readable(
            source_files.runnable_name(path).stem if path in listing else item
        ).strip()
    uses = collections.Counter(stem.casefold() for stem in stems.values())
    return {
        item: stem if stem and uses[stem.casefold()] == 1 else readable(item).strip() or "?"
        for item, stem in stems.items()
    }
