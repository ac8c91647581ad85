"""Lava and molten metal, which are painted once, with the ground."""

import itertools

from tricade.games.snake.levels.grid import OFFSET, Cell
from tricade.games.snake.levels.maze import POOL
from tricade.games.snake.looks import centre
from tricade.games.snake.state import State
from tricade.games.snake.twists.lava import MOLTEN
from tricade.games.snake.view.ground import shade_squares
from tricade.games.snake.worlds.forge import FORGE
from tricade.kit import Box, Rng
from tricade.kit.window import BLACK, Canvas, Colour, add_light, mix, theme

CRUST: Colour = (0x2E, 0x12, 0x10)
CORE: Colour = (0x7A, 0x6A, 0x04)
"""The light that is added to molten rock to make it yellow."""
ROCKS_A_SIDE = 4


def paint(field: Canvas, game: State, lava: frozenset[Cell]) -> None:
    """Paint some cells as lava, and make the Forge's pools glow."""
    board, rng = game.board, Rng(0)
    field = field.clipped(Box(0, 0, board.width, board.height))
    pools = board.maze.find(POOL) if board.maze and game.world == FORGE.id else ()
    cells = sorted(lava)
    add_light(field, map(centre, [*cells, *pools]), 2, mix(BLACK, MOLTEN, 0.2))
    for x, y in cells:
        field.fill(Box(x, y, 1, 1), mix(MOLTEN, CRUST, 0.25))
    shade_squares(field, lava)
    for x, y in (*cells, *pools):
        place = x + rng.uniform(0.3, 0.7), y + rng.uniform(0.3, 0.7)
        add_light(field, [place], rng.choice((1.1, 1.4)), mix(BLACK, CORE, 0.3))
    for x, y in cells:  # It is hottest where four cells meet, away from the shore.
        if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= lava:
            add_light(field, [(x + 1, y + 1)], rng.choice((1.2, 1.6)), mix(BLACK, CORE, 0.6))
    _paint_crust(field, lava, rng)


def _paint_crust(field: Canvas, lava: frozenset[Cell], rng: Rng) -> None:
    """Paint uneven rocks along the shore, each with a hot edge on the lava's side."""
    rocks = []
    for (x, y), (dx, dy) in itertools.product(sorted(lava), OFFSET.values()):
        for step in range(ROCKS_A_SIDE) if (x + dx, y + dy) not in lava else ():
            along, out = (step + rng.random()) / ROCKS_A_SIDE - 0.5, rng.uniform(0.44, 0.52)
            place = x + 0.5 + out * dx + along * dy, y + 0.5 + out * dy + along * dx
            rocks.append((*place, rng.choice((0.13, 0.17, 0.24)), dx, dy))
    for across, down, radius, dx, dy in rocks:
        field.circle(across - 0.05 * dx, down - 0.05 * dy, radius, mix(MOLTEN, theme.AMBER, 0.6))
    for across, down, radius, _, _ in rocks:
        field.circle(across, down, radius, mix(CRUST, MOLTEN, rng.choice((0, 0.06, 0.14))))
