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

Note = tuple[dict[str, str], list[str]]
"""The options that differ from the mode's, as `--set` takes them; and the players."""


class ModeChoices:
    def __init__(self, notes: NoteStore, spec: catalog.Spec) -> None:
        self.spec = spec
        self._notes = notes
        self._chosen: dict[str, tuple[Any, Sequence[str]]] = {}

    def rules(self, mode: str) -> Any:
        return self._of(mode)[0]

    def players(self, mode: str) -> list[str]:
        """One for every seat."""
        rules, named = self._of(mode)
        match = Match(self.spec, mode, rules, seed=0)
        return seated(match, named[: len(match.scores)], HUMAN, self.spec.modes[mode].rival)

    def choose(self, mode: str, rules: Any, players: Sequence[str] | None = None) -> None:
        """Until the program ends, unless `remember` follows."""
        self._chosen[mode] = rules, self._of(mode)[1] if players is None else players

    def remember(self, mode: str) -> None:
        """But for a level file, and any bot that is a file: a menu never loads one by itself."""
        (rules, named), standard = self._of(mode), self.spec.modes[mode]
        changed = standard.chosen_options(rules)
        options = {name: as_text(value) for name, value in changed.items()}
        players = [who if who in (HUMAN, *self.spec.bots) else HUMAN for who in named]
        self._notes.put(self.spec.name, f"choices {mode}", (options, players))

    def _of(self, mode: str) -> tuple[Any, Sequence[str]]:
        if mode not in self._chosen:
            self._chosen[mode] = self._recalled(mode)
        return self._chosen[mode]

    def _recalled(self, mode: str) -> tuple[Any, Sequence[str]]:
        """A game may have changed since, and then its own rules stand."""
        spec, standard = self.spec, self.spec.modes[mode].rules
        nothing: Note = ({}, [])
        options, players = self._notes.get(spec.name, f"choices {mode}", Note, nothing)
        if any(who not in (HUMAN, *spec.bots) for who in players):
            players = []
        try:
            return spec.with_options(mode, standard, options) if options else standard, players
        except BadInput:
            return standard, players
