"""The Expedition as a value of its rules: its rooms, and the content that it draws from."""

from tricade.games.snake.expedition.bosses import BOSSES
from tricade.games.snake.expedition.creatures import CREATURES
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.rules import (
    ANY_CREATURE,
    APPLES,
    HAULS,
    PINCHES,
    WOUNDS,
    ExpeditionRules,
    RoomPlan,
)
from tricade.games.snake.levels.maze_file import built_in_mazes
from tricade.games.snake.modes import EVERY_WORLD
from tricade.games.snake.twists import TWISTS, tuned
from tricade.games.snake.twists.plates import HELD

MAZES = {maze.name: maze for maze in built_in_mazes("rooms")}


def cast(**counts: int) -> tuple[str, ...]:
    return tuple(kind for kind, count in counts.items() for _ in range(count))


PLATES = (tuned("plates", points_each=10),)
ROOMS = (
    RoomPlan(MAZES["Beetle lawn"], 0, ANY_CREATURE, cast(beetle=3), lesson_seconds=9),
    RoomPlan(MAZES["Windfall"], 0, APPLES, cast(beetle=2, scorpion=1), bunch=4),
    RoomPlan(MAZES["The fold"], 0, HAULS, cast(sheep=5), haul=3),
    RoomPlan(MAZES["Flagstones"], 0, HELD, cast(beetle=2, scorpion=1), twists=PLATES),
    RoomPlan(MAZES["Long grass"], 0, ANY_CREATURE, cast(hopper=3, beetle=2, firebug=1)),
    RoomPlan(MAZES["The stag's clearing"], 0, WOUNDS, cast(beetle=2)),
    RoomPlan(MAZES["Bad company"], 1, ANY_CREATURE, cast(beetle=4, scorpion=1, stinkbug=2)),
    RoomPlan(MAZES["Gold rush"], 1, "scarab", cast(scarab=2, scorpion=2)),
    RoomPlan(MAZES["Powder keg"], 1, ANY_CREATURE, cast(firebug=3, beetle=5, wasp=1)),
    RoomPlan(MAZES["Wasps' nest"], 1, "wasp", cast(wasp=2, beetle=2)),
    RoomPlan(MAZES["The drove"], 1, HAULS, cast(sheep=8, wasp=1), haul=5),
    RoomPlan(MAZES["The long burrow"], 1, WOUNDS, ()),
    RoomPlan(MAZES["The swarm"], 2, ANY_CREATURE, cast(beetle=7, hopper=3, firebug=2, wasp=2)),
    RoomPlan(
        MAZES["The vault"], 2, HELD, cast(scorpion=3), twists=(*PLATES, *TWISTS.records("beams"))
    ),
    RoomPlan(MAZES["Hot harvest"], 2, APPLES, cast(wasp=2), bunch=6, twists=TWISTS.records("lava")),
    RoomPlan(MAZES["Pincers"], 2, PINCHES, cast(scorpion=3, hopper=1), pinch=4),
    RoomPlan(MAZES["Treasury"], 2, "scarab", cast(scarab=3, scorpion=1, wasp=1, stinkbug=2)),
    RoomPlan(MAZES["The web"], 2, WOUNDS, cast(beetle=2)),
)
ROOM_TWISTS = (
    *TWISTS.records("stones"),
    tuned("ice", max_side=3, tries_each=20),
    *TWISTS.records("fuse", "beams"),
    tuned("poison", min_seconds=3, max_seconds=8),
    *TWISTS.records("lava", "shed"),
)
SPECIES_IDS = "beetle sheep hopper firebug scarab scorpion wasp stinkbug"
GIFT_IDS = """
    static shockwave frost orchard crusher long_reach tongue hot_scales piper hatchling glutton
    overpass thick_skin lizard_tail rattle second_skin
"""

EXPEDITION = ExpeditionRules(
    rooms=ROOMS,
    twists=TWISTS.records("coil"),
    world=EVERY_WORLD,
    gifts=GIFTS.records(*GIFT_IDS.split()),
    bosses=BOSSES.records("stag", "centipede", "spider"),
    creatures=CREATURES.records(*SPECIES_IDS.split()),
    room_twists=ROOM_TWISTS,
    new_maze_seconds=1,
)
