"""Write all of your scores, stars, replays, levels and settings to one file."""

import argparse
import sys
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.text import escaped
from tricade.storage import backup, files
from tricade.storage.store import PlayerData


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"a new file, such as mine{backup.SUFFIX}, or an earlier backup from here"
    parser.add_argument("file", type=Path, metavar="FILE", help=about)


def run(args: argparse.Namespace) -> int:
    store = PlayerData(files.data_folder())
    contents = backup.collect(store)
    if files.exists(args.file) and not _is_backup_of(contents.folder_id, args.file):
        raise BadInput(f"{args.file} exists, and is not a backup from here; choose another name")
    with files.errors_as_bad_input(args.file):
        files.write_atomically(args.file, backup.encode(contents))
    print_messages(store)
    print(escaped(f"Wrote {args.file}, with {backup.describe(contents)}."))
    return 0


def print_messages(store: PlayerData) -> None:
    for message in store.messages.take():
        print(f"tricade: {escaped(message)}", file=sys.stderr)


def _is_backup_of(folder_id: str, path: Path) -> bool:
    """Say whether a file may be replaced. Another folder's backup may be its only copy."""
    try:
        return backup.load(path).folder_id == folder_id
    except BadInput:
        return False
