"""The ticks that a client has played ahead, with its own commands and predictions of others'."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from tricade.core.errors import BadInput
from tricade.core.game import Bot
from tricade.core.history import Move
from tricade.core.match import Match
from tricade.session.lineup import stand_in
from tricade.session.online.command_queue import CommandQueue


class PredictedTick(NamedTuple):
    move: Move
    needs_confirmation: bool = False
    """Whether this tick has a death or a result, and so stays hidden until the server sends it."""


def play_move(match: Match, move: Move) -> Any:
    if match.outcome or len(move) != len(match.acting):
        raise DesyncError
    return match.step(dict(zip(match.acting, move, strict=True)))


class DesyncError(BadInput):
    """The client's copy of the match differs from the server's."""


class PredictedTicks:
    """The ticks after the last confirmed one, and a copy of the match that has played them."""

    def __init__(self, confirmed: Match, unconfirmed: Mapping[int, CommandQueue]) -> None:
        self.match = confirmed.copy()
        self.ticks: list[PredictedTick] = []
        self.queues = {seat: queue.copy() for seat, queue in unconfirmed.items()}
        self.last_commands: dict[int, Any] = {}
        """Each seat's last known command, which is the best prediction of its next."""
        self._bot: Bot | None = None

    def add_received(self, move: Move) -> None:
        commands = dict(zip(self.match.acting, move, strict=False))
        self.last_commands |= commands
        for seat in commands.keys() & self.queues.keys():
            self.queues[seat].confirm(self.match.ticks, commands[seat])
        play_move(self.match, move)
        self.ticks.append(PredictedTick(move))

    def add_predicted(self, own_seats: Collection[int]) -> None:
        match, idle = self.match, self.match.spec.command()
        commands = {seat: self.last_commands.get(seat, idle) for seat in match.acting}
        for seat in commands.keys() & own_seats:
            commands[seat] = self.queues[seat].take(match.ticks) or idle
        remote = commands.keys() - own_seats
        before, status = match.copy() if remote else None, _alive_or_scores(match)
        match.step(commands)
        if before and (dying := remote.intersection(_changed_seats(status, match))):
            # An opponent who is about to hit a wall will most likely turn, as a bot would.
            self._bot = self._bot or match.spec.bots[stand_in(match)](0)
            commands |= {seat: self._bot(before.game, seat) for seat in dying}
            self.match = match = before
            match.step(commands)
        needs_confirmation = bool(_changed_seats(status, match) or match.outcome)
        self.ticks.append(PredictedTick(tuple(commands.values()), needs_confirmation))


def _alive_or_scores(match: Match) -> list[Any]:
    return list(match.rule_set.alive(match.game)) if match.rule_set.alive else match.scores


def _changed_seats(status: list[Any], match: Match) -> list[int]:
    """Return the seats that have died, or whose score has changed if the game has no `alive`."""
    pairs = enumerate(zip(status, _alive_or_scores(match), strict=True))
    return [seat for seat, (was, now) in pairs if was != now and not (match.rule_set.alive and now)]
