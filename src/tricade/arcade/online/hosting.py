"""The screen for hosting a room: a game's setup screen, with only its multiplayer modes."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.online.lobby import as_sentence
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.online.messages import OpenMessage
from tricade.session.online.room_rules import open_message


def multiplayer_modes(spec: catalog.Spec) -> dict[str, Any]:
    """Map each mode that can seat two or more to such rules. Those that do by default are first."""
    found = {}
    for name in spec.modes:
        for rules in _rules_to_try(spec, name):
            if len(Match(spec, name, rules, seed=0).scores) > 1:
                found[name] = rules
                break
    return dict(sorted(found.items(), key=lambda pair: pair[1] is not spec.modes[pair[0]].rules))


def _rules_to_try(spec: catalog.Spec, name: str) -> Iterator[Any]:
    """Yield a mode's rules, and then with each menu option that might count seats raised to 2."""
    mode = spec.modes[name]
    yield mode.rules
    for option in (spec.options_in(name)[each] for each in mode.menu):
        if option.kind == "int" and option.value(mode.rules) == 1:
            with contextlib.suppress(BadInput):
                yield spec.with_options(name, mode.rules, {option.name: 2})


class RoomChoices(ModeChoices):
    def remember(self, mode: str) -> None:
        """Save nothing, so that a room's options do not change those of local games."""


class HostRoomScene(SetupScene):
    human_label = "Open to join"

    def __init__(
        self, app: App, spec: catalog.Spec, open_room: Callable[[OpenMessage], None]
    ) -> None:
        choices, modes = RoomChoices(app.store.notes, spec), multiplayer_modes(spec)
        for mode, rules in modes.items():
            choices.choose(mode, rules, [HUMAN] * len(Match(spec, mode, rules, seed=0).scores))
        super().__init__(app, choices)
        self.heading = f"Host {spec.title}"
        self.subheading = "Bots can take any seat that stays open."
        self.modes = list(modes)
        self._open_room = open_room
        self.show(self.view_spec.lead if self.view_spec.lead in modes else self.modes[0])

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Open the room", self._submit), MenuItem("Back", self.back)]

    def _submit(self) -> None:
        match = Match(self.spec, self.mode, self.rules, seed=0)
        try:
            self._open_room(open_message(match, self.players))
        except BadInput as problem:
            self.app.notify(as_sentence(problem))
