"""Tanks that are not being driven: they fly, fall, skid and come to rest."""

from math import sqrt
from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import BLOCK_HEIGHT, HULL_RADIUS, TICK_SECONDS, WIDTH
from tricade.games.artillery.state import State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import FALL, War
from tricade.games.artillery.systems.war import harm

TRACK_REACH: Final = 12
"""A tank feels the slope over so far to each side."""
KERB: Final = 3.0
"""A tank keeps its footing over a step so high."""
AUDIBLE_LANDING_SPEED: Final = 70
LANDING_KEEPS: Final = 0.6
"""Of a tank's sideways speed."""


def move(game: State, war: War, tank: Tank) -> bool:
    """One tick of one tank. Say whether it is still moving."""
    floor = floor_at(game, war, tank.x, tank.y)
    if tank.vy or tank.y < floor:
        _fly(game, war, tank)
        return True
    if tank.y == floor:
        return _skid(game, war, tank)
    tank.vx = 0.0  # Earth has come down on it. It climbs out of a little, once that lies still.
    if war.ground.loose_ticks or harm.is_buried(war, tank):
        return False
    tank.y = floor
    return True


def floor_at(game: State, war: War, x: float, y: float) -> float:
    """What a tank at this place stands or falls on: the ground, or the top of a fort."""
    floor = war.ground.y_at(x)
    start, end = game.blocks.span(x - HULL_RADIUS, x + HULL_RADIUS)
    for number in range(start, end):
        for block in game.blocks.columns[number]:
            if y - KERB <= block.y < floor:
                floor = block.y
    return floor


def is_barred(game: State, tank: Tank, x: float) -> bool:
    """Whether the edge of the field, or the side of a block, keeps a tank from moving to an x."""
    if not HULL_RADIUS <= x <= WIDTH - HULL_RADIUS:
        return True
    front = x + (HULL_RADIUS if x > tank.x else -HULL_RADIUS)
    start, end = game.blocks.span(front, front)
    for number in range(start, end):
        for block in game.blocks.columns[number]:
            if block.y < tank.y - KERB and block.y + BLOCK_HEIGHT > tank.y - 2 * HULL_RADIUS:
                return True
    return False


def slope_under(war: War, tank: Tank) -> float:
    is_on_ground = abs(tank.y - war.ground.y_at(tank.x)) <= KERB
    return war.ground.slope_at(tank.x, TRACK_REACH) if is_on_ground else 0.0


def set_down(game: State, war: War, tank: Tank) -> None:
    tank.y = max(tank.y, floor_at(game, war, tank.x, tank.y))
    tank.vx, tank.vy, tank.carried_by = 0.0, 0.0, ""


def _fly(game: State, war: War, tank: Tank) -> None:
    tank.vy += game.gravity * TICK_SECONDS
    for gear in war.gear:
        gear.on_air(game, tank, gear.numbers)
    x = tank.x + tank.vx * TICK_SECONDS
    if is_barred(game, tank, x) or war.ground.y_at(x) < tank.y - KERB:
        tank.vx = 0.0
    else:
        tank.x = x
    floor, y = floor_at(game, war, tank.x, tank.y), tank.y + tank.vy * TICK_SECONDS
    if y < floor or tank.vy < 0:
        tank.y = y
    else:
        tank.y = floor if tank.y <= floor + KERB else tank.y
        _land(game, war, tank)


def _land(game: State, war: War, tank: Tank) -> None:
    speed, is_carried = tank.vy, bool(tank.carried_by)
    tank.vx, tank.vy, tank.carried_by = 0.0 if is_carried else tank.vx * LANDING_KEEPS, 0.0, ""
    if speed > AUDIBLE_LANDING_SPEED:
        game.announce(Kind.LAND, tank.x, tank.y, seat=tank.seat, value=round(speed))
    excess = speed - war.rules.safe_landing_speed
    if excess > 0 and not is_carried:
        harm.hurt(game, tank, round(excess * war.rules.damage_per_landing_speed), FALL, game.turn)


def _skid(game: State, war: War, tank: Tank) -> bool:
    """The slope pulls it and its tracks hold it back."""
    slope, grip = slope_under(war, tank), war.climate.grip
    if not tank.vx and abs(slope) <= grip:
        return False
    way = 1 if (tank.vx or slope) > 0 else -1
    vx = tank.vx + game.gravity * (slope - way * grip) / sqrt(1 + slope * slope) * TICK_SECONDS
    x = tank.x + vx * TICK_SECONDS
    floor = floor_at(game, war, x, tank.y)
    if vx * way <= 0 or is_barred(game, tank, x) or floor < tank.y - KERB:
        was_moving, tank.vx = bool(tank.vx), 0.0
        return was_moving
    tank.x, tank.vx = x, vx
    if floor <= tank.y + KERB:  # Or else it has gone over an edge.
        tank.y = floor
    return True
