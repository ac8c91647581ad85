"""Blasts, and what damage does to a tank and pays to whoever caused it."""

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS
from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.events import WarKind
from tricade.games.artillery.war.fixed import BURIED_DEPTH
from tricade.games.artillery.war.rules import Ammunition
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FLOOD, Tank
from tricade.games.artillery.war.systems import earth
from tricade.kit import maths


def explode(game: State, shell: Shell, touch: Touch, numbers: Ammunition) -> None:
    """The `on_landing` of a weapon that simply bursts. Its event has the weapon's id for a kind."""
    blast(game, shell.kind, shell.x, shell.y, numbers.radius, numbers.damage, game.turn)


def blast(game: State, cause: str, x: float, y: float, radius: int, damage: int, by: int) -> int:
    """Hurt and throw the tanks near a place, and dig its crater. Say how much rivals lost."""
    dealt = 0
    game.announce(cause, x, y, seat=by, value=radius)
    for tank in game.tanks:
        points = round(damage * nearness(tank, x, y, radius * game.rules.blast_reach))
        is_digging_out = tank.seat == by and is_buried(game, tank)
        if points and not is_digging_out:
            dealt += hurt(game, tank, points, cause, by)
            throw(game, tank, x, y, points * game.rules.push_per_damage)
    dig(game, x, y, radius)
    return dealt


def dig(game: State, x: float, y: float, radius: float) -> None:
    """Take out the blocks and the earth round a place."""
    for block in list(game.blocks):
        if block.box.distance(x, y) < radius:
            collision.break_block(game, block)
    earth.crater(game, x, y, radius)
    disturb(game)


def nearness(tank: Tank, x: float, y: float, reach: float) -> float:
    """1 for a shell that touches the hull, and down to 0 at some reach from it."""
    gap = max(0.0, tank.distance(x, y) - SHELL_RADIUS)
    return 1 - gap / reach if gap < reach else 0.0


def throw(game: State, tank: Tank, x: float, y: float, speed: float) -> None:
    """Sideways from a place, and up. Earth holds a buried tank."""
    if not is_buried(game, tank):
        across, down = tank.centre[0] - x, tank.centre[1] - y
        tank.vx += speed * across / max(1.0, maths.length(across, down))
        tank.vy -= speed * game.rules.lift
        disturb(game)


def hurt(game: State, tank: Tank, points: int, cause: str, by: int) -> int:
    """Say how much health that took from a rival of the seat `by`."""
    if tank.health and tank.shield and cause != FLOOD:
        absorbed = min(points, tank.shield)
        tank.shield, points = tank.shield - absorbed, points - absorbed
        game.announce(WarKind.SHIELDED, *tank.centre, seat=tank.seat, value=absorbed)
    points = min(points, tank.health)
    if not points:
        return 0
    tank.health -= points
    game.tallies[tank.seat].taken += points
    game.announce(WarKind.HURT, *tank.centre, seat=tank.seat, value=points, detail=cause)
    if not tank.health:
        tank.fuse_ticks = game.ticks(game.rules.fuse_seconds)
        tank.shield, game.last_wreck_by = 0, cause
        game.announce(WarKind.WRECKED, *tank.centre, seat=tank.seat, detail=cause)
        disturb(game)
    if game.tanks[by].team == tank.team:
        return 0
    _credit(game, by, tank, points, cause)
    game.scored = game.scored or by == game.turn
    return points


def _credit(game: State, by: int, victim: Tank, points: int, cause: str) -> None:
    tally = game.tallies[by]
    tally.dealt[cause] = tally.dealt.get(cause, 0) + points
    tally.earned += points * game.rules.pay_per_damage
    game.tallies[victim.seat].attacker = by
    if not victim.health:
        tally.kills += 1
        tally.earned += game.rules.pay_per_kill


def heal(game: State, tank: Tank, points: int) -> bool:
    """Say whether there was anything to mend. A wreck stays a wreck."""
    points = min(points, game.rules.health - tank.health) if tank.health else 0
    if points:
        tank.health += points
        game.announce(WarKind.HEAL, *tank.centre, seat=tank.seat, value=points)
    return points > 0


def disturb(game: State) -> None:
    """Something may have begun to move, so the game must wait for it."""
    game.stir_ticks = game.ticks(game.rules.stir_seconds)


def is_buried(game: State, tank: Tank) -> bool:
    return tank.y - game.ground.y_at(tank.x) > BURIED_DEPTH


def living(game: State) -> list[Tank]:
    return [tank for tank in game.tanks if tank.health]


def rivals_of(game: State, seat: int) -> list[Tank]:
    """Those that are still standing."""
    return [tank for tank in living(game) if tank.team != game.tanks[seat].team]
