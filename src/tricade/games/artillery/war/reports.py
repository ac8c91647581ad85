"""The data that a war reports to other programs. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.artillery.ballistics import reports
from tricade.games.artillery.war.state import State
from tricade.kit import picked


def facts(game: State) -> object:
    """Return the values that a replay's checkpoints hash. Never change them."""
    tanks = [(tank.y, tank.health, tank.money) for tank in game.tanks]
    return reports.facts(game), tanks, game.ground.levels


def stats(game: State) -> dict[str, Any]:
    return reports.stats(game) | {
        "rounds_won": game.scores[:],
        "damage": [stats.damage for stats in game.seat_stats],
        "turns": [result.turns for result in game.results],
        "ground_moved": [round(result.ground_moved, 4) for result in game.results],
        "ended_by": [result.ended_by for result in game.results],
        "fired": dict(game.fired),
    }


def turn(game: State) -> object:
    """Return a value that changes with each turn. A visit to the shop counts as a turn."""
    return game.turn, tuple(game.shots), game.phase, game.round


def snapshot(game: State, seat: int) -> dict[str, Any]:
    sent = reports.snapshot(game, seat)
    for fields, tank in zip(sent["tanks"], game.tanks, strict=True):
        fields |= picked(tank, "health shield money team")
    sent["war"] = {
        **picked(game, "round turns flood_y offer"),
        "world": game.world.id,
        "ground": game.ground.levels,
        "gear": [gear.id for gear in game.gear],
        "remnants": [picked(remnant, "kind x y owner") for remnant in game.remnants],
    }
    return sent
