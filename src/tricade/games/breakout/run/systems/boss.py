"""A boss's fight: its phases, its movement, its guards, and attacks that are shown ahead."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import WALL
from tricade.games.breakout.run.fixed import (
    FIRST_GUARD,
    HEAT_OF_ATTACKS,
    PHASES,
    TICKS_PER_MOVE,
    UNBREAKABLE,
)
from tricade.games.breakout.run.state import Boss, Fight, Run, RunState
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.things import BODY_CELL, Attack
from tricade.games.breakout.state.wall import Brick, Role

GUARD_CHAR = "g"


def appear(game: RunState, run: Run, boss: Boss[Any]) -> None:
    """Its body is of the wall's stuff, which no ball pierces."""
    health = round(boss.numbers.health * run.toughness)
    run.fight = fight = Fight(boss, health, health, game.tick + _rest_ticks(game, boss, 0))
    body, weak_point, *_ = fight.pose
    game.bricks.add(Brick(body, BODY_CELL, WALL, UNBREAKABLE, True, role=Role.BODY))
    game.bricks.add(
        Brick(weak_point, (1, MOVER_ROW), WALL, UNBREAKABLE, True, role=Role.WEAK_POINT)
    )
    _call_guards(game, run, fight, boss.numbers.guards(1))
    game.announce(Kind.BOSS_APPEARED, *body.centre)


def act(game: RunState, run: Run, fight: Fight) -> None:
    if fight.health * PHASES <= fight.whole * (PHASES - fight.phase) and fight.phase < PHASES:
        fight.phase += 1
        game.announce(Kind.BOSS_PHASE, *game.bricks.movers[BODY_CELL].box.centre, value=fight.phase)
        _call_guards(game, run, fight, fight.boss.numbers.guards(fight.phase))
    elif game.tick >= fight.guard_tick:
        _call_guards(game, run, fight, 1)
    if game.tick % TICKS_PER_MOVE == 0:
        _move(game, fight)
    if game.serving:  # It lets a player who has just lost a heart collect their wits.
        fight.attacks, fight.attack_tick = [], game.tick + _rest_ticks(game, fight.boss, 0) // 2
    elif game.tick >= fight.attack_tick:
        fight.boss.on_attack(game, fight, fight.boss.numbers)
        fight.volleys += 1
        fight.attack_tick = game.tick + _rest_ticks(game, fight.boss, fight.rage)
    for attack in [each for each in fight.attacks if each.tick <= game.tick]:
        fight.attacks.remove(attack)
        _land(game, run, attack)


def _rest_ticks(game: RunState, boss: Boss[Any], rage: float) -> int:
    rate = game.rules.heat_2_attack_rate if game.rules.heat >= HEAT_OF_ATTACKS else 1.0
    return game.ticks(boss.numbers.attack_seconds / rate / (1 + game.rules.haste_per_rage * rage))


def _move(game: RunState, fight: Fight) -> None:
    seconds = TICKS_PER_MOVE / game.tick_rate
    speed = fight.boss.numbers.degrees_per_second * (1 + game.rules.haste_per_rage * fight.rage)
    angle = fight.angle + speed * seconds
    rage = min(fight.rage + game.rules.rage_per_second * seconds, fight.phase - 1.0)
    pose = fight.boss.on_pose(angle, rage, fight.boss.numbers)
    places = {cell: pose[cell[0]] for cell in game.bricks.movers if cell[0] < len(pose)}
    if movers.go_to(game, places):
        fight.angle, fight.rage = angle, rage


def _call_guards(game: RunState, run: Run, fight: Fight, count: int) -> None:
    fight.guard_tick = game.tick + game.ticks(game.rules.guard_seconds)
    pose, hits = fight.pose, round(run.toughness)
    places = range(
        FIRST_GUARD, min(FIRST_GUARD + fight.boss.numbers.guards(fight.phase), len(pose))
    )
    for place in [each for each in places if (each, MOVER_ROW) not in game.bricks.movers][:count]:
        guard = Brick(
            pose[place], (place, MOVER_ROW), GUARD_CHAR, hits, False, False, Role.GUARD, hits
        )
        if movers.add_if_clear(game, guard):
            game.announce(Kind.BRICK_GROWN, *guard.box.centre, detail=guard.char)


def aim(
    game: RunState, fight: Fight, x: float, width: float, stuns: bool, later: float = 0
) -> None:
    """Begin an attack, which lands after its warning and so many more seconds."""
    x = max(width / 2, min(x, game.measures.width - width / 2))
    tick = game.tick + game.ticks(game.rules.warning_seconds + later)
    fight.attacks.append(Attack(x, width, tick, stuns))
    game.announce(Kind.WARNING, x, game.paddle.y, value=round(width))


def _land(game: RunState, run: Run, attack: Attack) -> None:
    paddle = game.paddle
    game.announce(Kind.ATTACK, attack.x, paddle.y, value=round(attack.width))
    if abs(paddle.x - attack.x) >= (paddle.width + attack.width) / 2:
        return
    if not attack.stuns:
        run.shrunk_until = game.tick + game.ticks(game.rules.shrink_seconds)
        game.announce(Kind.PADDLE_SHRANK, paddle.x, paddle.y, value=round(paddle.width))
    elif game.tick >= paddle.stunned_until:
        paddle.stunned_until = game.tick + game.ticks(game.rules.stun_seconds)
        game.announce(Kind.STUNNED, paddle.x, paddle.y)
