"""The public surface, one fact a line. `python -m tests.surface` prints it."""

import argparse
import contextlib
import dataclasses
import enum
import importlib
import inspect
import io
import json
import re

import gymnasium

import tricade
from tests.playing import ROOT
from tricade import cli
from tricade.draw.actions import ARCADE_ACTIONS, MENU_ACTIONS, Keymap
from tricade.draw.effects import Effects
from tricade.draw.presenter import view_spec
from tricade.draw.seat_input import SeatInput
from tricade.draw.view import Context
from tricade.isolation import json_lines
from tricade.session import catalog
from tricade.storage.settings import Settings

MODULES = [
    "tricade",
    "tricade.kit",
    "tricade.kit.window",
    "tricade.kit.senses",
    "tricade.envs",
    "tricade.tournament",
]
MODULES += [f"tricade.games.{game}" for game in catalog.BUILT_IN]
MEMBERS = {
    "Match": "step copy",
    "Rng": "stream below between random uniform normal chance choice shuffle",
    "Box": "right bottom centre contains grown distance",
    "maths": "clamp length sin cos exp log power",
    "View": "command before_tick after_tick update draw draw_card draw_help field ending",
    "Canvas": "within clipped shaken fill box circle glow line arrow text skyline bounds"
    " clear rect polygon image",
    "SeatInput": "held axis take presses",
    "Context": "humans keys sound rumble hit_stop controls_shown",
    "Effects": "burst flash label shake offset draw",
    "theme": "WIDTH HEIGHT INK WELL PANEL LINE TEXT DIM CORAL AMBER MINT SKY VIOLET PINK WHITE mix",
}
MADE_FOR_YOU = ["BadInput", "Match", "Canvas", "SeatInput", "Context", "Effects", "Result"]
"""Classes whose constructors are private."""
SAMPLES = {SeatInput: SeatInput(), Context: Context([], "", Keymap("arcade", ()))}
"""For members that only an instance has."""
MATCH = ["game", "mode", "seed", "ticks", "seconds", "acting", "scores", "outcome", "stats"]


def surface():
    yield from python_names()
    yield from command_line()
    for game in catalog.built_in_games():
        yield from game_names(game)
    yield from (f"setting {field.name}" for field in dataclasses.fields(Settings))
    yield from (f"action menu {action.setting}" for action in MENU_ACTIONS)
    yield from (f"action arcade {action.setting}" for action in ARCADE_ACTIONS)


def python_names():
    for name in MODULES:
        module = importlib.import_module(name)
        for member in module.__all__:
            yield from described(f"{name}.{member}", getattr(module, member))
    yield from described("View.context.Context", Context)
    yield from described("View.effects.Effects", Effects)
    match = tricade.new_match("snake")
    yield from (f"tricade.Match().{name}" for name in MATCH if hasattr(match, name))
    yield from (f"environment {name}" for name in gymnasium.registry if name.startswith("tricade/"))


def described(name, thing):
    yield name
    if isinstance(thing, enum.EnumType):
        yield from (f"{name}.{member.name} = {member.value}" for member in thing)
        return
    if (inspect.isfunction(thing) or inspect.isclass(thing)) and thing.__name__ not in MADE_FOR_YOU:
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            by_place = argument.kind is argument.POSITIONAL_OR_KEYWORD
            yield f"{name}({place if by_place else '*'}: {argument.name})"
            if argument.default is not argument.empty:
                yield f"{name}({argument.name} is optional)"
    if inspect.isclass(thing) or inspect.ismodule(thing):
        for member in MEMBERS.get(name.rpartition(".")[2], "").split():
            owner = thing if hasattr(thing, member) else SAMPLES[thing]
            yield from described(f"{name}.{member}", getattr(owner, member))


def command_line():
    for name in cli.SUBCOMMANDS:
        parser = argparse.ArgumentParser(prog=f"tricade {name}")
        importlib.import_module(f"tricade.cli.{name}").add_arguments(parser)
        yield from flags(parser)
    yield from (f"json sim {key}" for key in printed("sim snake --max-ticks 1 --json"))
    listing = printed("games --json")[0]
    yield from (f"json games {key}" for key in listing)
    for part in ("modes", "options"):
        yield from sorted({f"json games {part} {key}" for item in listing[part] for key in item})
    checked = printed("levels check --json", str(ROOT / "tests/fixtures/1.0/levels/Wall"))
    yield from (f"json levels {key}" for key in [*checked, *checked["levels"][0]])


def flags(parser):
    yield parser.prog
    for action in parser._actions:
        yield from (f"{parser.prog} {flag}" for flag in action.option_strings if flag != "-h")
        if isinstance(action, argparse._SubParsersAction):
            for inner in action.choices.values():
                yield from flags(inner)


def printed(command, *more):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        cli.main([*command.split(), *more])
    return json.loads(out.getvalue())


def game_names(game):
    match = tricade.new_match(game.name, seed=1)
    yield from (f"{game.name} mode {mode}" for mode in game.modes)
    yield f"{game.name} default mode {game.default_mode}"
    yield from (f"{game.name} bot {bot}" for bot in game.bots)
    yield from (f"{game.name} {each.kind} {piece.id}" for each in game.catalogues for piece in each)
    yield from (f"{game.name} challenge {name}" for name in game.challenges)
    line = json.loads(json_lines.state_line(match, 0))
    yield from (f"{game.name} line {key}" for key in [*line, *line["state"]])
    yield from (f"{game.name} stat {name}" for name in match.stats)
    yield from (f"action {game.name} {action.setting}" for action in view_spec(game).actions)
    for option in (option for mode in game.modes for option in game.options_in(mode).values()):
        yield f"{game.name} option {option.name}"
        ends = (option.low, option.high) if option.kind in ("int", "float") else option.choices
        yield from (f"{game.name} option {option.name} takes {value}" for value in ends)
    documented = (ROOT / "docs" / f"{game.name}-bots.md").read_text("utf-8")
    names = sorted(set(re.findall(r"`game\.(\w+)", documented)))
    yield from (f"{game.name} state {name}" for name in names if hasattr(match.game, name))


if __name__ == "__main__":
    print(*dict.fromkeys(surface()), sep="\n")
