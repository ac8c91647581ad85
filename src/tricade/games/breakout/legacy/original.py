"""The content of release 1.0, whose replays list none. The `-v0` environments play it too.

Never change a number here.
"""

from tricade.kit import Record, Records

POWER_UP_IDS = ("double_ball", "key")
POWER_UP_RECORDS: Records = tuple(map(Record, POWER_UP_IDS))
CAPSULE_RECORDS: Records = (
    *(Record(f"points_{n}", {"points": n}) for n in (200, 500, 1000, 2000, 5000, 10_000)),
    Record("wider"),
    Record("extra_life"),
    Record("extra_ball"),
    Record("joker"),
    Record("gold_shower", {"seconds": 20}),
    Record("sticky", {"seconds": 20}),
    Record("energy", {"seconds": 5}),
    Record("explosive", {"seconds": 10}),
    Record("floor", {"seconds": 10, "height": 12}),
    Record("gun", {"seconds": 5, "reload_seconds": 0.15, "shot_speed": 120}),
    Record("slow", {"seconds": 20}),
    Record("good_magnet", {"seconds": 20, "speed": 30}),
    Record("more_time", {"extra_seconds": 7}),
    Record("surprise"),
    Record("reset"),
    Record("narrower"),
    Record("frozen", {"seconds": 1}),
    Record("fast", {"seconds": 20}),
    Record("darkness", {"seconds": 20}),
    Record("chaos", {"seconds": 10}),
    Record("ghost", {"seconds": 20, "rest_seconds": 0.2}),
    Record("bad_magnet", {"seconds": 20, "speed": 30}),
    Record("weak", {"seconds": 10, "miss_chance": 0.4}),
)
