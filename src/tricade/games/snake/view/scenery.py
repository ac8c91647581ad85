"""The cached tiles of what stands still for a while: twists' things, and each snake's middle.

A move changes a snake only at its ends. So a frame costs the same however long the snakes are.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre, paint_brackets
from tricade.games.snake.state import State
from tricade.games.snake.state.things import HazardWarning, TwistObject
from tricade.games.snake.twists.lava import is_lava
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake, cell_sprite
from tricade.kit import Box
from tricade.kit.window import CachedTiles, Canvas, Colour, Pen, paint_zoomed

CELL = Box(0, 0, 1, 1)
WARNING_OPACITY = 0.45


class ObjectSprite(NamedTuple):
    painter: Callable[..., None]
    details: tuple[Any, ...]
    dashes: Colour | None
    """The colour of a warning's dashes, or None for the thing itself."""


CellLayers = dict[Cell, tuple[Any, ...]]
"""The sprites of things and the snake segments on each cell, lowest first."""


class BoardTiles:
    def __init__(self) -> None:
        self._seen: tuple[dict[Cell, TwistObject], dict[Cell, HazardWarning]] = ({}, {})
        self._things: CellLayers = {}
        self._parts: list[CellLayers] = []
        self._layers: CellLayers = {}
        self.lava: frozenset[Cell] = frozenset()
        """The cells of lava. It glows beyond them, so it is painted with the ground."""

    def tiles(
        self, field: Canvas, game: State, bodies: Sequence[AnimatedSnake]
    ) -> list[CachedTiles]:
        """Return everything as one set of tiles, since a changed cell repaints from every set."""
        for body in bodies:
            body.prepare(game)
        parts: list[CellLayers] = [self._thing_layers(game), *(body.middle for body in bodies)]
        if len(parts) != len(self._parts) or any(map(operator.is_not, parts, self._parts)):
            self._parts, self._layers = parts, {}
            for part in parts:
                shared = part.keys() & self._layers
                self._layers |= part | {cell: self._layers[cell] + part[cell] for cell in shared}
        return [CachedTiles(field, CELL, self._layers, _paint_cell)]

    def _thing_layers(self, game: State) -> CellLayers:
        if self._seen != (game.things, game.warnings):
            self._seen = game.things.copy(), game.warnings.copy()
            sprites = {thing: _sprite(game, thing, False) for thing in set(game.things.values())}
            self.lava = frozenset(cell for cell in game.things if is_lava(game, cell))
            self._things = {
                cell: sprites[thing] for cell, thing in game.things.items() if cell not in self.lava
            }
            for cell, threat in game.warnings.items():
                self._things[cell] = self._things.get(cell, ()) + _sprite(game, threat.thing, True)
        return self._things


def _sprite(game: State, thing: TwistObject, is_warning: bool) -> tuple[ObjectSprite, ...]:
    twist = game.twist(thing.twist)
    if not twist:
        return ()
    dashes = twist.dash_colour if is_warning else None
    if twist.paint_thing:
        details = (24, twist.paint_thing, thing.kind, thing.number)
        return (ObjectSprite(paint_zoomed, details, dashes),)
    return (ObjectSprite(twist.paint, (), dashes),)


def _paint_cell(field: Canvas, cell: Cell, layers: tuple[Any, ...]) -> None:
    x, y = centre(cell)
    for layer in layers:
        if not isinstance(layer, ObjectSprite):
            field.put(cell_sprite(field, art.paint_body, 1, *layer), x, y)
        elif layer.dashes:
            field.stamp(layer.painter, x, y, 0.72, 0.72, *layer.details, opacity=WARNING_OPACITY)
            field.stamp(_paint_dashes, x, y, 1, 1, layer.dashes)
        else:
            field.stamp(layer.painter, x, y, 1, 1, *layer.details)


def _paint_dashes(pen: Pen, colour: Colour) -> None:
    """Paint a warning's dashed border, which shows even round a body on the cell."""
    paint_brackets(pen, 0.46, 0.3, 0.06, colour, dash=0.09)
