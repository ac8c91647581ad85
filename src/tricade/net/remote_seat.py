"""The server's seat for a person at another computer."""

import math
from collections import deque
from typing import Any

from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session.lineup import stand_in
from tricade.session.online.command_queue import MAX_QUEUED, CommandQueue
from tricade.session.seats import NOT_YET, BotSeat, Seat

LATE_COMMAND_SECONDS = 0.5
"""How long a command that came too late for its tick waits for its seat's next move."""


class RemoteSeat(Seat):
    """A seat that plays the commands from a client, or a bot's while the person is away."""

    def __init__(self, match: Match, number: int) -> None:
        super().__init__(number, HUMAN)
        self.is_present = True
        self.sent_until = 0
        """The first tick whose command the client has yet to send."""
        self._is_turn_based = match.rule_set.turn is not None
        late_ticks = math.ceil(LATE_COMMAND_SECONDS * match.game.tick_rate)
        self._queue = CommandQueue(0 if self._is_turn_based else late_ticks)
        self._stand_in: BotSeat | None = None
        self.secret_commands: deque[Any] = deque(maxlen=MAX_QUEUED)
        """The commands for the secret choice in hand. They are played in order, in any ticks."""

    def receive(self, match: Match, tick: int, command: Any) -> None:
        self._queue.put(tick if self._is_turn_based else max(tick, match.ticks), command)

    def command(self, match: Match) -> Any:
        if self.is_present:
            self._stand_in = None  # The bot's own state would be stale by its next turn.
            if match.is_secret:
                waiting = self.secret_commands
                return waiting.popleft() if waiting else match.spec.command()
            if self._is_turn_based and self.sent_until <= match.ticks:
                return NOT_YET  # Only a turn-based game can wait for a slow connection.
            return self._queue.take(match.ticks) or match.spec.command()
        self._stand_in = self._stand_in or BotSeat(match, self.number, stand_in(match), match.ticks)
        return self._stand_in.command(match)
