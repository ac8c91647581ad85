"""A boss's fight: its phases, its movement, its guards, and attacks that are shown ahead."""

from typing import Any, Final

from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import WALL
from tricade.games.breakout.state import State, run_of
from tricade.games.breakout.state.run import BODY_CELL, PHASES, Attack, Fight, Run
from tricade.games.breakout.state.wall import MOVER_ROW, Brick, Role
from tricade.games.breakout.systems.run import movers

FIRST_GUARD: Final = 2
"""A place in a pose."""
GUARD_CHAR = "g"
GUARD_SECONDS: Final = 3
RAGE_PER_SECOND: Final = 0.5
HASTE_PER_RAGE: Final = 0.25
HEAT_OF_ATTACKS: Final = 2
UNBREAKABLE: Final = 1_000_000


def appear(game: State, run: Run, boss: Any) -> None:
    """Its body is of the wall's stuff, which no ball pierces."""
    health = round(boss.numbers.health * run.toughness)
    run.fight = fight = Fight(boss, health, health, game.tick + _rest_ticks(game, boss, 0))
    body, weak_point, *_ = boss.on_pose(fight.angle, fight.rage)
    game.bricks.add(Brick(body, BODY_CELL, WALL, UNBREAKABLE, True, role=Role.BODY))
    game.bricks.add(
        Brick(weak_point, (1, MOVER_ROW), WALL, UNBREAKABLE, True, role=Role.WEAK_POINT)
    )
    _call_guards(game, run, fight, boss.guards[0])
    game.announce(Kind.BOSS_APPEARED, *body.centre)


def act(game: State, run: Run, fight: Fight) -> None:
    if fight.health * PHASES <= fight.whole * (PHASES - fight.phase) and fight.phase < PHASES:
        fight.phase += 1
        game.announce(Kind.BOSS_PHASE, *game.bricks.movers[BODY_CELL].box.centre, value=fight.phase)
        _call_guards(game, run, fight, fight.boss.guards[fight.phase - 1])
    elif game.tick >= fight.guard_tick:
        _call_guards(game, run, fight, 1)
    if game.tick % movers.TICKS_PER_MOVE == 0:
        _move(game, fight)
    if game.serving:  # It lets a player who has just lost a heart collect their wits.
        fight.attacks, fight.attack_tick = [], game.tick + _rest_ticks(game, fight.boss, 0) // 2
    elif game.tick >= fight.attack_tick:
        fight.boss.on_attack(game, fight)
        fight.volleys += 1
        fight.attack_tick = game.tick + _rest_ticks(game, fight.boss, fight.rage)
    for attack in [each for each in fight.attacks if each.tick <= game.tick]:
        fight.attacks.remove(attack)
        _land(game, run, attack)


def _rest_ticks(game: State, boss: Any, rage: float) -> int:
    rate = run_of(game).rules.heat_2_attack_rate if game.rules.heat >= HEAT_OF_ATTACKS else 1.0
    return game.ticks(boss.numbers.attack_seconds / rate / (1 + HASTE_PER_RAGE * rage))


def _move(game: State, fight: Fight) -> None:
    seconds = movers.TICKS_PER_MOVE / game.tick_rate
    speed = fight.boss.numbers.degrees_per_second * (1 + HASTE_PER_RAGE * fight.rage)
    angle = fight.angle + speed * seconds
    rage = min(fight.rage + RAGE_PER_SECOND * seconds, fight.phase - 1.0)
    pose = fight.boss.on_pose(angle, rage)
    places = {cell: pose[cell[0]] for cell in game.bricks.movers if cell[0] < len(pose)}
    if movers.go_to(game, places):
        fight.angle, fight.rage = angle, rage


def _call_guards(game: State, run: Run, fight: Fight, count: int) -> None:
    fight.guard_tick = game.tick + game.ticks(GUARD_SECONDS)
    pose, hits = fight.boss.on_pose(fight.angle, fight.rage), round(run.toughness)
    places = range(FIRST_GUARD, FIRST_GUARD + fight.boss.guards[fight.phase - 1])
    for place in [each for each in places if (each, MOVER_ROW) not in game.bricks.movers][:count]:
        guard = Brick(
            pose[place], (place, MOVER_ROW), GUARD_CHAR, hits, False, False, Role.GUARD, hits
        )
        if movers.add_if_clear(game, guard):
            game.announce(Kind.BRICK_GROWN, *guard.box.centre, detail=guard.char)


def aim(game: State, fight: Fight, x: float, width: float, stuns: bool, later: float = 0) -> None:
    """Begin an attack, which lands after its warning and so many more seconds."""
    x = max(width / 2, min(x, game.measures.width - width / 2))
    tick = game.tick + game.ticks(run_of(game).rules.warning_seconds + later)
    fight.attacks.append(Attack(x, width, tick, stuns))
    game.announce(Kind.WARNING, x, game.paddle.y, value=round(width))


def _land(game: State, run: Run, attack: Attack) -> None:
    paddle = game.paddle
    game.announce(Kind.ATTACK, attack.x, paddle.y, value=round(attack.width))
    if abs(paddle.x - attack.x) >= (paddle.width + attack.width) / 2:
        return
    if not attack.stuns:
        run.shrunk_until = game.tick + game.ticks(run.rules.shrink_seconds)
        game.announce(Kind.PADDLE_SHRANK, paddle.x, paddle.y, value=round(paddle.width))
    elif game.tick >= paddle.stunned_until:
        paddle.stunned_until = game.tick + game.ticks(run.rules.stun_seconds)
        game.announce(Kind.STUNNED, paddle.x, paddle.y)
