"""What upgrades can let loose: fire, lightning, blasts, small balls and missiles."""

from typing import Final

from tricade.games.breakout.events import Kind
from tricade.games.breakout.state import State, run_of
from tricade.games.breakout.state.run import Blow, Cause, Missile
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, Role
from tricade.games.breakout.systems import physics

MOST_BLOWS: Final = 300
MOST_SMALL_BALLS: Final = 20
MOST_MISSILES: Final = 24
TICKS_PER_LEAP: Final = 5
LEAP_REACHES: Final = (40, 110)
"""Lightning looks further only if nothing is near."""
BLAST_TICKS: Final = 10
SMALL_RADIUS: Final = 2.5


def send(game: State, blow: Blow) -> None:
    blows = run_of(game).blows
    if len(blows) < MOST_BLOWS:
        blows.append(blow)


def is_breakable(brick: Brick) -> bool:
    return brick.needed or brick.role is not Role.BRICK


def around(game: State, x: float, y: float, reach: float) -> list[Brick]:
    """What can be hurt within some distance of a point."""
    near = game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    return [brick for brick in near if is_breakable(brick) and brick.box.distance(x, y) <= reach]


def beside(game: State, brick: Brick) -> list[Brick]:
    """Those that touch it, or nearly."""
    x, y, width, height = brick.box
    near = game.bricks.near(x - 6, y - 6, x + width + 6, y + height + 6)
    return [other for other in near if other.cell != brick.cell and is_breakable(other)]


def ignite(game: State, brick: Brick) -> None:
    run = run_of(game)
    if brick.cell not in run.burning:
        game.announce(Kind.IGNITE, *brick.box.centre)
    run.burning[brick.cell] = run.powers.fire_beats


def zap(game: State, start: Brick, leaps: int) -> None:
    """Lightning from a brick to another, and on from that one."""
    damage, struck, (x, y) = run_of(game).powers.bolt_damage, [start.cell], start.box.centre
    for leap in range(1, leaps + 1):
        fresh: list[Brick] = []
        for reach in LEAP_REACHES:
            fresh = fresh or [b for b in around(game, x, y, reach) if b.cell not in struck]
        if not fresh:
            return
        brick = game.rng.choice(fresh)
        send(game, Blow(game.tick + leap * TICKS_PER_LEAP, brick.cell, damage, Cause.BOLT, (x, y)))
        struck.append(brick.cell)
        x, y = brick.box.centre


def blast(game: State, x: float, y: float, radius: float, damage: int) -> None:
    powers = run_of(game).powers
    radius *= powers.blast_scale
    game.announce(Kind.BLAST, x, y, value=round(radius))
    for brick in around(game, x, y, radius):
        tick = game.tick + BLAST_TICKS
        send(game, Blow(tick, brick.cell, damage + powers.blast_damage, Cause.BLAST))


def hatch(game: State, x: float, y: float, degrees: float) -> None:
    """A small ball, so many degrees from straight up, if there is room for it."""
    small_balls, reach = run_of(game).small_balls, SMALL_RADIUS + 0.5
    x = max(reach, min(x, game.measures.width - reach))
    is_blocked = y < reach or game.bricks.near(x - reach, y - reach, x + reach, y + reach)
    if len(small_balls) < MOST_SMALL_BALLS and not is_blocked:
        ball = Ball(x, y, 0.0, 0.0, SMALL_RADIUS, game.new_number(), None, game.tick, True)
        physics.send(ball, degrees, game.speed)
        small_balls.append(ball)
        game.announce(Kind.HATCH, x, y)


def throw(game: State, missile: Missile) -> None:
    missiles = run_of(game).missiles
    if len(missiles) < MOST_MISSILES:
        missiles.append(missile)
