"""What a player does before the shot: aim, load and drive."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import TICK_RATE, TICK_SECONDS, Command
from tricade.games.artillery.state import State
from tricade.games.artillery.state.things import Tank
from tricade.kit import maths

TICKS_PER_RUMBLE: Final = 18


def aim(game: State, command: Command) -> None:
    tank = game.tanks[game.turn]
    elevation, strength = tank.elevation, tank.strength
    if command.elevation is not None:
        tank.elevation = min(command.elevation, game.measures.max_elevation)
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
    wanted_x = tank.x + stride(game, tank, throttle)
    left, right = game.room_to_drive(game.turn)
    new_x = wanted_x if left <= wanted_x <= right else maths.clamp(wanted_x, left, right)
    roll_to(game, tank, new_x, is_stopped=wanted_x != new_x)


def roll_to(game: State, tank: Tank, x: float, is_stopped: bool) -> None:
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


def burn(game: State, tank: Tank, fuel: float) -> None:
    if game.measures.burns_fuel:
        tank.fuel = max(0.0, round(tank.fuel - fuel, 6))  # Rounded, to end on exactly 0.


def stride(game: State, tank: Tank, throttle: float) -> float:
    """How far a tank would drive in one tick, if nothing were in its way."""
    wanted = throttle * game.measures.drive_speed * TICK_SECONDS
    return max(-tank.fuel, min(wanted, tank.fuel))
