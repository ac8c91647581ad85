"""The fall of blocks that have lost their support."""

from dataclasses import replace

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.blocks import Column, TerrainBlock
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.state import BattleState


def start_falls(game: BattleState) -> None:
    """Mark as falling every block that has a gap anywhere below it."""
    if not game.rules.falling_blocks:
        return
    for number, column in enumerate(game.blocks.columns):
        floor = game.floor_under(number) if column else 0.0
        for row, block in enumerate(column):
            if block.y + fixed.BLOCK_HEIGHT + fixed.FALL_GAP < floor:
                loose = [replace(each, falling=True) for each in column[row:]]
                game.blocks.columns[number] = (*column[:row], *loose)
                break
            floor = min(floor, block.y)


def fall(game: BattleState) -> bool:
    """Move the falling blocks for one tick, and return whether any are still falling."""
    moving = False
    for number, column in enumerate(game.blocks.columns):
        if column and column[-1].falling:
            column = _column_after_fall(game, column, game.floor_under(number))
            game.blocks.columns[number] = column
            moving = moving or any(block.falling for block in column)
    return moving


def _column_after_fall(game: BattleState, column: Column, floor: float) -> Column:
    floor_is_firm = True
    whole, thuds = [], []
    for block in column:
        if block.falling:
            vy = block.vy + game.rules.block_gravity * fixed.TICK_SECONDS
            y = min(block.y + vy * fixed.TICK_SECONDS, floor - fixed.BLOCK_HEIGHT)
            has_landed = floor_is_firm and y == floor - fixed.BLOCK_HEIGHT
            vy = 0.0 if has_landed else vy
            block = TerrainBlock(block.x, y, vy, not has_landed, block.builder)
            if any(block.box.overlaps(tank.box) for tank in game.tanks):
                game.announce(EventKind.BLOCK_SHATTER, *block.box.centre, seat=0)
                continue
            if has_landed:
                thuds.append((block.x + fixed.BLOCK_WIDTH / 2, floor))
        whole.append(block)
        floor, floor_is_firm = min(floor, block.y), not block.falling
    if thuds:  # A whole stack makes just one sound.
        game.announce(EventKind.BLOCK_LAND, *thuds[0], seat=0)
    return tuple(whole)
