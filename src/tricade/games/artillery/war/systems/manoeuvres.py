"""A tank's actions in War before its shot: driving over slopes, digging out, and using gear."""

from tricade.games.artillery.ballistics import tanks
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import TICKS_PER_RUMBLE
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import crates, harm, remnants, tank_physics


def act(game: State, command: Command) -> None:
    tank = game.tanks[game.turn]
    game.turn_ticks += 1
    distance = tanks.drive_distance(game, tank, command.drive)
    if distance and harm.is_buried(game, tank):
        _dig(game, tank, abs(distance))
    else:
        _drive(game, tank, distance)
    if command.use is not None and command.use < len(game.gear):
        _use(game, tank, command.use)
    if game.settle_ticks:  # The tank has jumped or hit a mine, so its shot must wait.
        game.phase, game.keeps_turn = Phase.SETTLING, True


def can_drive(game: State, tank: Tank, x: float) -> bool:
    """Return whether a tank can drive to a nearby x. Steep slopes, drops and obstacles stop it."""
    way, numbers = 1 if x > tank.x else -1, game.rules.footing
    floor = tank_physics.floor_at(game, x, tank.y)
    slope = game.ground.slope_at(x, numbers.track_reach)
    rise = -way * slope if floor == game.ground.y_at(x) else 0.0
    steepest = game.rules.steepest_drive
    is_too_steep = rise > steepest or rise < -numbers.descent_factor * steepest
    if is_too_steep or abs(floor - tank.y) > numbers.kerb + abs(x - tank.x):
        return False
    for other in harm.living_tanks(game):
        is_ahead = other.seat != tank.seat and (other.x - tank.x) * way > 0
        if is_ahead and other.distance(x, tank.centre[1]) < numbers.tank_gap - HULL_RADIUS:
            return False
    return not tank_physics.is_blocked(game, tank, x)


def _drive(game: State, tank: Tank, distance: float) -> None:
    if distance and can_drive(game, tank, tank.x + distance) and not remnants.holds(game, tank):
        tanks.finish_drive(game, tank, tank.x + distance, is_stopped=False)
        tank.y = tank_physics.floor_at(game, tank.x, tank.y)
        remnants.notify_motion(game)
        crates.collect(game)
    else:
        tanks.finish_drive(game, tank, tank.x, is_stopped=bool(distance))


def _dig(game: State, tank: Tank, fuel: float) -> None:
    """Clear a shaft above a buried tank, which climbs out when little earth is left."""
    levels, numbers = game.ground.levels, game.rules.footing
    for at in game.ground.columns(tank.x, numbers.shaft_reach):
        levels[at] = max(levels[at], min(levels[at] + fuel * numbers.dig_per_fuel, tank.y))
    tanks.burn_fuel(game, tank, fuel)
    if tank.ticks_driving % TICKS_PER_RUMBLE == 0:
        game.announce(WarEventKind.DIG_OUT, tank.x, game.ground.y_at(tank.x))
    tank.ticks_driving += 1
    if not harm.is_buried(game, tank):
        tank.y = game.ground.y_at(tank.x)


def _use(game: State, tank: Tank, place: int) -> None:
    gear = game.gear[place]
    if gear.on_use and tank.has(gear.id) and gear.on_use(game, tank, gear.numbers):
        tank.stock[gear.id] -= 1
