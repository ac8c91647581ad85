"""The content of release 1.0, whose replays list none. The `-v0` environments play it too.

Never change a number here.
"""

from tricade.kit import ContentRecord, Records

POWER_UP_IDS = ("double_ball", "key")
POWER_UP_RECORDS: Records = tuple(map(ContentRecord, POWER_UP_IDS))
CAPSULE_RECORDS: Records = (
    *(ContentRecord(f"points_{n}", {"points": n}) for n in (200, 500, 1000, 2000, 5000, 10_000)),
    ContentRecord("wider"),
    ContentRecord("extra_life"),
    ContentRecord("extra_ball"),
    ContentRecord("joker"),
    ContentRecord("gold_shower", {"seconds": 20}),
    ContentRecord("sticky", {"seconds": 20}),
    ContentRecord("energy", {"seconds": 5}),
    ContentRecord("explosive", {"seconds": 10}),
    ContentRecord("floor", {"seconds": 10, "height": 12}),
    ContentRecord("gun", {"seconds": 5, "reload_seconds": 0.15, "shot_speed": 120}),
    ContentRecord("slow", {"seconds": 20}),
    ContentRecord("good_magnet", {"seconds": 20, "speed": 30}),
    ContentRecord("more_time", {"extra_seconds": 7}),
    ContentRecord("surprise"),
    ContentRecord("reset"),
    ContentRecord("narrower"),
    ContentRecord("frozen", {"seconds": 1}),
    ContentRecord("fast", {"seconds": 20}),
    ContentRecord("darkness", {"seconds": 20}),
    ContentRecord("chaos", {"seconds": 10}),
    ContentRecord("ghost", {"seconds": 20, "rest_seconds": 0.2}),
    ContentRecord("bad_magnet", {"seconds": 20, "speed": 30}),
    ContentRecord("weak", {"seconds": 10, "miss_chance": 0.4}),
)
