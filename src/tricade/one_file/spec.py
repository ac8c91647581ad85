"""Introducing a game in one file to the arcade, as a package with a `SPEC` and a `VIEW`."""

import functools
import itertools
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from tricade.core.game import GameSpec, Mode
from tricade.core.rng import Rng
from tricade.core.text import printable
from tricade.draw import theme
from tricade.draw.view import ViewSpec
from tricade.one_file import keys
from tricade.one_file.program import Program
from tricade.one_file.source import GameSource
from tricade.one_file.state import State
from tricade.one_file.view import SEAT_COLOURS, OneFileView
from tricade.session import catalog
from tricade.session.mistakes import USER_MODULE

MODE = "play"
MAX_NAME_LENGTH, MAX_TAGLINE_LENGTH = 40, 120
CHANGES_PER_SECOND = 4

_loads = itertools.count()


@dataclass(frozen=True)
class Rules:
    """A game in one file has no options. Its numbers are in its code."""


class KeyMasher:
    """The bot that plays on the menus' cards, and in `sim`. It presses keys at random."""

    def __init__(self, key_names: Sequence[str], seed: int) -> None:
        self._bits = [0, *(keys.BITS[name] for name in key_names)]
        self._rng = Rng.stream(seed, "bot")
        self._last = keys.Command()

    def __call__(self, game: State, seat: int) -> keys.Command:
        rng = self._rng
        if not rng.chance(CHANGES_PER_SECOND / game.tick_rate):
            return self._last
        bit, place = rng.choice(self._bits), (rng.below(theme.WIDTH), rng.below(theme.HEIGHT))
        self._last = keys.Command(bit, 0, *place)
        return self._last._replace(pressed=bit)


def load(path: Path) -> catalog.Spec:
    """Read a game's file afresh. Raise GameMistake if it cannot even be compiled."""
    source, package = GameSource(path), f"{USER_MODULE}file_{next(_loads)}"
    name = re.sub(r"\W", "_", path.stem.lower())[:MAX_NAME_LENGTH]
    title = printable(path.stem).replace("_", " ").title()[:MAX_NAME_LENGTH]
    tagline = printable(re.split(r"(?<=[.!?])\s|\n", source.about)[0])[:MAX_TAGLINE_LENGTH]
    masher = functools.partial(KeyMasher, source.key_names)
    spec: catalog.Spec = GameSpec(
        name=f"my_{name}" if name in catalog.TAKEN_NAMES else name,
        title=title,
        tagline=tagline,
        package=package,
        modes={MODE: Mode(title, tagline, Rules())},
        new_game=lambda rules, seed: State.start(Program(source, package, seed)),
        command=keys.Command,
        bots={"best": masher, "random": masher},
        facts=State.facts,
        stats=lambda game: {},
        copy=State.copy,
    )
    view = ViewSpec(
        OneFileView,
        theme.AMBER,
        keys.actions(source.key_names, source.players),
        MODE,
        countdown=len(source.key_names) > 1 or "clicked" in source.attributes,
        replaceable_state=True,
        seat_colours=SEAT_COLOURS,
    )
    _add_module(package, __path__=[str(path)], ASSETS=source.assets, FILES=source.files())
    _add_module(f"{package}.view", VIEW=view)
    return spec


def _add_module(name: str, **values: object) -> None:
    vars(sys.modules.setdefault(name, ModuleType(name))).update(values)
