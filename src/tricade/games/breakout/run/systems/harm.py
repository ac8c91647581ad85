"""Damage: from a ball, from fire and from blows that were on their way; and what it earns."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import EXPLOSIVE
from tricade.games.breakout.run.fixed import FIRE_STAGGER
from tricade.games.breakout.run.state import Run, RunState
from tricade.games.breakout.run.systems import combo, forces, storm
from tricade.games.breakout.run.things import BODY_CELL, Blow, Cause
from tricade.games.breakout.state import Nature
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, Role
from tricade.games.breakout.systems import pickups
from tricade.kit import Box


def meet(game: RunState, run: Run, ball: Ball, brick: Brick) -> bool:
    """A ball touches a brick. Returns whether it bounces."""
    if not forces.is_breakable(brick) or is_shielded(run, brick):
        _announce(game, Kind.BRICK_UNHARMED, brick)
        return True
    if game.traits.miss_chance and game.rng.chance(game.traits.miss_chance):
        _announce(game, Kind.BRICK_UNHARMED, brick)
        return True
    ball.active_tick, ball.hits = game.tick, ball.hits + 1
    amount = run.powers.small_damage if ball.is_small else run.powers.ball_damage
    if ball.hits == 1 or not ball.is_small:
        for upgrade in run.held:
            amount += upgrade.on_hit(game, ball, brick, upgrade.numbers) or 0
    if ball.is_charged:
        ball.is_charged = False
        forces.zap(game, brick, run.powers.charge_bolts)
    if game.traits.explosive and not ball.is_small:
        forces.blast(game, *brick.box.centre, game.rules.forces.bomb_radius, amount)

    melts = game.traits.piercing and not ball.is_small and not brick.is_boss
    amount = max(amount, brick.hits) if melts else amount
    pierces = amount >= brick.hits and not brick.is_boss and _pierces(game, run, ball, brick)
    damage(game, run, brick, amount, Cause.SMALL_BALL if ball.is_small else Cause.BALL)
    return not (melts or pierces)


def _pierces(game: RunState, run: Run, ball: Ball, brick: Brick) -> bool:
    return any(each.on_pierce(game, ball, brick, each.numbers) for each in run.held)


def is_shielded(run: Run, brick: Brick) -> bool:
    if not run.shields or brick.role is Role.WARDEN or brick.role is Role.MENDER:
        return False
    x, y = brick.box.centre
    return any(shield.contains(x, y) for shield in run.shields)


def burn(game: RunState, run: Run) -> None:
    beat_ticks, (per_column, per_row) = game.rules.forces.fire_beat_ticks, FIRE_STAGGER
    if game.tick % beat_ticks or not run.burning:
        return
    for cell in run.burning:  # Out of step with each other, as flames are.
        tick = game.tick + (per_column * cell[0] + per_row * cell[1]) % beat_ticks
        forces.send(game, Blow(tick, cell, run.powers.fire_damage, Cause.FIRE))


def land_blows(game: RunState, run: Run) -> None:
    due = [blow for blow in run.blows if blow.tick <= game.tick]
    for blow in due[: game.rules.forces.blows_per_tick]:
        run.blows.remove(blow)
        brick = game.bricks.at(blow.cell)
        if brick is None or (blow.cause is Cause.FIRE and blow.cell not in run.burning):
            continue
        if blow.source is not None:
            x, y = blow.source
            game.announce(Kind.BOLT, *brick.box.centre, detail=f"{x:.0f} {y:.0f}")
        damage(game, run, brick, blow.amount, blow.cause)
        if blow.cause is Cause.FIRE and blow.cell in run.burning:
            run.burning[blow.cell] -= 1
            if not run.burning[blow.cell]:
                del run.burning[blow.cell]


def damage(game: RunState, run: Run, brick: Brick, amount: int, cause: Cause) -> None:
    if not forces.is_breakable(brick) or (cause is not Cause.STORM and is_shielded(run, brick)):
        return
    run.lull_ticks = 0
    if cause is not Cause.STORM:
        storm.charge(game, run, min(amount, brick.hits) / run.toughness)
    if brick.is_boss:
        _hurt_boss(game, run, brick, amount, cause)
    elif amount >= brick.hits:
        _break(game, run, brick, cause)
        return
    else:
        run.deeds.stage_damage[-1] += amount
        brick = game.bricks.set_hits(brick, brick.hits - amount)
        _announce(game, Kind.BRICK_HIT, brick)
    for upgrade in run.held:
        upgrade.on_damage(game, brick, cause, upgrade.numbers)


def _hurt_boss(game: RunState, run: Run, part: Brick, amount: int, cause: Cause) -> None:
    """Its weak point is weak to what is aimed."""
    fight = run.fight
    assert fight is not None
    is_aimed = cause is Cause.BALL or cause is Cause.SHOT
    is_weak = part.role is Role.WEAK_POINT and is_aimed
    amount = min(fight.health, amount * game.rules.weak_point_factor if is_weak else amount)
    fight.health -= amount
    run.deeds.stage_damage[-1] += amount
    game.announce(Kind.WEAK_POINT if is_weak else Kind.BOSS_HIT, *part.box.centre, value=amount)
    if cause is Cause.BALL:
        combo.climb(game, run)
        storm.charge(game, run, game.rules.weak_point_charge if is_weak else 0.0)


def _break(game: RunState, run: Run, brick: Brick, cause: Cause) -> None:
    game.bricks.remove(brick)
    game.bricks.broken_tick = game.tick
    game.tally.bricks += 1
    run.deeds.stage_damage[-1] += brick.hits
    run.deeds.broken[cause.value] = run.deeds.broken.get(cause.value, 0) + 1
    if brick.role is Role.BRICK:
        run.broken.append(brick)
    elif brick.role is Role.GUARD:  # Its boss feels it, so what suits a wall suits a boss too.
        forces.send(game, Blow(game.tick, BODY_CELL, brick.whole, Cause.STONE, brick.box.centre))
    _announce(game, Kind.BRICK_BROKEN, brick, combo.climb(game, run))
    if brick.char == EXPLOSIVE:
        bomb = game.rules.forces
        forces.blast(
            game, *brick.box.centre, bomb.bomb_radius, round(bomb.bomb_damage * run.toughness)
        )
    for upgrade in run.held:
        upgrade.on_break(game, brick, cause, upgrade.numbers)
    run.burning.pop(brick.cell, None)
    if game.tick >= run.capsule_tick and game.rng.chance(game.rules.capsule_chance):
        _drop_capsule(game, run, brick)
    else:
        for prize in game.running:
            prize.on_empty_brick(game, brick, prize.numbers)


def _drop_capsule(game: RunState, run: Run, brick: Brick) -> None:
    run.capsule_tick = game.tick + game.ticks(game.rules.capsule_seconds)
    is_bad = game.rng.chance(game.rules.bad_capsule_share)
    kinds = [each.kind for each in game.prizes.capsules if (each.nature is Nature.BAD) == is_bad]
    if kinds:
        (x, y), field = brick.box.centre, game.measures
        box = Box(x - field.cell_width / 2, y, field.cell_width, field.cell_height)
        pickups.drop(game, game.rng.choice(kinds), box)


def _announce(game: RunState, kind: Kind, brick: Brick, points: int = 0) -> None:
    game.announce(kind, *brick.box.centre, value=points, detail=brick.char)
