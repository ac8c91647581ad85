"""What happens when a brick is hit. The table of the kinds of brick is in fixed.py."""

import functools

from tricade.games.breakout.events import Kind
from tricade.games.breakout.fixed import BRICKS, TOUCHING
from tricade.games.breakout.levels.level import GROWN, Cell, Level, cells
from tricade.games.breakout.rules import Field
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, neighbours
from tricade.games.breakout.systems import pickups, score


def _light_fuse(game: State, brick: Brick) -> None:
    game.bricks.fuses.append((game.tick + game.ticks(game.rules.fuse_seconds), brick.cell))


def _grow_neighbours(game: State, brick: Brick) -> None:
    for cell in neighbours(brick.cell):
        box = game.rules.field.brick_box(*cell)
        if game.bricks.at(cell) is None and all(
            box.distance(ball.x, ball.y) > ball.radius + TOUCHING for ball in game.balls
        ):
            grown = _new_brick(game.rules.field, cell, game.rng.choice(GROWN))
            _announce(game, Kind.BRICK_GROWN, _lay(game, grown))


def build(game: State, level: Level) -> None:
    """Put up a level's wall in place of the last one."""
    game.bricks.clear()
    game.bricks.name, game.bricks.broken_tick = level.title, game.tick
    listed = game.prizes.by_kind
    hidden = cells(level.capsules) if game.prizes.capsules else iter(())
    game.bricks.capsules = {cell: char for cell, char in hidden if char in listed}
    for brick in _bricks_of(level, game.rules.field):
        _lay(game, brick)


@functools.lru_cache(maxsize=32)
def _bricks_of(level: Level, field: Field) -> list[Brick]:
    """A learner starts the same level again and again."""
    return [_new_brick(field, cell, char) for cell, char in cells(level.bricks)]


def _new_brick(field: Field, cell: Cell, char: str) -> Brick:
    return Brick(field.brick_box(*cell), cell, char, BRICKS[char].hits, BRICKS[char].needed)


def _lay(game: State, brick: Brick) -> Brick:
    game.bricks.add(brick)
    if BRICKS[brick.char].heals:
        _restart_healing(game, brick)
    return brick


def can_damage(game: State, brick: Brick) -> bool:
    return brick.needed and (game.has_key or not brick.locked)


def melts(game: State, brick: Brick) -> bool:
    """Whether a ball would remove this brick and fly straight on."""
    is_open = game.has_key or not brick.locked
    return game.traits.piercing and is_open and not BRICKS[brick.char].stops_piercing


def meet(game: State, ball: Ball, brick: Brick) -> bool:
    """A ball touches a brick. Returns whether it bounces."""
    if melts(game, brick):
        ball.active_tick = game.tick
        _destroy(game, brick)
        return False
    if can_damage(game, brick):
        ball.active_tick = game.tick
    if game.traits.explosive and can_damage(game, brick):
        _destroy(game, brick)
        if not BRICKS[brick.char].explodes:
            _light_fuse(game, brick)
    elif game.traits.miss_chance and game.rng.chance(game.traits.miss_chance):
        _announce(game, Kind.BRICK_UNHARMED, brick)
    else:
        hit(game, brick)
    return True


def hit(game: State, brick: Brick) -> None:
    """One ordinary hit, from a ball or a shot."""
    if not can_damage(game, brick):
        _announce(game, Kind.BRICK_UNHARMED, brick)
    elif brick.hits == 1:
        _destroy(game, brick)
    else:
        brick = game.bricks.set_hits(brick, brick.hits - 1)
        if BRICKS[brick.char].heals:
            _restart_healing(game, brick)
        _announce(game, Kind.BRICK_HIT, brick, game.rules.points_per_hit)
        score.earn(game, game.rules.points_per_hit)


def _destroy(game: State, brick: Brick) -> None:
    kind, rules = BRICKS[brick.char], game.rules
    game.bricks.remove(brick)
    game.bricks.broken_tick = game.tick
    game.tally.bricks += 1
    game.tally.run += 1
    game.tally.best_run = max(game.tally.best_run, game.tally.run)

    if brick.locked and rules.locks:
        event, points = Kind.BRICK_UNLOCKED, rules.locks.points
    else:
        event = Kind.BRICK_BROKEN
        points = brick.hits * rules.points_per_hit + score.listed(game, kind.points)
    _announce(game, event, brick, points)
    score.earn(game, points)

    if capsule := game.bricks.capsules.pop(brick.cell, None):
        pickups.drop(game, capsule, brick.box)
    else:
        for prize in game.running:
            prize.on_empty_brick(game, brick, prize.numbers)
    if kind.explodes:
        _light_fuse(game, brick)
    if kind.grows:
        _grow_neighbours(game, brick)


def burn_fuses(game: State) -> None:
    """Every fuse is equally long, so the first in the list is always the next to go off."""
    while game.bricks.fuses and game.bricks.fuses[0][0] <= game.tick:
        _, cell = game.bricks.fuses.pop(0)
        game.announce(Kind.EXPLOSION, *game.rules.field.brick_box(*cell).centre)
        # Listed first, so that the blast spares the bricks that grow because of it.
        for brick in [game.bricks.at(beside) for beside in neighbours(cell)]:
            if brick and can_damage(game, brick):
                _destroy(game, brick)


def _restart_healing(game: State, brick: Brick) -> None:
    game.bricks.healing.pop(brick.cell, None)  # To the back of the queue, to keep it in order.
    if brick.hits < game.rules.max_healed_hits:
        game.bricks.healing[brick.cell] = game.tick + game.ticks(game.rules.heal_seconds)


def heal(game: State) -> None:
    while game.bricks.healing:
        cell, due_tick = next(iter(game.bricks.healing.items()))
        if due_tick > game.tick:
            return
        brick = game.bricks.at(cell)
        assert brick, "a destroyed brick leaves the queue"
        _restart_healing(game, game.bricks.set_hits(brick, brick.hits + 1))
        _announce(game, Kind.BRICK_HEALED, brick)


def _announce(game: State, kind: Kind, brick: Brick, points: int = 0) -> None:
    game.announce(kind, *brick.box.centre, value=points, detail=brick.char)
