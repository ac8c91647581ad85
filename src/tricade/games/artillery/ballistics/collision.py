"""Collisions of shells: finding the first thing that a shell touches, and ending its flight."""

from typing import Final

from tricade.games.artillery.ballistics import things
from tricade.games.artillery.ballistics.blocks import BlockTerrain, TerrainBlock
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, SHELL_RADIUS
from tricade.games.artillery.ballistics.state import BattleState
from tricade.kit import Contact, sweep

GROUND_TOUCH: Final = things.ShellTouch(Contact(0.0, 0.0, -1.0), None)
"""The touch for a shell that ends without hitting anything. It counts as the ground."""


def sweep_blocks(
    blocks: BlockTerrain, x: float, y: float, dx: float, dy: float, first: things.ShellTouch | None
) -> things.ShellTouch | None:
    """Return the earlier of `first` and any touch of a block, as a shell moves by (dx, dy)."""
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
                    first = earlier(first, things.ShellTouch(contact, block))
    return first


def earlier(first: things.ShellTouch | None, other: things.ShellTouch) -> things.ShellTouch:
    """Return the earlier touch. A tie keeps `first`, so a tank beats a block, then the ground."""
    return other if first is None or other.contact.time < first.contact.time else first


def land(game: BattleState, shell: things.Shell, touch: things.ShellTouch = GROUND_TOUCH) -> None:
    """End a shell's flight: record its hit, and call its weapon's `on_landing`."""
    weapon = game.weapon(shell.kind)
    record_hit(game, shell, touch.thing)
    weapon.on_landing(game, shell, touch, weapon.numbers)


def record_hit(game: BattleState, shell: things.Shell, thing: things.Obstacle) -> None:
    """Record and announce that a shell hit a thing. A weapon may call this for further things."""
    assert game.shot is not None
    x, y, landings = shell.x, shell.y, game.shot.landings
    match thing:
        case things.Tank():
            landings.append(things.ShellLanding(x, y, things.LandingSurface.TANK, thing.seat))
            game.announce(EventKind.HIT_TANK, x, y, seat=thing.seat)
        case things.BalloonTarget():
            landings.append(things.ShellLanding(x, y, things.LandingSurface.TARGET))
            game.announce(EventKind.HIT_TARGET, thing.x, thing.y)
        case TerrainBlock():
            landings.append(things.ShellLanding(x, y, things.LandingSurface.BLOCK))
        case None:
            landings.append(things.ShellLanding(x, y, things.LandingSurface.GROUND))
            game.announce(EventKind.HIT_GROUND, x, y)
    game.on_hit(thing)


def break_block(game: BattleState, block: TerrainBlock) -> None:
    game.blocks.remove(block)
    game.announce(EventKind.HIT_BLOCK, *block.box.centre)
