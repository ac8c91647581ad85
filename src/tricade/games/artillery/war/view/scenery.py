"""The drawing of War's scenery in a `CachedLayer`: the backdrop, flood, props, forts and ground."""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, HEIGHT, WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.war.fixed import BEDROCK_Y, GROUND_STEP, LAST_COLUMN
from tricade.games.artillery.war.looks import WarScenery
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.ground import HeightMap
from tricade.kit import Box, Rng, maths
from tricade.kit.window import (
    BLACK,
    WHITE,
    CachedColumns,
    Canvas,
    Colour,
    Pen,
    Point,
    approach,
    mix,
    paint_zoomed,
)

T = TypeVar("T")

TOP_Y, FOOT_Y = 48, 474
"""The terrain's range of y."""
STRATA_Y = (292, 338, 384, 428)
"""The y at which each layer of earth but the first begins."""
CRUST = 4.5
SPILL_COLUMNS = 12
"""The number of ground columns over which a fort's block, or a tree, reaches to each side."""
PROP_SIZE, PROP_PITCH = 34, 64
PEBBLES = 130
MAX_COLUMNS_A_FRAME = 14
STALE = -1.0
FLOOD_STEP = 2
FLOOD_EASING_PER_SECOND = 5
FLOOD_BANDS = ((0, 0.55), (2, 0.0), (16, -0.14), (40, -0.28))
"""The flood's bands of colour: the depth where each begins, and its added lightness."""


class TerrainPainter:
    """The painter of one round's backdrop and terrain, which tracks the columns that change."""

    def __init__(self, game: State) -> None:
        self.key = (game.world.id, game.round)
        self.flood_y = game.flood_y
        """The displayed y of the flood, which follows the game's in a fraction of a second."""
        self._scenery = game.world.scenery
        self._props = _props(game.ground, self._scenery, game.world_numbers.flood_depth)
        self._looks: list[GroundSlice] = []
        self._levels = [STALE] * (LAST_COLUMN + 1)
        """The ground's y in each column, as `_looks` shows it."""
        self._blocks = game.blocks.columns[:]
        self._shown_flood_y: int | None = None
        self._next_column = 0

    def update(self, game: State, seconds: float) -> None:
        self.flood_y = approach(self.flood_y, game.flood_y, FLOOD_EASING_PER_SECOND, seconds)

    def paint_backdrop(self, canvas: Canvas) -> None:
        self._scenery.paint_backdrop(canvas)
        bounds, deepest = canvas.bounds, self._scenery.strata[-1]
        canvas.fill(Box(bounds.x, FOOT_Y - 1, bounds.width, bounds.bottom), deepest)
        shadow = mix(deepest, BLACK, 0.3)
        canvas.fill(Box(bounds.x, HEIGHT - 34, bounds.width, bounds.bottom), shadow)

    def columns(self, field: Canvas, game: State) -> CachedColumns:
        self._catch_up(game)
        first = Box(-GROUND_STEP / 2, TOP_Y, GROUND_STEP, FOOT_Y - TOP_Y)
        return CachedColumns(field, first, self._looks, self._paint, _extent, SPILL_COLUMNS)

    def _catch_up(self, game: State) -> None:
        """Refresh one stretch of changed columns a frame, so that a landslide drops no frames."""
        levels, flood_y = game.ground.levels, FLOOD_STEP * round(self.flood_y / FLOOD_STEP)
        for number, column in enumerate(game.blocks.columns):
            if column is not self._blocks[number]:
                self._blocks[number] = column
                for at in game.ground.columns((number + 0.5) * BLOCK_WIDTH, BLOCK_WIDTH / 2 + 1):
                    self._levels[at] = STALE
        if flood_y != self._shown_flood_y:
            self._shown_flood_y, start, stop = flood_y, 0, LAST_COLUMN + 1
        elif self._levels != levels:
            stale = [at for at, y in enumerate(levels) if y != self._levels[at]]
            start = next((at for at in stale if at >= self._next_column), stale[0])
            self._next_column = stop = min(start + MAX_COLUMNS_A_FRAME, stale[-1] + 1)
        else:
            return
        fresh = [_look(game, at, flood_y) for at in range(start, stop)]
        self._looks = [*self._looks[:start], *fresh, *self._looks[stop:]]
        self._levels[start:stop] = levels[start:stop]

    def _paint(self, canvas: Canvas, columns: range) -> None:
        """Paint some columns from `_looks` alone, so that they match what the layer was told."""
        looks = self._looks
        _paint_flood(canvas, self._scenery.flood, [looks[at].flood_y for at in columns])
        for at in columns:
            if at in self._props and not looks[at].has_moved:
                x, y = at * GROUND_STEP, looks[at].y - 0.4 * PROP_SIZE + 1
                canvas.stamp(paint_zoomed, x, y, PROP_SIZE, PROP_SIZE, 40, self._props[at])
        for block in dict.fromkeys(block for at in columns for block in looks[at].blocks):
            draw_block(canvas, block, self._scenery)
        left, right = canvas.bounds.x / GROUND_STEP - 2, canvas.bounds.right / GROUND_STEP + 3
        start = int(maths.clamp(left, 0, LAST_COLUMN - 1))
        stop = int(maths.clamp(right, 2, LAST_COLUMN + 1))
        _paint_earth(canvas, self._scenery, looks, range(start, stop))


class GroundSlice(NamedTuple):
    y: float
    is_scorched: bool
    has_moved: bool
    flood_y: int | None
    blocks: tuple[TerrainBlock, ...]


def _look(game: State, at: int, flood_y: int) -> GroundSlice:
    ground, y = game.ground, game.ground.levels[at]
    column = game.blocks.columns[min(at * GROUND_STEP, WIDTH - 1) // BLOCK_WIDTH]
    blocks = tuple(block for block in column if not block.falling)
    has_moved = abs(y - ground.initial_levels[at]) > 0.5
    return GroundSlice(y, ground.scorched[at], has_moved, flood_y if y > flood_y else None, blocks)


def _extent(looks: Sequence[GroundSlice]) -> tuple[float, float]:
    ys = [look.y for look in looks]
    floods = dict.fromkeys(look.flood_y for look in looks if look.flood_y is not None)
    stacks = dict.fromkeys(look.blocks for look in looks)
    blocks = [block.y for stack in stacks for block in stack]
    return min([min(ys) - PROP_SIZE, *floods, *blocks]) - 2, max(ys) + 5 * CRUST


def _props(
    ground: HeightMap, scenery: WarScenery, flood_depth: int
) -> dict[int, Callable[[Pen], None]]:
    """Return the props by column, seeded by the first landscape so that all views agree."""
    levels, props = ground.initial_levels, {}
    rng = Rng.stream(round(1000 * levels[0]), "props")
    for start in range(0, WIDTH, PROP_PITCH):
        at = (start + rng.between(10, PROP_PITCH - 14)) // GROUND_STEP
        prop = rng.choice(scenery.props)
        slope = abs(levels[at + 2] - levels[at - 2]) / (4 * GROUND_STEP)
        if 0.12 < slope < 0.8 and levels[at] < BEDROCK_Y - flood_depth:  # Flats are for tanks.
            props[at] = prop
    return props


def draw_block(canvas: Canvas, block: TerrainBlock, scenery: WarScenery) -> None:
    colour = scenery.stone
    if block.builder is not None:
        colour = mix(SEAT_COLOURS[block.builder], colour, 0.3)
    canvas.stamp(art.paint_block, *block.box.centre, BLOCK_WIDTH, BLOCK_HEIGHT, colour, True)


def _paint_flood(canvas: Canvas, colour: Colour, levels: list[int | None]) -> None:
    if (level := next(filter(None, levels), None)) is not None:
        for depth, light in FLOOD_BANDS:
            shade = mix(colour, WHITE if light > 0 else BLACK, abs(light))
            canvas.fill(canvas.bounds._replace(y=level + depth, height=FOOT_Y), shade)


def _paint_earth(
    canvas: Canvas, scenery: WarScenery, looks: Sequence[GroundSlice], columns: range
) -> None:
    """Paint each layer of earth down from its own top or the surface, whichever is lower."""
    bounds = canvas.bounds
    places = [(float(at * GROUND_STEP), at) for at in columns]
    # Past the field's edges the ground runs on level.
    places = [(min(-1, bounds.x - 1), 0)] * (columns[0] == 0) + places
    places += [(max(WIDTH + 1, bounds.right + 1), LAST_COLUMN)] * (columns[-1] == LAST_COLUMN)
    xs, surface = [x for x, _ in places], [looks[at].y for _, at in places]
    tops = [surface, *([line[at] for _, at in places] for line in _strata_lines())]
    feet = [*tops[1:], [float(FOOT_Y)] * len(xs)]
    for top, foot, colour in zip(tops, feet, scenery.strata, strict=True):
        if max(foot) < min(surface) or min(top) > bounds.bottom + 1:
            continue
        outline = list(zip(xs, map(max, top, surface), strict=True))
        for is_there, run in _runs([y < limit for y, limit in zip(surface, foot, strict=True)]):
            if is_there and len(stretch := outline[run.start : run.stop + 1]) > 1:
                canvas.skyline(stretch, max(*foot, *(y for _, y in stretch)) + 3, colour)
    for at in columns:
        for y, size in _pebbles().get(at, ()):
            if looks[at].y + 4 * CRUST < y < bounds.bottom + size:
                canvas.stamp(art.paint_dot, at * GROUND_STEP, y, size, size / 2, WHITE, 0.14)
    line = list(zip(xs, surface, strict=True))
    _paint_crust(canvas, scenery, line, [looks[at] for _, at in places])


def _paint_crust(
    canvas: Canvas, scenery: WarScenery, line: list[Point], looks: list[GroundSlice]
) -> None:
    """Paint the ground's surface: bare where the earth has moved, and black where blasted."""
    soot, bare = mix(scenery.strata[-1], BLACK, 0.55), mix(scenery.strata[0], WHITE, 0.18)
    colours = [soot if at.is_scorched else bare if at.has_moved else scenery.crust for at in looks]
    for colour, run in _runs(colours):
        if len(stretch := line[run]) > 1:
            if colour == soot:
                canvas.ribbon(stretch, 2.4 * CRUST, mix(soot, scenery.strata[2], 0.5))
            canvas.ribbon(stretch, CRUST, colour)


def _runs(values: Sequence[T]) -> Iterator[tuple[T, slice]]:
    """Yield each run of equal values with its slice, begun one early to join the run before."""
    start = 0
    for value, run in itertools.groupby(values):
        stop = start + len(list(run))
        yield value, slice(max(0, start - 1), stop)
        start = stop


@functools.cache
def _strata_lines() -> list[list[float]]:
    columns = range(LAST_COLUMN + 1)
    return [
        [y + 6 * math.sin(at / 31 + y) + 2.5 * math.sin(at / 11 + 2 * y) for at in columns]
        for y in STRATA_Y
    ]


@functools.cache
def _pebbles() -> dict[int, list[tuple[float, float]]]:
    rng, found = Rng.stream(0, "pebbles"), defaultdict(list)
    for _ in range(PEBBLES):
        at, y = rng.below(LAST_COLUMN), rng.uniform(230, FOOT_Y - 4)
        found[at].append((y, rng.choice((4.0, 6.0, 9.0))))
    return found
