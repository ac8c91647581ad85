"""What a Layer keeps of War: the backdrop, and over it the flood, props, forts and the ground."""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tricade.games.artillery.rules import BEDROCK_Y, BLOCK_HEIGHT, BLOCK_WIDTH, HEIGHT, WIDTH
from tricade.games.artillery.state import State, war_of
from tricade.games.artillery.state.ground import LAST, STEP, Ground
from tricade.games.artillery.state.landscape import Block
from tricade.games.artillery.state.looks import SEAT_COLOURS, Scenery
from tricade.games.artillery.view import art
from tricade.kit import Box, Rng
from tricade.kit.window import BLACK, WHITE, Canvas, Colour, Columns, Pen, mix

TOP_Y, FOOT_Y = 48, 474
"""Between the plates and the bar, which then need not be painted again when the ground moves."""
STRATA_Y = (292, 338, 384, 428)
"""Where each stratum but the first begins."""
CRUST = 4.5
SPILL = 6
"""Columns: as far as a prop reaches."""
PROP_SIZE, PROP_PITCH = 34, 64
PEBBLES = 130
FLOOD_EASING_PER_SECOND = 5
FLOOD_BANDS = ((0, 0.55), (2, 0.0), (16, -0.14), (40, -0.28))
"""Depths, each with how much lighter or darker it is from there down."""


class Terrain:
    """Of one round."""

    def __init__(self, game: State) -> None:
        war = war_of(game)
        self.key = (war.world.id, war.round)
        self.flood_y = war.flood_y
        """It follows the game's in a fraction of a second."""
        self._scenery = war.world.scenery
        self._props = _props(war.ground, self._scenery, war.climate.flood_depth)
        self._shown: object = None
        self._looks: Sequence[Look] = ()

    def update(self, game: State, seconds: float) -> None:
        goal = war_of(game).flood_y
        self.flood_y = goal + (self.flood_y - goal) * math.exp(-FLOOD_EASING_PER_SECOND * seconds)

    def paint_backdrop(self, canvas: Canvas) -> None:
        self._scenery.paint_backdrop(canvas)
        bounds, deepest = canvas.bounds, self._scenery.strata[-1]
        canvas.fill(Box(bounds.x, FOOT_Y - 1, bounds.width, bounds.bottom), deepest)
        canvas.fill(
            Box(bounds.x, HEIGHT - 34, bounds.width, bounds.bottom), mix(deepest, BLACK, 0.3)
        )

    def columns(self, field: Canvas, game: State) -> Columns:
        ground, flood_y = war_of(game).ground, round(self.flood_y)
        if self._shown != (ground.levels, ground.scorched, game.blocks.columns, flood_y):
            self._shown = ground.levels[:], ground.scorched[:], game.blocks.columns[:], flood_y
            self._looks = _looks(game, flood_y)
        first = Box(-STEP / 2, TOP_Y, STEP, FOOT_Y - TOP_Y)
        return Columns(field, first, self._looks, self._paint, SPILL)

    def _paint(self, canvas: Canvas, columns: range) -> None:
        """From the looks alone, so that it shows just what the Layer has been told."""
        looks = self._looks
        _paint_flood(canvas, self._scenery.flood, [looks[at].flood_y for at in columns])
        for at in columns:
            if at in self._props and not looks[at].has_moved:
                y = looks[at].y - 0.4 * PROP_SIZE + 1
                canvas.stamp(_paint_prop, at * STEP, y, PROP_SIZE, PROP_SIZE, self._props[at])
        for block in dict.fromkeys(block for at in columns for block in looks[at].blocks):
            draw_block(canvas, block, self._scenery)
        _paint_earth(canvas, self._scenery, looks, columns)


class Look(NamedTuple):
    y: float
    is_scorched: bool
    has_moved: bool
    flood_y: int | None
    blocks: tuple[Block, ...]


def _looks(game: State, flood_y: int) -> list[Look]:
    ground = war_of(game).ground
    resting = [tuple(b for b in column if not b.falling) for column in game.blocks.columns] + [()]
    return [
        Look(
            y,
            scorched,
            abs(y - first) > 2,
            flood_y if y > flood_y else None,
            resting[at * STEP // BLOCK_WIDTH],
        )
        for at, (y, first, scorched) in enumerate(
            zip(ground.levels, ground.first_levels, ground.scorched, strict=True)
        )
    ]


def _props(ground: Ground, scenery: Scenery, flood_depth: int) -> dict[int, Callable[[Pen], None]]:
    """By column. They follow from the first landscape, so any view of the round has the same."""
    levels, props = ground.first_levels, {}
    rng = Rng.stream(round(1000 * levels[0]), "props")
    for start in range(0, WIDTH, PROP_PITCH):
        at, prop = (start + rng.between(10, PROP_PITCH - 14)) // STEP, rng.choice(scenery.props)
        slope = abs(levels[at + 2] - levels[at - 2]) / (4 * STEP)
        if 0.12 < slope < 0.8 and levels[at] < BEDROCK_Y - flood_depth:  # Tanks have the flats.
            props[at] = prop
    return props


def _paint_prop(pen: Pen, prop: Callable[[Pen], None]) -> None:
    prop(pen.zoomed(40))


def draw_block(canvas: Canvas, block: Block, scenery: Scenery) -> None:
    colour = scenery.stone
    if block.builder is not None:
        colour = mix(SEAT_COLOURS[block.builder], colour, 0.3)
    canvas.stamp(art.paint_block, *block.box.centre, BLOCK_WIDTH, BLOCK_HEIGHT, colour, True)


def _paint_flood(canvas: Canvas, colour: Colour, levels: list[int | None]) -> None:
    if (level := next(filter(None, levels), None)) is not None:
        for depth, light in FLOOD_BANDS:
            shade = mix(colour, WHITE if light > 0 else BLACK, abs(light))
            canvas.fill(canvas.bounds._replace(y=level + depth, height=FOOT_Y), shade)


def _paint_earth(canvas: Canvas, scenery: Scenery, looks: Sequence[Look], columns: range) -> None:
    """Each stratum is painted from its own top or the surface, whichever is lower."""
    bounds = canvas.bounds
    xs = [float(at * STEP) for at in columns]
    xs[0] = min(xs[0], bounds.x - 1) if columns[0] == 0 else xs[0]
    xs[-1] = max(xs[-1], bounds.right + 1) if columns[-1] == LAST else xs[-1]
    surface = [looks[at].y for at in columns]
    tops = [surface, *(line[columns.start : columns.stop] for line in _strata_lines())]
    feet = [*(max(top) for top in tops[1:]), FOOT_Y]
    for top, foot, colour in zip(tops, feet, scenery.strata, strict=True):
        if foot > min(surface):
            outline = list(zip(xs, map(max, top, surface), strict=True))
            canvas.skyline(outline, max(foot, *surface) + 3, colour)
    for at in columns:
        for y, size in _pebbles().get(at, ()):
            if y > looks[at].y + 4 * CRUST:
                canvas.stamp(_paint_pebble, at * STEP, y, size, size / 2)
    _paint_crust(canvas, scenery, [(x, looks[at]) for x, at in zip(xs, columns, strict=True)])


def _paint_crust(canvas: Canvas, scenery: Scenery, surface: list[tuple[float, Look]]) -> None:
    """Where the ground has been moved it is bare, and where it was blasted, black."""

    def colour_of(place: tuple[float, Look]) -> Colour:
        if place[1].is_scorched:
            return mix(scenery.strata[-1], BLACK, 0.55)
        return mix(scenery.strata[0], WHITE, 0.18) if place[1].has_moved else scenery.crust

    start = 0
    for colour, run in itertools.groupby(surface[1:], colour_of):
        stop = start + len(list(run))
        line = [(x, look.y) for x, look in surface[start : stop + 1]]
        if surface[stop][1].is_scorched:
            canvas.ribbon(line, 2.4 * CRUST, mix(colour, scenery.strata[2], 0.5))
        canvas.ribbon(line, CRUST, colour)
        start = stop


@functools.cache
def _strata_lines() -> list[list[float]]:
    return [
        [y + 6 * math.sin(at / 31 + y) + 2.5 * math.sin(at / 11 + 2 * y) for at in range(LAST + 1)]
        for y in STRATA_Y
    ]


@functools.cache
def _pebbles() -> dict[int, list[tuple[float, float]]]:
    rng, found = Rng.stream(0, "pebbles"), defaultdict(list)
    for _ in range(PEBBLES):
        found[rng.below(LAST)].append((rng.uniform(230, FOOT_Y - 4), rng.choice((4.0, 6.0, 9.0))))
    return found


def _paint_pebble(pen: Pen) -> None:
    pen.ellipse(0, 0, pen.width, pen.height, (*WHITE, 36))
