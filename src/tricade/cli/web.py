"""Write the arcade as a static web site, which can go on any file host."""

import argparse
import sys
from pathlib import Path

from tricade.cli import shell
from tricade.core.errors import BadInput
from tricade.core.text import escaped
from tricade.session import catalog
from tricade.web.building import site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="an earlier build is replaced")
    parser.add_argument("--game", type=Path, metavar="GAME", help="your own game, in its place")


def run(args: argparse.Namespace) -> int:
    if sys.stderr.isatty():
        print("Building. The first time takes about half a minute...", file=sys.stderr)
    try:
        size = site.write(args.folder, args.game)
    except OSError as error:
        raise BadInput(f"{error.filename or args.folder}: {error.strerror}") from None
    folder = escaped(shell.as_typed(str(args.folder)))
    print(f"Wrote {folder}. A browser fetches {size / 1e6:.1f} MB of it before the menu.")
    if args.game and catalog.is_one_file(args.game):
        names = ", ".join(it.name for it in catalog.files_of(catalog.find_game(args.game)))
        print(f"Whoever opens it can read these files: {escaped(names)}")
    print(f"To try it: tricade serve --web {folder}")
    return 0
