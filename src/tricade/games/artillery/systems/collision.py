"""What a shell touches first as it moves, and what happens then."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    GROUND_Y,
    HULL_RADIUS,
    SHELL_RADIUS,
    TANK_TOP,
    TANK_WIDTH,
)
from tricade.games.artillery.state import State
from tricade.games.artillery.state.landscape import Block
from tricade.games.artillery.state.things import Landing, Shell, Surface, Tank, Target, Touch
from tricade.kit import Contact, sweep, sweep_point

IN_THE_OPEN: Final = Touch(Contact(0.0, 0.0, -1.0), None)


def first_touch(
    game: State, x: float, y: float, dx: float, dy: float, *, ignoring: Tank | None = None
) -> Touch | None:
    """The earliest contact of a shell that moves from (x, y) by (dx, dy). It skips nothing."""
    highest, lowest = (y, y + dy) if dy > 0 else (y + dy, y)
    left, right = (x, x + dx) if dx > 0 else (x + dx, x)
    highest, lowest = highest - SHELL_RADIUS, lowest + SHELL_RADIUS
    first: Touch | None = None

    if game.war is not None:
        for tank in game.tanks:
            is_near = left - TANK_WIDTH <= tank.x <= right + TANK_WIDTH and tank is not ignoring
            if is_near and tank.health and (contact := sweep_hull(tank, x, y, dx, dy)):
                first = _earlier(first, Touch(contact, tank))
    elif lowest >= TANK_TOP:
        for tank in game.tanks:
            is_near = tank is not ignoring and left - TANK_WIDTH <= tank.x <= right + TANK_WIDTH
            if is_near and (contact := sweep(x, y, dx, dy, SHELL_RADIUS, tank.box)):
                first = _earlier(first, Touch(contact, tank))
    for target in game.targets:
        reach = target.radius + SHELL_RADIUS
        is_near = left - reach <= target.x <= right + reach
        if is_near and (contact := sweep_point(x - target.x, y - target.y, dx, dy, reach)):
            first = _earlier(first, Touch(contact, target))
    start, end = game.blocks.span(left - SHELL_RADIUS, right + SHELL_RADIUS)
    for number in range(start, end):
        column = game.blocks.columns[number]
        if column and lowest >= column[-1].y:  # Most of a flight is above every block.
            for block in column:
                is_level = block.y <= lowest and block.y + BLOCK_HEIGHT >= highest
                if is_level and (contact := sweep(x, y, dx, dy, SHELL_RADIUS, block.box)):
                    first = _earlier(first, Touch(contact, block))
    if game.war is not None:
        if contact := game.war.ground.sweep(x, y + SHELL_RADIUS, dx, dy):
            first = _earlier(first, Touch(contact, None))
    elif lowest >= GROUND_Y and dy > 0:
        time = max(0.0, (GROUND_Y - SHELL_RADIUS - y) / dy)
        first = _earlier(first, Touch(Contact(time, 0.0, -1.0), None))
    return first


def sweep_hull(tank: Tank, x: float, y: float, dx: float, dy: float) -> Contact | None:
    """A shell's contact with one of War's round hulls."""
    centre_x, centre_y = tank.centre
    return sweep_point(x - centre_x, y - centre_y, dx, dy, HULL_RADIUS + SHELL_RADIUS)


def _earlier(first: Touch | None, other: Touch) -> Touch:
    """A tie goes to the one found first: a tank, then a block, then the ground."""
    return other if first is None or other.contact.time < first.contact.time else first


def strike(game: State, shell: Shell, touch: Touch) -> bool:
    """Settle one contact, and say whether the shell flies on."""
    weapon = game.weapon(shell.kind)
    if weapon.on_contact(game, shell, touch, weapon.numbers):
        shell.contacts += 1
        return True
    land(game, shell, touch)
    return False


def land(game: State, shell: Shell, touch: Touch = IN_THE_OPEN) -> None:
    """A shell ends here."""
    weapon = game.weapon(shell.kind)
    hit(game, shell, touch.thing)
    weapon.on_landing(game, shell, touch, weapon.numbers)


def hit(game: State, shell: Shell, thing: Tank | Target | Block | None) -> None:
    """What a plain shell does. A weapon may do it to more things than the one that it touched."""
    assert game.shot is not None
    x, y, landings = shell.x, shell.y, game.shot.landings
    match thing:
        case Tank():
            landings.append(Landing(x, y, Surface.TANK, thing.seat))
            game.announce(Kind.HIT_TANK, x, y, seat=thing.seat)
        case Target():
            game.targets.remove(thing)
            landings.append(Landing(x, y, Surface.TARGET))
            game.announce(Kind.HIT_TARGET, thing.x, thing.y)
        case Block():
            landings.append(Landing(x, y, Surface.BLOCK))
            if game.war is None:  # There it takes a blast.
                break_block(game, thing)
        case None:
            landings.append(Landing(x, y, Surface.GROUND))
            game.announce(Kind.HIT_GROUND, x, y)


def break_block(game: State, block: Block) -> None:
    game.blocks.remove(block)
    game.announce(Kind.HIT_BLOCK, *block.box.centre)
