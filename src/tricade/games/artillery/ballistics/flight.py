"""A shot from the gun to its end. The game, the bots and the aiming guide all run this code."""

from typing import TypeVar

from tricade.games.artillery.ballistics import collision, things
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import BARREL_LENGTH, TICK_SECONDS, TICKS_PER_DOT
from tricade.games.artillery.ballistics.state import BattleState

BattleT = TypeVar("BattleT", bound=BattleState)


def fire(game: BattleState) -> None:
    tank = game.tanks[game.turn]
    kind = game.kind_to_fire(tank)
    shell = launch(game, game.turn, tank.elevation, tank.strength, kind)
    game.shells.append(shell)
    game.volley[game.turn] = things.ShotRecord(kind)
    game.shots[game.turn] += 1
    game.announce(EventKind.FIRE, shell.x, shell.y, value=tank.strength, detail=kind)
    if kind in tank.stock:
        tank.stock[kind] -= 1
    tank.shell = tank.default_shell  # No special shell is then fired by accident.
    tank.vx, tank.ticks_driving = 0.0, 0
    game.on_fire(shell)


def launch(game: BattleState, seat: int, elevation: int, strength: int, kind: str) -> things.Shell:
    """Return a new shell at the muzzle, after the one step in which the gun's force acts."""
    tank = game.tanks[seat]
    x, y = tank.pivot
    along_x, along_y = tank.direction(elevation)
    dx, dy = along_x * BARREL_LENGTH, along_y * BARREL_LENGTH
    # A barrel may poke into a block or the other tank; its shell must not start beyond them.
    touch = game.first_touch(x, y, dx, dy, ignoring=tank)
    free = touch.contact.time if touch else 1.0

    shell = things.Shell(x + dx * free, y + dy * free, game.rules.shell_mass, kind=kind)
    shell.owner, shell.in_gun = seat, touch is not None
    force = shell.mass * strength * game.rules.speed_per_strength / TICK_SECONDS
    shell.add_force(along_x * force, along_y * force)
    shell.apply_impulse(TICK_SECONDS)
    return shell


def forces(
    game: BattleState, shell: things.Shell
) -> tuple[tuple[float, float], tuple[float, float]]:
    """Return the forces of gravity and of the wind on a shell, each as (x, y)."""
    wind = game.wind * game.cached_rules.force_per_wind_level
    return (0.0, shell.mass * game.gravity), (wind, 0.0)


def move_through_air(game: BattleState, shell: things.Shell) -> None:
    """Move a shell through empty air for one tick."""
    gravity, wind = forces(game, shell)
    shell.add_force(gravity[0], gravity[1])
    shell.add_force(wind[0], wind[1])
    game.add_forces(shell)
    shell.step(TICK_SECONDS, game.damping)


def fly(game: BattleState) -> None:
    """Play one tick of all that has been fired. A shot ends with its last shell."""
    flying, game.shells = game.shells, []
    shot: things.ShotRecord | None = None
    for shell in flying:  # One seat's shells are always next to each other in the list.
        if shot is None or shell.owner != game.turn:
            game.turn, shot = shell.owner, game.volley[shell.owner]
            shot.ticks += 1
        if _move(game, shell):
            game.shells.append(shell)
            check_apex(game, shell)
    game.after_shells()
    if shot is None:
        return
    if shot.ticks % TICKS_PER_DOT == 0:
        for shell in game.shells:
            game.volley[shell.owner].trail.append((shell.x, shell.y))
    if shot.ticks >= game.cached_rules.max_flight_ticks:
        for shell in game.shells:
            landing = things.ShellLanding(shell.x, shell.y, things.LandingSurface.AIR)
            game.volley[shell.owner].landings.append(landing)
            game.announce(EventKind.FIZZLE, shell.x, shell.y, seat=shell.owner)
        game.shells = []


def _move(game: BattleState, shell: things.Shell) -> bool:
    """Move a shell as far as it gets in one tick, and return whether it flies on."""
    goes_on = game.steer(shell)
    if goes_on is not None:
        return goes_on
    x, y = shell.x, shell.y
    move_through_air(game, shell)
    dx, dy = shell.x - x, shell.y - y
    gun = game.tanks[game.turn]
    shell.in_gun = shell.in_gun and gun.box.distance(x, y) <= shell.radius
    touch = game.first_touch(x, y, dx, dy, ignoring=gun if shell.in_gun else None)
    if touch is None:
        return True
    shell.x, shell.y = x + dx * touch.contact.time, y + dy * touch.contact.time
    weapon = game.weapon(shell.kind)
    if weapon.on_contact(game, shell, touch, weapon.numbers):
        shell.contacts += 1
        return True
    collision.land(game, shell, touch)
    return False


def check_apex(game: BattleState, shell: things.Shell) -> None:
    """Call the weapon's `on_apex`, once, in the first tick in which a shell no longer climbs."""
    if shell.rising and shell.vy >= 0:
        shell.rising = False
        game.announce(EventKind.FLIGHT, shell.x, shell.y)
        weapon = game.weapon(shell.kind)
        weapon.on_apex(game, shell, weapon.numbers)


def fired_copy(game: BattleT, seat: int, elevation: int, strength: int, kind: str) -> BattleT:
    """Return a copy of the game in which the given shot, and no other, has just left the gun."""
    clone = game.copy()
    clone.shells, clone.volley = [], {}
    clone.turn, tank = seat, clone.tanks[seat]
    tank.elevation, tank.strength, tank.shell = elevation, strength, kind
    fire(clone)
    return clone


def simulate_shot(
    game: BattleState, seat: int, elevation: int, strength: int, kind: str
) -> things.ShotRecord:
    """Play a whole shot in a copy of the game, and return its record."""
    clone = fired_copy(game, seat, elevation, strength, kind)
    while clone.shells:
        fly(clone)
    assert clone.shot is not None
    return clone.shot
