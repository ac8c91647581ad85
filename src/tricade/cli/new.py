"""Write a small, complete game into a new folder, to be changed into your own."""

import argparse
import re
import sys
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

from tricade.cli import shell
from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.text import escaped
from tricade.session import catalog
from tricade.storage import files

VALID_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")
TEMPLATES = {
    "pong": "",
    "breakout": "paddle_hit wall_hit brick_hit brick_broken life_lost level_cleared music",
    "snake": "eat wall body music",
    "artillery": "fire blast hit_tank music",
}
"""The templates, each with the sounds that it borrows from the built-in game of its name."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="NAME", help="the game's name, or a path")
    default = next(iter(TEMPLATES))
    choices = f"{', '.join(TEMPLATES)} (default {default})"
    parser.add_argument("--from", dest="template", default=default, metavar="GAME", help=choices)


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    name = folder.name.lower()
    if not VALID_NAME.fullmatch(name):
        raise BadInput(
            f"a game's name is a letter and up to 39 letters, digits or _, not {quoted(name)}"
        )
    if name in (*catalog.BUILT_IN, "menu", "arcade", "tricade"):
        raise BadInput(f"the name {name!r} is taken by the arcade itself; choose another")
    if args.template not in TEMPLATES:
        raise unknown("template", args.template, TEMPLATES)
    if files.exists(folder):
        raise BadInput(f"{folder} exists already; nothing was written")
    title = name.replace("_", " ").title()
    renames = {"/starter": f"/{folder.name}", "pytest starter": f"pytest {folder.name}"}
    renames |= {"starter": name, "Starter": title}
    with files.errors_as_bad_input(folder):
        folder.mkdir(parents=True)
        _copy(args.template, folder, renames)
    path = escaped(shell.as_typed(str(folder) if folder.anchor else f"./{folder}"))
    print(f"Wrote {title}. Play it with `tricade play {path}`, then read its README.md.")
    if folder.name in sys.stdlib_module_names:
        print(f"Python has a module called {folder.name}: its tests and bots need another name.")
    return 0


def _copy(template: str, folder: Path, renames: Mapping[str, str]) -> None:
    package = resources.files("tricade")
    for file in (package / "templates" / template).iterdir():
        if file.name.endswith((".py", ".md")):
            template_text = file.read_text("utf-8")
            text = re.sub("|".join(renames), lambda found: renames[found[0]], template_text)
            (folder / file.name).write_text(text, "utf-8")
    for sound in TEMPLATES[template].split():
        (folder / "sounds").mkdir(exist_ok=True)
        data = (package / "games" / template / "sounds" / f"{sound}.ogg").read_bytes()
        (folder / "sounds" / f"{sound}.ogg").write_bytes(data)
