"""Where level sets are kept on this computer."""

import os
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.reader import set_name
from tricade.kit.files import data_folder, files_in, installed_levels

OWN = "Yours"
MADE_IN_OTHER_GAMES = (".lbreakouthd/levels", ".lgames/lbreakout2-levels")
"""Where their editors save, in the player's home folder."""
OTHER_GAMES = {"LBreakoutHD": "lbreakouthd", "LBreakout2": "lbreakout2"}


@dataclass(frozen=True)
class SetFile:
    path: Path
    source: str
    """Whose folder it is in."""

    @property
    def name(self) -> str:
        return set_name(self.path)


def own_folder() -> Path:
    """Where the editor saves new sets, and where players put those that they download."""
    return data_folder() / "levels"


def find_sets() -> list[SetFile]:
    """The player's own sets, and then the installed ones, each by name."""
    home = os.path.expanduser("~")  # noqa: PTH111 (never raises, unlike Path's)
    own = [
        SetFile(path, OWN)
        for folder in (own_folder(), *(Path(home, place) for place in MADE_IN_OTHER_GAMES))
        for path in files_in(folder)
    ]
    # LBreakoutHD comes with nearly all of LBreakout2's sets: list each only once.
    installed: dict[str, SetFile] = {}
    for source, program in OTHER_GAMES.items():
        for path in installed_levels(program):
            installed.setdefault(path.name, SetFile(path, source))
    return sorted(own, key=_by_name) + sorted(installed.values(), key=_by_name)


def _by_name(found: SetFile) -> str:
    return found.name.casefold()
