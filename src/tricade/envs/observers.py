"""Observers, which turn what a game's `senses` report into numpy arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricade.core.errors import BadInput
from tricade.kit.senses import Picture

Observation = NDArray[Any]
Observer = Callable[[Any, int], Observation]
"""A function of a game and a seat. It may reuse its array, so a learner must get a copy."""


class VectorObserver:
    """An observer that clips the numbers from a game's `observe` function to their limit."""

    def __init__(self, observe: Callable[[Any, int], Any], limit: float) -> None:
        self._observe, self._limit = observe, limit
        self._game: object = None
        self._shape: tuple[int, ...] = ()

    def __call__(self, game: Any, seat: int) -> Observation:
        array = np.array(self._observe(game, seat), np.float32, order="C")
        if game is self._game and array.shape != self._shape:
            raise BadInput(
                f"observe() gave the shape {self._shape} and then {array.shape}: it must not change"
            )
        self._game, self._shape = game, array.shape
        return array.clip(-self._limit, self._limit)


class PixelObserver:
    """An observer that returns the picture which a game's `paint` function draws."""

    def __init__(self, paint: Callable[[Picture, Any, int], None]) -> None:
        self._paint = paint
        self._game: object = None
        self._picture = Picture()

    def __call__(self, game: Any, seat: int) -> Observation:
        if game is not self._game:  # The scenery of another game must not be reused.
            self._game, self._picture = game, Picture()
        self._paint(self._picture, game, seat)
        return self._picture.pixels

    def __reduce__(self) -> tuple[object, ...]:
        """Start a copy with a new picture, since Ray hands arrays over read-only."""
        return PixelObserver, (self._paint,)
