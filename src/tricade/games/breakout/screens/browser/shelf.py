"""The level sets that the browser lists, read and ready to be searched."""

import functools
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.library import SetFile, find_sets
from tricade.games.breakout.levels.reader import own_levels, read_set
from tricade.games.breakout.levels.writer import without_accents
from tricade.kit import BadInput

BUILT_IN = "Tricade"


@dataclass(eq=False)
class Entry:
    name: str
    source: str
    path: Path | None = None
    """None for the game's own set."""
    levels: tuple[Level, ...] = ()
    problem: str = ""
    """Why it has no levels. A damaged set is listed, so that the player learns the cause."""

    @functools.cached_property
    def authors(self) -> list[str]:
        """Whoever made most of its levels comes first."""
        made = Counter(level.credit for level in self.levels)
        return [author for author, _ in made.most_common() if author]

    @functools.cached_property
    def words(self) -> str:
        return _folded(" ".join([self.name, *self.authors, *(level.name for level in self.levels)]))


def read_shelf() -> list[Entry]:
    return [Entry("Showcase", BUILT_IN, levels=own_levels("Showcase")), *map(_entry, find_sets())]


def search(shelf: list[Entry], query: str) -> list[Entry]:
    """The sets with every word in their name, authors or levels. Matches by name come first."""
    words = _folded(query).split()
    found = [entry for entry in shelf if all(word in entry.words for word in words)]
    return sorted(found, key=lambda entry: not all(word in _folded(entry.name) for word in words))


def _entry(file: SetFile) -> Entry:
    try:
        return Entry(file.name, file.source, file.path, read_set(file.path).levels)
    except BadInput as error:
        return Entry(file.name, file.source, file.path, problem=str(error))


def _folded(text: str) -> str:
    return without_accents(text).casefold()
