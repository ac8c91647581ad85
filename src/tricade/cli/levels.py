"""Check or edit Breakout level sets."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from tricade.core.errors import BadInput, unknown
from tricade.core.text import printable
from tricade.games.breakout.levels.checks import report_on

ACTIONS = ("check", "edit")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "tricade levels check FILE... [--json] | tricade levels edit FILE"
    parser.add_argument(
        "action", help="check: report what is wrong with files; edit: open one in the editor"
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="to edit, it may be a new one")
    parser.add_argument("--json", action="store_true", help="check: a line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    if args.action not in ACTIONS:
        raise unknown("action", args.action, ACTIONS)
    if args.action == "check":
        return _check(args.files, args.json)
    if len(args.files) > 1 or args.json:
        raise BadInput("`tricade levels edit` takes one FILE and nothing else")

    from tricade.desktop import launch  # Late, since only editing needs a window.
    from tricade.games.breakout.screens.editor.draft import LevelSetDraft
    from tricade.games.breakout.screens.editor.scene import LevelEditor

    # A damaged file is refused before the window opens.
    draft = LevelSetDraft.open(Path(args.files[0]))
    launch.run(lambda app, home: app.push(LevelEditor(app, draft)))
    return 0


def _check(files: list[str], as_json: bool) -> int:
    status = 0
    for file in files:  # A damaged file does not keep the others from being checked.
        report = report_on(file)
        if as_json:
            print(json.dumps(report))
        elif "error" not in report:
            _print_summary(report)
        if "error" in report:
            print(f"tricade: {printable(report['error'])}", file=sys.stderr)
            status = 2
    return status


def _print_summary(report: dict[str, Any]) -> None:
    file, levels, warnings = printable(report["file"]), report["levels"], report["warnings"]
    totals = {
        "level": len(levels),
        "brick": sum(level["bricks"] for level in levels),
        "capsule": sum(level["capsules"] for level in levels),
        "warning": len(warnings),
    }
    counts = (f"{total:,} {noun}{'' if total == 1 else 's'}" for noun, total in totals.items())
    print(f"{file}: {', '.join(counts)}")
    for warning in warnings:
        print(f"  warning: {warning}")
