"""The level sets that the browser lists, read and ready to be searched."""

import functools
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.library import LevelSetFile, find_sets
from tricade.games.breakout.levels.reader import built_in_levels, read_set
from tricade.games.breakout.levels.writer import without_accents
from tricade.kit import BadInput

BUILT_IN = "Tricade"


@dataclass(eq=False)
class LevelSetEntry:
    name: str
    source: str
    path: Path | None = None
    """The level set's file, or None for the built-in set."""
    levels: tuple[Level, ...] = ()
    problem: str = ""
    """Why the file could not be read. A damaged set is listed, so that the player learns why."""

    @functools.cached_property
    def authors(self) -> list[str]:
        """Return the set's authors, starting with whoever made most of its levels."""
        made = Counter(level.display_author for level in self.levels)
        return [author for author, _ in made.most_common() if author]

    @functools.cached_property
    def search_text(self) -> str:
        names = [self.name, *self.authors, *(level.name for level in self.levels)]
        return _plain(" ".join(names))


def list_sets() -> list[LevelSetEntry]:
    showcase = LevelSetEntry("Showcase", BUILT_IN, levels=built_in_levels("Showcase"))
    return [showcase, *map(_entry, find_sets())]


def search(entries: list[LevelSetEntry], query: str) -> list[LevelSetEntry]:
    """Return the sets with every word in their name, authors or levels, matches by name first."""
    words = _plain(query).split()
    found = [entry for entry in entries if all(word in entry.search_text for word in words)]
    return sorted(found, key=lambda entry: not all(word in _plain(entry.name) for word in words))


def _entry(file: LevelSetFile) -> LevelSetEntry:
    try:
        return LevelSetEntry(file.name, file.source, file.path, read_set(file.path).levels)
    except BadInput as error:
        return LevelSetEntry(file.name, file.source, file.path, problem=str(error))


def _plain(text: str) -> str:
    return without_accents(text).casefold()
