"""What a player does before the shot: aim, load and drive."""

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import TICK_RATE, TICK_SECONDS, UNLIMITED_FUEL, Command
from tricade.games.artillery.state import State
from tricade.kit import maths

TICKS_PER_RUMBLE = 18


def aim(game: State, command: Command) -> None:
    tank = game.tanks[game.turn]
    before = tank.elevation, tank.strength
    if command.elevation is not None:
        tank.elevation = command.elevation
    if command.strength is not None:
        tank.strength = command.strength
    if before != (tank.elevation, tank.strength):
        game.announce(Kind.AIM, *tank.pivot)


def load(game: State, command: Command) -> None:
    tank = game.tanks[game.turn]
    kind: str | None = command.shell
    if kind is None and command.weapon is not None and command.weapon < len(game.weapons):
        kind = game.weapons[command.weapon].id
    if kind and kind != tank.shell and tank.has(kind):
        tank.shell = kind
        game.announce(Kind.LOAD, *tank.pivot, detail=kind)


def drive(game: State, throttle: float) -> None:
    tank = game.tanks[game.turn]
    wanted = throttle * game.rules.drive_speed * TICK_SECONDS
    wanted_x = tank.x + maths.clamp(wanted, -tank.fuel, tank.fuel)
    new_x = maths.clamp(wanted_x, *game.room_to_drive(game.turn)) if wanted else tank.x
    moved, tank.x = new_x - tank.x, new_x
    if game.rules.fuel != UNLIMITED_FUEL:
        tank.fuel = max(0.0, round(tank.fuel - abs(moved), 6))  # Rounded, to end on exactly 0.

    if moved and tank.ticks_rolling % TICKS_PER_RUMBLE == 0:
        game.announce(Kind.DRIVE, *tank.pivot)
    if moved and not tank.fuel:
        game.announce(Kind.NO_FUEL, *tank.pivot)
    if not moved and wanted_x != new_x and tank.ticks_rolling:
        game.announce(Kind.BUMP, *tank.pivot)
    tank.vx = moved * TICK_RATE
    tank.ticks_rolling = tank.ticks_rolling + 1 if moved else 0
