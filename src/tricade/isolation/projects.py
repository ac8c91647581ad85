"""Finding the bot among a student's files, in the same way for `sim`, `play` and a contest."""

import os
import re
from enum import IntEnum
from pathlib import PurePosixPath
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.isolation import listings, source_files
from tricade.isolation.listings import ListedFile, Listing
from tricade.isolation.programs import COMMAND_FILE, EXECUTABLE_HEADERS
from tricade.storage import files
from tricade.storage.files import MEGABYTE, Files

MAX_BYTES, MAX_FILES = 50 * MEGABYTE, 2000
MAX_NESTED_ARCHIVES = 3
MAX_CANDIDATES = 5
IMPORTS_BYTES = MEGABYTE
"""How much of a file is searched for what it imports."""
MAIN_NAMES = ("bot", "main", "mybot")
NOT_THE_BOT = re.compile(r"(^|/)(tests?|node_modules)/|/?\btest_[^/]*$", re.IGNORECASE)
PUT_AWAY = re.compile(r"(^|/)(old|backups?|examples?)/", re.IGNORECASE)
COPY_MARK = re.compile(r"(?: ?\((\d+)\)|-(\d+)| \(older \d+\))$")
"""What browsers and course sites add to the name of a second file, as in `bot (1)`."""
SIGNS_OF_A_BOT = {
    **dict.fromkeys((".py", ".ipynb"), r"(?m)^(def |from +\S+ +import .*)?\bplay\b"),
    ".java": r"\bvoid\s+main\b",
    **dict.fromkeys((".js", ".mjs", ".cjs"), r"stdin|readline"),
}
NO_BOT = "give a .py, .ipynb, .js, .java or .jar file, a program, a folder or a zip"


class Likelihood(IntEnum):
    """How likely a file is to be the bot, the likeliest first."""

    COMMAND = 0
    BOT = 1
    """Source code that defines `play` or reads its input, or a program with a bot's name."""
    PROGRAM = 2
    OTHER_SOURCE = 3


class BotProject(NamedTuple):
    """A student's files, and those of them that may be the bot, in the order to try them."""

    listing: Listing
    candidates: list[PurePosixPath]
    reason: str
    """Why the first candidate is the first."""

    def read(self) -> tuple[Files, list[str]]:
        """Return all the files, ready to run, and the names that the candidates have there."""
        found = read_all(self.listing)
        mains = []
        for candidate in self.candidates:
            main = source_files.runnable_name(candidate)
            if main != candidate:
                while str(main) in found:
                    main = main.with_stem(f"{main.stem}_")
                found[str(main)] = source_files.in_utf8(main, self.listing[candidate].read())
            mains.append(_portable(main))
        return {_portable(PurePosixPath(name)): data for name, data in found.items()}, mains


def find(listing: Listing, nesting: int = 0) -> BotProject:
    """Choose the bot among some files, or in an archive among them. Raise BadInput if none is."""
    while wrapper := listings.only_folder(listing):  # Archives often add one more folder.
        listing = listings.inside(listing, wrapper)
    ranks = {}
    for path, file in listing.items():
        is_possible = len(listing) == 1 or not NOT_THE_BOT.search(str(path))
        if is_possible and (likelihood := _likelihood(path, file)) is not None:
            is_put_away = bool(PUT_AWAY.search(str(path)))
            ranks[path] = likelihood, is_put_away, len(path.parts), not _has_main_name(path)
    archives = _newest_first(listing, [it for it in listing if it.suffix.lower() == ".zip"])
    if archives and all(rank[0] is Likelihood.OTHER_SOURCE for rank in ranks.values()):
        return _find_in_archives(listing, archives, nesting)
    if not ranks:
        raise BadInput(f"this {'is' if len(listing) == 1 else 'holds'} no bot; {NO_BOT}")
    best = min(ranks.values())
    likeliest = _newest_first(listing, [path for path in ranks if ranks[path] == best])
    others = [
        path
        for path in sorted(ranks, key=lambda path: ranks[path])
        if best[0] is Likelihood.BOT
        and ranks[path] != best
        and ranks[path][0] <= Likelihood.PROGRAM
    ]
    others = unused_by(listing[likeliest[0]], others[:MAX_CANDIDATES])
    candidates = [*likeliest, *others][:MAX_CANDIDATES]
    return BotProject(listing, candidates, _reason(likeliest, len(ranks), best[0]))


def likely_bots(listing: Listing) -> list[PurePosixPath]:
    """Return the files that could each be a whole bot, archives and commands included."""

    def is_likely(path: PurePosixPath) -> bool:
        is_packed = path.suffix.lower() == ".zip" or path.name.lower() == COMMAND_FILE
        return is_packed or _likelihood(path, listing[path]) is Likelihood.BOT

    in_use = [it for it in listing if not (NOT_THE_BOT.search(str(it)) or PUT_AWAY.search(str(it)))]
    return list(filter(is_likely, in_use))


def unused_by(main: ListedFile, others: list[PurePosixPath]) -> list[PurePosixPath]:
    """Return the files that `main` does not seem to import. Any other is a part, and no bot."""
    text = main.read_start(IMPORTS_BYTES) if others else b""
    imports = b"\n".join(set(re.findall(rb"\b(?:import|from|require)\b.{0,200}", text)))

    def is_used(name: bytes) -> bool:
        return name in imports and bool(re.search(rb"\b" + re.escape(name) + rb"\b", imports))

    return [path for path in others if not is_used(os.fsencode(path.stem))]


def read_all(listing: Listing) -> Files:
    """Read files that are within an entry's limits, with their source code in UTF-8."""
    _check_size(listing)
    return {str(path): source_files.in_utf8(path, file.read()) for path, file in listing.items()}


def _check_size(listing: Listing) -> None:
    if len(listing) > MAX_FILES or sum(file.size for file in listing.values()) > MAX_BYTES:
        limits = f"{MAX_BYTES // MEGABYTE} MB or {MAX_FILES:,} files"
        has_modules = any("node_modules" in path.parts for path in listing)
        advice = "; leave out node_modules, or bundle what the bot needs" * has_modules
        raise BadInput(f"this holds more than the limit of {limits}{advice}")


def _find_in_archives(listing: Listing, archives: list[PurePosixPath], nesting: int) -> BotProject:
    """Find the bot in the newest archive that has one. If none has, tell the newest's problem."""
    if nesting == MAX_NESTED_ARCHIVES:
        raise BadInput(f"archives lie in each other more than {MAX_NESTED_ARCHIVES} deep")
    problems = []
    for archive in archives[:MAX_CANDIDATES]:
        try:
            _check_size({archive: listing[archive]})
            _check_size(unpacked := listings.list_zip(listing[archive]))
            project = find(unpacked, nesting + 1)
            newest = "the newest archive that has a bot, " * (len(archives) > 1)
            return project._replace(reason=f"{project.reason}, in {newest}{archive.name}")
        except BadInput as problem:
            problems.append(problem)
    raise problems[0]


def _likelihood(path: PurePosixPath, file: ListedFile) -> Likelihood | None:
    if str(path).lower() == COMMAND_FILE:
        return Likelihood.COMMAND
    if sign := SIGNS_OF_A_BOT.get(source_files.runnable_name(path).suffix.lower()):
        if file.size > MAX_BYTES:
            return Likelihood.OTHER_SOURCE
        try:
            text = source_files.code_of(path, file.read())
        except BadInput:  # If there is nothing better, reading it again will tell why.
            text = ""
        is_named_script = path.suffix.lower().endswith("js") and _has_main_name(path)
        is_bot = is_named_script or re.search(sign, text)
        return Likelihood.BOT if is_bot else Likelihood.OTHER_SOURCE
    if path.suffix.lower() == ".jar" or _is_program(path, file):
        return Likelihood.BOT if _has_main_name(path) else Likelihood.PROGRAM
    return None


def _is_program(path: PurePosixPath, file: ListedFile) -> bool:
    if path.suffix.lower() in (".so", ".dll", ".pyd", ".dylib", ".o", ".node"):
        return False
    return file.read_start(8).startswith((b"#!", *EXECUTABLE_HEADERS))


def _stem(path: PurePosixPath) -> str:
    return source_files.runnable_name(path).stem


def _has_main_name(path: PurePosixPath) -> bool:
    return COPY_MARK.sub("", _stem(path)).lower() in MAIN_NAMES


def _newest_first(listing: Listing, paths: list[PurePosixPath]) -> list[PurePosixPath]:
    """Sort by the number of a copy and then by time, since an export gives all files one time."""

    def newness(path: PurePosixPath) -> tuple[int, float]:
        mark = COPY_MARK.search(_stem(path))
        return int(mark[1] or mark[2] or 0) if mark else 0, listing[path].time

    return sorted(sorted(paths), key=newness, reverse=True)


def _reason(likeliest: list[PurePosixPath], count: int, likelihood: Likelihood) -> str:
    if len(likeliest) > 1:
        return f"it is the newest of {', '.join(path.name for path in likeliest[:MAX_CANDIDATES])}"
    if likelihood is Likelihood.COMMAND:
        return "it gives the command"
    if count == 1:
        return "it is the only program"
    return "it has a bot's name" if _has_main_name(likeliest[0]) else "it looks most like a bot"


def _portable(path: PurePosixPath) -> str:
    return "/".join(map(files.portable_name, path.parts))
