"""War as release 1.1 played it."""

from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.step import Game


class WarRevision1(Game):
    """A war under release 1.1's rules.

    They play every round even when the winner is certain, credit nobody with the flood's damage,
    open an empty shop, send one seat after another into the shop, let tanks stand inside each
    other, and land each hit as it comes.
    """

    __slots__ = ()

    def is_last_round(self) -> bool:
        return self.round >= self.rules.rounds

    def blamed_for_flood(self, seat: int) -> int:
        return seat

    def has_shop(self) -> bool:
        return True

    def first_shoppers(self) -> tuple[int, ...]:
        return ()

    def leave_shop(self) -> None:
        if self.turn == len(self.tanks) - 1:
            Game.leave_shop(self)
        else:
            self.turn += 1
            self.announce(WarEventKind.SHOP)

    def keeps_tanks_apart(self) -> bool:
        return False

    def lands_hits_together(self) -> bool:
        return False
