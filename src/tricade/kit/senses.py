"""The names for writing a game's `senses.py`: what a learner sees and does. They need numpy."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tricade.core.geometry import Box

__all__ = ["Buttons", "Picture", "Senses"]

PICTURE_SIDE = 84
"""Pixels, as the networks that were made for Atari games expect."""


class Picture:
    """A small grey picture of the field. Places are in the game's units; a shade is 0 to 255."""

    def __init__(self) -> None:
        self.pixels = np.zeros((PICTURE_SIDE, PICTURE_SIDE, 1), np.uint8)
        self._across = self._down = 1.0
        self._mirror: float | None = None
        self._scenery = self.pixels.copy()
        self._scenery_key: object = None

    def begin(self, width: float, height: float, *, mirrored: bool = False) -> None:
        """Start a black picture of a field of this size. It is stretched to fill the square."""
        self._across, self._down = PICTURE_SIDE / width, PICTURE_SIDE / height
        self._mirror = width if mirrored else None
        self.pixels.fill(0)

    def scenery(self, key: object, paint: Callable[["Picture", Any], None], game: Any) -> None:
        """Call `paint(picture, game)`, or reuse what it painted if `key` has not changed since."""
        if key is None or key != self._scenery_key:
            paint(self, game)
            self._scenery[:], self._scenery_key = self.pixels, key
        else:
            self.pixels[:] = self._scenery

    def box(self, box: Box, shade: int) -> None:
        """However small it is, it covers a pixel."""
        x, y, width, height = box
        if self._mirror is not None:
            x = self._mirror - x - width
        left, top = round(x * self._across), round(y * self._down)
        right = max(round((x + width) * self._across), left + 1, 0)
        bottom = max(round((y + height) * self._down), top + 1, 0)
        self.pixels[max(top, 0) : bottom, max(left, 0) : right] = shade

    def dot(self, x: float, y: float, radius: float, shade: int) -> None:
        """A ball: at this size, a square."""
        self.box(Box(x - radius, y - radius, 2 * radius, 2 * radius), shade)


@dataclass(frozen=True)
class Buttons:
    """Actions that are whole numbers: each is a place in `commands`."""

    commands: Sequence[Any]
    keys: Mapping[str, int]
    """For a person: a letter, a digit, or `up`, `down`, `left` or `right`, and its action."""
    per_second: float | None = None
    """How often the learner chooses. By default, whenever the game needs its command."""


@dataclass(frozen=True)
class ContinuousActions:
    """Actions that are a few numbers from -1 to 1, and stand for a whole turn."""

    count: Callable[[Any], int]
    """How many, under these rules."""
    commands: Callable[[Any, int, list[float]], list[Any]]
    """`commands(game, seat, numbers)` has one for each tick of the turn that needs one."""
    keys: Mapping[str, Sequence[float]]


def _unchanged(rules: Any) -> Any:
    return rules


@dataclass(frozen=True, kw_only=True)
class Senses:
    """All that an environment knows of a game, whose module `senses` exports one as `SENSES`.

    Its functions are defined at the top level of a module, so that an environment can be pickled.
    """

    actions: Buttons | ContinuousActions
    observe: Callable[..., Any]
    """`observe(game, seat)` gives numbers, always equally many.

    To be quicker, it can be a class whose objects are called so: each brings one array up to date.
    """
    limit: float = 1
    """No number of an observation lies further from 0."""
    merit: Callable[[Any, int], float]
    """`merit(game, seat)`. A reward is the change in this."""
    paint: Callable[[Picture, Any, int], None] | None = None
    """`paint(picture, game, seat)` is the observation with `obs_type="pixels"`."""
    lives: Callable[[Any, int], int] | None = None
    """`lives(game, seat)`. A seat with none is out, though others may play on."""
    opponent: str | None = "best"
    """The bot in the other seats, unless another is named. None if there never are any."""
    max_steps: int = 10_000
    modes: tuple[str, ...] | None = None
    """Those that these senses can make sense of, if not all."""

    fixed_rules: Callable[[Any], Any] = _unchanged
    """The rules with the content that they first had, so that no new piece changes the task."""
    solo_rules: Callable[[Any], Any] = _unchanged
    """The rules for a learner in seat 0 among bots."""
    hurry: Any = None
    """The command that ends the turn of an opponent who dawdles."""
    render_fps: Callable[[Any], int] | None = None
    """Steps in a second under these rules, if `actions` does not tell."""
