"""A fixed-timestep clock, which turns real time into whole ticks."""

MAX_HIT_STOP_SECONDS = 0.1
ROUNDING_SLACK = 1e-9


class TickClock:
    """A count of the ticks that real time has made due, and that are yet to be played."""

    def __init__(self, tick_rate: float) -> None:
        self._tick_rate = tick_rate
        self._pending_ticks = 0.0
        self._frozen_seconds = 0.0

    @property
    def is_due(self) -> bool:
        return self._pending_ticks >= 1 - ROUNDING_SLACK

    @property
    def fraction(self) -> float:
        """The fraction of the time from the last tick to the next that has passed, from 0 to 1."""
        return min(1.0, max(0.0, self._pending_ticks))

    def advance(self, seconds: float) -> None:
        """Add real time. Slow motion passes fewer seconds, so each tick stays the same."""
        stopped = min(seconds, self._frozen_seconds)
        self._frozen_seconds -= stopped
        self._pending_ticks += (seconds - stopped) * self._tick_rate

    def consume_tick(self) -> None:
        self._pending_ticks -= 1

    def hit_stop(self, seconds: float) -> None:
        self.freeze(min(seconds, MAX_HIT_STOP_SECONDS))

    def freeze(self, seconds: float) -> None:
        self._frozen_seconds = seconds

    def hold(self) -> None:
        """Stop just short of the next tick, so that time spent waiting is not made up in a rush."""
        self._pending_ticks = 1 - 2 * ROUNDING_SLACK
