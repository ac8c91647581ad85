"""The page as the arcade's window. `page/screen.js` and `page/typing.js` do the work."""

from collections.abc import Callable

from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Point
from tricade.draw.screen import Screen
from tricade.web.bridge import JsBridge
from tricade.web.graphics import BrowserGraphics, BrowserSurface


class BrowserWindow:
    frame_rate = 60

    def __init__(self, bridge: JsBridge) -> None:
        self.fullscreen = False
        self.on_copied: Callable[[bool], None] = lambda has_worked: None
        self._bridge = bridge
        self._graphics = BrowserGraphics(bridge)
        self.resize(theme.WIDTH, theme.HEIGHT, 1)

    def resize(self, width: int, height: int, pixels_per_point: float) -> None:
        self._surface = BrowserSurface(self._graphics, None, (width, height))
        self._screen = Screen.of_window(width / pixels_per_point, height / pixels_per_point)

    def canvas(self) -> Canvas:
        return Canvas.fit(self._surface, self._screen)

    def show(self) -> None:
        """Do nothing: the browser shows its canvas by itself."""

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self.fullscreen:
            self.fullscreen = wanted
            self._bridge.call("setFullscreen", wanted)

    def hold_pointer(self, at: Point | None) -> None:
        """Hide or show the pointer. A page that locked it would lose Esc, which pauses."""
        self._bridge.call_if_changed("hidePointer", at is not None)

    def set_text_input(self, at: Point | None) -> None:
        self._bridge.call_if_changed("setTextInput", at and self.canvas().to_pixels(*at))

    def keep_awake(self, wanted: bool) -> None:
        self._bridge.call_if_changed("setWakeLock", wanted)

    def copy_text(self, text: str, then: Callable[[bool], None]) -> None:
        self.on_copied = then
        self._bridge.call("copyText", text)

    def set_depth(self, depth: int) -> None:
        self._bridge.call("setDepth", depth)

    def close(self) -> None:
        """Do nothing: only the player can close the tab."""
