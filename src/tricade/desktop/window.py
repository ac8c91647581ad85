"""The operating system's window: opening it, its size, full screen and the pointer."""

import os

import pygame

from tricade.core.errors import BadInput
from tricade.desktop.damage import Damage
from tricade.desktop.graphics import SurfacePicture
from tricade.desktop.pen import SurfacePen
from tricade.draw import theme
from tricade.draw.canvas import Canvas

MIN_SIZE = (320, 180)
DESKTOP_SHARE = 0.9
"""At most this much of a small screen is taken, which leaves room for its bars."""
USUAL_FRAME_RATE = 60
MIN_FRAME_RATE, MAX_FRAME_RATE = 30, 240


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_video()
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window("Tricade", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = MIN_SIZE
        self.native.set_icon(_icon())
        self.frame_rate = frame_rate(pygame.display.get_desktop_refresh_rates()[0])
        self.fullscreen = False
        self.pointer_held = False
        self.damage = Damage()

    def canvas(self) -> Canvas:
        return Canvas.fit(SurfacePicture(self.native.get_surface(), self.damage))

    def show(self) -> None:
        self.native.flip()

    def pointer_space(self) -> Canvas:
        """For mapping the mouse only. It moves in points, and a dense screen has more pixels."""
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

    def close(self) -> None:
        self.hold_pointer(None)
        self.native.destroy()


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = desktop
    scale = min(1, DESKTOP_SHARE * width / theme.WIDTH, DESKTOP_SHARE * height / theme.HEIGHT)
    if width >= theme.WIDTH and height == theme.HEIGHT:
        scale = 1  # It fits exactly, and is sharpest so.
    return round(theme.WIDTH * scale), round(theme.HEIGHT * scale)


def frame_rate(reported: int) -> int:
    """Some screens report 0 Hz."""
    return min(max(reported or USUAL_FRAME_RATE, MIN_FRAME_RATE), MAX_FRAME_RATE)


def _start_video() -> None:
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tricade")  # Or desktops call it "__main__.py".
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}") from None
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput("there is no display to open a window on; `tricade sim` plays without one")


def _icon() -> pygame.Surface:
    pen = SurfacePen(64, 64, (64, 64))
    pen.rect(-32, -32, 64, 64, theme.PANEL, 14)
    for row, colour in enumerate((theme.CORAL, theme.MINT, theme.AMBER)):
        half = 22 - 7 * row
        pen.rect(-half, -20 + 15 * row, 2 * half, 11, colour, 5)
    return pen.finish()
