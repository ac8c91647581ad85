"""Saving some seconds of a replay as a GIF, a little in each frame."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.backend import AFTERGLOW_SECONDS, CLIP_SECONDS, CLIP_WIDTH, GifRecorder
from tricade.arcade.scene import Scene
from tricade.arcade.widgets.dialogs import DIMMED, MIDDLE
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.geometry import Box
from tricade.core.playback import Playback, ReplayDiverged
from tricade.core.replay import Replay
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.presenter import view_spec
from tricade.session.seeking import SeekCache
from tricade.storage import files, replays

WORK_SECONDS_PER_FRAME = 0.05
TICKS_PER_CLOCK_READ = 50
SEEKING_SHARE, FILMING_SHARE = 0.1, 0.8
"""Of the progress bar. The rest is for writing the file."""


def clip_button(app: App, save: Callable[[], None]) -> list[MenuItem]:
    """None, on a back end that cannot film."""
    return [MenuItem("Save clip", save, hotkey="C", pad_key="LEFTSHOULDER")] if app.new_film else []


class GifExportScene(Scene):
    """The clip ends at a tick, or is the start of the game if that tick comes too early."""

    overlay = True
    animating = True

    def __init__(
        self, app: App, replay: Replay, end_tick: int, known: SeekCache | None = None
    ) -> None:
        """`known` has copies of the match at some moments, to spare it the way there."""
        self.app = app
        self._share = 0.0
        self._playback = playback = Playback(replay)
        rate, length = playback.match.game.tick_rate, replay.header.ticks
        last = length / rate + AFTERGLOW_SECONDS
        end = last if end_tick >= length else min(last, max(end_tick / rate, CLIP_SECONDS))
        self._seconds = min(end, CLIP_SECONDS)
        self._start_tick = round((end - self._seconds) * rate)
        if known:
            playback.match = known.before(self._start_tick).copy()
        self._work = self._progress()
        self._said: str | None = None

    def on_action(self, action: str, repeats: int) -> None:
        if action == "back" and self._share < SEEKING_SHARE + FILMING_SHARE:
            self.app.pop()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "down" and pointer.right:
            self.on_action("back", 0)

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORK_SECONDS_PER_FRAME
        try:
            for self._share in self._work:  # noqa: B020
                if time.perf_counter() > deadline:
                    break
        except ReplayDiverged as problem:
            self._said = f"No clip was saved, for this replay does not verify: {problem}"
        if self._said:
            self.app.notify(self._said)
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIMMED)
        widgets.panel(canvas, Box(MIDDLE - 290, 270, 580, 180))
        canvas.text("Saving a clip", MIDDLE, 316, 28, theme.TEXT, "centre", "bold")
        colour = view_spec(self._playback.match.spec).colour
        widgets.bar(canvas, Box(MIDDLE - 240, 354, 480, 12), self._share, colour)
        widgets.hints(canvas, [(self.app.keys("back"), "Cancel")], MIDDLE, 410, "centre")

    def _progress(self) -> Iterator[float]:
        playback = self._playback
        while playback.match.ticks < self._start_tick:
            playback.run_to(min(self._start_tick, playback.match.ticks + TICKS_PER_CLOCK_READ))
            yield SEEKING_SHARE * playback.match.ticks / self._start_tick
        assert self.app.new_film, "no button leads here without one"
        film = self.app.new_film(playback, self._seconds, CLIP_WIDTH)
        for share in film.shoot():
            yield SEEKING_SHARE + FILMING_SHARE * share
        self.app.worker.add(lambda: self._write(film))

    def _write(self, film: GifRecorder) -> None:
        header = self._playback.replay.header
        name = replays.new_name(header.game, header.mode, header.info.started)
        path = self.app.store.folder / "clips" / Path(name).with_suffix(".gif")
        try:
            files.write_atomically(path, film.gif())
            self._said = f"Saved the clip as {path}"
        except OSError as error:
            self._said = f"Cannot save the clip: {error.strerror}."
