"""Records part of a replay as a GIF, drawn without a window."""

import io
import math
from collections.abc import Iterator

from PIL import Image

from tricade.core.playback import Playback
from tricade.desktop.graphics import new_canvas, rgb_bytes
from tricade.draw.presenter import MatchPresenter, silent_context

FRAME_RATE = 25
"""The frames in a second. A GIF counts in hundredths of a second, so this must divide 100."""
PALETTE_SAMPLES = 8
COLOURS = 255
"""The size of the palette. One colour is left over, for Pillow to mark unchanged pixels."""


class PillowGifRecorder:
    """Records the next seconds of a playback. Frames share one palette, so still areas are free."""

    def __init__(self, playback: Playback, seconds: float, width: int) -> None:
        self._size = (width, width * 9 // 16)
        self._count = max(1, round(seconds * FRAME_RATE))
        self._playback = playback
        self._start = playback.match
        self._frames: list[Image.Image] = []

    def record(self) -> Iterator[float]:
        (width, height), samples = self._size, []
        for sample in self._draw_frames(math.ceil(self._count / PALETTE_SAMPLES)):
            samples.append(sample)
            yield 0.0
        sheet = Image.new("RGB", (width, height * len(samples)))
        for place, sample in enumerate(samples):
            sheet.paste(sample, (0, height * place))
        palette = sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2000)
        for frame in self._draw_frames(1):
            self._frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            yield len(self._frames) / self._count

    def gif(self) -> bytes:
        (first, *rest), file = self._frames, io.BytesIO()
        first.save(
            file, "GIF", save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0
        )
        return file.getvalue()

    def _draw_frames(self, every: int) -> Iterator[Image.Image]:
        playback, header = self._playback, self._playback.replay.header
        playback.match = self._start.copy()
        context = silent_context(playback.match, header.info.players)
        context.name_seats(header.info.names)
        context.in_challenge = bool(header.info.challenge)
        presenter = MatchPresenter(playback.match, context, playback.step)
        presenter.last_tick = header.ticks
        canvas = new_canvas(self._size)
        for frame in range(self._count):
            presenter.advance(1 / FRAME_RATE)
            if frame % every == 0:
                presenter.draw(canvas)
                yield Image.frombytes("RGB", self._size, rgb_bytes(canvas))
