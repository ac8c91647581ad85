"""Small levels and files for the tests."""

import sys
from pathlib import Path

import pytest

from tricade.games.breakout.levels.level import Level

# Wine has the same files on Z:. Only with this prefix does Windows keep the last dot of "P.I.T.A.".
GAMES = Path(r"\\?\Z:\usr\share\games" if sys.platform == "win32" else "/usr/share/games")
HD_FOLDER = GAMES / "lbreakouthd/levels"
OLD_FOLDER = GAMES / "lbreakout2/levels"

needs_real_files = pytest.mark.skipif(
    not (HD_FOLDER.is_dir() and OLD_FOLDER.is_dir()),
    reason="Debian's lbreakouthd-data and lbreakout2-data are not installed",
)


def grid(*rows):
    """These rows at the top left of an otherwise empty grid."""
    return tuple(row.ljust(14, ".") for row in (*rows, *[""] * (18 - len(rows))))


def level(*rows, capsules=(), name="Test", author="Me"):
    return Level(name, author, grid(*rows), grid(*capsules))


def block(one):
    return ["Level:", one.author, one.name, "Bricks:", *one.bricks, "Bonus:", *one.capsules]


TWO_LEVELS = (
    level("#dd*E", "abcv", capsules=[".+b"], name="Café", author="Zoë"),
    level("xyz!@", capsules=["mW"], name="", author=""),
)
LINES = ["Version: 1.00", *block(TWO_LEVELS[0]), *block(TWO_LEVELS[1])]
TEXT = "\n".join(LINES) + "\n"


def with_line(number, text):
    """The sample file with one line, counted from 1, replaced."""
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]]).encode()
