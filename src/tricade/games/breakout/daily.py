"""The day's game: two new walls, and one change to the campaign's rules."""

from dataclasses import replace
from typing import Any

from tricade.games.breakout.levels.generator import generate
from tricade.games.breakout.modes import ENDLESS
from tricade.games.breakout.rules import PowerUps
from tricade.kit import Daily, Day, Rng

WALLS = 2
DEPTHS = (3, 12)
"""The walls are like those of endless play between these levels."""
CHANGES: dict[str, dict[str, Any]] = {
    "with a faster ball": {"speed_factor": 1.25},
    "and your paddle grows as you score": {"reverse_paddle": True},
    "with a power-up every six seconds": {"power_ups": PowerUps(every_seconds=6)},
    "with no power-ups": {"power_up_kinds": ()},
    "with a wide paddle and one life": {
        "normal": replace(ENDLESS.normal, start_size=2, lives=1, max_lives=1)
    },
}


def make(rng: Rng) -> Day:
    walls = tuple(generate(rng, rng.between(*DEPTHS)) for _ in range(WALLS))
    words = rng.choice(list(CHANGES))
    return Day("endless", replace(ENDLESS, levels=walls, **CHANGES[words]), f"Two walls, {words}.")


DAILY = Daily(make, par_bot="casual")
