"""Reading a level set in LBreakout's format, which docs/levels.md describes."""

import functools
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from tricade.games.breakout.levels import level
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, ROWS, Grid, Level
from tricade.kit import BadInput, quoted
from tricade.kit.files import MEGABYTE, expecting, read_bytes, text_lines

MAX_FILE_BYTES = 16 * MEGABYTE
MAX_WARNINGS = 200


@dataclass(frozen=True)
class LevelSet:
    name: str
    levels: tuple[Level, ...]
    warnings: tuple[str, ...] = ()
    """A message, with its line number, for each thing that the reader had to leave out."""


def read_set(path: Path) -> LevelSet:
    """Read all of a file's levels. A damaged file raises BadInput, and is never cut short."""
    with expecting("a level set", path):
        return parse_set(read_bytes(path, MAX_FILE_BYTES), path)


@functools.cache
def built_in_levels(name: str) -> tuple[Level, ...]:
    """Read a built-in level set. These are ordinary level files, which the editor opens too."""
    file = resources.files(__package__) / "sets" / name
    return parse_set(file.read_bytes(), Path(name)).levels


def parse_set(data: bytes, path: Path) -> LevelSet:
    """Parse the levels in a file's bytes. The path only names the set and goes into errors."""
    reader = _LevelSetReader(text_lines(data), path)
    levels = []
    while reader.find_level():
        levels.append(reader.read_level())
    if not levels:
        raise BadInput(f"{path}: the file holds no levels")
    return LevelSet(set_name(path), tuple(levels), reader.all_warnings())


def set_name(path: Path) -> str:
    """Return a set's name, which is its file's name without any ".txt". Other dots stay."""
    name = path.stem if path.suffix.lower() == ".txt" else path.name
    return name.encode(errors="replace").decode()  # A file's name may hold bytes that are not text.


def _begins(line: str, keyword: str) -> bool:
    return line.lstrip().lower().startswith(keyword.lower())


class _LevelSetReader:
    """A parser of level files. It goes by position: a blank line may be an author, `#` a brick."""

    def __init__(self, lines: list[str], path: Path) -> None:
        self.lines = lines
        self.path = path
        self.taken = 0
        self.level_number = 0
        self.warnings: list[str] = []
        self.warning_count = 0

    def find_level(self) -> bool:
        """Skip the lines that may stand between levels. Return False at the end of the file."""
        while self.taken < len(self.lines):
            line = self.lines[self.taken]
            if line.strip() and not _begins(line, "Version:"):
                return True
            self.taken += 1
        return False

    def read_level(self) -> Level:
        self.level_number += 1
        self._keyword("Level:")
        author = self._text("author")
        name = self._text("name")
        self._keyword("Bricks:")
        bricks = self._grid("brick", level.BRICK_CHARS)
        self._keyword("Bonus:")
        capsules = self._grid("capsule", level.CAPSULE_CHARS)
        return Level(name, author, bricks, capsules)

    def all_warnings(self) -> tuple[str, ...]:
        if unlisted := self.warning_count - len(self.warnings):
            return (*self.warnings, f"and {unlisted:,} more warnings about its lines")
        return tuple(self.warnings)

    def _take(self, wanted: str) -> str:
        self.taken += 1
        if self.taken > len(self.lines):
            raise self._error(f"the file ends where {wanted} should be")
        return self.lines[self.taken - 1]

    def _keyword(self, keyword: str) -> None:
        line = self._take(repr(keyword))
        if not _begins(line, keyword):
            found = quoted(line, 40) if line.strip() else "a blank line"
            raise self._error(f"expected {keyword!r} but found {found}")

    def _text(self, noun: str) -> str:
        text = self._take(f"the {noun}").rstrip()
        if len(text) > level.MAX_TEXT:
            self._warn(f"the {noun} is cut to {level.MAX_TEXT} characters")
        return text[: level.MAX_TEXT]

    def _grid(self, noun: str, alphabet: str) -> Grid:
        known = frozenset(alphabet + EMPTY)
        rows = []
        for number in range(1, ROWS + 1):
            line = self._take(f"{noun} row {number}")
            if len(line) != COLUMNS or not known.issuperset(line):
                line = self._repair_row(line, number, noun, alphabet)
            rows.append(line)
        return tuple(rows)

    def _repair_row(self, line: str, number: int, noun: str, alphabet: str) -> str:
        """Repair a row that is not simply 14 known characters, or raise an error about it."""
        if line.strip().lower() in ("level:", "bricks:", "bonus:"):
            raise self._error(f"{line.strip()!r} comes after {number - 1} {noun} rows of {ROWS}")
        if len(line) < COLUMNS:
            raise self._error(
                f"{noun} row {number} is too short: it has {len(line)} characters of {COLUMNS}"
            )
        row, rest = line[:COLUMNS], line[COLUMNS:]
        if unknown := sorted(set(row).difference(alphabet + EMPTY + " ")):
            listed = ", ".join(map(repr, unknown))
            self._warn(f"unknown {noun} character {listed}, read as an empty cell")
        if not set(rest).isdisjoint(alphabet):
            self._warn(f"{quoted(rest.rstrip(), 20)} stands past column {COLUMNS} and is ignored")
        return "".join(char if char in alphabet else EMPTY for char in row)

    def _warn(self, message: str) -> None:
        self.warning_count += 1
        if self.warning_count <= MAX_WARNINGS:
            self.warnings.append(f"line {self.taken}: {message}")

    def _error(self, cause: str) -> BadInput:
        return BadInput(f"{self.path}: line {self.taken} (level {self.level_number}): {cause}")
