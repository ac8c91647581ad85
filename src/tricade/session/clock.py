"""Real time, turned into whole ticks."""

MAX_HIT_STOP_SECONDS = 0.1
ROUNDING_SLACK = 1e-9


class TickClock:
    def __init__(self, tick_rate: float) -> None:
        self._tick_rate = tick_rate
        self._owed_ticks = 0.0
        self._still_seconds = 0.0

    @property
    def is_due(self) -> bool:
        return self._owed_ticks >= 1 - ROUNDING_SLACK

    @property
    def fraction(self) -> float:
        """How far the picture is from the last tick to the next."""
        return min(1.0, max(0.0, self._owed_ticks))

    def advance(self, seconds: float) -> None:
        """Slow motion is just fewer seconds: the ticks stay the same."""
        still = min(seconds, self._still_seconds)
        self._still_seconds -= still
        self._owed_ticks += (seconds - still) * self._tick_rate

    def ticked(self) -> None:
        self._owed_ticks -= 1

    def hit_stop(self, seconds: float) -> None:
        self._still_seconds = min(seconds, MAX_HIT_STOP_SECONDS)

    def hold(self) -> None:
        """Stand just short of the next tick. Time spent waiting is not made up in a rush."""
        self._owed_ticks = 1 - 2 * ROUNDING_SLACK
