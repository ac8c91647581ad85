"""Blasts, and what damage does to a tank and pays to whoever caused it."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import PIVOT_HEIGHT, SHELL_RADIUS, TICK_RATE, Ammunition
from tricade.games.artillery.state import State, war_of
from tricade.games.artillery.state.things import Shell, Tank, Touch
from tricade.games.artillery.state.war import FLOOD, War
from tricade.games.artillery.systems import collision
from tricade.games.artillery.systems.war import earth
from tricade.kit import maths

BURIED_DEPTH: Final = PIVOT_HEIGHT - SHELL_RADIUS
"""Under more earth than this, a tank's shell bursts in its barrel."""
FUSE_TICKS: Final = TICK_RATE * 6 // 10
STIR_TICKS: Final = 5 * TICK_RATE
LIFT: Final = 0.6
"""The upward part of any push, as a share of its speed."""


def explode(game: State, shell: Shell, touch: Touch, numbers: Ammunition) -> None:
    """The `on_landing` of a weapon that simply bursts. Its event has the weapon's id for a kind."""
    blast(game, shell.kind, shell.x, shell.y, numbers.radius, numbers.damage, game.turn)


def blast(game: State, cause: str, x: float, y: float, radius: int, damage: int, by: int) -> int:
    """Hurt and throw the tanks near a place, and dig its crater. Say how much rivals lost."""
    war, dealt = war_of(game), 0
    game.announce(cause, x, y, seat=by, value=radius)
    for tank in game.tanks:
        points = round(damage * nearness(tank, x, y, radius * war.rules.blast_reach))
        is_digging_out = tank.seat == by and is_buried(war, tank)
        if points and not is_digging_out:
            dealt += hurt(game, tank, points, cause, by)
            throw(war, tank, x, y, points * war.rules.push_per_damage)
    dig(game, x, y, radius)
    return dealt


def dig(game: State, x: float, y: float, radius: float) -> None:
    """Take out the blocks and the earth round a place."""
    war = war_of(game)
    for block in list(game.blocks):
        if block.box.distance(x, y) < radius:
            collision.break_block(game, block)
    earth.crater(war, x, y, radius)
    disturb(war)


def nearness(tank: Tank, x: float, y: float, reach: float) -> float:
    """1 for a shell that touches the hull, and down to 0 at some reach from it."""
    gap = max(0.0, tank.distance(x, y) - SHELL_RADIUS)
    return 1 - gap / reach if gap < reach else 0.0


def throw(war: War, tank: Tank, x: float, y: float, speed: float) -> None:
    """Sideways from a place, and up. Earth holds a buried tank."""
    if not is_buried(war, tank):
        across, down = tank.centre[0] - x, tank.centre[1] - y
        tank.vx += speed * across / max(1.0, maths.length(across, down))
        tank.vy -= speed * LIFT
        disturb(war)


def hurt(game: State, tank: Tank, points: int, cause: str, by: int) -> int:
    """Say how much health that took from a rival of the seat `by`."""
    war = war_of(game)
    if tank.health and tank.shield and cause != FLOOD:
        absorbed = min(points, tank.shield)
        tank.shield, points = tank.shield - absorbed, points - absorbed
        game.announce(Kind.SHIELDED, *tank.centre, seat=tank.seat, value=absorbed)
    points = min(points, tank.health)
    if not points:
        return 0
    tank.health -= points
    war.tallies[tank.seat].taken += points
    game.announce(Kind.HURT, *tank.centre, seat=tank.seat, value=points, detail=cause)
    if not tank.health:
        tank.fuse_ticks, tank.shield, war.last_wreck_by = FUSE_TICKS, 0, cause
        game.announce(Kind.WRECKED, *tank.centre, seat=tank.seat, detail=cause)
        disturb(war)
    if game.tanks[by].team == tank.team:
        return 0
    _credit(war, by, tank, points, cause)
    game.scored = game.scored or by == game.turn
    return points


def _credit(war: War, by: int, victim: Tank, points: int, cause: str) -> None:
    tally = war.tallies[by]
    tally.dealt[cause] = tally.dealt.get(cause, 0) + points
    tally.earned += points * war.rules.pay_per_damage
    war.tallies[victim.seat].attacker = by
    if not victim.health:
        tally.kills += 1
        tally.earned += war.rules.pay_per_kill


def heal(game: State, tank: Tank, points: int) -> bool:
    """Say whether there was anything to mend. A wreck stays a wreck."""
    points = min(points, war_of(game).rules.health - tank.health) if tank.health else 0
    if points:
        tank.health += points
        game.announce(Kind.HEAL, *tank.centre, seat=tank.seat, value=points)
    return points > 0


def disturb(war: War) -> None:
    """Something may have begun to move, so the game must wait for it."""
    war.stir_ticks = STIR_TICKS


def is_buried(war: War, tank: Tank) -> bool:
    return tank.y - war.ground.y_at(tank.x) > BURIED_DEPTH


def living(game: State) -> list[Tank]:
    return [tank for tank in game.tanks if tank.health]


def rivals_of(game: State, seat: int) -> list[Tank]:
    """Those that are still standing."""
    return [tank for tank in living(game) if tank.team != game.tanks[seat].team]
