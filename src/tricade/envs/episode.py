"""A match in which an agent chooses among a few commands, each known by its number."""

import operator
from collections.abc import Sequence
from typing import Any

from tricade.catalog import Spec
from tricade.core.errors import BadInput, quoted
from tricade.core.game import Event
from tricade.core.match import Match


class Actions:
    """The commands of a discrete action space, in the forms that a match needs."""

    def __init__(self, commands: Sequence[Any]) -> None:
        self.commands = commands
        self.count = len(commands)
        self.for_first_seat = [{0: command} for command in commands]
        self.move_numbers: dict[tuple[Any, ...], int] = {
            (command,): number for number, command in enumerate(commands)
        }

    def number(self, action: Any) -> int:
        """An action as a plain number, from whichever kind of integer a learner has used."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if 0 <= number < self.count:
            return number
        allowed = f"a whole number from 0 to {self.count - 1}"
        raise BadInput(f"an action is {allowed}, not {quoted(action)}")


class Episode(Match):
    """To check a command takes as long as to play it. These are known, so `act` need not."""

    def __init__(self, spec: Spec, mode: str, rules: Any, seed: int, actions: Actions) -> None:
        super().__init__(spec, mode, rules, seed)
        self.moves = list(actions.move_numbers)
        self._move_numbers = actions.move_numbers.copy()
        self._commands = actions.for_first_seat

    def act(self, number: int) -> list[Event]:
        """The same as `step` with that command, for a tick in which only seat 0 acts."""
        game = self.game
        if game.outcome is not None:
            return []
        self.log.append(number)
        events: list[Event] = game.step(self._commands[number])
        self.ticks = ticks = self.ticks + 1
        if ticks % self.checkpoint_ticks == 0:
            self.checkpoints.append(self.digest())
        return events
