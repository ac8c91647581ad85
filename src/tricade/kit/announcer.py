"""The way in which a game's systems and content report the events of a tick."""

from mypy_extensions import mypyc_attr

from tricade.core.game import Event


@mypyc_attr(allow_interpreted_subclasses=True)
class EventEmitter:
    """The base class of a state whose `step` empties `events`, fills it, and returns it."""

    __slots__ = ()
    events: list[Event]

    @property
    def usual_seat(self) -> int:
        """The seat that an event belongs to when `announce` is given none."""
        return 0

    def announce(
        self,
        kind: str,
        x: float = 0.0,
        y: float = 0.0,
        *,
        seat: int | None = None,
        value: int = 0,
        detail: str = "",
    ) -> None:
        seat = self.usual_seat if seat is None else seat
        self.events.append(Event(kind, x, y, seat, value, detail))
