"""The abilities that upgrades use: fire, lightning, blasts, small balls and missiles.

Each takes `by`, the id of the upgrade that is credited with the damage.
"""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.run.rules import UpgradeNumbers
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import DamageCause, PendingDamage, UpgradeMissile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.systems import physics


def queue_damage(
    game: RunState, cell: Cell, amount: int, cause: DamageCause, by: str, delay: int = 0
) -> None:
    """Damage the brick in a cell after `delay` ticks, unless too much damage is pending."""
    queue(game, PendingDamage(game.tick + delay, cell, amount, cause, by))


def queue(game: RunState, pending: PendingDamage) -> None:
    if len(game.run.pending_damage) < game.rules.forces.max_blows:
        game.run.pending_damage.append(pending)


def is_breakable(brick: Brick) -> bool:
    return brick.needed or brick.role is not BrickRole.BRICK


def bricks_within(game: RunState, x: float, y: float, reach: float) -> list[Brick]:
    """Return the breakable bricks within some distance of a point."""
    near = game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    return [brick for brick in near if is_breakable(brick) and brick.box.distance(x, y) <= reach]


def touching_bricks(game: RunState, brick: Brick) -> list[Brick]:
    """Return the breakable bricks that touch a brick, or nearly touch it."""
    (x, y, width, height), reach = brick.box, game.rules.forces.touch_reach
    near = game.bricks.near(x - reach, y - reach, x + width + reach, y + height + reach)
    return [other for other in near if other.cell != brick.cell and is_breakable(other)]


def ignite(game: RunState, brick: Brick, by: str) -> None:
    run = game.run
    if brick.cell not in run.burning:
        game.announce(EventKind.IGNITE, *brick.box.centre)
    run.burning[brick.cell], run.lit_by[brick.cell] = run.powers.fire_beats, by


def chain_lightning(game: RunState, start: Brick, leaps: int, by: str) -> None:
    """Send lightning from a brick to a random one nearby, and on from there for each leap."""
    damage, struck, (x, y) = game.run.powers.bolt_damage, [start.cell], start.box.centre
    numbers = game.rules.forces
    for leap in range(1, leaps + 1):
        fresh: list[Brick] = []
        for reach in (numbers.near_leap_reach, numbers.far_leap_reach):
            fresh = fresh or [b for b in bricks_within(game, x, y, reach) if b.cell not in struck]
        if not fresh:
            return
        brick = game.rng.choice(fresh)
        tick = game.tick + leap * numbers.leap_ticks
        queue(game, PendingDamage(tick, brick.cell, damage, DamageCause.BOLT, by, (x, y)))
        struck.append(brick.cell)
        x, y = brick.box.centre


def blast(game: RunState, x: float, y: float, radius: float, damage: int, by: str) -> None:
    powers, delay = game.run.powers, game.rules.forces.blast_ticks
    radius, damage = radius * powers.blast_scale, damage + powers.blast_damage
    game.announce(EventKind.BLAST, x, y, value=round(radius), detail=by)
    for brick in bricks_within(game, x, y, radius):
        queue_damage(game, brick.cell, damage, DamageCause.BLAST, by, delay)


def add_small_ball(game: RunState, x: float, y: float, degrees: float, by: str) -> None:
    """Add a small ball, heading some degrees from straight up, if there is room for it."""
    small_balls, numbers = game.run.small_balls, game.rules.forces
    radius, reach = numbers.small_radius, numbers.small_radius + numbers.clearance
    x = max(reach, min(x, game.measures.width - reach))
    is_blocked = y < reach or game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    if len(small_balls) < numbers.max_small_balls and not is_blocked:
        ball = Ball(x, y, 0.0, 0.0, radius, game.new_id(), None, game.tick, True, made_by=by)
        physics.set_velocity(ball, degrees, game.speed)
        small_balls.append(ball)
        game.announce(EventKind.HATCH, x, y)


def add_small_ball_at_paddle(game: RunState, x: float, degrees: float, by: str) -> None:
    add_small_ball(game, x, game.paddle.y - 2 * game.rules.forces.small_radius, degrees, by)


def launch(game: RunState, missile: UpgradeMissile) -> None:
    if len(game.run.missiles) < game.rules.forces.max_missiles:
        game.run.missiles.append(missile)


def land_stone(
    game: RunState, stone: UpgradeMissile, brick: Brick, numbers: UpgradeNumbers
) -> None:
    """Damage a brick by an upgrade's `amount`. An upgrade may use this as its `on_land`."""
    queue_damage(game, brick.cell, int(numbers.amount), DamageCause.STONE, stone.upgrade)
