"""A shot from the gun to its end. The game, the computer and the aiming guide all run this code."""

import dataclasses

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput, quoted
from tricade.core.game import Event
from tricade.games.artillery import impacts
from tricade.games.artillery.collision import first_touch
from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import BARREL_LENGTH, TICK_RATE, TICK_SECONDS
from tricade.games.artillery.world import (
    Command,
    Landing,
    Shell,
    ShellKind,
    Shot,
    Surface,
    World,
)

TICKS_PER_DOT = 4
"""How often a shot's trail notes where its shells are."""


def launch(world: World, seat: int, elevation: int, strength: int, kind: ShellKind) -> Shell:
    """A shell at the muzzle, after the one step for which the gun's force acts."""
    tank = world.tanks[seat]
    x, y = tank.pivot
    along_x, along_y = tank.direction(elevation)
    dx, dy = along_x * BARREL_LENGTH, along_y * BARREL_LENGTH
    # A barrel may poke into a block or the other tank; its shell must not start beyond them.
    touch = first_touch(world, x, y, dx, dy, ignoring=tank)
    free = touch.contact.time if touch else 1.0

    shell = Shell(x + dx * free, y + dy * free, world.rules.shell_mass, kind=kind)
    shell.in_gun = touch is not None
    force = shell.mass * strength * world.rules.speed_per_strength / TICK_SECONDS
    shell.add_force(along_x * force, along_y * force)
    shell.kick(TICK_SECONDS)
    return shell


def forces(world: World, shell: Shell) -> tuple[tuple[float, float], tuple[float, float]]:
    """The pull of gravity on a shell, and the push of the wind."""
    return (0.0, shell.mass * world.gravity), (world.wind * world.rules.force_per_wind_level, 0.0)


def drift(world: World, shell: Shell) -> None:
    """Move a shell through empty air for one tick."""
    for x, y in forces(world, shell):
        shell.add_force(x, y)
    shell.step(TICK_SECONDS, world.damping)


def fly(world: World, shot: Shot, events: list[Event]) -> None:
    """Play one tick of a shot. It is over when `world.shells` is empty."""
    shot.ticks += 1
    flying, world.shells = world.shells, []
    for shell in flying:
        if _move(world, shot, shell, events):
            world.shells.append(shell)
            if shell.rising and shell.vy >= 0:
                _pass_the_top(world, shot, shell, events)

    if shot.ticks % TICKS_PER_DOT == 0:
        shot.trail += [(shell.x, shell.y) for shell in world.shells]
    if shot.ticks >= world.rules.max_flight_seconds * TICK_RATE:
        for shell in world.shells:
            shot.landings.append(Landing(shell.x, shell.y, Surface.AIR))
            events.append(Event(Kind.FIZZLE, shell.x, shell.y, shot.seat))
        world.shells = []


def _move(world: World, shot: Shot, shell: Shell, events: list[Event]) -> bool:
    """Move a shell as far as it gets in one tick, and say whether it flies on."""
    x, y = shell.x, shell.y
    drift(world, shell)
    dx, dy = shell.x - x, shell.y - y
    gun = world.tanks[shot.seat]
    shell.in_gun = shell.in_gun and gun.box.distance(x, y) <= shell.radius
    touch = first_touch(world, x, y, dx, dy, ignoring=gun if shell.in_gun else None)
    if touch is None:
        return True
    shell.x, shell.y = x + dx * touch.contact.time, y + dy * touch.contact.time
    return impacts.strike(world, shot, shell, touch, events)


def _pass_the_top(world: World, shot: Shot, shell: Shell, events: list[Event]) -> None:
    shell.rising = False
    events.append(Event(Kind.FLIGHT, shell.x, shell.y, shot.seat))
    if shell.kind is ShellKind.SPLIT and (arsenal := world.rules.arsenal):
        for change in (-arsenal.split_speed, arsenal.split_speed):
            world.shells.append(dataclasses.replace(shell, vx=shell.vx + change))
        events.append(Event(Kind.SPLIT, shell.x, shell.y, shot.seat))


def rehearse(world: World, seat: int, elevation: int, strength: int, kind: ShellKind) -> Shot:
    """Play a whole shot in a copy of the world, and return its record."""
    twin = World(
        world.rules,
        world.gravity,
        world.damping,
        world.wind,
        world.tanks,
        world.blocks.copy(),
        world.targets[:],
        shells=[launch(world, seat, elevation, strength, kind)],
    )
    shot = Shot(seat, kind)
    unheard: list[Event] = []
    while twin.shells:
        fly(twin, shot, unheard)
    return shot


def predict(
    game: World, seat: int, elevation: int, strength: int, shell: ShellKind | None = None
) -> Landing:
    """Where this seat's shot would land if it fired now. The game is left as it was.

    The arguments mean what they do in a `Command`. The answer has `x`, `y`, `on` ("tank",
    "target", "block", "ground" or "air") and `seat` (of the tank that is hit, or None).
    """
    if seat not in range(len(game.tanks)):
        raise BadInput(f"seat must be from 0 to {len(game.tanks) - 1}, not {quoted(seat)}")
    tank = game.tanks[seat]
    order = cleaned(Command, Command(elevation=elevation, strength=strength, shell=shell))
    elevation = tank.elevation if order.elevation is None else order.elevation
    strength = tank.strength if order.strength is None else order.strength
    kind = order.shell if order.shell and tank.has(order.shell) else tank.shell
    return rehearse(game, seat, elevation, strength, kind).landing
