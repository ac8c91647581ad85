"""The five modes. Each is a value of `Rules`."""

from tricade.games.artillery.gear import GEAR
from tricade.games.artillery.rivals import RIVALS
from tricade.games.artillery.rules import (
    UNLIMITED_FUEL,
    Arsenal,
    Practice,
    Rules,
    Stalemate,
    Warfare,
)
from tricade.games.artillery.weapons import WEAPONS
from tricade.games.artillery.worlds import WORLDS
from tricade.kit import Mode

SHELLS = WEAPONS.records("blast", "split", "bouncer", "digger", "wall")
DUEL_MENU = ("score_limit", "max_wind", "blocks", "fuel", "gravity", "damping")

WAR = Rules(
    war=Warfare(WEAPONS["shell"].record),
    tanks=4,
    rounds=3,
    weapons=WEAPONS.records(
        *("heavy", "nuke", "trident", "cluster", "air_strike", "homing", "tracer"),
        *("roller", "skipper", "drill", "napalm", "rail", "lightning"),
        *("dirt_ball", "rampart", "quake", "mine", "shove", "teleport", "vortex", "leech"),
    ),
    gear=GEAR.records("shield", "parachute", "repair", "jump_jets"),
    world=WORLDS.records("meadow", "canyon", "glacier", "moon", "volcano"),
    rivals=RIVALS.records(
        *("pip", "mole", "goat", "hare", "magpie", "hornet"),
        *("heron", "bull", "vulture", "deadeye", "blaze", "owl"),
    ),
    speed_per_strength=8,
    rest_seconds=0.5,
    turns_per_wind=1,
    wind_shift=2,
    fresh_wind_after_point=False,
)

MODES = {
    "duel": Mode(
        "Duel",
        "Blocks fall and fuel is short. First to three hits.",
        Rules(stalemate=Stalemate()),
        menu=DUEL_MENU,
        rival="normal",
    ),
    "classic": Mode(
        "Classic",
        "Blocks stay where they are. Drive as far as you like.",
        Rules(falling_blocks=False, fuel=UNLIMITED_FUEL, stalemate=Stalemate()),
        menu=("score_limit", "max_wind", "blocks", "gravity", "damping"),
    ),
    "arsenal": Mode(
        "Arsenal",
        "A duel with five special shells each. Spend them well.",
        Rules(weapons=SHELLS, arsenal=Arsenal(), stalemate=Stalemate()),
        menu=(*DUEL_MENU, "weapons"),
        rival="normal",
    ),
    "practice": Mode(
        "Practice",
        "Pop the balloons. See the arc, and the forces that shape it.",
        Rules(
            fuel=UNLIMITED_FUEL,
            weapons=SHELLS,
            arsenal=Arsenal(stock=3),
            practice=Practice(),
            wind_shift=0,
            fresh_wind_after_point=False,
        ),
        menu=("blocks", "gravity", "damping"),
        ranks=False,
    ),
    "war": Mode(
        "War",
        "Wild weapons, on ground that you can blow away.",
        WAR,
        menu=("tanks", "teams", "rounds", "world", "weapons", "gear", "rivals", "max_wind", "fuel"),
        rival="normal",
    ),
}
