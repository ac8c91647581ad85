"""Whoever plays or watches through a client: a view in a window, or a bot."""

from collections.abc import Sequence
from typing import Any

from tricade.core.game import Event
from tricade.core.match import Match


class MatchListener:
    """This one only watches."""

    def command(self, match: Match, seat: int) -> Any:
        """For the coming tick. It is asked once, however often that tick is played again."""
        return match.spec.command()

    def pace(self) -> float:
        """Less than 1 asks for slow motion, which only a game of turns can grant."""
        return 1.0

    def show(self, match: Match, is_jump: bool) -> None:
        """This is now the match to show. Unless it is a jump, it is much like the last."""

    def before_tick(self) -> None:
        """Of the match that is shown."""

    def after_tick(self, events: Sequence[Event]) -> None:
        """No event is told twice."""
