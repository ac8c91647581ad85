"""Crates, which come down near the weakest tank and go to whoever drives to them or shoots them."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import SupplyCrate, Tank
from tricade.games.artillery.war.systems import harm


def maybe_drop(game: State) -> None:
    """End a turn or a volley: sink the crates that the flood has reached, and perhaps add one."""
    numbers, rng, tanks = game.rules.crates, game.rng, harm.living_tanks(game)
    game.crates = [crate for crate in game.crates if game.ground.y_at(crate.x) <= game.flood_y]
    chance = numbers.chance if game.in_volleys else numbers.chance / len(tanks)
    if len(game.crates) >= numbers.max_count or not rng.chance(chance):
        return
    weakest = min(tank.health for tank in tanks)
    x = rng.choice([tank.x for tank in tanks if tank.health == weakest])
    x += rng.choice((-1, 1)) * rng.uniform(numbers.min_distance, numbers.max_distance)
    weapons = [str(weapon.id) for weapon in game.weapons[1:] if not weapon.is_free]
    may_heal = len(tanks) >= numbers.min_tanks_for_health
    if not (weapons or may_heal):
        return
    holds_health = may_heal and (not weapons or rng.chance(numbers.health_chance))
    crate = SupplyCrate(x, "" if holds_health else rng.choice(weapons))
    is_dry = HULL_RADIUS < x < WIDTH - HULL_RADIUS and game.ground.y_at(x) <= game.flood_y
    is_apart = all(abs(other.x - x) >= numbers.min_gap for other in game.crates)
    if is_dry and is_apart and not any(touches(game, tank, crate) for tank in tanks):
        game.crates.append(crate)
        game.announce(WarEventKind.CRATE, x, game.ground.y_at(x))


def touches(game: State, tank: Tank, crate: SupplyCrate) -> bool:
    return tank.distance(crate.x, game.ground.y_at(crate.x)) <= game.rules.crates.reach


def collect(game: State) -> None:
    """Hand out each crate that has been reached. In a draft that waits for the volley."""
    for crate in game.crates:
        for tank in harm.living_tanks(game):
            if tank.seat not in crate.finders and touches(game, tank, crate):
                crate.finders += (tank.seat,)
        if crate.finders and not game.is_draft:
            _open(game, crate)


def _open(game: State, crate: SupplyCrate) -> None:
    game.crates = [other for other in game.crates if other is not crate]
    for seat in crate.finders:
        y = game.ground.y_at(crate.x)
        game.announce(WarEventKind.CRATE_OPEN, crate.x, y, seat=seat, detail=crate.weapon)
        if crate.weapon:
            game.tanks[seat].stock[crate.weapon] += 1
        else:
            harm.heal(game, game.tanks[seat], game.rules.crates.health)
