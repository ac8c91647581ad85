"""The operating system's window: opening it, its size, full screen and the pointer."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Callable

import pygame

from tricade.core.errors import BadInput
from tricade.desktop.dirty_rects import DirtyRects
from tricade.desktop.graphics import PygameSurface
from tricade.desktop.pen import PygamePen
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.screen import Screen

MIN_SIZE = (320, 180)
MAX_DESKTOP_SHARE = 0.9
"""The largest share of the desktop that the first window takes, which leaves space for its bars."""
DEFAULT_FRAME_RATE = 60
MIN_FRAME_RATE, MAX_FRAME_RATE = 30, 240
UNSCALED_DPI = 96
SDL_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "tricade",  # Without it, desktops call the window "__main__.py".
    "SDL_RENDER_VSYNC": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Stops Windows from stretching the picture.
    # Let an input method show its own list of words, and the word that is half typed.
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_INTERNAL_EDITING": "1",
}


class DesktopWindow:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_video()
        self.scaling = screen_scale()
        """The units of the window's size that make one point."""
        size = size or first_size(pygame.display.get_desktop_sizes()[0], self.scaling)
        self.native = pygame.Window("Tricade", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = MIN_SIZE
        self.native.set_icon(_icon())
        self.frame_rate = frame_rate(pygame.display.get_desktop_refresh_rates()[0])
        self.fullscreen = False
        self.pointer_held = False
        self.dirty = DirtyRects()
        self.set_text_input(None)  # SDL starts with text input on.

    def canvas(self) -> Canvas:
        screen = Screen.of_window(*(side / self.scaling for side in self.native.size))
        return Canvas.fit(PygameSurface(self.native.get_surface(), self.dirty), screen)

    def show(self) -> None:
        self.native.flip()

    def pointer_space(self) -> Canvas:
        """Return a canvas for mapping the mouse, which moves in points rather than in pixels."""
        canvas = self.canvas()
        points = self.native.size[0] / max(1, canvas.size[0])
        return canvas.placed(canvas.scale * points, canvas.left * points, canvas.top * points)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            self.native.set_windowed()
        self.fullscreen = wanted

    def hold_pointer(self, at: tuple[float, float] | None) -> None:
        self.pointer_held = self.native.grab_mouse = at is not None
        pygame.mouse.set_visible(at is None)
        if at is not None:
            pygame.mouse.set_pos(self.pointer_space().to_pixels(*at))

    def set_text_input(self, at: tuple[float, float] | None) -> None:
        if at is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect((self.pointer_space().to_pixels(*at), (1, 1)))
            pygame.key.start_text_input()

    def keep_awake(self, wanted: bool) -> None:
        pygame.display.set_allow_screensaver(not wanted)  # SDL acts only on a change.

    def set_depth(self, depth: int) -> None:
        """Do nothing: a desktop has no Back button."""

    def copy_text(self, text: str, then: Callable[[bool], None]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            then(False)
        else:
            then(True)

    def close(self) -> None:
        self.hold_pointer(None)
        self.keep_awake(False)
        self.native.destroy()


def first_size(desktop: tuple[int, int], wanted_scale: float = 1) -> tuple[int, int]:
    width, height = desktop
    max_scale = MAX_DESKTOP_SHARE * min(width / theme.WIDTH, height / theme.HEIGHT)
    scale = min(wanted_scale, max_scale)
    if width >= theme.WIDTH and height == theme.HEIGHT:
        scale = 1  # The logical screen fits exactly, and is sharpest at this scale.
    return round(theme.WIDTH * scale), round(theme.HEIGHT * scale)


def screen_scale() -> float:
    """Return the display's scaling: 1.5 for 150% on Windows. Other systems measure in points."""
    if sys.platform == "win32":
        with contextlib.suppress(AttributeError):  # The call is missing before Windows 10.
            return float(ctypes.windll.user32.GetDpiForSystem() / UNSCALED_DPI)
    return 1


def frame_rate(reported: int) -> int:
    """Return the frame rate for a screen's reported refresh rate, which may be 0."""
    return min(max(reported or DEFAULT_FRAME_RATE, MIN_FRAME_RATE), MAX_FRAME_RATE)


def _start_video() -> None:
    for name, value in SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}") from None
    is_headless = pygame.display.get_driver() in ("offscreen", "dummy")
    if is_headless and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput("there is no display to open a window on; `tricade sim` plays without one")


def _icon() -> pygame.Surface:
    pen = PygamePen(64, 64, (64, 64))
    pen.rect(-32, -32, 64, 64, theme.PANEL, 14)
    for row, colour in enumerate((theme.CORAL, theme.MINT, theme.AMBER)):
        half = 22 - 7 * row
        pen.rect(-half, -20 + 15 * row, 2 * half, 11, colour, 5)
    return pen.finish()
