"""Draw every level of a set on one picture: `python tools/level_sheet.py sheet.png [FILE]`."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

import pygame

from tricade.core.geometry import Box
from tricade.desktop.graphics import PygameSurface
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.reader import built_in_levels, read_set
from tricade.games.breakout.view.art import draw_level

ACROSS = 6
GRID_SIZE = (308, 198)
TILE_SIZE = (330, 250)


def draw_sheet(levels: Sequence[Level]) -> pygame.Surface:
    width, height = TILE_SIZE
    sheet = pygame.Surface((ACROSS * width, math.ceil(len(levels) / ACROSS) * height), 0, 32)
    sheet.fill(theme.INK)
    canvas = Canvas(PygameSurface(sheet), 1, 0, 0)
    for index, level in enumerate(levels):
        row, column = divmod(index, ACROSS)
        grid = Box(column * width + 11, row * height + 40, *GRID_SIZE)
        canvas.text(f"{index + 1}  {level.title}", grid.x, grid.y - 20, max_width=grid.width)
        canvas.box(grid.grown(5), theme.WELL, 8, theme.LINE)
        draw_level(canvas, grid, level)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path)
    parser.add_argument("file", type=Path, nargs="?", help="a level set (default: the campaign)")
    args = parser.parse_args()
    levels = read_set(args.file).levels if args.file else built_in_levels("Campaign")
    pygame.image.save(draw_sheet(levels), args.picture)


if __name__ == "__main__":
    main()
