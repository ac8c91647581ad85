"""The screen on which a host chooses a room's game: its setup screen for two or more."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.errors import BadInput, as_sentence
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.lineup import seated
from tricade.session.online.messages import OPEN, LobbyMessage, RoomGame
from tricade.session.online.room_rules import room_game


def multiplayer_modes(spec: catalog.Spec) -> dict[str, Any]:
    """Map each mode that can seat two or more to such rules. Those that do by default are first."""
    found = {}
    for name in spec.listed_modes:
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

    def players(self, mode: str) -> list[str]:
        """Return a player for every seat. One that the host has not given to a bot is open."""
        rules, named = self._choice(mode)
        match = Match(self.spec, mode, rules, seed=0)
        return seated(match, named[: len(match.scores)], HUMAN)


class HostRoomScene(SetupScene):
    human_label = "Open to join"

    def __init__(
        self,
        app: App,
        spec: catalog.Spec,
        submit: Callable[[RoomGame], None],
        lobby: LobbyMessage | None = None,
    ) -> None:
        """Make the form for a new room, or else for the next game of a room with this lobby."""
        choices, modes = RoomChoices(app.store.notes, spec), multiplayer_modes(spec)
        for mode, rules in modes.items():
            choices.choose(mode, rules, [])
        super().__init__(app, choices)
        self.heading = f"Next: {spec.title}" if lobby else f"Host {spec.title}"
        self.subheading = "Bots take any seat that stays open, and give theirs up to a person."
        self.modes = list(modes)
        self._submit, self._submit_label = submit, "Play this next" if lobby else "Open the room"
        mode = self.view_spec.lead if self.view_spec.lead in modes else self.modes[0]
        if lobby and lobby.game == spec.name and lobby.mode in modes:
            mode, players = lobby.mode, [HUMAN if who == OPEN else who for who in lobby.players]
            with contextlib.suppress(BadInput):  # The room may have a file of levels.
                rules = spec.with_options(mode, spec.modes[mode].rules, lobby.options)
                choices.choose(mode, rules, players)
        self.show(mode)

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem(self._submit_label, self._check_and_submit), MenuItem("Back", self.back)]

    def _check_and_submit(self) -> None:
        match = Match(self.spec, self.mode, self.rules, seed=0)
        try:
            self._submit(room_game(match, self.players))
        except BadInput as problem:
            self.app.notify(as_sentence(problem))
