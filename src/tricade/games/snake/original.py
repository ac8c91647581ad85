"""The content of version 1.0, whose replays list none. Never edit this file."""

from dataclasses import dataclass
from typing import Annotated

from tricade.kit import NumbersByName, Record, Records, bounds

POISON_NUMBERS: NumbersByName = {"min_seconds": 10, "max_seconds": 20, "clear_steps": 3}


@dataclass(frozen=True)
class StoredPowerUps:
    """Where 1.0 stored the power-ups' own numbers. They count only when the list is absent."""

    speed_seconds: Annotated[float, bounds(0, 600)] = 6
    invincible_seconds: Annotated[float, bounds(0, 600)] = 7
    bonus_points: Annotated[int, bounds(0, 1000)] = 3
    penalty_points: Annotated[int, bounds(0, 1000)] = 3
    fast_ticks_per_move: Annotated[int, bounds(1, 6)] = 2


def power_ups(stored: StoredPowerUps | None) -> Records:
    stored = stored or StoredPowerUps()
    return (
        Record(
            "speed", {"seconds": stored.speed_seconds, "move_ticks": stored.fast_ticks_per_move}
        ),
        Record("shield", {"seconds": stored.invincible_seconds}),
        Record("bonus", {"points": stored.bonus_points}),
        Record("penalty", {"points": stored.penalty_points}),
    )
