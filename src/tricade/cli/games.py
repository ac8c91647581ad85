"""List the games with their modes, options, bots, content and challenges."""

import argparse
import json
from typing import Any, NamedTuple

from tricade.core.content import Content
from tricade.core.options import Option, Value, as_text, changed_options, list_help, option_values
from tricade.session import catalog


class ListedOption(NamedTuple):
    """An option, with its value in the first mode that has it, and its choices in all modes."""

    option: Option
    default: Value
    choices: tuple[str, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="only this game, or this folder")
    parser.add_argument("--json", action="store_true", help="one JSON list, for programs")


def run(args: argparse.Namespace) -> int:
    games = [catalog.find_game(args.game)] if args.game else catalog.built_in_games()
    if args.json:
        print(json.dumps([_game_json(game) for game in games]))
    else:
        for game in games:
            _print(game)
    return 0


def _game_json(game: catalog.Spec) -> dict[str, Any]:
    standard = option_values(game.modes[game.default_mode].rules)
    modes = [
        {
            "name": name,
            "title": mode.title,
            "summary": mode.summary,
            "options": changed_options(mode.rules, standard),
            "takes": list(game.options_in(name)),
        }
        for name, mode in game.modes.items()
    ]
    return {
        "name": game.name,
        "title": game.title,
        "default_mode": game.default_mode,
        "modes": modes,
        "options": [_option_json(*each) for each in _options(game)],
        "bots": list(game.bots),
        "content": {
            kind: [{"id": it.id, "title": it.title, "about": it.sentence} for it in pieces]
            for kind, pieces in _content(game).items()
        },
        "challenges": [
            {"id": challenge.id, "title": challenge.title, "series": series.id}
            for series in game.series
            for challenge in series.challenges
        ],
    }


def _options(game: catalog.Spec) -> list[ListedOption]:
    found: dict[str, ListedOption] = {}
    for mode in game.modes:
        for name, option in game.options_in(mode).items():
            default = option.value(game.modes[mode].rules)
            first = found.get(name) or ListedOption(option, default, ())
            found[name] = first._replace(choices=(*dict.fromkeys(first.choices + option.choices),))
    return list(found.values())


def _option_json(option: Option, default: Value, choices: tuple[str, ...]) -> dict[str, Any]:
    fields = {"name": option.name, "title": option.title, "type": option.kind, "default": default}
    if option.kind in ("choice", "list"):
        return fields | {"choices": choices}
    return fields if option.kind == "switch" else fields | {"min": option.low, "max": option.high}


def _content(game: catalog.Spec) -> dict[str, list[Content[Any]]]:
    """Group a game's content by kind. Two rule sets may both have weapons."""
    found: dict[str, list[Content[Any]]] = {}
    for catalogue in game.catalogues:
        found.setdefault(catalogue.kind, []).extend(catalogue)
    return found


def _print(game: catalog.Spec) -> None:
    from rich.console import Console
    from rich.table import Table

    class PipeSafeConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which here means a failed check.

    console = PipeSafeConsole(markup=False, highlight=False, emoji=False)
    modes = Table("mode", "", box=None)
    for name, mode in game.modes.items():
        modes.add_row(name + " (default)" * (name == game.default_mode), mode.summary)
    options = Table("option", "default", "allowed", box=None)
    for option, default, choices in _options(game):
        allowed = list_help(choices) if option.kind == "list" else option.allowed
        options.add_row(option.name, as_text(default), allowed)
    console.rule(game.name, align="left", characters="-")
    console.print(modes, "", options, "", f" bots: {', '.join(game.bots)}", "", sep="\n")
    for kind, listed in _content(game).items():
        pieces = Table(kind.replace("_", "-"), "", box=None)
        for piece in listed:
            pieces.add_row(piece.id, f"{piece.title}. {piece.sentence}")
        console.print(pieces, "", sep="\n")
    for series in game.series:
        challenges = Table(f"challenge ({series.id})", "stars", box=None)
        for challenge in series.challenges:
            challenges.add_row(challenge.id, ". ".join(goal.text for goal in challenge.goals))
        console.print(challenges, "", sep="\n")
