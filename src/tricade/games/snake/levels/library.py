"""Finding the maze files on this computer."""

from pathlib import Path
from typing import NamedTuple

from tricade.games.snake.levels.other_games import NIBBLES_SUFFIX, NSNAKE_SUFFIX
from tricade.kit.files import data_folder, files_in, installed_levels

OTHER_GAMES = (
    ("GNOME Nibbles", "gnome-nibbles", NIBBLES_SUFFIX),
    ("nSnake", "nsnake", NSNAKE_SUFFIX),
)


class MazeFile(NamedTuple):
    path: Path
    source: str
    """The label of the file's origin: "Yours", or another game's title."""


def own_folder() -> Path:
    return data_folder() / "mazes"


def find_files() -> list[MazeFile]:
    """Return the player's own maze files, and then those of each installed game."""
    found = [MazeFile(path, "Yours") for path in sorted(files_in(own_folder()))]
    for source, program, suffix in OTHER_GAMES:
        paths = {path.name: path for path in reversed(installed_levels(program))}
        names = sorted((name for name in paths if name.endswith(suffix)), key=str.casefold)
        found += [MazeFile(paths[name], source) for name in names]
    return found
