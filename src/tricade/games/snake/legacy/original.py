"""The content of release 1.0, whose replays list none. The `-v0` environments play it too.

Never change a number here.
"""

from tricade.kit import ContentRecord, NumbersByName, Records

POISON_NUMBERS: NumbersByName = {"min_seconds": 10, "max_seconds": 20, "clear_steps": 3}
POWER_UPS: Records = (
    ContentRecord("speed", {"seconds": 6, "move_ticks": 2}),
    ContentRecord("shield", {"seconds": 7}),
    ContentRecord("bonus", {"points": 3}),
    ContentRecord("penalty", {"points": 3}),
)
