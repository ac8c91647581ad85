"""What a tank may do before its shot: drive over slopes, dig itself out, and use gear."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import HULL_RADIUS, Command
from tricade.games.artillery.state import Phase, State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import War
from tricade.games.artillery.systems import tanks
from tricade.games.artillery.systems.war import footing, harm, remnants

DIG_PER_FUEL: Final = 0.7
SHAFT_REACH: Final = HULL_RADIUS + 5


def act(game: State, war: War, command: Command) -> None:
    tank = game.tanks[game.turn]
    war.turn_ticks += 1
    distance = tanks.stride(game, tank, command.drive)
    if distance and harm.is_buried(war, tank):
        _dig(game, war, tank, abs(distance))
    else:
        _drive(game, war, tank, distance)
    if command.use is not None and command.use < len(war.gear):
        _use(game, war, tank, command.use)
    if war.stir_ticks:  # It has jumped, or met a mine. Its shot must wait.
        game.phase, war.keeps_turn = Phase.SETTLING, True


def can_drive(game: State, war: War, tank: Tank, x: float) -> bool:
    """To an x close by. It stops at what it cannot climb, at a brink, and at another tank."""
    way = 1 if x > tank.x else -1
    floor = footing.floor_at(game, war, x, tank.y)
    rise = -way * war.ground.slope_at(x, footing.TRACK_REACH) if floor == war.ground.y_at(x) else 0
    steepest = war.rules.steepest_drive
    if (
        rise > steepest
        or rise < -2 * steepest
        or abs(floor - tank.y) > footing.KERB + abs(x - tank.x)
    ):
        return False
    for other in harm.living(game):
        is_ahead = other.seat != tank.seat and (other.x - tank.x) * way > 0
        if is_ahead and other.distance(x, tank.centre[1]) < HULL_RADIUS:
            return False
    return not footing.is_barred(game, tank, x)


def _drive(game: State, war: War, tank: Tank, distance: float) -> None:
    if distance and can_drive(game, war, tank, tank.x + distance):
        tanks.roll_to(game, tank, tank.x + distance, is_stopped=False)
        tank.y = footing.floor_at(game, war, tank.x, tank.y)
        remnants.stir(game, war)
    else:
        tanks.roll_to(game, tank, tank.x, is_stopped=bool(distance))


def _dig(game: State, war: War, tank: Tank, fuel: float) -> None:
    """It clears a shaft above itself, and climbs the last of the way."""
    levels = war.ground.levels
    for at in war.ground.columns(tank.x, SHAFT_REACH):
        levels[at] = max(levels[at], min(levels[at] + fuel * DIG_PER_FUEL, tank.y))
    tanks.burn(game, tank, fuel)
    if tank.ticks_rolling % tanks.TICKS_PER_RUMBLE == 0:
        game.announce(Kind.DIG_OUT, tank.x, war.ground.y_at(tank.x))
    tank.ticks_rolling += 1
    if not harm.is_buried(war, tank):
        tank.y = war.ground.y_at(tank.x)


def _use(game: State, war: War, tank: Tank, place: int) -> None:
    gear = war.gear[place]
    if gear.on_use and tank.has(gear.id) and gear.on_use(game, tank, gear.numbers):
        tank.stock[gear.id] -= 1
