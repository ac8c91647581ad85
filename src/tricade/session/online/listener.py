"""The hooks through which a window or a bot follows an online match, and gives its commands."""

from collections.abc import Sequence
from typing import Any

from tricade.core.game import Event
from tricade.core.match import Match


class MatchListener:
    def command(self, match: Match, seat: int) -> Any:
        """Return a seat's command for the coming tick. A rollback does not ask for it again."""
        return match.spec.command()

    def pace(self) -> float:
        """Return less than 1 to ask for slow motion, which is ignored while the client predicts."""
        return 1.0

    def show(self, match: Match, is_rollback: bool) -> None:
        """Show this match from now on. After a rollback it is much like the previous one."""

    def before_tick(self) -> None:
        """Prepare for a tick of the shown match."""

    def after_tick(self, events: Sequence[Event]) -> None:
        """React to new events in the shown match. A rollback does not repeat an event."""
