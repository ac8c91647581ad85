"""The wall's way down, and what happens when a brick reaches the line."""

from math import ceil

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.fixed import ENTRY_MARGIN, TICKS_PER_MOVE
from tricade.games.breakout.run.rules import DescentRules
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import hearts, movers, storm
from tricade.games.breakout.run.things import Dealer, HeartLoss
from tricade.games.breakout.state.wall import Brick, BrickRole, BrickWall
from tricade.games.breakout.systems.bricks import announce_brick


def hang(game: RunState, rules: DescentRules) -> None:
    """Put a new wall at its starting height. The rows that do not fit wait above the field."""
    _set_drop(game.bricks, rules.start_y - front(game.bricks))


def lowest_row(wall: BrickWall) -> int:
    """Return the index of the lowest row that has a brick, or -1 if there is none."""
    row = len(wall.grid) - 1
    while row >= 0 and not any(wall.grid[row]):
        row -= 1
    return row


def front(wall: BrickWall) -> float:
    """Return the y of the foot of the lowest row."""
    return wall.row_top(lowest_row(wall) + 1)


def lowest_bricks(wall: BrickWall) -> list[Brick]:
    row = lowest_row(wall)
    return [wall.placed(brick) for brick in wall.grid[row] if brick] if row >= 0 else []


def speed(game: RunState, rules: DescentRules) -> float:
    """Return the wall's usual speed in this stage. Like the ball's, it follows the difficulty."""
    difficulty = game.rules.preset.start_speed / game.rules.normal.start_speed
    return (rules.speed + rules.speed_per_stage * (game.level - 1)) * difficulty


def seconds_left(game: RunState) -> float | None:
    """Return the time until the lowest brick reaches the line, or None if no wall is coming."""
    rules = game.rules.descent
    if rules is None or game.run.fight is not None or not game.bricks.needed:
        return None
    return max(0.0, rules.line_y - front(game.bricks)) / speed(game, rules)


def update(game: RunState, rules: DescentRules) -> None:
    wall = game.bricks
    if game.tick % TICKS_PER_MOVE or game.serving or game.tick < game.run.mercy_until:
        return
    if wall.needed <= rules.finale_bricks:
        storm.strike(game, wall.needed, Dealer.STORM)
    y = front(wall)
    if y >= rules.line_y:
        _breach(game, rules)
        return
    hurries = y < rules.start_y or (y < rules.sparse_y and _is_sparse(game, rules))
    pace = rules.hurry_speed if hurries else speed(game, rules)
    step = movers.room_below_wall(game, pace * TICKS_PER_MOVE / game.tick_rate)
    _set_drop(wall, wall.drop + step)


def _is_sparse(game: RunState, rules: DescentRules) -> bool:
    wall, count = game.bricks, 0
    limit = rules.sparse_bricks + rules.sparse_bricks_per_stage * (game.level - 1)
    for row in wall.grid[wall.rows_above :]:
        count += sum(map(bool, row))  # whole numbers
        if count > limit:
            return False
    return True


def _set_drop(wall: BrickWall, drop: float) -> None:
    wall.drop = drop
    hidden = max(0, ceil((-ENTRY_MARGIN - wall.row_top(0)) / wall.measures.cell_height) - 1)
    if hidden != wall.rows_above:
        wall.rows_above, wall.version = hidden, wall.version + 1
    wall.bottom = max([front(wall), *[each.box.bottom for each in wall.movers.values()]])


def _breach(game: RunState, rules: DescentRules) -> None:
    """Take a heart, and burst the lowest rows, so that there is room to recover."""
    game.announce(EventKind.BREACH, lowest_bricks(game.bricks)[0].box.centre[0], rules.line_y)
    for brick in game.bricks:
        if brick.role is BrickRole.BRICK and brick.box.centre[1] > rules.line_y - rules.burst_depth:
            game.bricks.remove(brick)
            game.run.burning.pop(brick.cell, None)
            announce_brick(game, EventKind.BRICK_BURST, brick)
    hearts.lose(game, HeartLoss.WALL)
