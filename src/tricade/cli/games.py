"""List the games with their modes, options, bots, content and challenges."""

import argparse
import json
from typing import Any

from tricade.core.options import Option, as_text, changed_options
from tricade.session import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="only this game, or this folder")
    parser.add_argument("--json", action="store_true", help="one JSON list, for programs")


def run(args: argparse.Namespace) -> int:
    games = [catalog.find_game(args.game)] if args.game else catalog.built_in_games()
    if args.json:
        print(json.dumps([_described(game) for game in games]))
    else:
        for game in games:
            _print(game)
    return 0


def _described(game: catalog.Spec) -> dict[str, Any]:
    standard = game.modes[game.default_mode].rules
    modes = [
        {
            "name": name,
            "title": mode.title,
            "summary": mode.summary,
            "options": changed_options(mode.rules, standard),
        }
        for name, mode in game.modes.items()
    ]
    return {
        "name": game.name,
        "title": game.title,
        "default_mode": game.default_mode,
        "modes": modes,
        "options": [_option(option, standard) for option in game.options.values()],
        "bots": list(game.bots),
        "content": {
            catalogue.kind: [
                {"id": piece.id, "title": piece.title, "about": piece.sentence}
                for piece in catalogue
            ]
            for catalogue in game.content
        },
        "challenges": [
            {"id": challenge.id, "title": challenge.title, "series": series.id}
            for series in game.series
            for challenge in series.challenges
        ],
    }


def _option(option: Option, rules: object) -> dict[str, Any]:
    described: dict[str, Any] = {"name": option.name, "title": option.title, "type": option.kind}
    described["default"] = option.value(rules)
    if option.kind in ("choice", "list"):
        described["choices"] = option.choices
    elif option.kind != "switch":
        described |= {"min": option.low, "max": option.high}
    return described


def _print(game: catalog.Spec) -> None:
    from rich.console import Console
    from rich.table import Table

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which here means a failed check.

    console = Output(markup=False, highlight=False, emoji=False)
    standard = game.modes[game.default_mode].rules
    modes = Table("mode", "", box=None)
    for name, mode in game.modes.items():
        modes.add_row(name + " (default)" * (name == game.default_mode), mode.summary)
    options = Table("option", "default", "allowed", box=None)
    for option in game.options.values():
        options.add_row(option.name, as_text(option.value(standard)), option.allowed)
    console.rule(game.name, align="left", characters="-")
    console.print(modes, "", options, "", f" bots: {', '.join(game.bots)}", "", sep="\n")
    for catalogue in game.content:
        pieces = Table(catalogue.kind.replace("_", "-"), "", box=None)
        for piece in catalogue:
            pieces.add_row(piece.id, f"{piece.title}. {piece.sentence}")
        console.print(pieces, "", sep="\n")
    for series in game.series:
        challenges = Table(f"challenge ({series.id})", "stars", box=None)
        for challenge in series.challenges:
            challenges.add_row(challenge.id, ". ".join(goal.text for goal in challenge.goals))
        console.print(challenges, "", sep="\n")
