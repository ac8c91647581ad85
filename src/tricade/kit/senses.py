"""The names for a game's `senses.py`: a learning agent's observations and actions. Needs numpy."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tricade.core.geometry import Box

__all__ = ["Buttons", "Picture", "Senses"]

PICTURE_SIDE = 84
"""The side of a pixel observation, in pixels. Networks made for Atari games expect 84."""


class Picture:
    """A small grey image of the field. Positions are in the game's units; a shade is 0 to 255."""

    def __init__(self) -> None:
        self.pixels = np.zeros((PICTURE_SIDE, PICTURE_SIDE, 1), np.uint8)
        self._x_scale = self._y_scale = 1.0
        self._mirror_width: float | None = None
        self._scenery = self.pixels.copy()
        self._scenery_key: object = None

    def begin(self, width: float, height: float, *, mirrored: bool = False) -> None:
        """Start a black picture of a field of this size. It is stretched to fill the square."""
        self._x_scale, self._y_scale = PICTURE_SIDE / width, PICTURE_SIDE / height
        self._mirror_width = width if mirrored else None
        self.pixels.fill(0)

    def scenery(self, key: object, paint: Callable[["Picture", Any], None], game: Any) -> None:
        """Call `paint(picture, game)`, or reuse what it painted if `key` has not changed since."""
        if key is None or key != self._scenery_key:
            paint(self, game)
            self._scenery[:], self._scenery_key = self.pixels, key
        else:
            self.pixels[:] = self._scenery

    def box(self, box: Box, shade: int) -> None:
        """Fill a box with a shade. Even the smallest box covers a pixel."""
        x, y, width, height = box
        if self._mirror_width is not None:
            x = self._mirror_width - x - width
        left, top = round(x * self._x_scale), round(y * self._y_scale)
        right = max(round((x + width) * self._x_scale), left + 1, 0)
        bottom = max(round((y + height) * self._y_scale), top + 1, 0)
        self.pixels[max(top, 0) : bottom, max(left, 0) : right] = shade

    def dot(self, x: float, y: float, radius: float, shade: int) -> None:
        """Draw a ball, which at this resolution is a square."""
        self.box(Box(x - radius, y - radius, 2 * radius, 2 * radius), shade)


@dataclass(frozen=True)
class Buttons:
    """A discrete action space: each action is an index into `commands`."""

    commands: Sequence[Any]
    keys: Mapping[str, int]
    """The action of each key, for a person: a letter, a digit, `up`, `down`, `left` or `right`."""
    per_second: float | None = None
    """The agent's decisions per second of game time. None means whenever its command is needed."""


@dataclass(frozen=True)
class ContinuousActions:
    """A continuous action space: each action is a few numbers from -1 to 1, for a whole turn."""

    count: Callable[[Any], int]
    """Return how many numbers an action has under some rules."""
    commands: Callable[[Any, int, list[float]], list[Any]]
    """Return the commands, one for each tick that needs one, for `(game, seat, numbers)`."""
    keys: Mapping[str, Sequence[float]]


def _unchanged(rules: Any) -> Any:
    return rules


def _nothing(rules: Any) -> str:
    return ""


@dataclass(frozen=True, kw_only=True)
class Senses:
    """A game's observations, actions and rewards, which its module `senses` exports as `SENSES`.

    Define the functions at the top level of a module, so that an environment can be pickled.
    """

    actions: Buttons | ContinuousActions
    observe: Callable[..., Any]
    """A function `observe(game, seat)` that returns the observation: always equally many numbers.

    For speed it can be a class whose instances are such functions, and each update one array.
    """
    limit: float = 1
    """The largest absolute value of any number in an observation."""
    merit: Callable[[Any, int], float]
    """A function `merit(game, seat)` of how well a seat is doing. Its change is the reward."""
    paint: Callable[[Picture, Any, int], None] | None = None
    """A function `paint(picture, game, seat)` that draws the observation of `obs_type="pixels"`."""
    lives: Callable[[Any, int], int] | None = None
    """A function that counts a seat's lives. A seat with none is out, though others may play on."""
    opponent: str | None = "best"
    """The name of the default bot in the other seats, or None if the game has only one seat."""
    max_steps: int = 10_000
    modes: tuple[str, ...] | None = None
    """The names of the modes that an environment can play, or None for all of them."""

    cannot_show: Callable[[Any], str] = _nothing
    """Return what some rules have that the observation or the actions lack, such as a new piece."""
    fixed_rules: Callable[[Any], Any] = _unchanged
    """Return the rules with their original content, so that no new piece changes the task."""
    solo_rules: Callable[[Any], Any] = _unchanged
    """Return the rules for a single agent in seat 0 among bots."""
    hurry: Any = None
    """The command that ends the turn of an opponent who takes too long."""
    render_fps: Callable[[Any], int] | None = None
    """Return the steps per second under some rules, where `actions` does not give that rate."""
