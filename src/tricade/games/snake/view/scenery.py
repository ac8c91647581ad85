"""What stands still for a while: the twists' things, and the middle of every snake.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

from collections.abc import Callable, Sequence
from typing import Any

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state import State
from tricade.games.snake.state.looks import centre
from tricade.games.snake.state.things import Thing, Threat
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body, cell_sprite
from tricade.kit import Box
from tricade.kit.window import WHITE, Canvas, Pen, Tiles, turned

CELL = Box(0, 0, 1, 1)
GHOST_OPACITY = 0.45

Picture = tuple[Callable[..., None], tuple[Any, ...], bool]
"""A painter, its details, and whether it is only a warning."""


class Things:
    def __init__(self) -> None:
        self._seen: tuple[dict[Cell, Thing], dict[Cell, Threat]] = ({}, {})
        self._looks: dict[Cell, tuple[Picture, ...]] = {}

    def looks(self, game: State) -> dict[Cell, tuple[Picture, ...]]:
        if self._seen != (game.things, game.warnings):
            self._seen = game.things.copy(), game.warnings.copy()
            pictures = {thing: _picture(game, thing, False) for thing in set(game.things.values())}
            self._looks = {cell: pictures[thing] for cell, thing in game.things.items()}
            for cell, threat in game.warnings.items():
                self._looks[cell] = self._looks.get(cell, ()) + _picture(game, threat.thing, True)
        return self._looks


def tiles(field: Canvas, game: State, things: Things, bodies: Sequence[Body]) -> list[Tiles]:
    for body in bodies:
        body.prepare(game)
    snakes = [Tiles(field, CELL, body.middle, _paint_segment) for body in bodies]
    return [Tiles(field, CELL, things.looks(game), _paint_things), *snakes]


def _picture(game: State, thing: Thing, is_warning: bool) -> tuple[Picture, ...]:
    twist = game.twist(thing.twist)
    if twist and twist.paint_thing:
        return ((_zoomed, (twist.paint_thing, thing.kind, thing.number), is_warning),)
    return ((twist.paint, (), is_warning),) if twist else ()


def _zoomed(pen: Pen, painter: Callable[[Pen, str, int], None], kind: str, number: int) -> None:
    painter(pen.zoomed(24), kind, number)


def _paint_things(field: Canvas, cell: Cell, pictures: Any) -> None:
    for painter, details, is_warning in pictures:
        size, opacity = (0.72, GHOST_OPACITY) if is_warning else (1, 1)
        field.stamp(painter, *centre(cell), size, size, *details, opacity=opacity)
        if is_warning:
            field.stamp(_paint_dashes, *centre(cell), 1, 1)


def _paint_dashes(pen: Pen) -> None:
    """It shows round a body that lies on the cell."""
    for quarter in range(0, 360, 90):
        pen.line(turned([(-0.46, -0.3), (-0.46, -0.46), (-0.3, -0.46)], quarter), 0.06, WHITE)
        pen.line(turned([(-0.09, -0.46), (0.09, -0.46)], quarter), 0.06, WHITE)


def _paint_segment(field: Canvas, cell: Cell, looks: Any) -> None:
    for bend, skin in looks:
        field.put(cell_sprite(field, art.paint_body, 1, bend, skin), *centre(cell))
