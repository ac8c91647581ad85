"""A match in which an agent chooses among a few commands, each known by its number."""

from collections.abc import Sequence
from operator import index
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
        self.for_first_seat = {number: {0: command} for number, command in enumerate(commands)}
        self.move_numbers: dict[tuple[Any, ...], int] = {
            (command,): number for number, command in enumerate(commands)
        }

    def number(self, action: Any) -> int:
        """An action as a plain number, from whichever kind of integer a learner has used."""
        try:
            number = index(action)
        except TypeError:
            number = -1
        if 0 <= number < self.count:
            return number
        raise self.refusal(action)

    def refusal(self, action: Any) -> BadInput:
        allowed = f"a whole number from 0 to {self.count - 1}"
        return BadInput(f"an action is {allowed}, not {quoted(action)}")


class Episode(Match):
    """To check a command takes as long as to play it. These are known, so `act` need not."""

    def __init__(self, spec: Spec, mode: str, rules: Any, seed: int, actions: Actions) -> None:
        super().__init__(spec, mode, rules, seed)
        self.moves = list(actions.move_numbers)
        self._move_numbers = actions.move_numbers.copy()
        self._actions, self._commands = actions, actions.for_first_seat

    def act(self, action: Any, ticks: int = 1) -> Sequence[Event]:
        """As `step` with that command, while only seat 0 acts. Gives the last tick's events."""
        try:
            commands = self._commands[number := index(action)]
        except (TypeError, KeyError):
            raise self._actions.refusal(action) from None
        game = self.game
        events: Sequence[Event] = ()
        while ticks and game.outcome is None:
            self.log.append(number)
            events = game.step(commands)
            self.ticks = played = self.ticks + 1
            if not played % self.checkpoint_ticks:
                self.checkpoints.append(self.digest())
            ticks -= 1
        return events
