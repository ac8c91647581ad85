"""Write a small, complete game into a new folder, to be changed into your own."""

import argparse
import re
from importlib import resources
from pathlib import Path

from tricade.cli import shell
from tricade.core.errors import BadInput, quoted
from tricade.core.text import escaped
from tricade.session import catalog
from tricade.storage import files

VALID_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")
FILES = ("__init__.py", "game.py", "bots.py", "view.py", "senses.py", "test_game.py", "README.md")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="NAME", help="the game's name, or a path")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    name = folder.name.lower()
    if not VALID_NAME.fullmatch(name):
        raise BadInput(
            f"a game's name is a letter and up to 39 letters, digits or _, not {quoted(name)}"
        )
    if name in (*catalog.BUILT_IN, "menu", "arcade", "tricade"):
        raise BadInput(f"the name {name!r} is taken by the arcade itself; choose another")
    if files.exists(folder):
        raise BadInput(f"{folder} exists already; nothing was written")
    title = name.replace("_", " ").title()
    try:
        folder.mkdir(parents=True)
        for file in FILES:
            text = (resources.files("tricade") / "starter" / file).read_text("utf-8")
            text = re.sub("starter|Starter", lambda m: name if m[0].islower() else title, text)
            (folder / file).write_text(text, "utf-8")
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror}") from None
    path = escaped(shell.as_typed(str(folder) if folder.anchor else f"./{folder}"))
    print(f"Wrote {title}. Play it with `tricade play {path}`, then read its README.md.")
    return 0
