"""Short messages that float over any scene, one at a time."""

from collections import deque

from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas

MIN_SECONDS = 2.5
CHARACTERS_READ_PER_SECOND = 22
MAX_WAITING = 12
MAX_WIDTH = 1000
TEXT_SIZE = 17


class NoticeQueue:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MAX_WAITING)
        self.showing = ""
        self._seconds_left = 0.0

    def add(self, message: str) -> None:
        if message != self.showing and message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float) -> bool:
        """Move on to the next message when that is due, and return whether the display changed."""
        self._seconds_left -= seconds
        if self._seconds_left > 0 or not (self.showing or self.waiting):
            return False
        self.showing = self.waiting.popleft() if self.waiting else ""
        reading = len(self.showing) / CHARACTERS_READ_PER_SECOND
        self._seconds_left = max(MIN_SECONDS, reading) if self.showing else 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if not (lines := widgets.wrapped(canvas, self.showing, MAX_WIDTH, TEXT_SIZE)):
            return
        width = min(MAX_WIDTH, max(canvas.text_width(line, TEXT_SIZE) for line in lines)) + 48
        height = len(lines) * TEXT_SIZE * widgets.LINE_SPACING + 22
        x = theme.WIDTH / 2
        widgets.panel(canvas, Box(x - width / 2, 14, width, height), theme.AMBER)
        widgets.paragraph(canvas, self.showing, x, 37, MAX_WIDTH, TEXT_SIZE, theme.TEXT, "centre")
