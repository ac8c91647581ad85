"""Craters and heaps, and how loose earth slides until it settles."""

from math import sqrt

from tricade.games.artillery.war.events import AUDIBLE_SLIP, TICKS_PER_SLIDE_SOUND, WarEventKind
from tricade.games.artillery.war.fixed import BEDROCK_Y, GROUND_STEP, LAST_COLUMN, SHARD_SHARES
from tricade.games.artillery.war.rules import LooseEarthRules
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.ground import HeightMap, clamp_level


def dig_crater(game: State, x: float, y: float, radius: float) -> None:
    """Remove a disc of earth. Any earth above the disc sinks over the next ticks."""
    ground, brittleness = game.ground, game.world_numbers.brittleness
    shard_columns = game.rules.earth.shard_columns
    for at in ground.columns(x, radius * (1 + brittleness)):
        shard = SHARD_SHARES[at // shard_columns % len(SHARD_SHARES)]
        half = _half_chord(radius * (1 + brittleness * shard), at * GROUND_STEP - x)
        level, top, bottom = ground.levels[at], y - half, min(y + half, BEDROCK_Y)
        if half and level < bottom:
            if level < top:
                ground.pending_shift[at] += max(0.0, bottom - top)
            else:
                ground.levels[at] = bottom
            ground.scorched[at] |= level > top - radius
    loosen(game, x, radius * (1 + brittleness))


def add_heap(game: State, x: float, y: float, radius: float) -> None:
    """Add a ball of earth, less the part that is inside the ground already."""
    ground = game.ground
    for at in ground.columns(x, radius):
        half = _half_chord(radius, at * GROUND_STEP - x)
        ground.pending_shift[at] -= max(0.0, min(ground.levels[at], y + half) - (y - half))
        ground.scorched[at] = False
    loosen(game, x, radius)


def _half_chord(radius: float, across: float) -> float:
    return sqrt(max(0.0, radius * radius - across * across))


def loosen(game: State, x: float, reach: float) -> None:
    ground = game.ground
    columns = ground.columns(x, reach + GROUND_STEP)
    if not columns:
        return
    first, last = columns[0], columns[-1]
    if ground.loose_ticks:
        first, last = min(first, ground.loose_from), max(last, ground.loose_to)
    ground.loose_from, ground.loose_to = first, last
    ground.loose_ticks = game.ticks(game.rules.earth.loose_seconds)


def slide(game: State) -> None:
    """Move loose earth for one tick."""
    ground, earth = game.ground, game.rules.earth
    ground.loose_ticks -= 1
    sunk = _sink(ground, earth)
    slipped, where = _slip(ground, earth)
    if slipped > AUDIBLE_SLIP and ground.loose_ticks % TICKS_PER_SLIDE_SOUND == 0:
        game.announce(WarEventKind.SLIDE, where * GROUND_STEP, ground.levels[where])
    if sunk + slipped + _crumble(ground, earth) < earth.min_movement:
        ground.loose_ticks = 0


def _sink(ground: HeightMap, earth: LooseEarthRules) -> float:
    levels, pending, sunk = ground.levels, ground.pending_shift, 0.0
    most = earth.sink_per_tick
    for at in range(ground.loose_from, ground.loose_to + 1):
        if pending[at]:
            part = max(-most, min(pending[at], most))
            levels[at] = clamp_level(levels[at] + part)
            pending[at] = pending[at] - part if ground.loose_ticks else 0.0
            sunk += abs(part)
    return sunk


def _slip(ground: HeightMap, earth: LooseEarthRules) -> tuple[float, int]:
    """Slide steep earth, loosening its neighbours. Return the total, and the busiest column."""
    levels, slipped, most, where = ground.levels, 0.0, 0.0, 0
    steepest, share = earth.steepest_slope * GROUND_STEP, earth.slip_share
    for at in range(ground.loose_from, ground.loose_to):
        drop = levels[at + 1] - levels[at]
        if drop > steepest or drop < -steepest:
            part = (abs(drop) - steepest) * share
            levels[at] += part if drop > 0 else -part
            levels[at + 1] -= part if drop > 0 else -part
            slipped += part
            if part > most:
                most, where = part, at
            ground.loose_from = max(0, min(ground.loose_from, at - 1))
            ground.loose_to = min(LAST_COLUMN, max(ground.loose_to, at + 2))
    return slipped, where


def _crumble(ground: HeightMap, earth: LooseEarthRules) -> float:
    levels, crumbled = ground.levels, 0.0
    sharpest, share = earth.sharpest_bend, earth.crumble_share
    for at in range(ground.loose_from + 1, ground.loose_to):
        bend = (levels[at - 1] + levels[at + 1]) / 2 - levels[at]
        if bend > sharpest or bend < -sharpest:
            part = (abs(bend) - sharpest) * share
            levels[at] += part if bend > 0 else -part
            crumbled += part
    return crumbled
