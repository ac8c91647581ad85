"""Watching many replays, one after another."""

from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.replays.viewer import PICTURE, ReplayViewerScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.errors import BadInput
from tricade.core.playback import Playback, ReplayDiverged
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.storage import replays

LINGER_SECONDS = 1.5


def play_all(app: App, paths: Sequence[Path]) -> None:
    if first := _first_good(app, paths, range(len(paths))):
        app.push(first)


def _first_good(app: App, paths: Sequence[Path], places: range) -> "ReplayPlaylistScene | None":
    for place in places:
        try:
            return ReplayPlaylistScene(
                app, Playback(replays.load(paths[place], app.games)), paths, place
            )
        except (BadInput, ReplayDiverged) as problem:
            app.notify(str(problem))
    return None


class ReplayPlaylistScene(ReplayViewerScene):
    def __init__(self, app: App, playback: Playback, paths: Sequence[Path], place: int) -> None:
        self._paths, self._place = paths, place
        self._lingering: float | None = None
        super().__init__(app, playback)

    @property
    def animating(self) -> bool:
        return super().animating or self._lingering is not None

    def buttons(self) -> Sequence[MenuItem]:
        toggle, _, speed, *_, back = super().buttons()
        return [
            toggle,
            speed,
            MenuItem("Previous", self._previous),
            MenuItem("Next", self._next),
            back,
        ]

    def update(self, seconds: float) -> None:
        was_playing = self.playing
        super().update(seconds)
        if self.playing or self.position < self.presenter.last_tick:
            self._lingering = None
        elif was_playing:
            self._lingering = 0.0
        elif self._lingering is not None:
            self._lingering += seconds
            if self._lingering > LINGER_SECONDS:
                self._next()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x = PICTURE.x / 2
        canvas.text(f"{self._place + 1:,}", x, 40, 30, align="centre", weight="bold")
        canvas.text(f"of {len(self._paths):,}", x, 70, 16, theme.DIM, "centre")

    def _next(self) -> None:
        self._go_to(range(self._place + 1, len(self._paths)))

    def _previous(self) -> None:
        self._go_to(range(self._place - 1, -1, -1))

    def _go_to(self, places: range) -> None:
        self._lingering = None
        if other := _first_good(self.app, self._paths, places):
            other.speed = self.speed
            other.menu.focus = self.menu.focus
            self.app.replace(other)
