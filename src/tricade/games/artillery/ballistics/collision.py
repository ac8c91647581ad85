"""What a shell touches first as it moves, and what happens then."""

from typing import Final

from tricade.games.artillery.ballistics.events import Kind
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, SHELL_RADIUS
from tricade.games.artillery.ballistics.landscape import Block, Landscape
from tricade.games.artillery.ballistics.state import Battle
from tricade.games.artillery.ballistics.things import Landing, Shell, Surface, Tank, Target, Touch
from tricade.kit import Contact, sweep

IN_THE_OPEN: Final = Touch(Contact(0.0, 0.0, -1.0), None)


def touch_blocks(
    blocks: Landscape, x: float, y: float, dx: float, dy: float, first: Touch | None
) -> Touch | None:
    """The earlier of `first` and any contact with a block, on a shell's move from (x, y)."""
    highest, lowest = (y, y + dy) if dy > 0 else (y + dy, y)
    left, right = (x, x + dx) if dx > 0 else (x + dx, x)
    highest, lowest = highest - SHELL_RADIUS, lowest + SHELL_RADIUS
    start, end = blocks.span(left - SHELL_RADIUS, right + SHELL_RADIUS)
    for number in range(start, end):
        column = blocks.columns[number]
        if column and lowest >= column[-1].y:  # Most of a flight is above every block.
            for block in column:
                is_level = block.y <= lowest and block.y + BLOCK_HEIGHT >= highest
                if is_level and (contact := sweep(x, y, dx, dy, SHELL_RADIUS, block.box)):
                    first = earlier(first, Touch(contact, block))
    return first


def earlier(first: Touch | None, other: Touch) -> Touch:
    """A tie goes to the one found first: a tank, then a block, then the ground."""
    return other if first is None or other.contact.time < first.contact.time else first


def strike(game: Battle, shell: Shell, touch: Touch) -> bool:
    """Settle one contact, and say whether the shell flies on."""
    weapon = game.weapon(shell.kind)
    if weapon.on_contact(game, shell, touch, weapon.numbers):
        shell.contacts += 1
        return True
    land(game, shell, touch)
    return False


def land(game: Battle, shell: Shell, touch: Touch = IN_THE_OPEN) -> None:
    """A shell ends here."""
    weapon = game.weapon(shell.kind)
    hit(game, shell, touch.thing)
    weapon.on_landing(game, shell, touch, weapon.numbers)


def hit(game: Battle, shell: Shell, thing: Tank | Target | Block | None) -> None:
    """What a plain shell does. A weapon may do it to more things than the one that it touched."""
    assert game.shot is not None
    x, y, landings = shell.x, shell.y, game.shot.landings
    match thing:
        case Tank():
            landings.append(Landing(x, y, Surface.TANK, thing.seat))
            game.announce(Kind.HIT_TANK, x, y, seat=thing.seat)
        case Target():
            landings.append(Landing(x, y, Surface.TARGET))
            game.announce(Kind.HIT_TARGET, thing.x, thing.y)
        case Block():
            landings.append(Landing(x, y, Surface.BLOCK))
        case None:
            landings.append(Landing(x, y, Surface.GROUND))
            game.announce(Kind.HIT_GROUND, x, y)
    game.on_hit(thing)


def break_block(game: Battle, block: Block) -> None:
    game.blocks.remove(block)
    game.announce(Kind.HIT_BLOCK, *block.box.centre)
