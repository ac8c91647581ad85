"""A boss's attacks. Each is shown ahead, can always be dodged, and opens the boss if it misses."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.fixed import HEAT_OF_ATTACKS
from tricade.games.breakout.run.state import Boss, BossFight, RunState
from tricade.games.breakout.run.systems import hearts
from tricade.games.breakout.run.things import BODY_CELL, WEAK_CELL, BossAttack, HeartLoss
from tricade.games.breakout.state.wall import Brick, BrickRole


def gap(game: RunState, boss: Boss[Any], rage: float) -> int:
    """Return the ticks from one attack to the next."""
    rate = game.rules.heat_2_attack_rate if game.rules.heat >= HEAT_OF_ATTACKS else 1.0
    return game.ticks(boss.numbers.attack_seconds / rate / (1 + game.rules.haste_per_rage * rage))


def update(game: RunState, fight: BossFight) -> None:
    if game.serving:  # A player who has just lost a heart gets time to recover.
        fight.attacks, fight.attack_tick = [], game.tick + gap(game, fight.boss, 0) // 2
    elif game.tick >= fight.attack_tick and _is_fair_moment(game, fight):
        _begin(game, fight)
    if fight.attacks and game.rules.attacks_hurt:
        fight.attacks = [_held_for_ball(game, attack) for attack in fight.attacks]
    for attack in [each for each in fight.attacks if each.tick <= game.tick]:
        fight.attacks.remove(attack)
        _land(game, fight, attack)
        if not (fight.attacks or fight.has_hit):
            open_weak_point(game, fight)


def add(
    game: RunState, fight: BossFight, x: float, width: float, stuns: bool, later: float = 0
) -> None:
    """Add a lane to the boss's attack. It lands after the warning time plus `later` seconds."""
    x = max(width / 2, min(x, game.measures.width - width / 2))
    tick = game.tick + game.ticks(game.rules.warning_seconds + later)
    busy = [attack.source for attack in fight.attacks]
    free = [limb for limb in limbs(game) if limb.cell not in busy]
    nearest = min(free, key=lambda limb: abs(limb.box.centre[0] - x), default=None)
    fight.attacks.append(BossAttack(x, width, tick, stuns, nearest.cell if nearest else BODY_CELL))


def limbs(game: RunState) -> list[Brick]:
    return [part for part in game.bricks.movers.values() if part.role is BrickRole.LIMB]


def open_weak_point(game: RunState, fight: BossFight) -> None:
    if seconds := game.rules.open_seconds:
        fight.open_until = game.tick + game.ticks(seconds)
        game.announce(EventKind.WEAK_POINT_OPENED, *game.bricks.movers[WEAK_CELL].box.centre)


def danger_reach(game: RunState, attack: BossAttack) -> float:
    """Return how far the paddle's centre must be from an attack's, for the attack to miss."""
    return (min(game.paddle.width, game.rules.hurt_width) + attack.width) / 2


def _is_fair_moment(game: RunState, fight: BossFight) -> bool:
    """Return whether a ball is on its way up, so that the player's hands are free."""
    is_free = not fight.attacks and any(ball.vy <= 0 for ball in game.balls)
    return is_free or not game.rules.attacks_hurt


def _begin(game: RunState, fight: BossFight) -> None:
    """Start the boss's next attack, which has one lane fewer for each limb that it has lost."""
    stats, before = fight.boss.numbers, len(fight.attacks)
    fight.boss.on_attack(game, fight, stats)
    del fight.attacks[max(before + 1, len(fight.attacks) - stats.limbs + len(limbs(game))) :]
    for attack in fight.attacks[before:]:
        game.announce(EventKind.WARNING, attack.x, game.paddle.y, value=round(attack.width))
    fight.attack_count, fight.has_hit = fight.attack_count + 1, False
    fight.attack_tick = game.tick + gap(game, fight.boss, fight.rage)


def _held_for_ball(game: RunState, attack: BossAttack) -> BossAttack:
    """Return an attack, put off until after the last ball if they would land together.

    It waits for one return only, or a quick rally could keep it in the air for ever.
    """
    escape, paddle = game.ticks(game.rules.escape_seconds), game.paddle
    if len(game.balls) != 1 or attack.tick > game.tick + escape:
        return attack
    ball, returns = game.balls[0], game.tally.returns
    if ball.vy <= 0 or ball.y > paddle.y or attack.held_for not in (None, returns):
        return attack
    lands = game.tick + game.ticks((paddle.y - ball.y) / (ball.vy * ball.speed_scale))
    is_clash = abs(lands - attack.tick) < escape
    return attack._replace(tick=lands + escape, held_for=returns) if is_clash else attack


def _land(game: RunState, fight: BossFight, attack: BossAttack) -> None:
    paddle = game.paddle
    game.announce(EventKind.ATTACK, attack.x, paddle.y, value=round(attack.width))
    if abs(paddle.x - attack.x) >= danger_reach(game, attack):
        return
    fight.has_hit = True
    if not attack.stuns:
        game.run.shrunk_until = game.tick + game.ticks(game.rules.shrink_seconds)
        game.announce(EventKind.PADDLE_SHRANK, paddle.x, paddle.y, value=round(paddle.width))
    elif game.tick >= paddle.stunned_until:
        paddle.stunned_until = game.tick + game.ticks(game.rules.stun_seconds)
        game.announce(EventKind.STUNNED, paddle.x, paddle.y)
    if game.rules.attacks_hurt and not game.outcome:
        hearts.lose(game, HeartLoss.ATTACK)
