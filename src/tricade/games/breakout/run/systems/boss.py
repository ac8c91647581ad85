"""A boss fight: its phases, and the boss's movement, guards and limbs."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import WALL, Cell
from tricade.games.breakout.run import fixed
from tricade.games.breakout.run.rules import BossStats
from tricade.games.breakout.run.state import Boss, BossFight, Pose, RunState
from tricade.games.breakout.run.systems import attacks, movers
from tricade.games.breakout.run.things import BODY_CELL, WEAK_CELL
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.kit import Box, maths

GUARD_CHAR = "g"


def start_fight(game: RunState, boss: Boss[Any]) -> None:
    """Start a boss fight. The boss is made of wall bricks, so that no ball pierces it."""
    health = round(boss.numbers.health * game.run.toughness)
    game.run.fight = fight = BossFight(boss, health, health, game.tick + attacks.gap(game, boss, 0))
    body, weak_point, *_ = fight.pose
    parts = (body, BODY_CELL, BrickRole.BODY), (weak_point, WEAK_CELL, BrickRole.WEAK_POINT)
    for box, cell, role in parts:
        game.bricks.add(Brick(box, cell, WALL, fixed.UNBREAKABLE, True, role=role))
    _add_guards(game, fight, boss.numbers.guards(1))
    hits = max(1, health * boss.numbers.limb_percent // 100)
    for cell, box in limb_boxes(fight.pose, fight.angle, boss.numbers).items():
        game.bricks.add(Brick(box, cell, GUARD_CHAR, hits, False, role=BrickRole.LIMB, whole=hits))
    enter(game, fight)


def enter(game: RunState, fight: BossFight) -> None:
    """Start the boss's entrance, during which the ball cannot be served."""
    fight.entrance_until = game.tick + game.ticks(game.rules.entrance_seconds)
    game.announce(EventKind.BOSS_APPEARED, *fight.pose[0].centre)


def update(game: RunState, fight: BossFight) -> None:
    phases_left = fixed.PHASES - fight.phase
    if phases_left > 0 and fight.health * fixed.PHASES <= fight.whole * phases_left:
        fight.phase += 1
        if game.rules.attacks_on_phase:
            fight.attack_tick = game.tick
        x, y = game.bricks.movers[BODY_CELL].box.centre
        game.announce(EventKind.BOSS_PHASE, x, y, value=fight.phase)
        _add_guards(game, fight, fight.boss.numbers.guards(fight.phase))
    elif game.tick >= fight.guard_tick:
        _add_guards(game, fight, 1)
    if game.tick % fixed.TICKS_PER_MOVE == 0:
        _move(game, fight)
    attacks.update(game, fight)


def _move(game: RunState, fight: BossFight) -> None:
    seconds = fixed.TICKS_PER_MOVE / game.tick_rate
    speed = fight.boss.numbers.degrees_per_second * (1 + game.rules.haste_per_rage * fight.rage)
    angle = fight.angle + speed * seconds
    rage = min(fight.rage + game.rules.rage_per_second * seconds, fight.phase - 1.0)
    pose = fight.boss.on_pose(angle, rage, fight.boss.numbers)
    places = {cell: pose[cell[0]] for cell in game.bricks.movers if cell[0] < len(pose)}
    for cell, box in limb_boxes(pose, angle, fight.boss.numbers).items():
        if cell in game.bricks.movers:
            places[cell] = box
    if movers.move_all(game, places):
        fight.angle, fight.rage = angle, rage


def _add_guards(game: RunState, fight: BossFight, count: int) -> None:
    fight.guard_tick = game.tick + game.ticks(game.rules.guard_seconds)
    pose, hits = fight.pose, round(game.run.toughness)
    end = min(fixed.FIRST_GUARD + fight.boss.numbers.guards(fight.phase), len(pose))
    cells = [(place, MOVER_ROW) for place in range(fixed.FIRST_GUARD, end)]
    for cell in [cell for cell in cells if cell not in game.bricks.movers][:count]:
        box = pose[cell[0]]
        guard = Brick(box, cell, GUARD_CHAR, hits, False, role=BrickRole.GUARD, whole=hits)
        if movers.add_if_clear(game, guard):
            game.announce(EventKind.BRICK_GROWN, *guard.box.centre, detail=guard.char)


def limb_boxes(pose: Pose, angle: float, stats: BossStats) -> dict[Cell, Box]:
    """Return the box of each limb that the boss began with, by the limb's cell."""
    (x, y), size, boxes = pose[0].centre, stats.limb_size, {}
    for number in range(stats.limbs):
        pair, side = number // 2, 1 if number % 2 else -1
        across = x + side * (stats.limb_x + stats.limb_spread * pair) - size / 2
        down = y + stats.limb_y - stats.limb_rise * pair - size / 2
        down += stats.limb_sway * maths.sin(2 * (2 * angle + 90 * (pair + number)))
        place = maths.clamp(across, 0, fixed.WIDTH - size)
        boxes[fixed.FIRST_LIMB + number, MOVER_ROW] = Box(place, down, size, size)
    return boxes
