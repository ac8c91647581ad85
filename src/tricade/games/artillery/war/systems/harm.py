"""Explosions and damage: the effect on tanks, and the pay for whoever caused it."""

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.fixed import BURIED_DEPTH
from tricade.games.artillery.war.rules import Ammunition
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FLOOD, PendingHit, Tank
from tricade.games.artillery.war.systems import earth
from tricade.kit import maths


def explode(game: State, shell: Shell, touch: ShellTouch, numbers: Ammunition) -> None:
    """Explode a shell, as a simple weapon's `on_landing`. The event's kind is the weapon's id."""
    blast(game, shell.kind, shell.x, shell.y, numbers.radius, numbers.damage, game.turn)


def blast(
    game: State,
    cause: str,
    x: float,
    y: float,
    radius: int,
    damage: int,
    by: int,
    drains: bool = False,
) -> None:
    """Hurt and throw the tanks near a point, take the crates there, and dig a crater."""
    game.announce(cause, x, y, seat=by, value=radius)
    cause = str(cause)  # An event's kind may be an enum's member, but the state keeps plain text.
    for tank in game.tanks:
        points = round(damage * nearness(tank, x, y, radius * game.rules.blast_reach))
        is_digging_out = tank.seat == by and is_buried(game, tank)
        if points and not is_digging_out:
            game.pending_hits.append(PendingHit(tank.seat, points, cause, by, drains))
            throw(game, tank, x, y, points * game.rules.push_per_damage)
    if not game.lands_hits_together():
        land_hits(game)
    for crate in game.crates:
        distance = maths.length(crate.x - x, game.ground.y_at(crate.x) - y)
        if distance < radius + game.rules.crates.reach and game.tanks[by].health:
            crate.finders += () if by in crate.finders else (by,)
    dig(game, x, y, radius)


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


def hurt(game: State, tank: Tank, points: int, cause: str, by: int) -> None:
    """Damage a tank at the end of this tick, to the credit of the seat `by`."""
    game.pending_hits.append(PendingHit(tank.seat, points, cause, by))
    if not game.lands_hits_together():
        land_hits(game)


def land_hits(game: State) -> None:
    """Land all the hits of this tick together, so that none of them comes first."""
    if not game.pending_hits:
        return
    totals: dict[PendingHit, int] = {}
    for hit in game.pending_hits:  # Like hits are added up first, so that rounding loses little.
        totals[hit._replace(points=0)] = totals.get(hit._replace(points=0), 0) + hit.points
    pending = [hit._replace(points=points) for hit, points in totals.items()]
    game.pending_hits = []
    landed = []
    for tank in living_tanks(game):
        if hits := [hit for hit in pending if hit.seat == tank.seat]:
            landed += _land_on(game, tank, hits)
    on_rivals = [it for it in landed if game.tanks[it.by].team != game.tanks[it.seat].team]
    for hit in sorted(on_rivals, key=lambda hit: hit.points):  # The hardest is remembered.
        _credit(game, hit)
    for by, _ in dict.fromkeys((it.by, it.seat) for it in on_rivals if _is_wreck(game, it.seat)):
        game.seat_stats[by].kills += 1
        game.seat_stats[by].earned += game.rules.pay_per_kill


def _is_wreck(game: State, seat: int) -> bool:
    return not game.tanks[seat].health


def _land_on(game: State, tank: Tank, hits: list[PendingHit]) -> list[PendingHit]:
    """Take one tick's hits off a tank, and return them with their shares of the health lost."""
    stats, hardest = game.seat_stats[tank.seat], max(hits, key=lambda hit: hit.points)
    total = sum(hit.points for hit in hits)  # whole numbers
    absorbed = min(tank.shield, sum(it.points for it in hits if it.cause != FLOOD))  # whole numbers
    if absorbed:
        tank.shield -= absorbed
        game.announce(WarEventKind.SHIELDED, *tank.centre, seat=tank.seat, value=absorbed)
    stats.pushed_by, lost, cause = hardest.by, min(total - absorbed, tank.health), hardest.cause
    if not lost:
        return []
    tank.health -= lost
    stats.damage_taken += lost
    game.announce(WarEventKind.HURT, *tank.centre, seat=tank.seat, value=lost, detail=cause)
    if not tank.health:
        tank.fuse_ticks = game.ticks(game.rules.fuse_seconds)
        tank.shield, game.last_wreck_by = 0, cause
        game.announce(WarEventKind.WRECKED, *tank.centre, seat=tank.seat, detail=cause)
        start_settling(game)
    return [hit._replace(points=lost * hit.points // total) for hit in hits]


def _credit(game: State, hit: PendingHit) -> None:
    stats = game.seat_stats[hit.by]
    stats.dealt[hit.cause] = stats.dealt.get(hit.cause, 0) + hit.points
    stats.earned += hit.points * game.rules.pay_per_damage
    stats.has_hit, game.seat_stats[hit.seat].attacker = True, hit.by
    if hit.drains:
        heal(game, game.tanks[hit.by], hit.points)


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
    return [game.tanks[seat] for seat in game.seat_order if game.tanks[seat].health]


def rivals_of(game: State, seat: int) -> list[Tank]:
    """Return the living tanks that are not on a seat's team."""
    return [tank for tank in living_tanks(game) if tank.team != game.tanks[seat].team]
