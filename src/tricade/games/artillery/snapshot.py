"""What a bot in another language is sent. Programs rely on it: add to it, and change nothing."""

from typing import Any

from tricade.games.artillery.state import State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import War
from tricade.kit import picked

TANK = "x y facing elevation strength fuel shell stock health shield money team"


def snapshot(game: State, seat: int) -> dict[str, Any]:
    return {
        **picked(game, "wind gravity damping"),
        "tanks": [_tank(tank) for tank in game.tanks],
        "blocks": [list(block.box) for block in game.blocks],
        "targets": [picked(target, "x y radius") for target in game.targets],
        "weapons": [weapon.id for weapon in game.weapons],
        "war": game.war and _war(game.war),
    }


def _tank(tank: Tank) -> dict[str, Any]:
    landing = tank.last_shot and picked(tank.last_shot.landing, "x y on seat")
    return {**picked(tank, TANK), "landing": landing}


def _war(war: War) -> dict[str, Any]:
    return {
        **picked(war, "round turns flood_y offer"),
        "world": war.world.id,
        "ground": war.ground.levels,
        "gear": [gear.id for gear in war.gear],
        "remnants": [picked(remnant, "kind x y owner") for remnant in war.remnants],
    }
