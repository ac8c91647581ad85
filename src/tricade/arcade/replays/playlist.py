"""The replay viewer for a list of replays, which plays one after another."""

from collections.abc import Sequence
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.replays.viewer import ReplayViewerScene, load_playback
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.playback import Playback

SECONDS_BETWEEN_REPLAYS = 1.5


def play_all(app: App, paths: Sequence[Path]) -> None:
    if first := _first_valid(app, paths, range(len(paths))):
        app.push(first)


def _first_valid(app: App, paths: Sequence[Path], places: range) -> "ReplayPlaylistScene | None":
    for place in places:
        if playback := load_playback(app, paths[place]):
            return ReplayPlaylistScene(app, playback, paths, place)
    return None


class ReplayPlaylistScene(ReplayViewerScene):
    def __init__(self, app: App, playback: Playback, paths: Sequence[Path], place: int) -> None:
        self._paths, self._place = paths, place
        self._seconds_ended: float | None = None
        super().__init__(app, playback)

    @property
    def animating(self) -> bool:
        return super().animating or self._seconds_ended is not None

    def buttons(self) -> Sequence[MenuItem]:
        toggle, _, speed, *_, back = super().buttons()
        previous = MenuItem("Previous", lambda: self._move(-1))
        return [toggle, speed, previous, MenuItem("Next", lambda: self._move(1)), back]

    def update(self, seconds: float) -> None:
        was_playing = self.playing
        super().update(seconds)
        if self.playing or self.position < self.presenter.last_tick:
            self._seconds_ended = None
        elif was_playing:
            self._seconds_ended = 0.0
        elif self._seconds_ended is not None:
            self._seconds_ended += seconds
            if self._seconds_ended > SECONDS_BETWEEN_REPLAYS:
                self._move(1)

    def status(self) -> str:
        return f"{self._place + 1:,} of {len(self._paths):,} · {super().status()}"

    def _move(self, step: int) -> None:
        self._seconds_ended = None
        places = range(self._place + step, len(self._paths) if step > 0 else -1, step)
        if other := _first_valid(self.app, self._paths, places):
            other.speed = self.speed
            other.menu.focus = self.menu.focus
            self.app.replace(other)
