"""What upgrades can let loose: fire, lightning, blasts, small balls and missiles."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import Blow, Cause, Missile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, Role
from tricade.games.breakout.systems import physics


def send(game: RunState, blow: Blow) -> None:
    blows = game.run.blows
    if len(blows) < game.rules.forces.max_blows:
        blows.append(blow)


def is_breakable(brick: Brick) -> bool:
    return brick.needed or brick.role is not Role.BRICK


def around(game: RunState, x: float, y: float, reach: float) -> list[Brick]:
    """What can be hurt within some distance of a point."""
    near = game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    return [brick for brick in near if is_breakable(brick) and brick.box.distance(x, y) <= reach]


def beside(game: RunState, brick: Brick) -> list[Brick]:
    """Those that touch it, or nearly."""
    (x, y, width, height), reach = brick.box, game.rules.forces.touch_reach
    near = game.bricks.near(x - reach, y - reach, x + width + reach, y + height + reach)
    return [other for other in near if other.cell != brick.cell and is_breakable(other)]


def ignite(game: RunState, brick: Brick) -> None:
    run = game.run
    if brick.cell not in run.burning:
        game.announce(Kind.IGNITE, *brick.box.centre)
    run.burning[brick.cell] = run.powers.fire_beats


def zap(game: RunState, start: Brick, leaps: int) -> None:
    """Lightning from a brick to another, and on from that one."""
    damage, struck, (x, y) = game.run.powers.bolt_damage, [start.cell], start.box.centre
    numbers = game.rules.forces
    for leap in range(1, leaps + 1):
        fresh: list[Brick] = []
        for reach in (numbers.near_leap_reach, numbers.far_leap_reach):
            fresh = fresh or [b for b in around(game, x, y, reach) if b.cell not in struck]
        if not fresh:
            return
        brick = game.rng.choice(fresh)
        tick = game.tick + leap * numbers.leap_ticks
        send(game, Blow(tick, brick.cell, damage, Cause.BOLT, (x, y)))
        struck.append(brick.cell)
        x, y = brick.box.centre


def blast(game: RunState, x: float, y: float, radius: float, damage: int) -> None:
    powers = game.run.powers
    radius *= powers.blast_scale
    game.announce(Kind.BLAST, x, y, value=round(radius))
    for brick in around(game, x, y, radius):
        tick = game.tick + game.rules.forces.blast_ticks
        send(game, Blow(tick, brick.cell, damage + powers.blast_damage, Cause.BLAST))


def hatch(game: RunState, x: float, y: float, degrees: float) -> None:
    """A small ball, so many degrees from straight up, if there is room for it."""
    small_balls, numbers = game.run.small_balls, game.rules.forces
    radius, reach = numbers.small_radius, numbers.small_radius + numbers.clearance
    x = max(reach, min(x, game.measures.width - reach))
    is_blocked = y < reach or game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    if len(small_balls) < numbers.max_small_balls and not is_blocked:
        ball = Ball(x, y, 0.0, 0.0, radius, game.new_number(), None, game.tick, True)
        physics.send(ball, degrees, game.speed)
        small_balls.append(ball)
        game.announce(Kind.HATCH, x, y)


def hatch_from_paddle(game: RunState, x: float, degrees: float) -> None:
    hatch(game, x, game.paddle.y - 2 * game.rules.forces.small_radius, degrees)


def throw(game: RunState, missile: Missile) -> None:
    missiles = game.run.missiles
    if len(missiles) < game.rules.forces.max_missiles:
        missiles.append(missile)
