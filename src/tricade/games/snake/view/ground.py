"""The background, painted once: the board, dark or in a world's look, and its surroundings."""

import functools
import itertools
import math
import zlib

from tricade.games.snake.levels import maze
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.looks import VARIANTS, Painter, World, centre
from tricade.games.snake.state import State
from tricade.games.snake.view.yard import YARD
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Box, Rng, maths
from tricade.kit.window import (
    BLACK,
    ERASE,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    backdrop,
    mix,
    paint_disc,
    paint_zoomed,
    star,
    theme,
)

SQUARES: tuple[Colour, Colour] = ((0x16, 0x1B, 0x39), (0x11, 0x15, 0x2D))
ICE: tuple[Colour, Colour] = ((0xE8, 0xFA, 0xFF), (0x8C, 0xCB, 0xEA))
DEEP_ICE: tuple[Colour, Colour] = (ICE[0], (0x2F, 0x92, 0xD0))
ISLAND: Colour = (0xA9, 0xBE, 0xDE)
ISLAND_SIDE: Colour = (0x22, 0x4A, 0x80)
STONE: Colour = (0x45, 0x4E, 0x8F)
WALL_SHADOW = (0, 0, 0, 60)
SKY_BANDS = 90
SCENERY_SIZES = (64, 88, 120)
SCENERY_PITCH = 62
CELLS_PER_SPECK = 7
PARTICLES = 24
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))

Joins = tuple[bool, ...]
"""Whether a cell joins a like neighbour above, below, to the left and to the right."""


def world_of(game: State) -> World | None:
    """Return a board's look. An open one for one or two snakes is the yard, if it has no world."""
    is_plain = len(game.snakes) <= 2 and not game.board.maze
    return next((world for world in WORLDS if world.id == game.world), YARD if is_plain else None)


def fitted(canvas: Canvas, board: Board, space: Box, is_turned: bool = False) -> tuple[Canvas, Box]:
    """Return the largest field centred in a space, and its box. Its cells are whole pixels."""
    across, down = (board.height, board.width) if is_turned else (board.width, board.height)
    side = max(1, int(min(space.width / across, space.height / down) * canvas.scale))
    x, y = canvas.to_pixels(*space.centre)
    left = math.floor(x - side * across / 2 + 0.3)  # At 0.5, rounding errors would decide.
    top = math.floor(y - side * down / 2 + 0.3)
    cell, field = side / canvas.scale, canvas.placed(side, left, top)
    box = Box(*canvas.to_units(left, top), cell * across, cell * down)
    return field.turned(board.height) if is_turned else field, box


def paint_screen(
    canvas: Canvas, board: Board, world: World | None, space: Box, is_turned: bool
) -> None:
    field, box = fitted(canvas, board, space, is_turned)
    if world:
        _paint_surroundings(canvas, world, box, canvas.screen.pick(1, 0.6))
    else:
        backdrop(canvas)
    width = canvas.screen.pick(10, 5) if world else 4
    _paint_frame(canvas, field, board, world.frame if world else STONE, width)
    paint_board(field, board, world)


def cropped_space(board: Board, box: Box, focus: Point) -> Box:
    """Return a space in which the board covers a box, with a point of it near the box's middle."""
    cell = math.ceil(max(box.width / board.width, box.height / board.height)) + 1
    width, height = cell * board.width, cell * board.height
    # A cell is rounded down to whole pixels, so each side keeps half a unit a cell in hand.
    spare_x, spare_y = width - board.width - box.width, height - board.height - box.height
    x = box.centre[0] + maths.clamp(width / 2 - cell * focus[0], -spare_x / 2, spare_x / 2)
    y = box.centre[1] + maths.clamp(height / 2 - cell * focus[1], -spare_y / 2, spare_y / 2)
    return Box(x - width / 2, y - height / 2, width, height).grown(0.01)


def paint_card(canvas: Canvas, board: Board, world: World | None, space: Box) -> None:
    """Paint what lies round the board on a card."""
    if world:
        box = fitted(canvas, board, space)[1]
        _paint_surroundings(canvas, world, box, 0.6 if space.height > 200 else 0)
        canvas.box(box.grown(3), world.frame, 3)
    else:
        canvas.fill(canvas.bounds, theme.WELL)


def draw_particles(canvas: Canvas, world: World, board: Box, clock: float) -> None:
    """Draw a world's drifting particles, round the board and never on it."""
    (dx, dy), (width, height, _), near = world.particle_velocity, canvas.screen, board.grown(14)
    places = [
        (
            (x * width + dx * pace * clock + 8 * math.sin(clock + 9 * y)) % width,
            (y * height + dy * pace * clock) % height,
        )
        for x, y, pace in _drifters()
    ]
    speck = canvas.sprite(paint_disc, 4, 4, (*world.particle_colour, 150))
    canvas.put_many(speck, [place for place in places if not near.contains(*place)])


@functools.cache
def _drifters() -> list[tuple[float, float, float]]:
    """Return where each drifting particle starts, as shares of the screen, and its pace."""
    rng = Rng(0)
    return [(rng.random(), rng.random(), rng.uniform(0.6, 1.3)) for _ in range(PARTICLES)]


def _paint_surroundings(canvas: Canvas, world: World, board: Box, zoom: float) -> None:
    whole, rng, pitch = canvas.bounds, Rng(1), SCENERY_PITCH * zoom
    bands = SKY_BANDS if zoom else 1
    for band in range(bands):
        strip = whole._replace(y=whole.y + whole.height * band / bands, height=whole.height / bands)
        canvas.fill(strip, mix(*world.sky, band / bands))
    for row in range(math.ceil(whole.height / pitch) + 1 if zoom else 0):
        for column in range(math.ceil(whole.width / pitch) + 1):
            x = whole.x + (column + rng.uniform(-0.5, 0.5)) * pitch
            y = whole.y + (row + rng.uniform(-0.5, 0.5)) * pitch
            size, variant = zoom * rng.choice(SCENERY_SIZES), rng.below(VARIANTS)
            if rng.chance(0.62) and not board.contains(x, y):
                _stamp(canvas, world.paint_scenery, x, y, size, variant)


def _paint_frame(canvas: Canvas, field: Canvas, board: Board, colour: Colour, width: float) -> None:
    """Paint the board's edge: a solid line if it kills, and dotted if it wraps."""
    frame = canvas.box_from(field, Box(0, 0, board.width, board.height)).grown(width)
    out, dot = (units * canvas.scale / field.scale for units in (width, min(width / 2, 3)))
    if not board.wrap:
        canvas.box(frame._replace(y=frame.y + width // 2), BLACK, 1.5 * width, opacity=0.3)
        canvas.box(frame, colour, 1.5 * width)
        return
    for column in range(board.width):
        if (column, 0) in board.floor:
            for y in (-out, board.height + out):
                field.circle(column + 0.5, y, dot, colour)
    for row in range(board.height):
        if (0, row) in board.floor:
            for x in (-out, board.width + out):
                field.circle(x, row + 0.5, dot, colour)


def paint_board(field: Canvas, board: Board, world: World | None) -> None:
    field = field.clipped(Box(0, 0, board.width, board.height))
    squares = world.squares if world else SQUARES
    for y in range(board.height):
        for x in range(board.width):
            field.fill(Box(x, y, 1, 1), squares[(x + y) % 2])
            noise = _cell_hash((x, y))
            if world and noise % CELLS_PER_SPECK == 0:
                across, down = x + 0.3 + noise % 5 / 10, y + 0.3 + noise % 9 / 20
                _stamp(field, world.paint_speck, across, down, 1, noise)
    _paint_ice(field, board)
    if world and board.maze:
        _paint_walls(field, board.maze, world)
        return
    for cell in board.walls:
        field.tile(_paint_plain_wall, *centre(cell), 1, *_joins(cell, board.walls))


def _paint_ice(field: Canvas, board: Board) -> None:
    """Paint ice as patches on the floor or, where it is most of the board, round snowy islands."""
    land = board.floor - board.ice
    if len(land) >= len(board.ice):
        _paint_patch(field, board.ice, ICE)
        shaded = board.ice
    else:  # Bare floor would look like holes in it.
        every_cell = frozenset(
            itertools.product(range(-1, board.width + 1), range(-1, board.height + 1))
        )
        _paint_patch(field, every_cell, DEEP_ICE)
        for x, y in land:
            field.tile(_paint_block, x + 0.5, y + 0.64, 1, ISLAND_SIDE, *_joins((x, y), land))
        for cell in land:
            field.tile(_paint_block, *centre(cell), 1, ISLAND, *_joins(cell, land))
        shaded = board.floor
    shade_squares(field, shaded)


def shade_squares(field: Canvas, cells: frozenset[Cell]) -> None:
    """Darken every other one of some cells, so that they can be counted."""
    sprite = field.sprite(_paint_block, 1, 1, (*theme.INK, 24), *[False] * 4)
    field.put_many(sprite, [centre(cell) for cell in cells if sum(cell) % 2])


def _paint_walls(field: Canvas, drawing: maze.Maze, world: World) -> None:
    walls = drawing.find(maze.WALL)
    joined = frozenset(walls)
    pool = frozenset(drawing.find(maze.POOL))
    _paint_patch(field, pool, world.pool)
    for x, y in pool:  # Lily pads go where four cells meet, well away from the rim.
        if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= pool and (2 * x + 3 * y) % 5 == 0:
            field.stamp(_paint_lily_pad, x + 1, y + 1, 0.7, 0.7, *world.lily_pad)
    for x, y in walls:
        if (x, y + 1) not in joined:
            field.tile(_paint_block, x + 0.5, y + 0.66, 1, WALL_SHADOW, *_joins((x, y), joined))
    for cell in walls:
        field.tile(_paint_block, *centre(cell), 1, world.wall_base, *_joins(cell, joined))
        _stamp(field, world.paint_wall, *centre(cell), 1, _cell_hash(cell))
    for x, y in drawing.find(maze.PROP):  # Without a wall's base, a prop would look like a pickup.
        field.stamp(_paint_block, x + 0.5, y + 0.5, 1, 1, world.wall_base, *[False] * 4)
        _stamp(field, world.paint_prop, x + 0.5, y + 0.45, 1.15, _cell_hash((x, y)))


def _paint_patch(field: Canvas, cells: frozenset[Cell], colours: tuple[Colour, Colour]) -> None:
    """Paint a set of cells as a pool or as ice."""
    for x, y in cells:
        inner = [(dx, dy) for dx, dy in CORNERS if {(x + dx, y), (x, y + dy)} <= cells]
        notches = tuple((dx, dy) for dx, dy in inner if (x + dx, y + dy) not in cells)
        shape = (_joins((x, y), cells), notches, _cell_hash((x, y)) % 3)
        field.tile(_paint_water, x + 0.5, y + 0.5, 1, colours, *shape)


def _paint_water(
    pen: Pen, colours: tuple[Colour, Colour], joins: Joins, notches: tuple[Cell, ...], variant: int
) -> None:
    rim, water = colours
    pen.rect(*_joined_square(joins, 0.5), rim, 0.4)
    pen.rect(*_joined_square(joins, 0.39), water, 0.3)
    for dx, dy in notches:
        pen.circle(dx / 2, dy / 2, 0.11, rim)
    shine = mix(water, WHITE, 0.4)
    if colours in (ICE, DEEP_ICE) and variant:
        pen.line([(-0.2, 0.1), (0.1, -0.2)], 0.05, shine)
        pen.line([(0, 0.2), (0.2 - 0.08 * variant, 0.08 * variant)], 0.04, shine)
    elif colours not in (ICE, DEEP_ICE) and not variant:
        pen.line([(-0.2, -0.05), (0.12, -0.05)], 0.05, shine)
        pen.line([(0.02, 0.12), (0.22, 0.12)], 0.04, shine)


def _paint_lily_pad(pen: Pen, pad: Colour, flower: Colour) -> None:
    pen.circle(0, 0, 0.33, pad)
    pen.polygon([(0, 0), (0.4, 0.08), (0.32, 0.26)], ERASE)
    pen.polygon(star(5, 0.17, 0.09), flower)


def _paint_plain_wall(pen: Pen, *joins: bool) -> None:
    x, y, width, height = _joined_square(joins, 0.5)
    pen.rect(x, y, width, height, mix(STONE, theme.INK, 0.45), 0.24)
    pen.rect(x, y, width, height - 0.12, mix(STONE, WHITE, 0.2), 0.24)
    pen.rect(x, y + 0.06, width, height - 0.18, STONE, 0.24)
    pen.rect(-0.2, -0.22, 0.4, 0.4, mix(STONE, theme.INK, 0.13), 0.1)


def _paint_block(pen: Pen, colour: Colour, *joins: bool) -> None:
    pen.rect(*_joined_square(joins, 0.5), colour, 0.22)


def _joined_square(joins: Joins, half: float) -> Box:
    """Return a cell's square, extended past each side that joins a neighbour."""
    up, down, left, right = (1 if is_joined else half for is_joined in joins)
    return Box(-left, -up, left + right, up + down)


def _joins(cell: Cell, cells: frozenset[Cell]) -> Joins:
    return tuple(beside(cell, way) in cells for way in Direction)


def _cell_hash(cell: Cell) -> int:
    """Return a number that looks random, and is always the same for a cell."""
    return zlib.crc32(b"%d, %d" % cell) >> 3


def _stamp(canvas: Canvas, painter: Painter, x: float, y: float, size: float, variant: int) -> None:
    """Draw a variant of one of a world's pictures, centred on (x, y)."""
    canvas.stamp(paint_zoomed, x, y, size, size, 1, painter, variant % VARIANTS)
