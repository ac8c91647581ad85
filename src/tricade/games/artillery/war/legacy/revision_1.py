"""War as release 1.1 played it."""

from tricade.games.artillery.war.step import Game


class Revision1(Game):
    """Every round is played, even when the winner is certain."""

    __slots__ = ()

    def is_last_round(self) -> bool:
        return self.round >= self.rules.rounds
