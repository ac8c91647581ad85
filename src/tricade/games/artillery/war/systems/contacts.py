"""The search for the first thing that a moving shell touches in War."""

from tricade.games.artillery.ballistics import things
from tricade.games.artillery.ballistics.collision import earlier, sweep_blocks
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS, TANK_WIDTH
from tricade.games.artillery.ballistics.things import ShellTouch
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Contact, sweep_point


def first_touch(
    game: State, x: float, y: float, dx: float, dy: float, ignoring: things.Tank | None
) -> ShellTouch | None:
    """Return the first touch of a tank, a block or the ground on a shell's move, or None."""
    left, right = (x, x + dx) if dx > 0 else (x + dx, x)
    first: ShellTouch | None = None
    for tank in game.tanks:
        is_near = left - TANK_WIDTH <= tank.x <= right + TANK_WIDTH and tank is not ignoring
        if is_near and tank.health and (contact := _sweep_hull(tank, x, y, dx, dy)):
            first = earlier(first, ShellTouch(contact, tank))
    first = sweep_blocks(game.blocks, x, y, dx, dy, first)
    if contact := game.ground.sweep(x, y + SHELL_RADIUS, dx, dy):
        first = earlier(first, ShellTouch(contact, None))
    return first


def touch_of_any_tank(game: State, x: float, y: float, dx: float, dy: float) -> ShellTouch | None:
    """Return a touch of a tank on the move of a shell that passes through all else, or None."""
    for tank in harm.living_tanks(game):
        if contact := _sweep_hull(tank, x, y, dx, dy):
            return ShellTouch(contact, tank)
    return None


def _sweep_hull(tank: Tank, x: float, y: float, dx: float, dy: float) -> Contact | None:
    """Return a moving shell's contact with a tank's round hull, or None."""
    centre_x, centre_y = tank.centre
    return sweep_point(x - centre_x, y - centre_y, dx, dy, HULL_RADIUS + SHELL_RADIUS)
