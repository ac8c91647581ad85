"""What stands still for a while: the twists' things, and the middle of every snake.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Thing, Threat
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body, cell_sprite
from tricade.kit import Box
from tricade.kit.window import WHITE, Canvas, Pen, Tiles, turned

CELL = Box(0, 0, 1, 1)
GHOST_OPACITY = 0.45


class Picture(NamedTuple):
    painter: Callable[..., None]
    details: tuple[Any, ...]
    is_warning: bool


Looks = dict[Cell, tuple[Any, ...]]
"""What lies on each cell, lowest first: pictures, and segments of snakes."""


class Scenery:
    def __init__(self) -> None:
        self._seen: tuple[dict[Cell, Thing], dict[Cell, Threat]] = ({}, {})
        self._things: Looks = {}
        self._parts: list[Looks] = []
        self._looks: Looks = {}

    def tiles(self, field: Canvas, game: State, bodies: Sequence[Body]) -> list[Tiles]:
        """All in one, since a cell that changes is painted again from every set of tiles."""
        for body in bodies:
            body.prepare(game)
        parts: list[Looks] = [self._of_things(game), *(body.middle for body in bodies)]
        if len(parts) != len(self._parts) or any(map(operator.is_not, parts, self._parts)):
            self._parts, self._looks = parts, {}
            for part in parts:
                shared = {
                    cell: self._looks[cell] + part[cell] for cell in part.keys() & self._looks
                }
                self._looks |= part | shared
        return [Tiles(field, CELL, self._looks, _paint_cell)]

    def _of_things(self, game: State) -> Looks:
        if self._seen != (game.things, game.warnings):
            self._seen = game.things.copy(), game.warnings.copy()
            pictures = {thing: _picture(game, thing, False) for thing in set(game.things.values())}
            self._things = {cell: pictures[thing] for cell, thing in game.things.items()}
            for cell, threat in game.warnings.items():
                self._things[cell] = self._things.get(cell, ()) + _picture(game, threat.thing, True)
        return self._things


def _picture(game: State, thing: Thing, is_warning: bool) -> tuple[Picture, ...]:
    twist = game.twist(thing.twist)
    if twist and twist.paint_thing:
        return (Picture(_zoomed, (twist.paint_thing, thing.kind, thing.number), is_warning),)
    return (Picture(twist.paint, (), is_warning),) if twist else ()


def _zoomed(pen: Pen, painter: Callable[[Pen, str, int], None], kind: str, number: int) -> None:
    painter(pen.zoomed(24), kind, number)


def _paint_cell(field: Canvas, cell: Cell, looks: tuple[Any, ...]) -> None:
    for look in looks:
        if isinstance(look, Picture):
            _paint_picture(field, cell, *look)
        else:
            field.put(cell_sprite(field, art.paint_body, 1, *look), *centre(cell))


def _paint_picture(
    field: Canvas,
    cell: Cell,
    painter: Callable[..., None],
    details: tuple[Any, ...],
    is_warning: bool,
) -> None:
    size, opacity = (0.72, GHOST_OPACITY) if is_warning else (1, 1)
    field.stamp(painter, *centre(cell), size, size, *details, opacity=opacity)
    if is_warning:
        field.stamp(_paint_dashes, *centre(cell), 1, 1)


def _paint_dashes(pen: Pen) -> None:
    """It shows round a body that lies on the cell."""
    for quarter in range(0, 360, 90):
        pen.line(turned([(-0.46, -0.3), (-0.46, -0.46), (-0.3, -0.46)], quarter), 0.06, WHITE)
        pen.line(turned([(-0.09, -0.46), (0.09, -0.46)], quarter), 0.06, WHITE)
