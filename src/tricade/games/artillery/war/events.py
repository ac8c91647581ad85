"""The kinds of event that only War announces. In an event about a tank, `seat` is that tank's."""

from enum import StrEnum
from typing import Final

AUDIBLE_LANDING_SPEED: Final = 70
AUDIBLE_SLIP: Final = 3.0
TICKS_PER_SLIDE_SOUND: Final = 25


class WarEventKind(StrEnum):
    HURT = "hurt"  # A tank is hurt; `value` is the health lost, and `detail` the cause.
    HEAL = "heal"  # A tank is healed; `value` is the health gained.
    SHIELDED = "shielded"  # A shield takes damage; `value` is how much.
    WRECKED = "wrecked"  # A tank has lost all its health; `detail` is the cause.
    WRECK_BURST = "wreck_burst"  # A wreck explodes, a moment later; `value` is the radius.
    LAND = "land"  # A tank has come down hard; `value` is its speed.
    DIG_OUT = "dig_out"  # A buried tank is digging, and throws up earth.
    SLIDE = "slide"  # Loose earth is running down a slope here.
    FLOOD = "flood"  # The water or lava has risen to y.
    LOCK_IN = "lock_in"  # `seat` has locked in its shot.
    REVEAL = "reveal"  # All have locked in, and the volley is about to be fired.
    MOVED = "moved"  # `seat` has moved in secret, from x and y.
    CRATE = "crate"  # A crate comes down at x.
    CRATE_OPEN = "crate_open"  # `seat` has taken a crate; `detail` is the weapon in it, if any.
    ROUND = "round"  # A round begins; `value` is its number, from 1.
    ROUND_OVER = "round_over"
    SHOP = "shop"  # The shop opens.
    BUY = "buy"  # An item is bought; `detail` is its id.
