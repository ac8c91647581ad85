"""Damage in Run: from balls, from fire and from the queue of pending damage; and what it earns."""

from math import ceil

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.levels.level import EXPLOSIVE
from tricade.games.breakout.run.fixed import FIRE_STAGGER, FIRST_LIMB
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.run.systems import abilities, attacks, combo, credit, storm
from tricade.games.breakout.run.things import BODY_CELL, DamageCause, Dealer, PendingDamage
from tricade.games.breakout.state import PrizeNature
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.systems import pickups
from tricade.games.breakout.systems.bricks import announce_brick
from tricade.kit import Box


def collide(game: RunState, ball: Ball, brick: Brick) -> bool:
    """Apply a ball's contact with a brick, and return whether the ball bounces."""
    run = game.run
    is_immune = not abilities.is_breakable(brick) or is_shielded(run, brick)
    if is_immune or (game.modifiers.miss_chance and game.rng.chance(game.modifiers.miss_chance)):
        announce_brick(game, EventKind.BRICK_UNHARMED, brick)
        return True
    ball.active_tick, ball.hits = game.tick, ball.hits + 1
    cause = DamageCause.SMALL_BALL if ball.is_small else DamageCause.BALL
    shares = _hit_shares(game, ball, brick, cause)
    amount = sum(shares.values())  # whole numbers
    if ball.charged_by:
        abilities.chain_lightning(game, brick, run.powers.charge_bolts, ball.charged_by)
        ball.charged_by = ""
    if game.modifiers.explosive and not ball.is_small:
        radius = game.rules.forces.bomb_radius
        abilities.blast(game, *brick.box.centre, radius, amount, Dealer.BOMB)

    has_energy = game.modifiers.piercing and not ball.is_small and not brick.is_boss_or_limb
    amount = max(amount, brick.hits) if has_energy else amount
    breaks = amount >= brick.hits and not brick.is_boss
    pierces = breaks and any(each.on_pierce(game, ball, brick, each.numbers) for each in run.held)
    if ball.smash:
        game.announce(EventKind.SMASH_HIT, *brick.box.centre, value=ball.hits)
        ball.smash = ball.smash - 1 if breaks else 0
    deal(game, brick, amount, cause, shares)
    return not (has_energy or pierces or ball.smash)


def _hit_shares(game: RunState, ball: Ball, brick: Brick, cause: DamageCause) -> dict[str, int]:
    """Call the upgrades' hooks for a ball's hit, and return the damage that each one adds."""
    run = game.run
    amount = run.powers.small_damage if ball.is_small else run.powers.ball_damage
    shares = credit.shares_of(run, amount, cause, ball.made_by or Dealer.BALL)
    if ball.hits == 1 or not ball.is_small:
        for upgrade in run.held:
            if extra := upgrade.on_hit(game, ball, brick, upgrade.numbers):
                shares[upgrade.id] = shares.get(upgrade.id, 0) + extra
    if ball.smash:  # It grows with the bricks, so that a smash is worth the risk in every stage.
        shares[Dealer.SMASH] = ceil(run.toughness)
    return shares


def is_shielded(run: RunProgress, brick: Brick) -> bool:
    if not run.shields or brick.role is BrickRole.WARDEN or brick.role is BrickRole.MENDER:
        return False
    x, y = brick.box.centre
    return any(shield.contains(x, y) for shield in run.shields)


def burn(game: RunState) -> None:
    run = game.run
    beat_ticks, (per_column, per_row) = game.rules.forces.fire_beat_ticks, FIRE_STAGGER
    if game.tick % beat_ticks or not run.burning:
        return
    for cell in run.burning:  # Fires take turns, so that they do not all flicker at once.
        delay = (per_column * cell[0] + per_row * cell[1]) % beat_ticks
        amount, by = run.powers.fire_damage, run.lit_by[cell]
        abilities.queue_damage(game, cell, amount, DamageCause.FIRE, by, delay)


def apply_pending(game: RunState) -> None:
    run = game.run
    due = [pending for pending in run.pending_damage if pending.tick <= game.tick]
    for pending in due[: game.rules.forces.blows_per_tick]:
        run.pending_damage.remove(pending)
        brick = game.bricks.at(pending.cell)
        if brick is None or (pending.cause is DamageCause.FIRE and pending.cell not in run.burning):
            continue
        if pending.source is not None:
            x, y = pending.source
            game.announce(EventKind.BOLT, *brick.box.centre, detail=f"{x:.0f} {y:.0f}")
        shares = credit.shares_of(run, pending.amount, pending.cause, pending.by)
        deal(game, brick, pending.amount, pending.cause, shares)
        if pending.cause is DamageCause.FIRE and pending.cell in run.burning:
            run.burning[pending.cell] -= 1
            if not run.burning[pending.cell]:
                del run.burning[pending.cell]


def deal(
    game: RunState, brick: Brick, amount: int, cause: DamageCause, shares: dict[str, int]
) -> None:
    """Damage a brick now. `shares` says who is credited: see credit.py."""
    run = game.run
    is_protected = cause is not DamageCause.STORM and is_shielded(run, brick)
    if is_protected or not abilities.is_breakable(brick):
        return
    run.lull_ticks = 0
    game.on_damage(brick, amount, cause)
    if brick.is_boss:
        credit.record(run, shares, _hurt_boss(game, brick, amount, cause))
    elif amount >= brick.hits:
        credit.record(run, shares, brick.hits)
        _break(game, brick, cause, max(shares, key=lambda name: shares[name]))
        return
    else:
        credit.record(run, shares, amount)
        brick = game.bricks.set_hits(brick, brick.hits - amount)
        announce_brick(game, EventKind.BRICK_HIT, brick)
    for upgrade in run.held:
        upgrade.on_damage(game, brick, cause, upgrade.numbers)


def _hurt_boss(game: RunState, part: Brick, amount: int, cause: DamageCause) -> int:
    """Damage the boss, and return by how much. Only what was aimed gains at its weak point."""
    run, fight = game.run, game.run.fight
    assert fight is not None
    is_aimed = cause is DamageCause.BALL or cause is DamageCause.SHOT
    is_aimed = is_aimed or (cause is DamageCause.STORM and run.beam_ticks > 0)
    is_weak = part.role is BrickRole.WEAK_POINT and is_aimed and game.is_weak_point_open
    amount = min(fight.health, amount * game.rules.weak_point_factor if is_weak else amount)
    fight.health -= amount
    kind = EventKind.WEAK_POINT if is_weak else EventKind.BOSS_HIT
    game.announce(kind, *part.box.centre, value=amount)
    if cause is DamageCause.BALL:
        combo.increase(game)
        storm.charge(game, game.rules.weak_point_charge if is_weak else 0.0)
    return amount


def _break(game: RunState, brick: Brick, cause: DamageCause, by: str) -> None:
    run = game.run
    game.bricks.remove(brick)
    game.bricks.broken_tick = game.tick
    game.tally.bricks += 1
    run.stats.broken[cause.value] = run.stats.broken.get(cause.value, 0) + 1
    if brick.role is BrickRole.BRICK:
        run.broken.append(brick)
    elif brick.role is BrickRole.GUARD or brick.role is BrickRole.LIMB:
        # It hurts the boss too, so every upgrade helps in a fight.
        stone = PendingDamage(game.tick, BODY_CELL, brick.whole, DamageCause.STONE, by)
        abilities.queue(game, stone._replace(source=brick.box.centre))
    if brick.role is BrickRole.LIMB and run.fight is not None:
        game.announce(EventKind.LIMB_BROKEN, *brick.box.centre, value=brick.cell[0] - FIRST_LIMB)
        run.fight.attacks = [each for each in run.fight.attacks if each.source != brick.cell]
        attacks.open_weak_point(game, run.fight)
    announce_brick(game, EventKind.BRICK_BROKEN, brick, combo.increase(game))
    if brick.char == EXPLOSIVE:
        bomb_damage = round(game.rules.forces.bomb_damage * run.toughness)
        radius = game.rules.forces.bomb_radius
        abilities.blast(game, *brick.box.centre, radius, bomb_damage, Dealer.BOMB)
    for upgrade in run.held:
        upgrade.on_break(game, brick, cause, upgrade.numbers)
    run.burning.pop(brick.cell, None)
    if game.tick >= run.capsule_tick and game.rng.chance(game.rules.capsule_chance):
        _drop_capsule(game, brick)
    else:
        for prize in game.active_prizes:
            prize.on_empty_brick(game, brick, prize.numbers)


def _drop_capsule(game: RunState, brick: Brick) -> None:
    game.run.capsule_tick = game.tick + game.ticks(game.rules.capsule_seconds)
    is_bad = game.rng.chance(game.rules.bad_capsule_share)
    capsules = game.prizes.capsules
    kinds = [each.kind for each in capsules if (each.nature is PrizeNature.BAD) == is_bad]
    if kinds:
        (x, y), field = brick.box.centre, game.measures
        box = Box(x - field.cell_width / 2, y, field.cell_width, field.cell_height)
        pickups.drop(game, game.rng.choice(kinds), box)
