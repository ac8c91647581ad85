"""The search for the first thing that a moving shell touches in a duel."""

from tricade.games.artillery.ballistics.collision import earlier, sweep_blocks
from tricade.games.artillery.ballistics.fixed import GROUND_Y, SHELL_RADIUS, TANK_TOP, TANK_WIDTH
from tricade.games.artillery.ballistics.things import ShellTouch, Tank
from tricade.games.artillery.duel.state import State
from tricade.kit import Contact, sweep, sweep_point


def first_touch(
    game: State, x: float, y: float, dx: float, dy: float, ignoring: Tank | None
) -> ShellTouch | None:
    """Return the first touch of a tank, balloon, block or the ground on a shell's move, or None."""
    lowest = (y + dy if dy > 0 else y) + SHELL_RADIUS
    left, right = (x, x + dx) if dx > 0 else (x + dx, x)
    first: ShellTouch | None = None
    if lowest >= TANK_TOP:
        for tank in game.tanks:
            is_near = tank is not ignoring and left - TANK_WIDTH <= tank.x <= right + TANK_WIDTH
            if is_near and (contact := sweep(x, y, dx, dy, SHELL_RADIUS, tank.box)):
                first = earlier(first, ShellTouch(contact, tank))
    for target in game.targets:
        reach = target.radius + SHELL_RADIUS
        is_near = left - reach <= target.x <= right + reach
        if is_near and (contact := sweep_point(x - target.x, y - target.y, dx, dy, reach)):
            first = earlier(first, ShellTouch(contact, target))
    first = sweep_blocks(game.blocks, x, y, dx, dy, first)
    if lowest >= GROUND_Y and dy > 0:
        time = max(0.0, (GROUND_Y - SHELL_RADIUS - y) / dy)
        first = earlier(first, ShellTouch(Contact(time, 0.0, -1.0), None))
    return first
