"""The planes of `SnakeTwists-v0`. Each twist declares its own, and they are put together here."""

import functools
from operator import attrgetter
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.snake.levels.grid import OFFSET, Cell
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import FULL, Plane, countdown
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.twists import TWISTS

SIDE: Final = 12
SHOWN_TWISTS: Final = [
    "beams",
    "boost",
    "coil",
    "crates",
    "fog",
    "fuse",
    "hunger",
    "hunter",
    "ice",
    "in_order",
    "keys",
    "lava",
    "mirror",
    "plates",
    "poison",
    "remains",
    "ring",
    "rot",
    "runaway",
    "rush",
    "shed",
    "stones",
    "swap",
    "twins",
]
SNAKE_PLANES: Final = ["body", "head", "heading_x", "heading_y", "apples"]
PLANES: Final = SNAKE_PLANES + [it.name for name in SHOWN_TWISTS for it in TWISTS[name].planes]
DEPTH: Final = len(PLANES)
BODY: Final = 0
HEAD: Final = 1
HEADING_X: Final = 2
HEADING_Y: Final = 3
APPLES: Final = 4
IN_PLAY: Final = -25
"""The value in a twist's first plane wherever it has no mark, if the twist is in play."""
FIRST_PLANES: Final = [PLANES.index(TWISTS[name].planes[0].name) for name in SHOWN_TWISTS]
STARTS: Final[dict[Cell, int]] = {
    (x, y): (y * SIDE + x) * DEPTH for x in range(SIDE) for y in range(SIDE)
}
"""The place in the array's memory of each cell's first plane."""


class ShownPlane:
    """A plane of a twist in play, with its place among the planes."""

    def __init__(self, twist: Twist[Any], plane: Plane) -> None:
        self.twist_id: str = twist.id
        self.numbers, self.marks, self.kind = twist.numbers, plane.marks, plane.kind
        self.is_still, self.hides_the_rest = plane.is_still, plane.hides_the_rest
        self.place = PLANES.index(plane.name)


class TwistsObserver:
    """The observation of a lone snake's board: an array indexed [y, x, plane].

    What seldom changes is kept as a layer, which each observation copies and then draws on.
    """

    def __init__(self) -> None:
        self._bytes = bytearray(SIDE * SIDE * DEPTH)
        self._view = memoryview(self._bytes)
        self._array = np.frombuffer(self._bytes, np.int8).reshape(SIDE, SIDE, DEPTH)
        self._game: State | None = None
        self._ground = self._layer = b""
        self._things: dict[Cell, TwistObject] = {}
        self._moving: list[ShownPlane] = []
        self._of_things: list[ShownPlane] = []

    def __call__(self, game: State, seat: int) -> NDArray[np.int8]:
        if game is not self._game:
            self._begin(game)
        if game.things != self._things:
            self._draw_things(game)
        self._view[:] = self._layer
        for cell, warning in game.warnings.items():
            if cell not in game.things or game.things[cell].twist != warning.thing.twist:
                self._draw_thing(cell, warning.thing, countdown(game, warning.due))
        for cell in game.food:
            self._bytes[STARTS[cell] + APPLES] = FULL
        if game.snakes[seat].body:
            self._draw_snake(game, seat)
            self._draw_marks(game, self._moving)
        return self._array

    def _begin(self, game: State) -> None:
        planes = [ShownPlane(twist, plane) for twist in game.twists for plane in twist.planes]
        self._of_things = [it for it in planes if it.marks is None]
        moving = [it for it in planes if it.marks is not None and not it.is_still]
        self._moving = sorted(moving, key=attrgetter("hides_the_rest"))
        self._view[:] = _backgrounds(tuple([twist.id for twist in game.twists]))
        self._draw_marks(game, [it for it in planes if it.is_still])
        self._ground = self._layer = bytes(self._bytes)
        self._game, self._things = game, {}

    def _draw_things(self, game: State) -> None:
        self._view[:] = self._ground
        for cell, thing in game.things.items():
            self._draw_thing(cell, thing, FULL)
        self._layer, self._things = bytes(self._bytes), game.things.copy()

    def _draw_thing(self, cell: Cell, thing: TwistObject, value: int) -> None:
        for plane in self._of_things:
            if plane.twist_id == thing.twist and plane.kind in ("", thing.kind):
                self._bytes[STARTS[cell] + plane.place] = value

    def _draw_snake(self, game: State, seat: int) -> None:
        snake, values = game.snakes[seat], self._bytes
        moves_left = snake.length
        for cell in snake.body:
            values[STARTS[cell] + BODY] = min(moves_left, FULL)
            moves_left -= 1
        head, (across, down) = STARTS[snake.body[0]], OFFSET[snake.heading]
        values[head + HEAD] = FULL
        values[head + HEADING_X], values[head + HEADING_Y] = FULL * across & 255, FULL * down & 255

    def _draw_marks(self, game: State, planes: list[ShownPlane]) -> None:
        for plane in planes:
            assert plane.marks is not None
            for cell, value in plane.marks(game, plane.numbers).items():
                self._bytes[STARTS[cell] + plane.place] = value
            if plane.hides_the_rest:
                self._array *= self._array[:, :, plane.place, None] == FULL

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as a new observer, since a copied array would not share its view's memory."""
        return TwistsObserver, ()


@functools.lru_cache(maxsize=256)
def _backgrounds(twist_ids: tuple[str, ...]) -> bytes:
    cell = np.zeros(DEPTH, np.int8)
    cell[[FIRST_PLANES[SHOWN_TWISTS.index(name)] for name in twist_ids]] = IN_PLAY
    return cell.tobytes() * SIDE * SIDE
