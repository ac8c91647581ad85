"""What can happen in a tick. An event's x and y are a cell; its seat is the snake concerned."""

from enum import StrEnum


class Kind(StrEnum):
    EAT = "eat"  # A crunch: a snake ate an apple. The value is its new length.
    WALL = "wall"  # Breaking glass: a snake died at a wall or the edge of the board.
    BODY = "body"  # A thud: a snake died on a body or another head.
    POISON = "poison"  # A scream: a snake died of the poison apple.
    VANISH = "vanish"  # A soft puff: a dead snake's body was cleared from the board.
    RESPAWN = "respawn"  # A snake came back with a spare life.
    PORTAL = "portal"  # A whoosh: a head came out of a portal.
    POISON_SHOWN = "poison_shown"  # A queasy bubble: the poison apple appeared.
    POISON_HIDDEN = "poison_hidden"  # The poison apple went away.
    PICKUP_SHOWN = "pickup_shown"  # A twinkle: a power-up appeared. The detail is its power.
    PICKUP_HIDDEN = "pickup_hidden"  # A power-up went away untaken.
    SPEED = "speed"  # A snake took the speed power-up.
    SHIELD = "shield"  # A snake took invincibility.
    BONUS = "bonus"  # A snake took free points. The value is how many.
    PENALTY = "penalty"  # A snake took the deduction. The value is what each rival loses.
    POWER_ENDED = "power_ended"  # A snake's speed or shield ran out. The detail says which.
    MAZE_CLEARED = "maze_cleared"  # A short fanfare: enough apples opened the next maze.
    WON = "won"  # The game ended with a winner.
    LOST = "lost"  # A sad falling phrase: the game ended and nobody won.
