"""Write a small, complete game into a new file or folder, to be changed into your own."""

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
ONE_FILE_TEMPLATES = ("catch", "flap", "lander", "sumo")
ONE_FILE_FOLDER = Path(str(resources.files("tricade"))) / "templates" / "one_file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    named = "NAME.py for a game in one file, or NAME for a folder"
    parser.add_argument("path", type=Path, metavar="NAME", help=named)
    choices = f"for a file, {', '.join(ONE_FILE_TEMPLATES)}; for a folder, {', '.join(TEMPLATES)}"
    parser.add_argument("--from", dest="template", metavar="GAME", help=choices)


def run(args: argparse.Namespace) -> int:
    if files.exists(args.path):
        raise BadInput(f"{args.path} exists already; nothing was written")
    is_one_file = catalog.is_one_file(args.path)
    templates = ONE_FILE_TEMPLATES if is_one_file else tuple(TEMPLATES)
    if (template := args.template or templates[0]) not in templates:
        raise unknown("template", template, templates)
    (_write_file if is_one_file else _write_folder)(args.path, template)
    return 0


def _write_file(path: Path, template: str) -> None:
    """Write a game, and its pictures and sounds beside it. One that is there already is kept."""
    if path.stem in sys.stdlib_module_names:
        raise BadInput(f"{path.name} would hide Python's own {path.stem}; choose another name")
    heading = f"# Play this game with: tricade play {escaped(shell.as_typed(path.name))}\n"
    code, *assets = catalog.files_of(catalog.find_game(ONE_FILE_FOLDER / f"{template}.py"))
    with files.errors_as_bad_input(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(heading + code.read_text("utf-8"), "utf-8")
        for asset in assets:
            if not files.exists(path.with_name(asset.name)):
                path.with_name(asset.name).write_bytes(asset.read_bytes())
    typed = escaped(shell.as_typed(str(path)))
    print(f"Wrote {typed}, with {', '.join(asset.name for asset in assets)} beside it.")
    print(f"Play it with `tricade play {typed}`. Leave the window open, change the file, and save.")


def _write_folder(folder: Path, template: str) -> None:
    name = folder.name.lower()
    if not VALID_NAME.fullmatch(name):
        raise BadInput(
            f"a game's name is a letter and up to 39 letters, digits or _, not {quoted(name)}"
        )
    if name in catalog.TAKEN_NAMES:
        raise BadInput(f"the name {name!r} is taken by the arcade itself; choose another")
    title = name.replace("_", " ").title()
    renames = {"/starter": f"/{folder.name}", "pytest starter": f"pytest {folder.name}"}
    renames |= {"starter": name, "Starter": title}
    with files.errors_as_bad_input(folder):
        folder.mkdir(parents=True)
        _copy(template, folder, renames)
    path = escaped(shell.as_typed(str(folder) if folder.anchor else f"./{folder}"))
    print(f"Wrote {title}. Play it with `tricade play {path}`, then read its README.md.")
    if folder.name in sys.stdlib_module_names:
        print(f"Python has a module called {folder.name}: its tests and bots need another name.")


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
