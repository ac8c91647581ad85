"""What a player has pressed in a game, which is played again after each save."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tricade.core.match import Match


class KeysSoFar(NamedTuple):
    """A game's commands, which outlast any number of saves, and the tick to show."""

    seed: int
    players: Sequence[str]
    moves: Sequence[tuple[Any, ...]]
    shown: int

    @classmethod
    def of(cls, match: Match, players: Sequence[str]) -> "KeysSoFar":
        history = match.history
        moves = [history.moves[index] for index in history.log]
        return cls(match.seed, players, moves, len(moves))

    def play(self, match: Match) -> Iterator[None]:
        """Play the keys in a new match until they or it end, and yield after each tick."""
        while match.ticks < len(self.moves) and not match.outcome:
            match.step(dict(zip(match.acting, self.moves[match.ticks], strict=False)))
            yield
