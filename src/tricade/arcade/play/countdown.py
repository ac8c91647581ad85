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
            canvas.circle(x, y, 52, theme.PANEL, 0.9)
            canvas.stamp(widgets.paint_dial, x, y, 104, 104, share_left, self._colour)
            canvas.text(str(number), x, y, 56, align="centre", weight="extrabold")
