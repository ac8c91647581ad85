"""How Moodle, Canvas and Google Classroom name the files of an export."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
CANVAS = re.compile(
    r"(?P<name>[^_]+)_(?:LATE_|late_)?(?P<id>\d+)_(?P<upload>\d{3,18})_(?P<file>.+)"
)
RESUBMITTED = re.compile(r"-\d+(?=(\.\w+)+$)")
"""What Canvas adds to a file's name when a student uploads that name again."""
DASH = " - "


class Upload(NamedTuple):
    """What the name of an exported file or folder says."""

    student: str
    student_id: str
    names: tuple[str, ...]
    """The names that the student may have given it. For a folder of Moodle's, just ""."""
    number: int = 0
    """A number that is higher for a later upload, or 0 if the site gives none."""


def uploads(items: Collection[str], files: Collection[str], title: str) -> dict[str, Upload]:
    """Read the names in a folder called `title`. One site made all of them, or none did."""
    if moodle := {item: found for item in items if (found := MOODLE.fullmatch(item))}:
        return {item: Upload(it["name"], it["id"], (it["file"],)) for item, it in moodle.items()}
    canvas = {item: found for item in files if (found := CANVAS.fullmatch(item))}
    if 2 * len(canvas) > len(items):
        return {item: _from_canvas(found) for item, found in canvas.items()}
    return _from_classroom(
        [PurePosixPath(it) for it in files if DASH in PurePosixPath(it).stem], title
    )


def _from_canvas(found: re.Match[str]) -> Upload:
    plain = RESUBMITTED.sub("", found["file"])
    is_code = PurePosixPath(plain).suffix.lower() in (".py", ".ipynb", ".java", ".zip")
    # A data file keeps both names, since `weights-64.txt` may be the one that its student chose.
    names = (plain,) if is_code or plain == found["file"] else (plain, found["file"])
    return Upload(found["name"], found["id"], names, int(found["upload"]))


def _from_classroom(paths: list[PurePosixPath], title: str) -> dict[str, Upload]:
    """Read `FILE - NAME` and `NAME - TITLE`. A teacher's own `NAME - FILE` is neither."""
    halves = {path: path.stem.rsplit(DASH, 1) for path in paths}
    copies = {path: left for path, (left, right) in halves.items() if right == title}
    found = {str(path): Upload(name, "", (f"bot{path.suffix}",)) for path, name in copies.items()}
    lefts, rights = ({sides[side] for sides in halves.values()} for side in (0, 1))
    if len(rights) == 1 < len(lefts):  # What all have in common is no student's name.
        return found
    for path, (file, name) in halves.items():
        is_a_name = " " in name and not re.search(r"(?i)\b(bot|copy|final)\b|\d", name)
        if path not in copies and is_a_name:
            found[str(path)] = Upload(name, "", (file + path.suffix,))
    return found
