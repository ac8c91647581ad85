"""War as release 1.1 played it."""

from tricade.games.artillery.war.step import Game


class WarRevision1(Game):
    """A war under release 1.1's rules, which play every round even when the winner is certain."""

    __slots__ = ()

    def is_last_round(self) -> bool:
        return self.round >= self.rules.rounds
