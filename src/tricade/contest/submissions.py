"""Grouping a class's files by student, by the names that a course site or a teacher gave them."""

import collections
import itertools
import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tricade.contest import course_sites
from tricade.contest.course_sites import Upload
from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.isolation import listings, projects, source_files
from tricade.isolation.listings import Listing
from tricade.isolation.programs import COMMAND_FILE
from tricade.storage import files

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
        with files.naming(source):
            items, title = _items_of(source, out), _title(source)
            while len(items) == 1 and _is_class_folder(next(iter(items.values())), may_be_one):
                ((title, listing),) = items.items()
                items = _split(listings.inside(listing, PurePosixPath(title)))
    except OSError as error:
        raise BadInput(f"{source}: {error.strerror}; give a folder or a zip of bots") from None
    items = {name: listing for name, listing in items.items() if name.lower() not in NOTES}
    students: dict[tuple[str, str], Listing] = collections.defaultdict(dict)
    uploads = _uploads(items, title) if has_exports else {}
    if may_be_one and not uploads and _is_project(whole := _joined(items)):
        return [Submission(readable(title), "", readable(title), whole)]
    for item in sorted(uploads, key=lambda item: uploads[item].number, reverse=True):
        _add(students[uploads[item][:2]], items[item], uploads[item])
    plain = {item: listing for item, listing in items.items() if item not in uploads}
    found = [Submission(readable(name), id_, "", it) for (name, id_), it in students.items()]
    names = _plain_names(plain)
    found += [Submission(names[item], "", readable(item), it) for item, it in plain.items()]
    return sorted(
        found, key=lambda it: ((it.source or it.name).casefold(), it.student_id, it.source)
    )


def is_rehearsal(source: Path, found: Sequence[Submission]) -> bool:
    """Return whether the source is one bot's own file, folder or zip, and not a class's folder.

    A zip that holds one bot counts as that bot's own, since nothing tells it from a class of one.
    """
    if len(found) != 1 or not found[0].source:
        return False
    is_unnamed = found[0].name.lower() in PROJECT_MAINS
    return is_unnamed or found[0].name == readable(_title(source)) or not files.is_folder(source)


def readable(name: str) -> str:
    """Make a file's name printable. One out of an old archive may be in Windows' encoding."""
    try:
        return printable(name.encode().decode())
    except UnicodeEncodeError:
        return printable(" ".join(files.text_lines(os.fsencode(name))))


def _title(source: Path) -> str:
    return Path(os.path.realpath(source)).stem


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
    if not (folder := listings.only_folder(listing)) or course_sites.MOODLE.fullmatch(folder.name):
        return False
    items = _split(inner := listings.inside(listing, folder))
    if _uploads(items, folder.name):
        return True
    if len(items) == 1:
        return _is_class_folder(inner, may_be_one)
    bots = projects.likely_bots(inner)
    has_main = any(len(it.parts) == 1 and it.stem.lower() in PROJECT_MAINS for it in bots)
    return len({path.parts[0] for path in bots}) > 1 and not (may_be_one and has_main)


def _is_project(listing: Listing) -> bool:
    """Return whether files are one student's: a main bot, and no other that it does not use."""
    bots = projects.likely_bots(listing)
    mains = [
        it for it in bots if it.stem.lower() in PROJECT_MAINS and str(it.parent) in (".", "src")
    ]
    if len(listing) < 2 or not mains:
        return False
    main = min(mains, key=lambda path: path.name.lower() != COMMAND_FILE)
    others = projects.unused_by(listing[main], [it for it in bots if it != main])
    return main.name.lower() == COMMAND_FILE or not others


def _joined(items: Items) -> Listing:
    return {path: file for listing in items.values() for path, file in listing.items()}


def _uploads(items: Items, title: str) -> dict[str, Upload]:
    single_files = [item for item, listing in items.items() if PurePosixPath(item) in listing]
    return course_sites.uploads(items, single_files, title)


def _add(student: Listing, listing: Listing, upload: Upload) -> None:
    """Add an upload to a student's files. The newest comes first, and so keeps its own name."""
    for (path, file), own_name in itertools.product(listing.items(), upload.names):
        name = PurePosixPath(own_name, *path.parts[1:])
        name = name if name.name else path
        if name in student:
            name = name.with_stem(f"{name.stem} (older {len(student)})")
        student[name] = file._replace(time=upload.number or file.time)


def _plain_names(items: Items) -> dict[str, str]:
    """Name each item after its file, without the suffix unless two would then be alike."""
    stems = {}
    for item, listing in items.items():
        path = PurePosixPath(item)
        stem = source_files.runnable_name(path).stem if path in listing else item
        stems[item] = readable(stem).strip()
    uses = collections.Counter(stem.casefold() for stem in stems.values())
    return {
        item: stem if stem and uses[stem.casefold()] == 1 else readable(item).strip() or "?"
        for item, stem in stems.items()
    }
