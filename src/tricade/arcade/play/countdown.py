"""The "3, 2, 1" before a game's first tick, and after a pause."""

import math

from tricade.draw import theme, widgets
from tricade.draw.audio import Audio
from tricade.draw.canvas import Canvas


class Countdown:
    def __init__(self, audio: Audio, colour: theme.Colour) -> None:
        self.left = 0.0
        """The counts still to go, with a fraction. At 0 there is no countdown."""
        self._audio, self._colour = audio, colour

    def set(self, left: float) -> None:
        """Set the counts still to go, with a sound whenever the number on show changes."""
        before, self.left = self.left, max(0.0, left)
        if math.ceil(self.left) != math.ceil(before):
            self._audio.play("count" if self.left else "go")

    def draw(self, canvas: Canvas) -> None:
        if number := math.ceil(self.left):
            x, y = canvas.screen.width / 2, canvas.screen.height / 4  # High up, clear of the start.
            share_left = round((self.left - number + 1) * 24) / 24
            side = canvas.screen.pick(104, 64)
            canvas.stamp(widgets.paint_dial, x, y, side, side, share_left, self._colour)
            widgets.outlined(canvas, str(number), x, y, 0.54 * side, theme.TEXT)
