"""The kinds of brick, as a table, and what happens when one is hit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tricade.games.breakout import pickups
from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import GROWN, PLAIN, Cell, Level, cells
from tricade.games.breakout.physics import TOUCHING
from tricade.games.breakout.things import Ball, Effect
from tricade.games.breakout.wall import Brick, neighbours

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout

FUSE_SECONDS = 0.15
HEAL_SECONDS = 4
MAX_HEALED_HITS = 3
WEAK_MISS_CHANCE = 0.4
GOLD_CAPSULE = "2"
"""What a gold shower drops: 1,000 points."""


def _light_fuse(game: Breakout, brick: Brick) -> None:
    game.fuses.append((game.tick + game.ticks(FUSE_SECONDS), brick.cell))


def _grow_neighbours(game: Breakout, brick: Brick) -> None:
    for cell in neighbours(brick.cell):
        box = game.rules.field.brick_box(*cell)
        if game.bricks.at(cell) is None and all(
            box.distance(ball.x, ball.y) > ball.radius + TOUCHING for ball in game.balls
        ):
            _announce(game, Kind.BRICK_GROWN, _lay(game, cell, game.rng.choice(GROWN)))


@dataclass(frozen=True)
class BrickKind:
    points: int
    """Paid on removal, where the rules pay listed points."""
    hits: int = 1
    needed: bool = True
    """Bricks that are not needed are also safe from hits, shots and explosions."""
    stops_energy: bool = False
    scatters: bool = False
    heals: bool = False
    when_gone: Callable[[Breakout, Brick], None] | None = None


BRICKS = {
    **dict.fromkeys(PLAIN + GROWN, BrickKind(100)),
    "a": BrickKind(100),
    "b": BrickKind(200, hits=2),
    "c": BrickKind(300, hits=3),
    "v": BrickKind(400, hits=4),  # Invisible until it is hit, which is the view's business.
    "x": BrickKind(200, hits=1, heals=True),
    "y": BrickKind(400, hits=2, heals=True),
    "z": BrickKind(600, hits=3, heals=True),
    "*": BrickKind(200, when_gone=_light_fuse),
    "!": BrickKind(200, when_gone=_grow_neighbours),
    "#": BrickKind(1000, needed=False),
    "@": BrickKind(1000, needed=False, scatters=True),
    "E": BrickKind(0, needed=False, stops_energy=True),
}


def build(game: Breakout, level: Level) -> None:
    """Put up a level's wall in place of the last one."""
    game.bricks.clear()
    game.fuses, game.healing = [], {}
    game.hidden_capsules = dict(cells(level.capsules)) if game.rules.capsules else {}
    for cell, char in cells(level.bricks):
        _lay(game, cell, char)


def _lay(game: Breakout, cell: Cell, char: str) -> Brick:
    kind = BRICKS[char]
    brick = Brick(game.rules.field.brick_box(*cell), cell, char, kind.hits, kind.needed)
    game.bricks.add(brick)
    if kind.heals:
        _restart_healing(game, brick)
    return brick


def can_damage(game: Breakout, brick: Brick) -> bool:
    return brick.needed and (game.has_key or not brick.locked)


def melts(game: Breakout, brick: Brick) -> bool:
    """Whether a ball would remove this brick and fly straight on."""
    return (
        Effect.ENERGY in game.effects
        and not BRICKS[brick.char].stops_energy
        and (game.has_key or not brick.locked)
    )


def meet(game: Breakout, ball: Ball, brick: Brick) -> bool:
    """A ball touches a brick. Returns whether it bounces."""
    if melts(game, brick):
        ball.active_tick = game.tick
        _destroy(game, brick)
        return False
    if can_damage(game, brick):
        ball.active_tick = game.tick
    if Effect.EXPLOSIVE in game.effects and can_damage(game, brick):
        _destroy(game, brick)
        if BRICKS[brick.char].when_gone is not _light_fuse:
            _light_fuse(game, brick)
    elif Effect.WEAK in game.effects and game.rng.chance(WEAK_MISS_CHANCE):
        _announce(game, Kind.BRICK_UNHARMED, brick)
    else:
        hit(game, brick)
    return True


def hit(game: Breakout, brick: Brick) -> None:
    """One ordinary hit, from a ball or a shot."""
    if not can_damage(game, brick):
        _announce(game, Kind.BRICK_UNHARMED, brick)
    elif brick.hits == 1:
        _destroy(game, brick)
    else:
        game.bricks.set_hits(brick, brick.hits - 1)
        if BRICKS[brick.char].heals:
            _restart_healing(game, brick)
        _announce(game, Kind.BRICK_HIT, brick, game.rules.points_per_hit)
        game.earn(game.rules.points_per_hit)


def _destroy(game: Breakout, brick: Brick) -> None:
    kind, rules = BRICKS[brick.char], game.rules
    game.bricks.remove(brick)
    game.healing.pop(brick.cell, None)
    game.progress_tick = game.tick

    if brick.locked and rules.locks:
        event, points = Kind.BRICK_UNLOCKED, rules.locks.points
    else:
        event = Kind.BRICK_BROKEN
        points = brick.hits * rules.points_per_hit + game.listed_points(kind.points)
    _announce(game, event, brick, points)
    game.earn(points)

    if capsule := game.hidden_capsules.pop(brick.cell, None):
        pickups.drop(game, capsule, brick.box)
    elif Effect.GOLD_SHOWER in game.effects:
        pickups.drop(game, GOLD_CAPSULE, brick.box)
    if kind.when_gone:
        kind.when_gone(game, brick)


def burn_fuses(game: Breakout) -> None:
    """Every fuse is equally long, so the first in the list is always the next to go off."""
    while game.fuses and game.fuses[0][0] <= game.tick:
        _, cell = game.fuses.pop(0)
        game.announce(Kind.EXPLOSION, *game.rules.field.brick_box(*cell).centre)
        # Listed first, so that the blast spares the bricks that grow because of it.
        for brick in [game.bricks.at(beside) for beside in neighbours(cell)]:
            if brick and can_damage(game, brick):
                _destroy(game, brick)


def _restart_healing(game: Breakout, brick: Brick) -> None:
    game.healing.pop(brick.cell, None)  # To the back of the queue, which keeps it in order.
    if brick.hits < MAX_HEALED_HITS:
        game.healing[brick.cell] = game.tick + game.ticks(HEAL_SECONDS)


def heal(game: Breakout) -> None:
    while game.healing:
        cell, due_tick = next(iter(game.healing.items()))
        if due_tick > game.tick:
            return
        brick = game.bricks.at(cell)
        assert brick, "a destroyed brick leaves the queue"
        game.bricks.set_hits(brick, brick.hits + 1)
        _restart_healing(game, brick)
        _announce(game, Kind.BRICK_HEALED, brick)


def _announce(game: Breakout, kind: Kind, brick: Brick, points: int = 0) -> None:
    game.announce(kind, *brick.box.centre, points, brick.char)
