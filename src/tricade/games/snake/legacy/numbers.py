"""The numbers that older replays do not store, with the values under which they were played.

When a number is added to the rules or to a piece, add it here too. Never change one.
"""

from typing import Any

from tricade.kit import ContentRecord, NumbersByName, Records

ADDED: dict[str, Any] = {
    "seconds": 0,
    "rounds": 0,
    "revision": 1,
    "max_apples": 64,
    "start_inset_parts": 4,
    "fairness": {
        "warning_seconds": 1.0,
        "min_warning_moves": 4,
        "survey_moves": 6,
        "jump_seconds": 0.55,
        "cramped_jump_seconds": 1.0,
        "cramped_cells": 3,
        "safe_steps": 4,
    },
    "tally_seconds": 3.5,
    "max_round_seconds": 90,
    "max_draws": 5,
    "credit_seconds": 600,
    "race": False,
    "endless_lives": False,
    "letters_once": False,
}

TWISTS = {
    "boost": {"min_length": 3},
    "crates": {"min_pushes": 2},
    "hunger": {"min_moves": 4, "last_segment_factor": 2},
    "hunter": {
        "worth": 3,
        "stolen_points": 1,
        "min_length": 2,
        "pause_every": 4,
        "sight_cells": 120,
        "far_steps": 7,
    },
    "ice": {"min_side": 2, "max_side": 4, "bank": 2, "clear_steps": 2, "tries_each": 8},
    "keys": {"min_steps_apart": 5},
    "mirror": {"forgiven_segments": 4, "fast_factor": 2},
    "remains": {"cost": 1, "pays_late": 1},
    "ring": {"warning_seconds": 1.5, "deep_rings": 4, "hurry_moves": 0},
    "runaway": {"moves_a_hop": 2},
    "shed": {"neck_segments": 2},
    "stones": {"clear_steps": 3, "tries": 12},
    "swap": {"min_room": 8},
    "twins": {"min_steps_apart": 6},
}
ADDED_TO_CONTENT = {"twists": TWISTS, "round_twists": TWISTS}

# The content of release 1.0, whose replays list none. The `-v0` environments play it too.
ORIGINAL_POISON: NumbersByName = {"min_seconds": 10, "max_seconds": 20, "clear_steps": 3}
ORIGINAL_POWER_UPS: Records = (
    ContentRecord("speed", {"seconds": 6, "move_ticks": 2}),
    ContentRecord("shield", {"seconds": 7}),
    ContentRecord("bonus", {"points": 3}),
    ContentRecord("penalty", {"points": 3}),
)
