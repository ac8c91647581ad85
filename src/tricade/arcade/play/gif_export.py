"""The dialog that saves some seconds of a replay as a GIF, a little in each frame."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.backend import CLIP_SECONDS, CLIP_TAIL_SECONDS, CLIP_WIDTH, GifRecorder
from tricade.arcade.widgets.dialogs import ProgressDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.core.playback import Playback, ReplayDiverged
from tricade.core.replay import Replay
from tricade.draw.presenter import view_spec
from tricade.session.seeking import SeekCache
from tricade.storage import files, replays

WORK_SECONDS_PER_FRAME = 0.05
TICKS_PER_CLOCK_READ = 50
SEEKING_SHARE, RECORDING_SHARE = 0.1, 0.8
"""The fractions of the progress bar for seeking and recording. The rest is for writing."""


def clip_button(app: App, save: Callable[[], None]) -> list[MenuItem]:
    """Return a list of the "Save clip" button, or an empty one if the back end makes no GIFs."""
    button = MenuItem("Save clip", save, hotkey="C", pad_key="LEFTSHOULDER")
    return [button] if app.backend.new_gif_recorder else []


class GifExportScene(ProgressDialog):
    heading = "Saving a clip"

    def __init__(
        self, app: App, replay: Replay, end_tick: int, cache: SeekCache | None = None
    ) -> None:
        """Save the seconds before `end_tick`, or the game's first ones if that comes too early."""
        super().__init__(app, view_spec(replay.spec).colour)
        self._playback = playback = Playback(replay)
        rate, length = playback.match.game.tick_rate, replay.header.ticks
        last = length / rate + CLIP_TAIL_SECONDS
        end = last if end_tick >= length else min(last, max(end_tick / rate, CLIP_SECONDS))
        self._seconds = min(end, CLIP_SECONDS)
        self._start_tick = round((end - self._seconds) * rate)
        if cache:  # A stored copy of the match saves replaying from the start.
            playback.match = cache.before(self._start_tick).copy()
        self._work = self._export()
        self._message: str | None = None

    def back(self) -> None:
        if self.share < SEEKING_SHARE + RECORDING_SHARE:
            super().back()

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORK_SECONDS_PER_FRAME
        try:
            for self.share in self._work:  # noqa: B020
                if time.perf_counter() > deadline:
                    break
        except ReplayDiverged as problem:
            self._message = f"No clip was saved, for this replay does not verify: {problem}"
        if self._message:
            self.app.notify(self._message)
            self.app.pop()

    def _export(self) -> Iterator[float]:
        playback = self._playback
        while playback.match.ticks < self._start_tick:
            playback.run_to(min(self._start_tick, playback.match.ticks + TICKS_PER_CLOCK_READ))
            yield SEEKING_SHARE * playback.match.ticks / self._start_tick
        assert self.app.backend.new_gif_recorder, "no button leads here without one"
        recorder = self.app.backend.new_gif_recorder(playback, self._seconds, CLIP_WIDTH)
        for share in recorder.record():
            yield SEEKING_SHARE + RECORDING_SHARE * share
        self.app.backend.worker.add(lambda: self._write(recorder))

    def _write(self, recorder: GifRecorder) -> None:
        header = self._playback.replay.header
        name = replays.new_name(header.game, header.mode, header.info.started)
        path = self.app.store.folder / "clips" / Path(name).with_suffix(".gif")
        try:
            files.write_atomically(path, recorder.gif())
            self._message = f"Saved the clip as {path}"
        except OSError as error:
            self._message = f"Cannot save the clip: {error.strerror}."
