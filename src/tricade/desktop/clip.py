"""Part of a replay as a GIF, drawn without a window."""

import io
import math
from collections.abc import Callable, Iterator

from PIL import Image

from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.desktop.graphics import new_canvas, rgb_bytes
from tricade.draw.stage import Stage, silent_context

FRAME_RATE = 25
"""A GIF counts in hundredths of a second, so the rate must divide 100."""
PALETTE_SAMPLES = 8
COLOURS = 255
"""One is left over, for Pillow to mark the pixels that have not changed."""


def gif(playback: Playback, seconds: float, width: int, progress: Callable[[float], None]) -> bytes:
    """The next seconds of a playback. One palette serves all frames, so still areas are free."""
    size = (width, width * 9 // 16)
    count = max(1, round(seconds * FRAME_RATE))
    start = playback.match

    samples = list(_frames(playback, start, size, count, math.ceil(count / PALETTE_SAMPLES)))
    sheet = Image.new("RGB", (size[0], size[1] * len(samples)))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, size[1] * place))
    palette = sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2000)

    def reduced() -> Iterator[Image.Image]:
        for done, frame in enumerate(_frames(playback, start, size, count, 1), 1):
            yield frame.quantize(palette=palette, dither=Image.Dither.NONE)
            progress(done / count)

    frames, file = reduced(), io.BytesIO()
    next(frames).save(
        file, "GIF", save_all=True, append_images=frames, duration=1000 // FRAME_RATE, loop=0
    )
    return file.getvalue()


def _frames(
    playback: Playback, start: Match, size: tuple[int, int], count: int, every: int
) -> Iterator[Image.Image]:
    playback.match = start.copy()
    header = playback.replay.header
    context = silent_context(playback.match, header.occasion.players)
    stage = Stage(playback.match, context, playback.step)
    stage.last_tick = header.ticks
    canvas = new_canvas(size)
    for frame in range(count):
        stage.advance(1 / FRAME_RATE)
        if frame % every == 0:
            stage.draw(canvas)
            yield Image.frombytes("RGB", size, rgb_bytes(canvas))
