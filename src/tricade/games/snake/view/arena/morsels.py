"""Drawing the arena's food. A morsel glows in the colour of the snake that dropped it."""

import math
from collections import defaultdict
from collections.abc import Sequence

from tricade.games.snake.arena.step import DROPPED_BY, FADES_AT
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.state import State
from tricade.games.snake.state.things import WORTH
from tricade.games.snake.view import art
from tricade.games.snake.view.actors import POP_SECONDS, AnimatedApples
from tricade.kit.window import INK, WHITE, Canvas, Colour, Pen, Point, mix, star

MAX_SHOWN_WORTH, FADE_SECONDS = 5, 2.5


class AnimatedMorsels(AnimatedApples):
    def draw(self, field: Canvas, game: State, cells: Sequence[Cell]) -> None:
        """Draw the morsels in batches, since a feast has dozens, and then the apples."""
        colours = {
            it.start_index: art.skin_of(game, seat).colour for seat, it in enumerate(game.snakes)
        }
        batches, apples = defaultdict[tuple[Colour, float], list[Point]](list), []
        for cell in cells:
            tags = game.tags.get(cell, {})
            if DROPPED_BY not in tags:
                apples.append(cell)
                continue
            swell = min(3, math.ceil(3 * min(1, self.ages.get(cell, 1)) / POP_SECONDS) or 1) / 3
            swell = min(
                swell, math.ceil(3 * (tags[FADES_AT] - game.tick) / game.ticks(FADE_SECONDS)) / 3
            )
            size = max(swell, 1 / 3) * (1.15 + 0.17 * min(tags[WORTH], MAX_SHOWN_WORTH))
            batches[colours[tags[DROPPED_BY]], size].append(centre(cell))
        for (colour, size), places in batches.items():
            field.put_many(field.sprite(paint_morsel, size, size, colour), places)
        super().draw(field, game, apples)


def paint_morsel(pen: Pen, colour: Colour) -> None:
    pen = pen.zoomed(24)
    for radius in range(12, 6, -1):
        pen.circle(0, 0, radius, (*mix(colour, WHITE, 0.3), 16 * (13 - radius)))
    pen.circle(0, 0, 6.4, mix(colour, INK, 0.5))
    pen.circle(0, -0.2, 5.6, colour)
    pen.polygon(star(4, 4.8, 1.6), WHITE)
