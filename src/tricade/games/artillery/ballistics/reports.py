"""The data that both rule sets report to other programs. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.ballistics.things import Tank
from tricade.kit import picked

TANK_FIELDS = "x y facing elevation strength fuel shell stock"


def facts(game: BattleState) -> object:
    """Return the values that a replay's checkpoints hash. Never change them."""
    tanks = [(float(tank.x), tank.elevation, tank.strength) for tank in game.tanks]
    shells = [(shell.x, shell.y) for shell in game.shells]
    return game.scores, game.turn, game.wind, tanks, shells, len(game.blocks)


def stats(game: BattleState) -> dict[str, Any]:
    return {"shots": game.shots[:], "hits": game.hits[:]}


def snapshot(game: BattleState, seat: int) -> dict[str, Any]:
    """Return the state sent to a bot in another language. The keys are the same in every mode."""
    return {
        **picked(game, "wind gravity damping"),
        "tanks": [_tank(tank) for tank in game.tanks],
        "blocks": [list(block.box) for block in game.blocks],
        "targets": [picked(target, "x y radius") for target in game.targets],
        "weapons": [weapon.id for weapon in game.weapons],
        "war": None,
    }


def _tank(tank: Tank) -> dict[str, Any]:
    landing = tank.last_shot and picked(tank.last_shot.landing, "x y on seat")
    war_only = {"health": 1, "shield": 0, "money": 0, "team": 0}
    return {**picked(tank, TANK_FIELDS), **war_only, "landing": landing}


def why_ignored(game: BattleState, seat: int, command: Command) -> str:
    tank, kind = game.tanks[seat], command.shell and str(command.shell)
    if kind is None and command.weapon is not None:
        if command.weapon >= len(game.weapons):
            return f"there is no weapon {command.weapon}"
        kind = str(game.weapons[command.weapon].id)
    if kind and kind != tank.shell and not tank.has(kind):
        return f"the tank has no {kind} to load"
    return ""


def why_lost(game: BattleState, seat: int) -> str:
    hits = f"it hit with {game.hits[seat]} of its {game.shots[seat]} shots"
    return f"{hits}, and scored {game.scores[seat]} against {max(game.scores)}"
