"""The physics of tanks that are not being driven: they fly, fall, skid and come to rest."""

from math import sqrt

from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, TICK_SECONDS, WIDTH
from tricade.games.artillery.war.events import AUDIBLE_LANDING_SPEED, WarEventKind
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FALL, Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import maths


def move(game: State, tank: Tank) -> bool:
    """Move a tank for one tick, and return whether it is still moving."""
    floor = floor_at(game, tank.x, tank.y)
    if tank.vy or tank.y < floor:
        _fly(game, tank)
        return True
    if tank.y == floor:
        return _skid(game, tank)
    tank.vx = 0.0  # Earth covers the tank. It climbs out of a thin layer once that is still.
    if game.ground.loose_ticks or harm.is_buried(game, tank):
        return False
    tank.y = floor
    return True


def floor_at(game: State, x: float, y: float) -> float:
    """Return the y on which a tank at (x, y) stands or falls: the ground, or a fort's top."""
    floor, kerb = game.ground.y_at(x), game.rules.footing.kerb
    start, end = game.blocks.span(x - HULL_RADIUS, x + HULL_RADIUS)
    for number in range(start, end):
        for block in game.blocks.columns[number]:
            if y - kerb <= block.y < floor:
                floor = block.y
    return floor


def is_blocked(game: State, tank: Tank, x: float) -> bool:
    """Return whether the field's edge or a block's side keeps a tank from moving to an x."""
    if not HULL_RADIUS <= x <= WIDTH - HULL_RADIUS:
        return True
    front = x + (HULL_RADIUS if x > tank.x else -HULL_RADIUS)
    kerb = game.rules.footing.kerb
    start, end = game.blocks.span(front, front)
    for number in range(start, end):
        for block in game.blocks.columns[number]:
            if block.y < tank.y - kerb and block.y + BLOCK_HEIGHT > tank.y - 2 * HULL_RADIUS:
                return True
    return False


def slope_under(game: State, tank: Tank) -> float:
    footing = game.rules.footing
    is_on_ground = abs(tank.y - game.ground.y_at(tank.x)) <= footing.kerb
    return game.ground.slope_at(tank.x, footing.track_reach) if is_on_ground else 0.0


def set_down(game: State, tank: Tank) -> None:
    tank.y = max(tank.y, floor_at(game, tank.x, tank.y))
    tank.vx, tank.vy, tank.carried_by = 0.0, 0.0, ""


def move_apart(game: State) -> None:
    """Stand any living tanks that overlap side by side. Each gives way by as much as the other."""
    tanks = sorted(harm.living_tanks(game), key=lambda tank: tank.x)
    gap = game.rules.footing.tank_gap
    for _ in range(len(tanks) * len(tanks)):  # Making room may press a tank into a third one.
        for place, left in enumerate(tanks):
            for right in tanks[place + 1 :]:
                if maths.length(right.x - left.x, right.y - left.y) < gap - 1:
                    reach = gap / 2 + 1
                    edge = HULL_RADIUS + reach
                    middle = maths.clamp((left.x + right.x) / 2, edge, WIDTH - edge)
                    _stand_at(game, left, middle - reach)
                    _stand_at(game, right, middle + reach)


def move_aside(game: State, tank: Tank) -> None:
    """Stand a tank beside any that it overlaps, and leave those where they are."""
    gap = game.rules.footing.tank_gap
    for other in harm.living_tanks(game):
        if other is not tank and maths.length(other.x - tank.x, other.y - tank.y) < gap - 1:
            way = 1 if tank.x > other.x else -1
            has_room = HULL_RADIUS <= other.x + way * gap <= WIDTH - HULL_RADIUS
            _stand_at(game, tank, other.x + (way if has_room else -way) * gap)


def _stand_at(game: State, tank: Tank, x: float) -> None:
    """Put a tank on whatever is highest at some x. A buried one stays at its depth."""
    is_buried, tank.x = harm.is_buried(game, tank), x
    floor = floor_at(game, x, 0)
    tank.y = max(tank.y, floor) if is_buried else floor


def _fly(game: State, tank: Tank) -> None:
    tank.vy += game.gravity * TICK_SECONDS
    for gear in game.gear:
        gear.on_airborne(game, tank, gear.numbers)
    x, kerb = tank.x + tank.vx * TICK_SECONDS, game.rules.footing.kerb
    if is_blocked(game, tank, x) or game.ground.y_at(x) < tank.y - kerb:
        tank.vx = 0.0
    else:
        tank.x = x
    floor, y = floor_at(game, tank.x, tank.y), tank.y + tank.vy * TICK_SECONDS
    if y < floor or tank.vy < 0:
        tank.y = y
    else:
        tank.y = floor if tank.y <= floor + kerb else tank.y
        _land(game, tank)


def _land(game: State, tank: Tank) -> None:
    speed, is_carried = tank.vy, bool(tank.carried_by)
    tank.vx = 0.0 if is_carried else tank.vx * game.rules.footing.landing_keeps
    tank.vy, tank.carried_by = 0.0, ""
    if speed > AUDIBLE_LANDING_SPEED:
        game.announce(WarEventKind.LAND, tank.x, tank.y, seat=tank.seat, value=round(speed))
    excess = speed - game.rules.safe_landing_speed
    if excess > 0 and not is_carried:
        points = round(excess * game.rules.damage_per_landing_speed)
        harm.hurt(game, tank, points, FALL, game.blamed_for_mishap(tank.seat))


def _skid(game: State, tank: Tank) -> bool:
    """Slide a tank for one tick, against its tracks' grip, and return whether it was moving."""
    slope, grip = slope_under(game, tank), game.world_numbers.grip
    if not tank.vx and abs(slope) <= grip:
        return False
    way = 1 if (tank.vx or slope) > 0 else -1
    vx = tank.vx + game.gravity * (slope - way * grip) / sqrt(1 + slope * slope) * TICK_SECONDS
    x = tank.x + vx * TICK_SECONDS
    floor, kerb = floor_at(game, x, tank.y), game.rules.footing.kerb
    if vx * way <= 0 or is_blocked(game, tank, x) or floor < tank.y - kerb:
        was_moving, tank.vx = bool(tank.vx), 0.0
        return was_moving
    tank.x, tank.vx = x, vx
    if floor <= tank.y + kerb:  # Otherwise the tank has gone over an edge.
        tank.y = floor
    return True
