"""The numbers that older replays do not store, with the values under which they were played.

When a number is added to the rules or to a piece, add it here too. Never change one.
"""

from typing import Any

from tricade.kit import ContentRecord, Records

ADDED: dict[str, Any] = {
    "revision": 1,
    "field": {"motion_seconds": 0.025},
    "steering": {
        "serve_narrowing": 3,
        "scatter_degrees": 75,
        "tip_rise": 0.5,
        "glance_degrees": 30,
    },
    "capsule_speed": 30,
    "fuse_seconds": 0.15,
    "heal_seconds": 4,
    "max_healed_hits": 3,
    "power_ups": {
        "radius": 7,
        "start_gap": 2,
        "rise_degrees": 30,
        "min_degrees_from_horizontal": 35,
        "min_degrees_from_vertical": 5,
    },
    "assist": {"pull_ticks": 3, "min_cosine": 0.3},
    "breakthrough": {
        "min_start_degrees": 10,
        "max_start_degrees": 50,
        "side_room_radii": 4,
        "room_above_paddle": 48,
    },
}

# The content of release 1.0, whose replays list none. The `-v0` environments play it too.
ORIGINAL_POWER_UP_IDS = ("double_ball", "key")
ORIGINAL_POWER_UPS: Records = tuple(map(ContentRecord, ORIGINAL_POWER_UP_IDS))
ORIGINAL_CAPSULES: Records = (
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
