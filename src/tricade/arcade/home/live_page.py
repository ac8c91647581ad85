"""The base class of the pages on which bots play in small pictures, at little cost."""

from tricade.arcade.app import DUE_SHARE, App
from tricade.arcade.widgets.tile_scene import TileScene
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.layer import CachedLayer

REST_AFTER_SECONDS = 60


class LivePageScene(TileScene):
    """A page that is painted once, and has only its demos drawn in each frame, until it rests."""

    frame_rate = 30

    def __init__(self, app: App, colour: theme.Colour) -> None:
        super().__init__(app, colour)
        self._layer = CachedLayer()
        self._changes = 0
        self._seconds_due = 0.0

    @property
    def animating(self) -> bool:
        return self.app.devices.seconds_since_input < REST_AFTER_SECONDS

    def advance_demos(self, seconds: float) -> None:
        raise NotImplementedError

    def draw_demos(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        super().refresh()
        self._changes += 1

    def update(self, seconds: float) -> None:
        self._seconds_due += seconds * self.animating
        if self._seconds_due * self.frame_rate > DUE_SHARE:
            self.advance_demos(self._seconds_due)
            self._seconds_due = 0.0

    def draw(self, canvas: Canvas) -> None:
        keys = self.app.keys("confirm", "back", "switch")
        self._layer.draw(canvas, self._paint, (self._changes, self.focus, self.pane.offset, keys))
        self.draw_demos(canvas)

    def _paint(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        self.draw_parts(canvas)
