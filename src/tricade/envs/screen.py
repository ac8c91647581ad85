"""An environment's picture, drawn by the game's own view: into an array, or in a window."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tricade.ui  # noqa: F401 (first, to keep pygame's greeting out of the user's output)

# isort: split
import pygame

from tricade.core.game import Event
from tricade.core.match import Match
from tricade.ui.canvas import Canvas
from tricade.ui.stage import ROUNDING_SLACK, silent_context, view_spec
from tricade.ui.window import MIN_SIZE, first_size

ARRAY_SIZE = (640, 360)
FRAME_RATE = 60
FRAME_SECONDS = 1 / FRAME_RATE


class Screen:
    def __init__(self, in_window: bool) -> None:
        self.match: Match | None = None
        self._window = _open_window() if in_window else None
        self._surface = pygame.Surface(ARRAY_SIZE, 0, 32)
        self._clock = pygame.Clock()
        self._unshown_seconds = 0.0

    def watch(self, match: Match, players: Sequence[str]) -> None:
        self.match = match
        self._view = view_spec(match.spec).view(match.game, silent_context(match, players))
        self._view.before_tick()

    def step(self, commands: Mapping[int, Any]) -> list[Event]:
        """Play a tick. In a window it takes as long as it would for a person."""
        assert self.match, "watch comes first"
        self._view.before_tick()
        events = self.match.step(commands)
        self._view.after_tick(events)
        tick_seconds = 1 / self.match.game.tick_rate
        if self._window is None:
            self._view.update(tick_seconds)
            return events
        self._unshown_seconds += tick_seconds
        while self._unshown_seconds >= FRAME_SECONDS - ROUNDING_SLACK:
            self._unshown_seconds -= FRAME_SECONDS
            self._view.update(FRAME_SECONDS)
            self._show(self._window, min(1, 1 - self._unshown_seconds / tick_seconds))
            self._clock.tick(FRAME_RATE)
        return events

    def render(self) -> NDArray[np.uint8] | None:
        if self._window:
            self._show(self._window, 1)
            return None
        self._view.draw(Canvas.fit(self._surface), 1)
        pixels = bytearray(pygame.image.tobytes(self._surface, "RGB"))
        return np.ndarray((*reversed(ARRAY_SIZE), 3), np.uint8, pixels)

    def close(self) -> None:
        if self._window:
            self._window.destroy()

    def _show(self, window: pygame.Window, fraction: float) -> None:
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get()):
            raise SystemExit("the environment's window was closed")
        self._view.draw(Canvas.fit(window.get_surface()), fraction)
        window.flip()


def _open_window() -> pygame.Window:
    """Not the arcade's Window, which refuses to open unseen: `check_env` must run on a server."""
    pygame.display.init()
    size = first_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Tricade", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = MIN_SIZE
    return window
