"""Finding the level sets on this computer."""

import os
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.reader import set_name
from tricade.kit.files import data_folder, files_in, installed_levels

USER_SOURCE = "Yours"
MADE_IN_OTHER_GAMES = (".lbreakouthd/levels", ".lgames/lbreakout2-levels")
"""The folders, under the player's home folder, in which LBreakout's own editors save levels."""
OTHER_GAMES = {"LBreakoutHD": "lbreakouthd", "LBreakout2": "lbreakout2"}


@dataclass(frozen=True)
class LevelSetFile:
    path: Path
    source: str
    """Whose folder the file is in: the player's, or that of an installed LBreakout."""

    @property
    def name(self) -> str:
        return set_name(self.path)


def user_folder() -> Path:
    """Return the folder in which the editor saves new sets, and players put downloaded ones."""
    return data_folder() / "levels"


def find_sets() -> list[LevelSetFile]:
    """Return the player's own sets and then the installed ones, each group sorted by name."""
    home = os.path.expanduser("~")  # noqa: PTH111 (never raises, unlike Path's)
    own = [
        LevelSetFile(path, USER_SOURCE)
        for folder in (user_folder(), *(Path(home, place) for place in MADE_IN_OTHER_GAMES))
        for path in files_in(folder)
    ]
    # LBreakoutHD comes with nearly all of LBreakout2's sets: list each only once.
    installed: dict[str, LevelSetFile] = {}
    for source, program in OTHER_GAMES.items():
        for path in installed_levels(program):
            installed.setdefault(path.name, LevelSetFile(path, source))
    return sorted(own, key=_by_name) + sorted(installed.values(), key=_by_name)


def _by_name(found: LevelSetFile) -> str:
    return found.name.casefold()
