"""Short messages that float over any scene, one at a time."""

from collections import deque

from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.hud import Hud, HudRegion
from tricade.draw.parts import Column, Part, common
from tricade.draw.screen import Screen

MIN_SECONDS = 2.5
CHARACTERS_READ_PER_SECOND = 22
MAX_WAITING = 12


class NoticeQueue:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=MAX_WAITING)
        self.showing = ""
        self._seconds_left = 0.0
        self._hud = Hud()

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

    def draw(self, canvas: Canvas, area: Box) -> None:
        self._hud.draw(canvas, [HudRegion(area, _at_the_bottom, self.showing)])


def _at_the_bottom(screen: Screen, message: str) -> Part | None:
    return Column(common.note(screen, message, theme.AMBER), align=1) if message else None
