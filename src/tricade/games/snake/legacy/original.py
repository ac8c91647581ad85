"""The content of release 1.0, whose replays list none. The `-v0` environments play it too.

Never change a number here.
"""

from tricade.kit import NumbersByName, Record, Records

POISON_NUMBERS: NumbersByName = {"min_seconds": 10, "max_seconds": 20, "clear_steps": 3}
POWER_UPS: Records = (
    Record("speed", {"seconds": 6, "move_ticks": 2}),
    Record("shield", {"seconds": 7}),
    Record("bonus", {"points": 3}),
    Record("penalty", {"points": 3}),
)
