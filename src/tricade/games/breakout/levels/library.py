"""Where level sets are kept on this computer."""

import os
from dataclasses import dataclass
from pathlib import Path

from tricade.games.breakout.levels.reader import set_name
from tricade.kit.files import data_folder

OWN = "Yours"
DEFAULT_DATA_DIRS = ("/usr/local/share", "/usr/share")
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
        for path in _files(folder)
    ]
    # LBreakoutHD comes with nearly all of LBreakout2's sets: list each only once.
    installed: dict[str, SetFile] = {}
    for source, program in OTHER_GAMES.items():
        for folder in _installed_folders(program):
            for path in _files(folder):
                installed.setdefault(path.name, SetFile(path, source))
    return sorted(own, key=_by_name) + sorted(installed.values(), key=_by_name)


def _by_name(found: SetFile) -> str:
    return found.name.casefold()


def _installed_folders(program: str) -> list[Path]:
    listed = os.environ.get("XDG_DATA_DIRS")
    roots = listed.split(os.pathsep) if listed else DEFAULT_DATA_DIRS
    places = (f"games/{program}", program)  # Debian's, and that of `make install`.
    return [Path(root, place, "levels") for root in roots if root for place in places]


def _files(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []  # Most of these folders do not exist on any one computer.
    return [path for path in paths if not (path.name.startswith(".") or path.name.endswith("~"))]
