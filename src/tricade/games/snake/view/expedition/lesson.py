"""The dots that show a newcomer the coil to make."""

import itertools

from tricade.games.snake.bots.loops import Ring
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.looks import centre
from tricade.games.snake.view.loop_preview import GOLD
from tricade.kit.window import Canvas

MAX_CELLS = 16


def ring_for(game: ExpeditionState, last: Ring | None) -> Ring | None:
    """Return a ring that the snake is long enough to close. The last stays while it has prey."""
    prey, length = [cells[0] for cells in game.targets()], min(MAX_CELLS, game.snake.length)
    if last and last.length <= length and any(map(last.holds, prey)):
        return last
    down = length // 4
    across = length // 2 - down
    rings = dict.fromkeys(
        Ring(x - dx, y - dy, x - dx + across, y - dy + down)
        for (x, y), dx, dy in itertools.product(prey, range(1, across), range(1, down))
    )

    def merit(ring: Ring) -> tuple[int, float]:
        """Prefer more prey, and then prey near the middle, which will be slower to leave."""
        held = list(filter(ring.holds, prey))
        middle_x, middle_y = ring.left + across / 2, ring.top + down / 2
        return len(held), -sum(abs(x - middle_x) + abs(y - middle_y) for x, y in held)

    on_floor = [ring for ring in rings if game.board.floor.issuperset(ring.cells())]
    return max(on_floor, key=merit, default=None)


def draw(field: Canvas, ring: Ring, clock: float) -> None:
    """Draw dots on a ring's cells. A swelling runs round them."""
    cells = ring.cells()
    for dot in range(len(cells)):
        cell = cells[(dot + int(6 * clock)) % len(cells)]
        field.circle(*centre(cell), 0.1 + 0.008 * dot, GOLD)
