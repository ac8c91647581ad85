"""Explosions and damage: the effect on tanks, and the pay for whoever caused it."""

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.fixed import BURIED_DEPTH
from tricade.games.artillery.war.rules import Ammunition
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FLOOD, Tank
from tricade.games.artillery.war.systems import earth
from tricade.kit import maths


def explode(game: State, shell: Shell, touch: ShellTouch, numbers: Ammunition) -> None:
    """Explode a shell, as a simple weapon's `on_landing`. The event's kind is the weapon's id."""
    blast(game, shell.kind, shell.x, shell.y, numbers.radius, numbers.damage, game.turn)


def blast(game: State, cause: str, x: float, y: float, radius: int, damage: int, by: int) -> int:
    """Hurt and throw the tanks near a point, dig a crater, and return the damage to rivals."""
    dealt = 0
    game.announce(cause, x, y, seat=by, value=radius)
    cause = str(cause)  # An event's kind may be an enum's member, but the state keeps plain text.
    for tank in game.tanks:
        points = round(damage * nearness(tank, x, y, radius * game.rules.blast_reach))
        is_digging_out = tank.seat == by and is_buried(game, tank)
        if points and not is_digging_out:
            dealt += hurt(game, tank, points, cause, by)
            throw(game, tank, x, y, points * game.rules.push_per_damage)
    dig(game, x, y, radius)
    return dealt


def dig(game: State, x: float, y: float, radius: float) -> None:
    """Remove the blocks and the earth round a point."""
    for block in list(game.blocks):
        if block.box.distance(x, y) < radius:
            collision.break_block(game, block)
    earth.dig_crater(game, x, y, radius)
    start_settling(game)


def nearness(tank: Tank, x: float, y: float, reach: float) -> float:
    """Return 1 for a shell that touches a tank's hull, falling to 0 at `reach` units away."""
    gap = max(0.0, tank.distance(x, y) - SHELL_RADIUS)
    return 1 - gap / reach if gap < reach else 0.0


def throw(game: State, tank: Tank, x: float, y: float, speed: float) -> None:
    """Throw a tank upward and away from a point, unless the tank is buried."""
    if not is_buried(game, tank):
        across, down = tank.centre[0] - x, tank.centre[1] - y
        tank.vx += speed * across / max(1.0, maths.length(across, down))
        tank.vy -= speed * game.rules.lift
        start_settling(game)


def hurt(game: State, tank: Tank, points: int, cause: str, by: int) -> int:
    """Damage a tank, and return the health that it lost if it is a rival of the seat `by`."""
    if tank.health and tank.shield and cause != FLOOD:
        absorbed = min(points, tank.shield)
        tank.shield, points = tank.shield - absorbed, points - absorbed
        game.announce(WarEventKind.SHIELDED, *tank.centre, seat=tank.seat, value=absorbed)
    points = min(points, tank.health)
    if not points:
        return 0
    tank.health -= points
    game.seat_stats[tank.seat].damage_taken += points
    game.announce(WarEventKind.HURT, *tank.centre, seat=tank.seat, value=points, detail=cause)
    if not tank.health:
        tank.fuse_ticks = game.ticks(game.rules.fuse_seconds)
        tank.shield, game.last_wreck_by = 0, cause
        game.announce(WarEventKind.WRECKED, *tank.centre, seat=tank.seat, detail=cause)
        start_settling(game)
    if game.tanks[by].team == tank.team:
        return 0
    _credit(game, by, tank, points, cause)
    game.scored = game.scored or by == game.turn
    return points


def _credit(game: State, by: int, victim: Tank, points: int, cause: str) -> None:
    stats = game.seat_stats[by]
    stats.dealt[cause] = stats.dealt.get(cause, 0) + points
    stats.earned += points * game.rules.pay_per_damage
    game.seat_stats[victim.seat].attacker = by
    if not victim.health:
        stats.kills += 1
        stats.earned += game.rules.pay_per_kill


def heal(game: State, tank: Tank, points: int) -> bool:
    """Heal a tank, and return whether it gained any health. A wreck cannot be healed."""
    points = min(points, game.rules.health - tank.health) if tank.health else 0
    if points:
        tank.health += points
        game.announce(WarEventKind.HEAL, *tank.centre, seat=tank.seat, value=points)
    return points > 0


def start_settling(game: State) -> None:
    """Make the game wait for tanks and ground to settle, since something may have moved."""
    game.settle_ticks = game.ticks(game.rules.stir_seconds)


def is_buried(game: State, tank: Tank) -> bool:
    return tank.y - game.ground.y_at(tank.x) > BURIED_DEPTH


def living_tanks(game: State) -> list[Tank]:
    return [tank for tank in game.tanks if tank.health]


def rivals_of(game: State, seat: int) -> list[Tank]:
    """Return the living tanks that are not on a seat's team."""
    return [tank for tank in living_tanks(game) if tank.team != game.tanks[seat].team]
