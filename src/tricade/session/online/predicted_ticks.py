"""The ticks that the server has yet to confirm: our own commands, and guesses at the others'."""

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
    is_grave: bool = False
    """Whether it must not be shown until it is confirmed."""


def play(match: Match, move: Move) -> Any:
    if match.outcome or len(move) != len(match.acting):
        raise DesyncError
    return match.step(dict(zip(match.acting, move, strict=True)))


class DesyncError(BadInput):
    """Our game is not the server's."""


class PredictedTicks:
    """`ahead` is the confirmed match after all of `steps`."""

    def __init__(self, sure: Match, unconfirmed: Mapping[int, CommandQueue]) -> None:
        self.ahead = sure.copy()
        self.steps: list[PredictedTick] = []
        self.inboxes = {seat: inbox.copy() for seat, inbox in unconfirmed.items()}
        self._latest: dict[int, Any] = {}
        self._stand_in: Bot | None = None

    def remember(self, latest: Mapping[int, Any]) -> None:
        """The best guess at a seat's next command is its last."""
        self._latest.update(latest)

    def add_known(self, move: Move) -> None:
        self.remember(given := dict(zip(self.ahead.acting, move, strict=False)))
        for seat in given.keys() & self.inboxes.keys():
            self.inboxes[seat].strike(self.ahead.ticks, given[seat])
        play(self.ahead, move)
        self.steps.append(PredictedTick(move))

    def add_guess(self, own: Collection[int]) -> None:
        ahead, nothing = self.ahead, self.ahead.spec.command()
        others = [seat for seat in ahead.acting if seat not in own]
        given = {
            seat: self._latest.get(seat, nothing)
            if seat in others
            else self.inboxes[seat].take(ahead.ticks) or nothing
            for seat in ahead.acting
        }
        before, standing = ahead.copy() if others else None, _standing(ahead)
        ahead.step(given)
        if before and (doomed := set(_fallen(standing, ahead)).intersection(others)):
            # A rival who is about to hit a wall will most likely turn, as a bot would.
            given |= {seat: self._bot()(before.game, seat) for seat in doomed}
            self.ahead = ahead = before
            ahead.step(given)
        is_grave = bool(_fallen(standing, ahead) or ahead.outcome)
        self.steps.append(PredictedTick(tuple(given.values()), is_grave))

    def _bot(self) -> Bot:
        self._stand_in = self._stand_in or self.ahead.spec.bots[stand_in(self.ahead)](0)
        return self._stand_in


def _standing(match: Match) -> list[Any]:
    return list(match.rule_set.alive(match.game)) if match.rule_set.alive else match.scores


def _fallen(standing: list[Any], match: Match) -> list[int]:
    """The seats that have died; in a game that tells of no deaths, those whose score has moved."""
    pairs = enumerate(zip(standing, _standing(match), strict=True))
    return [seat for seat, (was, now) in pairs if was != now and not (match.rule_set.alive and now)]
