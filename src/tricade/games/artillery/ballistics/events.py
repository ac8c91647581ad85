"""The kinds of event that both rule sets announce. `seat` is the acting player, unless noted.

A piece of content may also announce kinds of its own, as plain strings, which its `cues` show.
"""

from enum import StrEnum
from typing import Final

TICKS_PER_RUMBLE: Final = 18


class EventKind(StrEnum):
    TURN = "turn"  # A turn begins.
    WIND = "wind"  # The wind has changed between turns; `value` is its new level.
    AIM = "aim"  # Elevation, strength or a practice dial moved: a tiny click, up to 40 a second.
    LOAD = "load"  # Another kind of shell is loaded; `detail` names it.
    DRIVE = "drive"  # The tracks rumble: as a tank sets off, then every 0.15 s.
    BUMP = "bump"  # A tank has stopped dead against something.
    NO_FUEL = "no_fuel"  # This turn's fuel has run out.
    FIRE = "fire"  # The gun goes off; `value` is the strength and `detail` the kind of shell.
    FLIGHT = "flight"  # The shell is over the top of its arc, and whistles down for about 1 s.
    HIT_GROUND = "hit_ground"  # A shell thuds into the ground.
    HIT_BLOCK = "hit_block"  # A block is destroyed; x and y are its centre.
    HIT_TANK = "hit_tank"  # The big explosion; `seat` is the tank that was hit.
    HIT_TARGET = "hit_target"  # A practice balloon pops; x and y are its centre.
    FIZZLE = "fizzle"  # A shell has flown for too long, and burns out in the air.
    BLOCK_LAND = "block_land"  # Falling blocks come to rest at x and y; `seat` is always 0.
    BLOCK_SHATTER = "block_shatter"  # A falling block breaks harmlessly on a tank; `seat` is 0.
    POINT = "point"  # `seat` scores, at the same moment as the hit; `value` is its new score.
    WIN = "win"  # `seat` has won the match, or cleared the range.
