"""The kinds of event that an expedition adds to Snake's. An event's x and y are a cell."""

from enum import StrEnum


class ExpeditionEvent(StrEnum):
    HURT = "hurt"  # A hit took segments off. The value is their number, and the detail the cause.
    EMERGED = "emerged"  # A creature came out of the ground. The detail is its id.
    BUMPED = "bumped"  # The snake pushed a creature out of its way.
    MARKED = "marked"  # A warning: some cells will be struck. The detail is the striker's id.
    STRUCK = "struck"  # A strike landed. There is one of these for each of its cells.
    DAZED = "dazed"  # A boss can be caught now.
    SHRUGGED = "shrugged"  # A coil did a boss no harm.
    WOUNDED = "wounded"  # A coil hurt a boss. The value is the health that it has left.
    BOSS_BEATEN = "boss_beaten"
    ROOM_CLEARED = "room_cleared"  # The goal was met. The value is the bonus.
    TOO_SLOW = "too_slow"  # The room's time ran out, and the doors opened with no rewards.
    NEW_ROOM = "new_room"  # The snake went through a door. The detail lists its gifts.
