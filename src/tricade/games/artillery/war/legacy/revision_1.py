"""War as release 1.1 played it."""

from tricade.games.artillery.war.step import Game


class WarRevision1(Game):
    """A war under release 1.1's rules.

    They play every round even when the winner is certain, credit nobody with the flood's damage,
    open an empty shop, and let tanks stand inside each other.
    """

    __slots__ = ()

    def is_last_round(self) -> bool:
        return self.round >= self.rules.rounds

    def blamed_for_flood(self, seat: int) -> int:
        return seat

    def has_shop(self) -> bool:
        return True

    def keeps_tanks_apart(self) -> bool:
        return False
