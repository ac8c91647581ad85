"""The kinds of event in a tick. An event's x and y are a cell; its seat is the snake concerned.

A piece of content may announce kinds of its own, as plain strings, which its `cues` answer. Also, a
power-up's id means that it was taken, and a twist's id that it killed a snake.
"""

from enum import StrEnum


class EventKind(StrEnum):
    EAT = "eat"  # A crunch: a snake ate an apple. The value is its new length.
    WALL = "wall"  # Breaking glass: a snake died at a wall or the edge of the board.
    BODY = "body"  # A thud: a snake died on a body or another head.
    KILL = "kill"  # In a fight, the seat killed a rival. The value is that rival's seat.
    VANISH = "vanish"  # A soft puff: a dead snake's body was cleared from the board.
    RESPAWN = "respawn"  # A snake came back with a spare life.
    PORTAL = "portal"  # A whoosh: a head came out of a portal.
    PICKUP_SHOWN = "pickup_shown"  # A twinkle: a power-up appeared. The detail is its id.
    PICKUP_HIDDEN = "pickup_hidden"  # A power-up went away untaken.
    POWER_ENDED = "power_ended"  # A timed power-up ran out, or a "shield". The detail says which.
    MAZE_CLEARED = "maze_cleared"  # A short fanfare: enough apples opened the next maze.
    APPLE_MOVED = "apple_moved"  # An apple moved here. The detail is the direction, if it hopped.
    JUMP = "jump"  # A twist put a head somewhere new, where it pauses.
    CRAMPED = "cramped"  # After a jump, an obstacle is close ahead of the head.
    HARDENED = "hardened"  # A cell that was warned of turned deadly. The detail is the twist.
    CRUMBLED = "crumbled"  # A twist's thing went away. The detail is the twist.
    ROUND_OVER = "round_over"  # A flourish: a round ended, but not the game.
    NEW_ROUND = "new_round"  # The next round's board is set up.
    WON = "won"  # The game ended with a winner.
    LOST = "lost"  # A sad falling phrase: the game ended and nobody won.
