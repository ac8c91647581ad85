"""The usual form for a game's options, as it is for opening a room."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.online.lobby import sentence
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.online.messages import OPEN, OpenMessage
from tricade.session.online.room_rules import opening


def modes_for_company(spec: catalog.Spec) -> dict[str, Any]:
    """Those that can seat two or more, with rules that do. Those that usually do come first."""
    found = {}
    for name in spec.modes:
        for rules in _variants(spec, name):
            if len(Match(spec, name, rules, seed=0).scores) > 1:
                found[name] = rules
                break
    return dict(sorted(found.items(), key=lambda pair: pair[1] is not spec.modes[pair[0]].rules))


def _variants(spec: catalog.Spec, name: str) -> Iterator[Any]:
    """Its own rules; and then each number of its menu that could be a count of seats, at 2."""
    mode = spec.modes[name]
    yield mode.rules
    for option in (spec.options_in(name)[each] for each in mode.menu):
        if option.kind == "int" and option.value(mode.rules) == 1:
            with contextlib.suppress(BadInput):
                yield spec.with_options(name, mode.rules, {option.name: 2})


class RoomChoices(ModeChoices):
    def remember(self, mode: str) -> None:
        """They are not to change the games that are played alone."""


class HostRoomScene(SetupScene):
    person = "Open to join"

    def __init__(
        self, app: App, spec: catalog.Spec, open_room: Callable[[OpenMessage], None]
    ) -> None:
        choices, modes = RoomChoices(app.store.notes, spec), modes_for_company(spec)
        for mode, rules in modes.items():
            choices.choose(mode, rules, [HUMAN] * len(Match(spec, mode, rules, seed=0).scores))
        super().__init__(app, choices)
        self.heading = f"Host {spec.title}"
        self.subheading = "Bots can take any seat that stays open."
        self.modes = list(modes)
        self._open_room = open_room
        self.show(self.looks.lead if self.looks.lead in modes else self.modes[0])

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Open the room", self._open_it), MenuItem("Back", self.back)]

    def _open_it(self) -> None:
        players = [OPEN if who == HUMAN else who for who in self.players]
        try:
            self._open_room(opening(Match(self.spec, self.mode, self.rules, seed=0), players))
        except BadInput as problem:
            self.app.notify(sentence(problem))
