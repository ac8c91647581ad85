"""The standard rules of War, with the lists of its content."""

from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.rules import Rules
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS

WAR = Rules(
    shell=WEAPONS["shell"].record,
    bomb=WEAPONS["bomb"].record,
    weapons=WEAPONS.records(
        *("heavy", "nuke", "cluster", "air_strike", "homing", "tracer"),
        *("roller", "drill", "napalm", "rail", "lightning"),
        *("dirt_ball", "rampart", "quake", "teleport", "vortex"),
    ),
    gear=GEAR.records("shield", "parachute", "repair", "jump_jets"),
    world=WORLDS.records("meadow", "canyon", "glacier", "moon", "volcano"),
    rivals=RIVALS.records(
        *("pip", "mole", "goat", "hare", "magpie", "hornet"),
        *("heron", "bull", "vulture", "deadeye", "blaze", "owl"),
    ),
)
