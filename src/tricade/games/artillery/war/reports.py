"""The data that a war reports to other programs. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.artillery.ballistics import reports
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.systems import shop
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
    """Return a value that changes with each volley or turn, and with each visit to the shop."""
    return None if game.waiting else game.turn, tuple(game.shots), game.phase, game.round


def choosing_in_secret(game: State) -> tuple[int, ...]:
    return game.waiting


def snapshot(game: State, seat: int) -> dict[str, Any]:
    game = game.seen_by(seat)
    sent = reports.snapshot(game, seat)
    for fields, tank in zip(sent["tanks"], game.tanks, strict=True):
        fields |= picked(tank, "health shield money team")
    sent["war"] = {
        **picked(game, "round turns flood_y offer"),
        "world": game.world.id,
        "ground": game.ground.levels,
        "gear": [gear.id for gear in game.gear],
        "remnants": [picked(remnant, "kind x y owner") for remnant in game.remnants],
        "crates": [picked(crate, "x weapon") for crate in game.crates],
    }
    return sent


def teams(game: State) -> list[int]:
    return [tank.team for tank in game.tanks]


def conceal(game: State) -> None:
    """Put the coming worlds in a fixed order, which tells nothing. The shop shows the next."""
    shown = game.round + bool(game.offer)
    game.worlds = (*game.worlds[:shown], *sorted(game.worlds[shown:], key=lambda world: world.id))


def why_ignored(game: State, seat: int, command: Command) -> str:
    tank = game.tanks[seat]
    if tank.has_bailed_out:
        return "" if command.use is None else "a wrecked player can only drop a bomb"
    if game.offer:
        offered = [shop.items_by_id(game)[kind] for kind in game.offer]
        wanted = offered[command.buy : command.buy + 1] if command.buy is not None else []
        can_buy = any(
            item.numbers.price <= tank.money for item in (offered if command.restock else wanted)
        )
        if not (command.fire or can_buy):
            return "it was in the shop, which it leaves only with fire=True"
        return f"it cannot afford {wanted[0].id}" if wanted and not can_buy else ""
    if command.buy is not None or command.restock:
        return "it can buy only in the shop"
    if command.use is not None and not any(tank.has(it.id) for it in game.gear[command.use :][:1]):
        return f"the tank has none of gear {command.use}"
    return reports.why_ignored(game, seat, command)


def why_lost(game: State, seat: int) -> str:
    rounds = f"it won {game.scores[seat]} of {len(game.results)} rounds"
    damage = f"dealt {game.seat_stats[seat].damage} damage"
    return f"{rounds}, hit with {game.hits[seat]} of its {game.shots[seat]} shots, and {damage}"
