"""Craters and heaps, and how loose earth slides until it settles."""

from math import sqrt
from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import BEDROCK_Y, SUMMIT_Y, TICK_RATE
from tricade.games.artillery.state import State
from tricade.games.artillery.state.ground import LAST, STEP, Ground
from tricade.games.artillery.state.war import War

STEEPEST_DROP: Final = 1.6 * STEP
"""From one column to the next. Loose earth slides until no slope is steeper."""
SLIP_SHARE: Final = 0.2
"""Of what is too steep, in each tick. It is small so that the eye can follow."""
SHARPEST_BEND: Final = 0.35
"""From a column to the mean of its neighbours. A sharper crest crumbles, and a notch fills."""
CRUMBLE_SHARE: Final = 0.5
SINK_PER_TICK: Final = 1.6
LOOSE_TICKS: Final = TICK_RATE * 5 // 4
LEAST_MOVEMENT: Final = 0.25
"""In a tick, over all columns. With less, the earth has settled."""
AUDIBLE_MOVEMENT: Final = 3.0
TICKS_PER_TRICKLE: Final = 25
SHARD_COLUMNS: Final = 4
"""The width of a piece of brittle ground."""


def crater(war: War, x: float, y: float, radius: float) -> None:
    """Take a disc out. What stood above it is left to sink."""
    ground, brittleness = war.ground, war.climate.brittleness
    for at in ground.columns(x, radius * (1 + brittleness)):
        shard = at // SHARD_COLUMNS * 7 % 5 / 4  # It looks like chance, and draws no number.
        half = _half_chord(radius * (1 + brittleness * shard), at * STEP - x)
        level, top, bottom = ground.levels[at], y - half, min(y + half, BEDROCK_Y)
        if half and level < bottom:
            if level < top:
                ground.due[at] += max(0.0, bottom - top)
            else:
                ground.levels[at] = bottom
            ground.scorched[at] |= level > top - radius
    loosen(ground, x, radius * (1 + brittleness))


def heap(ground: Ground, x: float, y: float, radius: float) -> None:
    """Add a ball of earth, as far as it is not in the ground already."""
    for at in ground.columns(x, radius):
        half = _half_chord(radius, at * STEP - x)
        ground.due[at] -= max(0.0, min(ground.levels[at], y + half) - (y - half))
        ground.scorched[at] = False
    loosen(ground, x, radius)


def _half_chord(radius: float, across: float) -> float:
    return sqrt(max(0.0, radius * radius - across * across))


def loosen(ground: Ground, x: float, reach: float) -> None:
    columns = ground.columns(x, reach + STEP)
    if not columns:
        return
    first, last = columns[0], columns[-1]
    if ground.loose_ticks:
        first, last = min(first, ground.loose_from), max(last, ground.loose_to)
    ground.loose_from, ground.loose_to, ground.loose_ticks = first, last, LOOSE_TICKS


def slide(game: State, ground: Ground) -> None:
    """Move loose earth for one tick."""
    ground.loose_ticks -= 1
    sunk = _sink(ground)
    slipped, where = _slip(ground)
    if slipped > AUDIBLE_MOVEMENT and ground.loose_ticks % TICKS_PER_TRICKLE == 0:
        game.announce(Kind.SLIDE, where * STEP, ground.levels[where])
    if sunk + slipped + _crumble(ground) < LEAST_MOVEMENT:
        ground.loose_ticks = 0


def _sink(ground: Ground) -> float:
    levels, due, sunk = ground.levels, ground.due, 0.0
    for at in range(ground.loose_from, ground.loose_to + 1):
        if due[at]:
            part = max(-SINK_PER_TICK, min(due[at], SINK_PER_TICK))
            levels[at] = max(float(SUMMIT_Y), min(levels[at] + part, float(BEDROCK_Y)))
            due[at] = due[at] - part if ground.loose_ticks else 0.0
            sunk += abs(part)
    return sunk


def _slip(ground: Ground) -> tuple[float, int]:
    """How much has slipped, and at which column most. What slips loosens its neighbours."""
    levels, slipped, most, where = ground.levels, 0.0, 0.0, 0
    for at in range(ground.loose_from, ground.loose_to):
        drop = levels[at + 1] - levels[at]
        if drop > STEEPEST_DROP or drop < -STEEPEST_DROP:
            part = (abs(drop) - STEEPEST_DROP) * SLIP_SHARE
            levels[at] += part if drop > 0 else -part
            levels[at + 1] -= part if drop > 0 else -part
            slipped += part
            if part > most:
                most, where = part, at
            ground.loose_from = max(0, min(ground.loose_from, at - 1))
            ground.loose_to = min(LAST, max(ground.loose_to, at + 2))
    return slipped, where


def _crumble(ground: Ground) -> float:
    levels, crumbled = ground.levels, 0.0
    for at in range(ground.loose_from + 1, ground.loose_to):
        bend = (levels[at - 1] + levels[at + 1]) / 2 - levels[at]
        if bend > SHARPEST_BEND or bend < -SHARPEST_BEND:
            part = (abs(bend) - SHARPEST_BEND) * CRUMBLE_SHARE
            levels[at] += part if bend > 0 else -part
            crumbled += part
    return crumbled
