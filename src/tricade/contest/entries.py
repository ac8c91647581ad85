"""Reading a contest's entries into memory, so that each can play from a copy on any computer."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from tricade.contest.aliases import alias_of, without_name
from tricade.contest.submissions import Submission, readable
from tricade.core.errors import BadInput
from tricade.isolation import programs, projects
from tricade.storage.files import MEGABYTE, Files

MAX_TOTAL_BYTES = 2048 * MEGABYTE
MAX_NAME_LENGTH, MAX_SLUG_LENGTH = 80, 30


class ContestEntry(NamedTuple):
    """One student's bot with all its files, or one of the game's own bots as a rival."""

    name: str
    """The name on the pages and in replays, which may be an alias."""
    slug: str
    """A unique form of the entry's name that is safe in any file name or URL."""
    files: Files
    candidates: tuple[str, ...] = ()
    """The files that may be the bot, the likeliest first. One of our own bots has none."""
    reason: str = ""
    """Why the first candidate is the first."""
    own_name: str = ""
    """The student's name for a single file, which has been renamed among `files`."""
    student: str = ""
    student_id: str = ""
    problem: str = ""
    """The reason why the entry cannot play, if that shows without running it."""

    @property
    def is_rival(self) -> bool:
        """Whether this is one of the game's own bots, which `--against` has named."""
        return not self.student

    def published(self, text: str) -> str:
        """Return a text as the pages may show it: under an alias, without the student's name."""
        return text if self.student in ("", self.name) else without_name(text, self.student)


def rival(name: str) -> ContestEntry:
    return ContestEntry(name, f"our.{_slug(name)}", {})  # No student's slug has a dot.


def gather(
    handed_in: Sequence[Submission], taken: Sequence[str], alias_key: str
) -> list[ContestEntry]:
    """Make an entry of each submission. With an `alias_key`, the entries have aliases for names."""
    students = _numbered((it.name[:MAX_NAME_LENGTH] for it in handed_in), "{} ({})", taken)
    names = students
    if alias_key:
        names = _numbered((alias_of(student, alias_key) for student in students), "{} ({})")
    slugs = _numbered(map(_slug, names), "{}-{}")
    entries, size = [], 0
    for submission, student, name, slug in zip(handed_in, students, names, slugs, strict=True):
        entry = ContestEntry(name, slug, {}, student=student, student_id=submission.student_id)
        entries.append(entry := _read(entry, submission, keeps_names=not alias_key))
        if (size := size + sum(map(len, entry.files.values()))) > MAX_TOTAL_BYTES:
            limit = MAX_TOTAL_BYTES // MEGABYTE
            raise BadInput(f"the entries together are larger than the limit of {limit:,} MB")
    # In the class's order, an alias would give its owner away.
    return sorted(entries, key=lambda entry: entry.name) if alias_key else entries


def _read(entry: ContestEntry, submission: Submission, keeps_names: bool) -> ContestEntry:
    try:
        project = projects.find(submission.listing)
        found, mains = project.read()
    except BadInput as problem:
        return entry._replace(problem=entry.published(readable(str(problem))))
    except OSError as error:
        return entry._replace(problem=f"it cannot be read: {error.strerror}")
    entry = entry._replace(files=found, candidates=tuple(mains), reason=readable(project.reason))
    main = PurePosixPath(mains[0])
    is_one_file = [*submission.listing] == project.candidates
    if not is_one_file or len(mains) > 1 or main.name.lower() == programs.COMMAND_FILE:
        return entry
    # Rename the file, since a name like `queue.py` hides a module.
    suffix = main.suffix.lower() if main.suffix[1:].isalnum() and main.suffix.isascii() else ""
    name, own_name = f"bot{suffix}", readable(project.candidates[0].name) * keeps_names
    return entry._replace(files={name: found[str(main)]}, candidates=(name,), own_name=own_name)


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", plain.lower()))[:MAX_SLUG_LENGTH] or "entry"


def _numbered(names: Iterable[str], form: str, taken: Sequence[str] = ()) -> list[str]:
    """Make names unique, by giving each repeat a number in the format `form`."""
    used, unique = set(taken), []
    for name in names:
        choice, number = name, 1
        while choice in used:
            choice = form.format(name, number := number + 1)
        used.add(choice)
        unique.append(choice)
    return unique
