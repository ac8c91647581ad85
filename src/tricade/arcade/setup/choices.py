"""The options and players last chosen for each mode of a game, remembered between launches."""

from collections.abc import Sequence
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.options import as_text
from tricade.session import catalog
from tricade.session.lineup import seated
from tricade.storage.notes import NoteStore

StoredChoices = tuple[dict[str, str], list[str]]
"""The options that differ from a mode's own, as `--set` takes them, and the players."""


class ModeChoices:
    def __init__(self, notes: NoteStore, spec: catalog.Spec) -> None:
        self.spec = spec
        self._notes = notes
        self._chosen: dict[str, tuple[Any, Sequence[str]]] = {}

    def rules(self, mode: str) -> Any:
        return self._choice(mode)[0]

    def players(self, mode: str) -> list[str]:
        """Return a player for every seat of a mode."""
        rules, named = self._choice(mode)
        match = Match(self.spec, mode, rules, seed=0)
        return seated(match, named[: len(match.scores)])

    def choose(self, mode: str, rules: Any, players: Sequence[str] | None = None) -> None:
        """Set a mode's rules and players until the program ends. `remember` keeps them longer."""
        self._chosen[mode] = rules, self._choice(mode)[1] if players is None else players

    def has_chosen(self, mode: str) -> bool:
        """Return whether the player has changed a mode's options or players."""
        return self._choice(mode) != (self.spec.modes[mode].rules, [])

    def remember(self, mode: str) -> None:
        """Store a mode's choices, except level and bot files, which no menu loads unasked."""
        (rules, named), standard = self._choice(mode), self.spec.modes[mode]
        changed = standard.chosen_options(rules)
        options = {name: as_text(value) for name, value in changed.items()}
        players = [who if who in (HUMAN, *self.spec.bots) else HUMAN for who in named]
        self._notes.put(self.spec.name, f"choices {mode}", (options, players))

    def _choice(self, mode: str) -> tuple[Any, Sequence[str]]:
        if mode not in self._chosen:
            self._chosen[mode] = self._load(mode)
        return self._chosen[mode]

    def _load(self, mode: str) -> tuple[Any, Sequence[str]]:
        """Return a mode's stored choices, or its defaults where the game has changed since."""
        spec, standard = self.spec, self.spec.modes[mode].rules
        nothing: StoredChoices = ({}, [])
        options, players = self._notes.get(spec.name, f"choices {mode}", StoredChoices, nothing)
        if any(who not in (HUMAN, *spec.bots) for who in players):
            players = []
        try:
            return spec.with_options(mode, standard, options) if options else standard, players
        except BadInput:
            return standard, players
