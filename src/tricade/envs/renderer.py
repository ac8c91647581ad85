"""Rendering an environment with the game's own view, into arrays or in a window."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tricade.core.game import Event
from tricade.core.match import Match
from tricade.desktop.graphics import new_canvas, rgb_bytes
from tricade.desktop.viewer_window import ViewerWindow
from tricade.draw.presenter import draw_view, silent_context, view_spec
from tricade.session.clock import ROUNDING_SLACK

ARRAY_SIZE = (640, 360)
FRAME_RATE = 60


class EnvRenderer:
    def __init__(self, in_window: bool, list_fps: int = 0) -> None:
        self.match: Match | None = None
        self._window = ViewerWindow() if in_window else None
        self._canvas = new_canvas(ARRAY_SIZE)
        self._unshown_seconds = 0.0
        self._frame_rate = FRAME_RATE if in_window else list_fps
        self._frames: list[NDArray[np.uint8]] = []
        """The frames since the last `render`, in the render mode `rgb_array_list`."""

    def attach(self, match: Match, players: Sequence[str]) -> None:
        self.match = match
        self._view = view_spec(match.spec).view(match.game, silent_context(match, players))
        self._view.before_tick()
        self._frames = [self._draw_array(1)] if self._frame_rate and not self._window else []

    def before_tick(self) -> None:
        self._view.before_tick()

    def after_tick(self, events: list[Event]) -> None:
        """Draw the frames that fall in this tick. A window waits, so as to play at real speed."""
        assert self.match, "attach comes first"
        self._view.after_tick(events)
        tick_seconds = 1 / self.match.game.tick_rate
        if not self._frame_rate:
            self._view.update(tick_seconds)
            return
        self._unshown_seconds += tick_seconds
        while self._unshown_seconds >= 1 / self._frame_rate - ROUNDING_SLACK:
            self._unshown_seconds -= 1 / self._frame_rate
            self._view.update(1 / self._frame_rate)
            fraction = min(1, 1 - self._unshown_seconds / tick_seconds)
            if self._window:
                self._show(self._window, fraction)
                self._window.clock.tick(FRAME_RATE)
            else:
                self._frames.append(self._draw_array(fraction))

    def render(self) -> NDArray[np.uint8] | list[NDArray[np.uint8]] | None:
        if self._window:
            self._show(self._window, 1)
            return None
        frames, self._frames = self._frames, []
        return frames if self._frame_rate else self._draw_array(1)

    def close(self) -> None:
        if self._window:
            self._window.close()

    def _draw_array(self, fraction: float) -> NDArray[np.uint8]:
        draw_view(self._view, self._canvas, fraction)
        return np.ndarray((*reversed(ARRAY_SIZE), 3), np.uint8, bytearray(rgb_bytes(self._canvas)))

    def _show(self, window: ViewerWindow, fraction: float) -> None:
        if window.was_closed():
            raise SystemExit("the environment's window was closed")
        draw_view(self._view, window.canvas(), fraction)
        window.show()
