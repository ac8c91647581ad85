"""What a player does before the shot: aim, load, and burn fuel."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import TICKS_PER_RUMBLE, Kind
from tricade.games.artillery.ballistics.fixed import FUEL_DECIMALS, TICK_RATE, TICK_SECONDS
from tricade.games.artillery.ballistics.state import Battle
from tricade.games.artillery.ballistics.things import Tank


def aim(game: Battle, command: Command) -> None:
    tank = game.tanks[game.turn]
    elevation, strength = tank.elevation, tank.strength
    if command.elevation is not None:
        tank.elevation = min(command.elevation, game.measures.max_elevation)
    if command.strength is not None:
        tank.strength = command.strength
    if elevation != tank.elevation or strength != tank.strength:
        game.announce(Kind.AIM, *tank.pivot)


def load(game: Battle, command: Command) -> None:
    tank = game.tanks[game.turn]
    kind: str | None = command.shell
    if kind is None and command.weapon is not None and command.weapon < len(game.weapons):
        kind = game.weapons[command.weapon].id
    if kind and kind != tank.shell and tank.has(kind):
        tank.shell = kind
        game.announce(Kind.LOAD, *tank.pivot, detail=kind)


def roll_to(game: Battle, tank: Tank, x: float, is_stopped: bool) -> None:
    """The end of one tick's driving, on any ground: its fuel and its noise."""
    moved, tank.x = x - tank.x, x
    burn(game, tank, abs(moved))
    if moved and tank.ticks_rolling % TICKS_PER_RUMBLE == 0:
        game.announce(Kind.DRIVE, *tank.pivot)
    if moved and not tank.fuel:
        game.announce(Kind.NO_FUEL, *tank.pivot)
    if not moved and is_stopped and tank.ticks_rolling:
        game.announce(Kind.BUMP, *tank.pivot)
    tank.vx = moved * TICK_RATE
    tank.ticks_rolling = tank.ticks_rolling + 1 if moved else 0


def burn(game: Battle, tank: Tank, fuel: float) -> None:
    if game.measures.burns_fuel:
        tank.fuel = max(0.0, round(tank.fuel - fuel, FUEL_DECIMALS))


def stride(game: Battle, tank: Tank, throttle: float) -> float:
    """How far a tank would drive in one tick, if nothing were in its way."""
    wanted = throttle * game.measures.drive_speed * TICK_SECONDS
    return max(-tank.fuel, min(wanted, tank.fuel))
