"""How a game's systems and content report what happens in a tick."""

from mypy_extensions import mypyc_attr

from tricade.core.game import Event


@mypyc_attr(allow_interpreted_subclasses=True)
class EventEmitter:
    """The base of a state whose `step` starts `events` afresh, and returns them."""

    __slots__ = ()
    events: list[Event]

    @property
    def usual_seat(self) -> int:
        """Whose an event is, unless it names a seat."""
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
