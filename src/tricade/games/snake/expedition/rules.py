"""The Expedition's options and tuning numbers, and the plans of its rooms."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from tricade.games.snake.levels.maze import MAX_MAZES, Maze
from tricade.games.snake.rules import Seconds, SoloRules
from tricade.kit import BadInput, Records, bounds, content_option, option

Id = Annotated[str, Meta(max_length=40)]
Length = Annotated[int, bounds(0, 300)]
Moves = Annotated[int, bounds(1, 99)]
Steps = Annotated[int, bounds(0, 30)]
Count = Annotated[int, bounds(0, 16)]
Points = Annotated[int, bounds(0, 9999)]
Tier = Annotated[int, bounds(0, 9)]

ANY_CREATURE, APPLES, WOUNDS = "creatures", "apples", "wounds"
HAULS, PINCHES = "hauls", "pinches"
"""The goals that are not a creature's id or an event's kind. A haul is a coil with many in it,
and a pinch is a small one with anything in it.
"""


@dataclass(frozen=True)
class RoomPlan:
    """The plan of a room. The `apples` of its maze is the count that meets its goal."""

    maze: Maze
    tier: Tier
    """The room comes before the boss of the same tier."""
    goal: Id
    cast: Annotated[tuple[Id, ...], Meta(max_length=24)]
    """The id of each creature in the room. Those that are caught come back."""
    haul: Count = 0
    """The catches in one coil that make it a haul."""
    pinch: Count = 0
    """The most cells inside a coil that is a pinch."""
    lesson_seconds: Seconds = 0
    """Seconds for which the first creatures stand still, together in the middle of the room."""
    bunch: Count = 0
    """The apples that grow together whenever the room has nearly none."""
    twists: Records = ()
    """The twists that the room has behind any door."""


@dataclass(frozen=True)
class CreatureNumbers:
    """The numbers that every creature has. A creature with more numbers subclasses it."""

    worth: Points
    step_moves: Moves
    """The snake's moves for each of the creature's turns."""


@dataclass(frozen=True)
class BossNumbers:
    """The numbers that every boss has. A boss with more numbers subclasses it."""

    tier: Tier
    """The difficulty of the world that the boss ends, which chooses that world's rooms."""
    health: Annotated[int, bounds(1, 32)]
    worth: Points
    step_moves: Moves
    attack_seconds: Seconds
    warning_seconds: Seconds
    haste_percent: Annotated[int, bounds(0, 100)]
    """How much shorter the boss's pauses are at its last health than at its first."""


@dataclass(frozen=True)
class HealthRules:
    """What a hit costs. A snake's length is its health."""

    loss_parts: Annotated[int, bounds(1, 99)] = 3
    """The divisor of a snake's length that gives what a hit takes off."""
    min_loss: Length = 6
    min_loss_per_tier: Length = 8
    """The segments that each tier adds to the least that a hit takes off."""
    out_length: Annotated[int, bounds(2, 300)] = 3
    """The length at which a snake that has been hit is out."""
    max_length: Annotated[int, bounds(8, 300)] = 150
    stand_seconds: Seconds = 0.7
    safe_seconds: Seconds = 2.2
    """Seconds for which a snake is shielded after a hit, once it has stopped standing."""


@dataclass(frozen=True)
class DoorRules:
    """What lies behind the two doors: the calm one has fewer twists, and the wild one pays more."""

    gift_every: Annotated[int, bounds(1, 99)] = 2
    """The rooms for each pair of gifts. Between them, the doors have a feast and a treasure."""
    feast: Length = 6
    feast_per_tier: Length = 3
    boss_feast: Length = 10
    """The segments behind both doors after a boss, since hits cost more in the next world."""
    wild_factor: Annotated[int, bounds(1, 9)] = 2
    """The multiplier of points behind a wild door with a gift."""
    treasure_factor: Annotated[int, bounds(1, 9)] = 3
    """The multiplier of points behind a wild door with no gift."""
    first_twists: Count = 2
    """The number of `room_twists` that the first doors draw from. Each room adds one."""
    inset: Steps = 2
    """The cells between each door and the nearer corner."""
    clear_steps: Steps = 5
    """The distance from the right edge within which a head makes the doors open on the left."""
    seconds: Seconds = 40
    """Seconds after which the snake is taken through the calm door."""


@dataclass(frozen=True)
class ExpeditionRules(SoloRules):
    """Snake's rules, with all that an expedition adds."""

    start_length: Annotated[
        int, option("Start length", 4, 150, about="Your length is your health.")
    ] = 20
    speed: Annotated[int, option("Speed", 3, 20, about="Moves in a second.")] = 7
    rooms_per_world: Annotated[
        int,
        option("Rooms before a boss", 0, 4, about="With none, you meet only the bosses."),
    ] = 4
    gifts: Annotated[
        Records, content_option("Gifts", "gift", about="Those that doors can lead to.")
    ] = ()
    start_with: Annotated[
        Records,
        content_option("Start with", "gift", about="To try them. It will not rank.", ranks=False),
    ] = ()
    bosses: Annotated[Records, content_option("Bosses", "boss", about="Each ends a world.")] = ()
    creatures: Annotated[
        Records,
        content_option("Creatures", "creature", about="The first stands in for any that is off."),
    ] = ()
    room_twists: Annotated[
        Records,
        content_option("Twists of the rooms", "twist", apart=True, about="Doors lead to these."),
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 2
    """The version of these rules. Journey stops that are now lairs have older records under 1."""
    rooms: Annotated[tuple[RoomPlan, ...], Meta(max_length=MAX_MAZES)] = ()
    """The rooms. Those whose goal is `wounds` are lairs, and the very first begins the game."""
    health: HealthRules = HealthRules()
    doors: DoorRules = DoorRules()
    room_seconds: Annotated[int, bounds(1, 600)] = 90
    """Seconds after which a room's doors open with no rewards. A lair has no limit."""
    points_a_second: Points = 3
    """The bonus for each second that is left when a room's goal is met."""
    entrance_seconds: Seconds = 2
    """The seconds that a boss's entrance adds to the pause at the start of a room."""
    cheer_seconds: Seconds = 1.2
    """Seconds for which the snake stands when a room is over."""
    boss_death_seconds: Seconds = 3.0
    """Seconds for which the snake stands when a boss is beaten."""
    crowd: Annotated[int, bounds(1, 99)] = 2
    """The creatures in one coil for each segment that it adds. So large catches are what heals."""
    apple_seconds: Seconds = 7
    """Seconds from one apple's going to the next, for a snake of `short_length` or more."""
    short_length: Length = 14
    """The least length at which a snake enters a room, so that it can always make a loop."""
    length_per_tier: Length = 18
    """The segments added to the start length for each tier of the first boss."""
    wave_seconds: Seconds = 0.7
    """Seconds after a catch before the missing creatures come back."""
    far_steps: Steps = 6
    """Moves from the head within which nothing comes out of the ground."""
    herd_steps: Steps = 2
    """The distance from their middle within which creatures appear, and which herds keep to."""
    bumped_seconds: Seconds = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.bosses or not self.creatures:
            raise BadInput("an expedition needs at least one boss and one creature")
        lairs = [room.goal == WOUNDS for room in self.rooms]
        if not any(lairs) or (self.rooms_per_world and all(lairs)):
            raise BadInput("an expedition needs a lair, and a room if any comes before the boss")
