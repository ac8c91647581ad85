"""A boss fight: its phases, the boss's movement and guards, and attacks that are shown ahead."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import WALL
from tricade.games.breakout.run import fixed
from tricade.games.breakout.run.state import Boss, BossFight, RunProgress, RunState
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.things import BODY_CELL, WEAK_CELL, BossAttack
from tricade.games.breakout.state.wall import Brick, BrickRole

GUARD_CHAR = "g"


def start_fight(game: RunState, run: RunProgress, boss: Boss[Any]) -> None:
    """Start a boss fight. The boss is made of wall bricks, so that no ball pierces it."""
    health = round(boss.numbers.health * run.toughness)
    run.fight = fight = BossFight(boss, health, health, game.tick + _attack_gap(game, boss, 0))
    body, weak_point, *_ = fight.pose
    parts = (body, BODY_CELL, BrickRole.BODY), (weak_point, WEAK_CELL, BrickRole.WEAK_POINT)
    for box, cell, role in parts:
        game.bricks.add(Brick(box, cell, WALL, fixed.UNBREAKABLE, True, role=role))
    _add_guards(game, run, fight, boss.numbers.guards(1))
    game.announce(EventKind.BOSS_APPEARED, *body.centre)


def update(game: RunState, run: RunProgress, fight: BossFight) -> None:
    phases_left = fixed.PHASES - fight.phase
    if phases_left > 0 and fight.health * fixed.PHASES <= fight.whole * phases_left:
        fight.phase += 1
        x, y = game.bricks.movers[BODY_CELL].box.centre
        game.announce(EventKind.BOSS_PHASE, x, y, value=fight.phase)
        _add_guards(game, run, fight, fight.boss.numbers.guards(fight.phase))
    elif game.tick >= fight.guard_tick:
        _add_guards(game, run, fight, 1)
    if game.tick % fixed.TICKS_PER_MOVE == 0:
        _move(game, fight)
    if game.serving:  # A player who has just lost a heart gets time to recover.
        fight.attacks, fight.attack_tick = [], game.tick + _attack_gap(game, fight.boss, 0) // 2
    elif game.tick >= fight.attack_tick:
        fight.boss.on_attack(game, fight, fight.boss.numbers)
        fight.attack_count += 1
        fight.attack_tick = game.tick + _attack_gap(game, fight.boss, fight.rage)
    for attack in [each for each in fight.attacks if each.tick <= game.tick]:
        fight.attacks.remove(attack)
        _land_attack(game, run, attack)


def _attack_gap(game: RunState, boss: Boss[Any], rage: float) -> int:
    rate = game.rules.heat_2_attack_rate if game.rules.heat >= fixed.HEAT_OF_ATTACKS else 1.0
    return game.ticks(boss.numbers.attack_seconds / rate / (1 + game.rules.haste_per_rage * rage))


def _move(game: RunState, fight: BossFight) -> None:
    seconds = fixed.TICKS_PER_MOVE / game.tick_rate
    speed = fight.boss.numbers.degrees_per_second * (1 + game.rules.haste_per_rage * fight.rage)
    angle = fight.angle + speed * seconds
    rage = min(fight.rage + game.rules.rage_per_second * seconds, fight.phase - 1.0)
    pose = fight.boss.on_pose(angle, rage, fight.boss.numbers)
    places = {cell: pose[cell[0]] for cell in game.bricks.movers if cell[0] < len(pose)}
    if movers.move_all(game, places):
        fight.angle, fight.rage = angle, rage


def _add_guards(game: RunState, run: RunProgress, fight: BossFight, count: int) -> None:
    fight.guard_tick = game.tick + game.ticks(game.rules.guard_seconds)
    pose, hits = fight.pose, round(run.toughness)
    end = min(fixed.FIRST_GUARD + fight.boss.numbers.guards(fight.phase), len(pose))
    cells = [(place, MOVER_ROW) for place in range(fixed.FIRST_GUARD, end)]
    for cell in [cell for cell in cells if cell not in game.bricks.movers][:count]:
        box = pose[cell[0]]
        guard = Brick(box, cell, GUARD_CHAR, hits, False, role=BrickRole.GUARD, whole=hits)
        if movers.add_if_clear(game, guard):
            game.announce(EventKind.BRICK_GROWN, *guard.box.centre, detail=guard.char)


def start_attack(
    game: RunState, fight: BossFight, x: float, width: float, stuns: bool, later: float = 0
) -> None:
    """Announce an attack, which lands after the warning time plus `later` seconds."""
    x = max(width / 2, min(x, game.measures.width - width / 2))
    tick = game.tick + game.ticks(game.rules.warning_seconds + later)
    fight.attacks.append(BossAttack(x, width, tick, stuns))
    game.announce(EventKind.WARNING, x, game.paddle.y, value=round(width))


def _land_attack(game: RunState, run: RunProgress, attack: BossAttack) -> None:
    paddle = game.paddle
    game.announce(EventKind.ATTACK, attack.x, paddle.y, value=round(attack.width))
    if abs(paddle.x - attack.x) >= (paddle.width + attack.width) / 2:
        return
    if not attack.stuns:
        run.shrunk_until = game.tick + game.ticks(game.rules.shrink_seconds)
        game.announce(EventKind.PADDLE_SHRANK, paddle.x, paddle.y, value=round(paddle.width))
    elif game.tick >= paddle.stunned_until:
        paddle.stunned_until = game.tick + game.ticks(game.rules.stun_seconds)
        game.announce(EventKind.STUNNED, paddle.x, paddle.y)
