"""Drawing Run's bricks. A brick's material shows its strength, and its cracks show its hurt."""

from enum import Enum, auto
from math import ceil
from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels.level import EXPLOSIVE
from tricade.games.breakout.run.fixed import WORLD_COLOURS
from tricade.games.breakout.run.state import RunState, World
from tricade.games.breakout.run.worlds.painting import shade_from_above
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.view import art_bricks
from tricade.games.breakout.view.scenery import is_dark
from tricade.kit.window import INK, WHITE, Canvas, Colour, Pen, Point, Sprite, mix, theme

SIZE = (24, 12)
STEEL: Colour = (0x80, 0xA8, 0xE8)
OBSIDIAN: Colour = (0x44, 0x30, 0x78)
BOMB: Colour = (0xC8, 0x2C, 0x48)
STONE: Colour = (0x58, 0x60, 0x84)
STEEL_FROM, OBSIDIAN_FROM = 1.75, 2.9
"""How many times as tough as its stage's plain bricks a brick of each material is, at least."""
CRACKS: tuple[list[Point], ...] = (
    [(-3, -5.4), (-0.6, -2.2), (-3.4, 0.4), (-0.8, 2.6), (-2, 5.4)],
    [(-0.6, -2.2), (3.6, -1), (5.6, -3.4), (7.6, 0.8), (6.4, 5.4)],
    [(-3.4, 0.4), (-7, -1.2), (-8.6, 2), (-11.4, 1.2)],
)
FLICKERS, FLICKERS_A_SECOND = 3, 11
MAX_FLAMES = 48


class Material(Enum):
    """What a brick is drawn as being made of, which tells a player how tough it is."""

    PLAIN = auto()
    STEEL = auto()
    OBSIDIAN = auto()
    BOMB = auto()
    STONE = auto()


BrickAppearance = tuple[Material, Colour, int, bool]
"""A brick's material, its colour, its number of cracks, and whether it burns."""


class WallRenderer:
    """Draws the wall in one batch. It finds a row's sprites again only when the row has changed."""

    def __init__(self) -> None:
        self._key: object = None
        self._sprites: dict[BrickAppearance, Sprite] = {}
        self._rows: dict[int, tuple[object, list[tuple[Sprite, int]]]] = {}

    def draw(self, field: Canvas, game: RunState) -> None:
        wall, key = game.bricks, (field.graphics, field.scale, game.run.world.id, game.level)
        if key != self._key:
            self._key, self._sprites, self._rows = key, {}, {}
        fires: dict[int, list[int]] = {}
        for column, row in game.run.burning:
            fires.setdefault(row, []).append(column)
        batch = []
        for row in () if is_dark(game) else range(wall.rows_above, len(wall.grid)):
            state = wall.grid[row][:], fires.get(row)
            if row not in self._rows or self._rows[row][0] != state:
                bricks = [brick for brick in wall.grid[row] if brick]
                self._rows[row] = state, [self._placed(field, game, brick) for brick in bricks]
            x, y = field.to_pixels(wall.shifts.get(row, 0), wall.row_top(row))
            batch += [(sprite, (round(x) + at, round(y))) for sprite, at in self._rows[row][1]]
        field.picture.blend_all(batch)

    def _placed(self, field: Canvas, game: RunState, brick: Brick) -> tuple[Sprite, int]:
        """Return a brick's sprite, and its pixels from the start of its row."""
        look = appearance(game, brick)
        if look not in self._sprites:
            self._sprites[look] = field.sprite(paint, *SIZE, game.run.world, *look)
        return self._sprites[look], round(brick.cell[0] * SIZE[0] * field.scale)


def draw_movers(field: Canvas, game: RunState, seconds: float) -> None:
    world = game.run.world
    for brick in () if is_dark(game) else game.bricks.movers.values():
        if brick.role in (BrickRole.MENDER, BrickRole.WARDEN):
            world.draw_creature(field, brick, seconds)
        elif brick.role is BrickRole.GUARD:
            field.stamp(paint, *brick.box.centre, *SIZE, world, *appearance(game, brick))


def appearance(game: RunState, brick: Brick) -> BrickAppearance:
    strength = brick.whole / int(game.run.toughness)
    material, colour = Material.PLAIN, colour_of(game.run.world, brick.char)
    if brick.char == EXPLOSIVE:
        material = Material.BOMB
    elif not BRICKS[brick.char].needed:
        material = Material.STONE
    elif strength >= OBSIDIAN_FROM:
        material, colour = Material.OBSIDIAN, OBSIDIAN
    elif strength >= STEEL_FROM and brick.role is BrickRole.BRICK:
        material, colour = Material.STEEL, mix(STEEL, colour, 0.88)
    cracks = ceil(len(CRACKS) * (1 - brick.hits / max(brick.hits, brick.whole)))
    return material, colour, cracks, brick.cell in game.run.burning


def colour_of(world: World[Any], char: str) -> Colour:
    if char == EXPLOSIVE or not BRICKS[char].needed:
        return BOMB if char == EXPLOSIVE else STONE
    return STEEL if BRICKS[char].hits > 1 else world.palette[WORLD_COLOURS.find(char)]


def paint(
    pen: Pen, world: World[Any], material: Material, colour: Colour, cracks: int, is_alight: bool
) -> None:
    colour = mix(mix(colour, looks.FLAME, 0.7 * is_alight), INK, 0.07 * cracks)
    if material is Material.STONE:
        art_bricks.wall(pen, colour)
    elif material is Material.STEEL:
        _paint_steel(pen, colour)
    elif material is Material.OBSIDIAN:
        _paint_obsidian(pen, colour)
    else:
        world.paint_brick(pen, colour)
    if material is Material.BOMB:
        pen.polygon(looks.burst(0.2, 8, 4.4), theme.AMBER)
    for crack in CRACKS[:cracks]:
        pen.line([(x + 0.5, y) for x, y in crack], 0.6, mix(colour, WHITE, 0.5))
        pen.line(crack, 0.9, looks.GOLD if material is Material.OBSIDIAN else INK)


def _paint_steel(pen: Pen, colour: Colour) -> None:
    pen.rect(-11.6, -5.6, 23.2, 11.2, colour, 0.8)
    shade_from_above(pen, mix(colour, INK, 0.4))
    pen.rect(-9, -3.8, 18, 7.6, colour, 0.6)
    for x in (-5, 1.5):
        pen.polygon([(x, 3.8), (x + 3, -3.8), (x + 5, -3.8), (x + 2, 3.8)], mix(colour, WHITE, 0.5))


def _paint_obsidian(pen: Pen, colour: Colour) -> None:
    pen.rect(-11.6, -5.6, 23.2, 11.2, (0xD8, 0xA8, 0x48), 1.5)
    pen.rect(-10.6, -4.6, 21.2, 9.2, colour, 0.8)
    pen.polygon([(-10.6, -4.6), (10.6, -4.6), (5, 0), (-5, 0)], mix(colour, theme.VIOLET, 0.45))
    pen.polygon([(-10.6, 4.6), (10.6, 4.6), (5, 0), (-5, 0)], mix(colour, INK, 0.55))


def draw_fires(field: Canvas, game: RunState, seconds: float) -> None:
    """Draw flames on the bricks that caught fire last. The other burning bricks only glow."""
    cells = list(game.run.burning)[-MAX_FLAMES:]
    bricks = [brick for brick in map(game.bricks.at, cells) if brick]
    is_hot = game.run.powers.fire_damage > game.rules.powers.fire_damage
    for start in range(FLICKERS if bricks else 0):
        flicker = (start + int(FLICKERS_A_SECOND * seconds)) % FLICKERS
        sprite = field.sprite(_paint_flames, 24, 17, flicker, is_hot)
        centres = [it.box.centre for it in bricks if sum(it.cell) % FLICKERS == start]
        field.put_many(sprite, [(x, y - 6) for x, y in centres])


def _paint_flames(pen: Pen, flicker: int, is_hot: bool) -> None:
    """Paint pointed tongues, one layer inside another, on a brick's upper half."""
    colour = (0xA8, 0x60, 0xFF) if is_hot else (0xFF, 0x50, 0x28)
    for heat, size in ((0, 1), (0.5, 0.68), (0.9, 0.38)):
        edge: list[Point] = []
        for tongue in range(4):
            x, height = 5.4 * tongue - 8.1, (13, 7, 10)[(tongue + flicker) % FLICKERS]
            lean = 1.2 * ((tongue + flicker) % FLICKERS - 1)
            edge += [(x - 2.7 * size, 5 - 4 * size), (x + lean, 5 - height * size)]
        outline = [(-10, 5), *edge, (8.1 + 2.7 * size, 5 - 4 * size), (10, 5)]
        pen.polygon(outline, mix(colour, (0xFF, 0xF0, 0x80), heat))
