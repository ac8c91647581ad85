"""What happens when a brick is hit. The table of the kinds of brick is in fixed.py."""

import functools

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import BRICKS, GAP_EPSILON
from tricade.games.breakout.levels.level import GROWN, Cell, Level, cells
from tricade.games.breakout.rules import FieldLayout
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
            box.distance(ball.x, ball.y) > ball.radius + GAP_EPSILON for ball in game.balls
        ):
            grown = _new_brick(game.rules.field, cell, game.rng.choice(GROWN))
            announce_brick(game, EventKind.BRICK_GROWN, _add_brick(game, grown))


def build(game: State, level: Level) -> None:
    """Replace the wall with the bricks and capsules of a level."""
    game.bricks.clear()
    game.bricks.name, game.bricks.broken_tick = level.title, game.tick
    listed = game.prizes.by_kind
    hidden = cells(level.capsules) if game.prizes.capsules else iter(())
    game.bricks.capsules = {cell: char for cell, char in hidden if char in listed}
    for brick in _bricks_of(level, game.rules.field):
        _add_brick(game, brick)


@functools.lru_cache(maxsize=32)
def _bricks_of(level: Level, field: FieldLayout) -> list[Brick]:
    """Return a level's bricks. They are cached, since a learning agent restarts a level often."""
    return [_new_brick(field, cell, char) for cell, char in cells(level.bricks)]


def _new_brick(field: FieldLayout, cell: Cell, char: str) -> Brick:
    return Brick(field.brick_box(*cell), cell, char, BRICKS[char].hits, BRICKS[char].needed)


def _add_brick(game: State, brick: Brick) -> Brick:
    game.bricks.add(brick)
    if BRICKS[brick.char].heals:
        _restart_healing(game, brick)
    return brick


def can_damage(game: State, brick: Brick) -> bool:
    return brick.needed and (game.has_key or not brick.locked)


def is_pierced(game: State, brick: Brick) -> bool:
    """Return whether a ball would remove this brick and fly straight on."""
    is_open = game.has_key or not brick.locked
    return game.modifiers.piercing and is_open and not BRICKS[brick.char].stops_piercing


def collide(game: State, ball: Ball, brick: Brick) -> bool:
    """Apply a ball's contact with a brick, and return whether the ball bounces."""
    if is_pierced(game, brick):
        ball.active_tick = game.tick
        _destroy(game, brick)
        return False
    if can_damage(game, brick):
        ball.active_tick = game.tick
    if game.modifiers.explosive and can_damage(game, brick):
        _destroy(game, brick)
        if not BRICKS[brick.char].explodes:
            _light_fuse(game, brick)
    elif game.modifiers.miss_chance and game.rng.chance(game.modifiers.miss_chance):
        announce_brick(game, EventKind.BRICK_UNHARMED, brick)
    else:
        hit(game, brick)
    return True


def hit(game: State, brick: Brick) -> None:
    """Apply one ordinary hit to a brick, from a ball or a shot."""
    if not can_damage(game, brick):
        announce_brick(game, EventKind.BRICK_UNHARMED, brick)
    elif brick.hits == 1:
        _destroy(game, brick)
    else:
        brick = game.bricks.set_hits(brick, brick.hits - 1)
        if BRICKS[brick.char].heals:
            _restart_healing(game, brick)
        announce_brick(game, EventKind.BRICK_HIT, brick, game.rules.points_per_hit)
        score.earn(game, game.rules.points_per_hit)


def _destroy(game: State, brick: Brick) -> None:
    kind, rules = BRICKS[brick.char], game.rules
    game.bricks.remove(brick)
    game.bricks.broken_tick = game.tick
    game.tally.bricks += 1
    game.tally.streak += 1
    game.tally.best_streak = max(game.tally.best_streak, game.tally.streak)

    if brick.locked and rules.locks:
        event, points = EventKind.BRICK_UNLOCKED, rules.locks.points
    else:
        event = EventKind.BRICK_BROKEN
        points = brick.hits * rules.points_per_hit + score.scale_points(game, kind.points)
    announce_brick(game, event, brick, points)
    score.earn(game, points)

    if capsule := game.bricks.capsules.pop(brick.cell, None):
        pickups.drop(game, capsule, brick.box)
    else:
        for prize in game.active_prizes:
            prize.on_empty_brick(game, brick, prize.numbers)
    if kind.explodes:
        _light_fuse(game, brick)
    if kind.grows:
        _grow_neighbours(game, brick)


def burn_fuses(game: State) -> None:
    """Set off the explosions that are due. All fuses are equally long, so the list is in order."""
    while game.bricks.fuses and game.bricks.fuses[0][0] <= game.tick:
        _, cell = game.bricks.fuses.pop(0)
        game.announce(EventKind.EXPLOSION, *game.rules.field.brick_box(*cell).centre)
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
        announce_brick(game, EventKind.BRICK_HEALED, brick)


def announce_brick(game: State, kind: EventKind, brick: Brick, points: int = 0) -> None:
    game.announce(kind, *brick.box.centre, value=points, detail=brick.char)
