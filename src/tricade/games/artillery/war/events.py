"""What can happen only in War. Where an event is about a tank, `seat` is that tank's."""

from enum import StrEnum
from typing import Final

AUDIBLE_LANDING_SPEED: Final = 70
AUDIBLE_SLIP: Final = 3.0
TICKS_PER_TRICKLE: Final = 25


class WarKind(StrEnum):
    HURT = "hurt"  # `value` is the health that it lost, and `detail` the cause.
    HEAL = "heal"  # `value` is the health that it gained.
    SHIELDED = "shielded"  # `value` is the damage that its shield took.
    WRECKED = "wrecked"  # Its health is gone; `detail` is the cause.
    WRECK_BURST = "wreck_burst"  # A moment later; `value` is the radius.
    LAND = "land"  # It has come down hard; `value` is its speed.
    DIG_OUT = "dig_out"  # It is buried, and its tracks throw up earth.
    SLIDE = "slide"  # Loose earth is running down a slope here.
    FLOOD = "flood"  # The water or lava has risen to y.
    ROUND = "round"  # A round begins; `value` is its number, from 1.
    ROUND_OVER = "round_over"
    SHOP = "shop"  # The shop opens for `seat`.
    BUY = "buy"  # `detail` names what was bought.
