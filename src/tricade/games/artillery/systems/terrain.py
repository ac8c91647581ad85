"""How the hill and the balloons are set out, and how blocks fall."""

from dataclasses import replace

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    TICK_SECONDS,
    Practice,
    Rules,
)
from tricade.games.artillery.state import State
from tricade.games.artillery.state.landscape import COLUMNS, Block, Column, Landscape
from tricade.games.artillery.state.things import Target
from tricade.kit import Rng

HILL_COLUMNS = 18
BARE_COLUMNS = (COLUMNS - HILL_COLUMNS) // 2
STEEPEST_RISE = 2
"""Blocks from one column to the next. A tank can always shoot over such a slope."""
TARGETS_FROM_X, TARGETS_TO_X = 290, 930
TARGET_CLEARANCE = (10, 110)
"""The least and most air under a balloon."""
LEAST_GAP = 2
"""Or a block would fall and thud all the while that War's ground creeps away under it."""


def new_landscape(rules: Rules, rng: Rng) -> Landscape:
    """A hill that is the same from both sides, so that neither player is favoured."""
    if not rules.blocks:
        return Landscape.of_heights([])
    half = _half_hill(rng.between(rules.lowest_peak, rules.highest_peak), rng)
    return Landscape.of_heights([0] * BARE_COLUMNS + half + half[::-1])


def _half_hill(peak: int, rng: Rng) -> list[int]:
    """A random walk from the foot of the hill to its middle, which touches the peak on the way."""
    count = HILL_COLUMNS // 2
    summit = rng.between((peak - 1) // STEEPEST_RISE + 1, count - 1)
    heights = []
    height = 0
    for number in range(count):
        # Never so low that the peak is out of reach in the columns that are left before it.
        needed = peak - STEEPEST_RISE * (summit - number) if number <= summit else 1
        step = rng.between(0, STEEPEST_RISE) if number <= summit else rng.between(-2, 1)
        height = min(max(height + step, needed, 1), peak)
        heights.append(height)
    return heights


def new_targets(practice: Practice, blocks: Landscape, rng: Rng) -> list[Target]:
    """One balloon in each stretch of the range, floating clear of the blocks."""
    radius = practice.target_radius
    stretch = (TARGETS_TO_X - TARGETS_FROM_X) // practice.targets
    targets = []
    for number in range(practice.targets):
        x = TARGETS_FROM_X + number * stretch + rng.between(radius, stretch - radius)
        floor = blocks.top(x - 2 * radius, x + 2 * radius)
        targets.append(Target(x, floor - radius - rng.between(*TARGET_CLEARANCE), radius))
    return targets


def loosen(game: State) -> None:
    """Set falling every block that has a gap anywhere below it."""
    if not game.rules.falling_blocks:
        return
    for number, column in enumerate(game.blocks.columns):
        floor = game.floor_under(number) if column else 0.0
        for row, block in enumerate(column):
            if block.y + BLOCK_HEIGHT + LEAST_GAP < floor:
                loose = [replace(each, falling=True) for each in column[row:]]
                game.blocks.columns[number] = (*column[:row], *loose)
                break
            floor = min(floor, block.y)


def fall(game: State) -> bool:
    """Move the falling blocks for one tick, and say whether any are still on their way."""
    moving = False
    for number, column in enumerate(game.blocks.columns):
        if column and column[-1].falling:
            game.blocks.columns[number] = column = _fallen(game, column, game.floor_under(number))
            moving = moving or any(block.falling for block in column)
    return moving


def _fallen(game: State, column: Column, floor: float) -> Column:
    floor_is_firm = True
    whole, thuds = [], []
    for block in column:
        if block.falling:
            vy = block.vy + game.rules.block_gravity * TICK_SECONDS
            y = min(block.y + vy * TICK_SECONDS, floor - BLOCK_HEIGHT)
            has_landed = floor_is_firm and y == floor - BLOCK_HEIGHT
            block = Block(block.x, y, 0.0 if has_landed else vy, not has_landed, block.builder)
            if any(block.box.overlaps(tank.box) for tank in game.tanks):
                game.announce(Kind.BLOCK_SHATTER, *block.box.centre, seat=0)
                continue
            if has_landed:
                thuds.append((block.x + BLOCK_WIDTH / 2, floor))
        whole.append(block)
        floor, floor_is_firm = min(floor, block.y), not block.falling
    if thuds:  # A stack lands with one.
        game.announce(Kind.BLOCK_LAND, *thuds[0], seat=0)
    return tuple(whole)
