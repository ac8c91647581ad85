"""What a player does before the shot: aim, load and drive."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import TICK_RATE, TICK_SECONDS, Command
from tricade.games.artillery.state import State
from tricade.kit import maths

TICKS_PER_RUMBLE: Final = 18


def aim(game: State, command: Command) -> None:
    tank = game.tanks[game.turn]
    elevation, strength = tank.elevation, tank.strength
    if command.elevation is not None:
        tank.elevation = command.elevation
    if command.strength is not None:
        tank.strength = command.strength
    if elevation != tank.elevation or strength != tank.strength:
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
    if not throttle:
        tank.vx, tank.ticks_rolling = 0.0, 0
        return
    wanted = throttle * game.measures.drive_speed * TICK_SECONDS
    wanted_x = tank.x + max(-tank.fuel, min(wanted, tank.fuel))
    left, right = game.room_to_drive(game.turn)
    new_x = wanted_x if left <= wanted_x <= right else maths.clamp(wanted_x, left, right)
    moved, tank.x = new_x - tank.x, new_x
    if game.measures.burns_fuel:
        tank.fuel = max(0.0, round(tank.fuel - abs(moved), 6))  # Rounded, to end on exactly 0.

    if moved and tank.ticks_rolling % TICKS_PER_RUMBLE == 0:
        game.announce(Kind.DRIVE, *tank.pivot)
    if moved and not tank.fuel:
        game.announce(Kind.NO_FUEL, *tank.pivot)
    if not moved and wanted_x != new_x and tank.ticks_rolling:
        game.announce(Kind.BUMP, *tank.pivot)
    tank.vx = moved * TICK_RATE
    tank.ticks_rolling = tank.ticks_rolling + 1 if moved else 0
