"""Add a backup's scores, stars, replays, levels and settings to yours. Nothing is removed."""

import argparse
from pathlib import Path

from tricade.cli.backup import print_messages
from tricade.storage import backup, files
from tricade.storage.restore import restore
from tricade.storage.store import PlayerData


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="from any computer or browser")


def run(args: argparse.Namespace) -> int:
    contents = backup.load(args.file)  # First, so that a bad file changes nothing.
    store = PlayerData(files.data_folder())
    try:
        print(restore(store, contents))
    finally:
        print_messages(store)
    return 0
