"""A tank's actions before its shot: aiming, loading, and burning fuel as it drives."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import TICKS_PER_RUMBLE, EventKind
from tricade.games.artillery.ballistics.fixed import FUEL_DECIMALS, TICK_RATE, TICK_SECONDS
from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.ballistics.things import Tank


def aim(game: BattleState, command: Command) -> None:
    tank = game.tanks[game.turn]
    elevation, strength = tank.elevation, tank.strength
    if command.elevation is not None:
        tank.elevation = min(command.elevation, game.cached_rules.max_elevation)
    if command.strength is not None:
        tank.strength = command.strength
    if elevation != tank.elevation or strength != tank.strength:
        game.announce(EventKind.AIM, *tank.pivot)


def load(game: BattleState, command: Command) -> None:
    tank = game.tanks[game.turn]
    kind: str | None = command.shell
    if kind is None and command.weapon is not None and command.weapon < len(game.weapons):
        kind = game.weapons[command.weapon].id
    if kind and kind != tank.shell and tank.has(kind):
        tank.shell = kind
        game.announce(EventKind.LOAD, *tank.pivot, detail=kind)


def finish_drive(game: BattleState, tank: Tank, x: float, is_stopped: bool) -> None:
    """Finish one tick of driving on any ground: move the tank, burn fuel and announce sounds."""
    moved, tank.x = x - tank.x, x
    burn_fuel(game, tank, abs(moved))
    if moved and tank.ticks_driving % TICKS_PER_RUMBLE == 0:
        game.announce(EventKind.DRIVE, *tank.pivot)
    if moved and not tank.fuel:
        game.announce(EventKind.NO_FUEL, *tank.pivot)
    if not moved and is_stopped and tank.ticks_driving:
        game.announce(EventKind.BUMP, *tank.pivot)
    tank.vx = moved * TICK_RATE
    tank.ticks_driving = tank.ticks_driving + 1 if moved else 0


def burn_fuel(game: BattleState, tank: Tank, fuel: float) -> None:
    if game.cached_rules.burns_fuel:
        tank.fuel = max(0.0, round(tank.fuel - fuel, FUEL_DECIMALS))


def drive_distance(game: BattleState, tank: Tank, throttle: float) -> float:
    """Return how far a tank would drive in one tick with nothing in its way. Left is negative."""
    wanted = throttle * game.cached_rules.drive_speed * TICK_SECONDS
    return max(-tank.fuel, min(wanted, tank.fuel))
