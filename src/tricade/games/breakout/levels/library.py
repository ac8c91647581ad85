"""Finding the level sets on this computer, reading them, and searching them."""

import functools
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.reader import read_set, set_name
from tricade.games.breakout.levels.writer import without_accents
from tricade.kit import BadInput
from tricade.kit.files import data_folder, files_in, installed_levels

USER_SOURCE = "Yours"
MADE_IN_OTHER_GAMES = (".lbreakouthd/levels", ".lgames/lbreakout2-levels")
"""The folders, under the player's home folder, in which LBreakout's own editors save levels."""
OTHER_GAMES = {"LBreakoutHD": "lbreakouthd", "LBreakout2": "lbreakout2"}


@dataclass(eq=False)
class LevelSetEntry:
    name: str
    source: str
    """Whose set this is: the player's, Tricade's, or that of an installed LBreakout."""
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


def user_folder() -> Path:
    """Return the folder in which the editor saves new sets, and players put downloaded ones."""
    return data_folder() / "levels"


def find_sets() -> list[LevelSetEntry]:
    """Return the player's own sets and then the installed ones, each group sorted by name."""
    home = os.path.expanduser("~")  # noqa: PTH111 (never raises, unlike Path's)
    folders = user_folder(), *(Path(home, place) for place in MADE_IN_OTHER_GAMES)
    found = [_read(path, USER_SOURCE) for folder in folders for path in files_in(folder)]
    # LBreakoutHD comes with nearly all of LBreakout2's sets: list each only once.
    installed: dict[str, tuple[Path, str]] = {}
    for source, program in OTHER_GAMES.items():
        for path in installed_levels(program):
            installed.setdefault(path.name, (path, source))
    found += [_read(path, source) for path, source in installed.values()]
    return sorted(found, key=lambda entry: (entry.source != USER_SOURCE, entry.name.casefold()))


def _read(path: Path, source: str) -> LevelSetEntry:
    try:
        return LevelSetEntry(set_name(path), source, path, read_set(path).levels)
    except BadInput as error:
        return LevelSetEntry(set_name(path), source, path, problem=str(error))


def search(entries: list[LevelSetEntry], query: str) -> list[LevelSetEntry]:
    """Return the sets with every word in their name, authors or levels, matches by name first."""
    words = _plain(query).split()
    found = [entry for entry in entries if all(word in entry.search_text for word in words)]
    return sorted(found, key=lambda entry: not all(word in _plain(entry.name) for word in words))


def _plain(text: str) -> str:
    return without_accents(text).casefold()
