"""Finding the level files of other games on this computer."""

import os
from pathlib import Path

DEFAULT_DATA_DIRS = ("/usr/local/share", "/usr/share")


def installed_levels(program: str) -> list[Path]:
    listed = os.environ.get("XDG_DATA_DIRS")
    roots = listed.split(os.pathsep) if listed else DEFAULT_DATA_DIRS
    places = (f"games/{program}", program)  # Debian's folder, and that of `make install`.
    folders = [Path(root, place, "levels") for root in roots if root for place in places]
    return [path for folder in folders for path in files_in(folder)]


def files_in(folder: Path) -> list[Path]:
    """List a folder's files, without hidden ones and editors' backups."""
    try:
        paths = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []  # Most of these folders do not exist on any one computer.
    return [path for path in paths if not (path.name.startswith(".") or path.name.endswith("~"))]
