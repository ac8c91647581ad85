"""A shot from the gun to its end. The game, the computer and the aiming guide all run this code."""

from typing import TypeVar

from tricade.games.artillery.ballistics.collision import strike
from tricade.games.artillery.ballistics.events import Kind
from tricade.games.artillery.ballistics.fixed import BARREL_LENGTH, TICK_SECONDS, TICKS_PER_DOT
from tricade.games.artillery.ballistics.state import Battle
from tricade.games.artillery.ballistics.things import Landing, Shell, Shot, Surface

BattleT = TypeVar("BattleT", bound=Battle)


def fire(game: Battle) -> None:
    tank = game.tanks[game.turn]
    shell = launch(game, game.turn, tank.elevation, tank.strength, tank.shell)
    game.shells, game.shot = [shell], Shot(tank.shell)
    game.shots[game.turn] += 1
    game.announce(Kind.FIRE, shell.x, shell.y, value=tank.strength, detail=tank.shell)
    if tank.shell in tank.stock:
        tank.stock[tank.shell] -= 1
    tank.shell = tank.staple  # No special shell is then fired by accident.
    tank.vx, tank.ticks_rolling = 0.0, 0
    game.on_fire(shell)


def launch(game: Battle, seat: int, elevation: int, strength: int, kind: str) -> Shell:
    """A shell at the muzzle, after the one step for which the gun's force acts."""
    tank = game.tanks[seat]
    x, y = tank.pivot
    along_x, along_y = tank.direction(elevation)
    dx, dy = along_x * BARREL_LENGTH, along_y * BARREL_LENGTH
    # A barrel may poke into a block or the other tank; its shell must not start beyond them.
    touch = game.first_touch(x, y, dx, dy, ignoring=tank)
    free = touch.contact.time if touch else 1.0

    shell = Shell(x + dx * free, y + dy * free, game.rules.shell_mass, kind=kind)
    shell.in_gun = touch is not None
    force = shell.mass * strength * game.rules.speed_per_strength / TICK_SECONDS
    shell.add_force(along_x * force, along_y * force)
    shell.kick(TICK_SECONDS)
    return shell


def forces(game: Battle, shell: Shell) -> tuple[tuple[float, float], tuple[float, float]]:
    """The pull of gravity on a shell, and the push of the wind."""
    return (0.0, shell.mass * game.gravity), (game.wind * game.measures.force_per_wind_level, 0.0)


def drift(game: Battle, shell: Shell) -> None:
    """Move a shell through empty air for one tick."""
    gravity, wind = forces(game, shell)
    shell.add_force(gravity[0], gravity[1])
    shell.add_force(wind[0], wind[1])
    game.add_forces(shell)
    shell.step(TICK_SECONDS, game.damping)


def fly(game: Battle) -> list[Landing]:
    """Play one tick of the shot, and count its new landings. It is over when no shell is left."""
    shot = game.shot
    assert shot is not None
    shot.ticks += 1
    known = len(shot.landings)
    flying, game.shells = game.shells, []
    for shell in flying:
        if _move(game, shell):
            game.shells.append(shell)
            pass_the_top(game, shell)
    game.after_shells()

    if shot.ticks % TICKS_PER_DOT == 0:
        for shell in game.shells:
            shot.trail.append((shell.x, shell.y))
    if shot.ticks >= game.measures.max_flight_ticks:
        for shell in game.shells:
            shot.landings.append(Landing(shell.x, shell.y, Surface.AIR))
            game.announce(Kind.FIZZLE, shell.x, shell.y)
        game.shells = []
    return shot.landings[known:]


def _move(game: Battle, shell: Shell) -> bool:
    """Move a shell as far as it gets in one tick, and say whether it flies on."""
    goes_on = game.steer(shell)
    if goes_on is not None:
        return goes_on
    x, y = shell.x, shell.y
    drift(game, shell)
    dx, dy = shell.x - x, shell.y - y
    gun = game.tanks[game.turn]
    shell.in_gun = shell.in_gun and gun.box.distance(x, y) <= shell.radius
    touch = game.first_touch(x, y, dx, dy, ignoring=gun if shell.in_gun else None)
    if touch is None:
        return True
    shell.x, shell.y = x + dx * touch.contact.time, y + dy * touch.contact.time
    return strike(game, shell, touch)


def pass_the_top(game: Battle, shell: Shell) -> None:
    """It happens once to a shell: in the first tick in which that no longer climbs."""
    if shell.rising and shell.vy >= 0:
        shell.rising = False
        game.announce(Kind.FLIGHT, shell.x, shell.y)
        weapon = game.weapon(shell.kind)
        weapon.on_apex(game, shell, weapon.numbers)


def fired_copy(game: BattleT, seat: int, elevation: int, strength: int, kind: str) -> BattleT:
    """A copy of the game in which this shot has just left the gun."""
    twin = game.copy()
    twin.turn, tank = seat, twin.tanks[seat]
    tank.elevation, tank.strength, tank.shell = elevation, strength, kind
    fire(twin)
    return twin


def rehearse(game: Battle, seat: int, elevation: int, strength: int, kind: str) -> Shot:
    """Play a whole shot in a copy of the game, and return its record."""
    twin = fired_copy(game, seat, elevation, strength, kind)
    while twin.shells:
        fly(twin)
    assert twin.shot is not None
    return twin.shot
