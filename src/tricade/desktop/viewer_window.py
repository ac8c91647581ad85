"""A window that takes no input, for watching a learning environment."""

import pygame

from tricade.desktop.graphics import PygameSurface
from tricade.desktop.sdl_hints import sdl_hints
from tricade.desktop.window import MIN_SIZE, first_size
from tricade.draw.canvas import Canvas


class ViewerWindow:
    """A window for an environment. Unlike the arcade's, it needs no display, for `check_env`."""

    def __init__(self) -> None:
        self.clock = pygame.Clock()
        self._window = _new_window()

    def was_closed(self) -> bool:
        """Return whether the window was closed. Other windows' events go back in the queue."""
        if not _is_open(self._window):  # The host program has shut pygame down.
            self._window = _new_window()
        events = pygame.event.get()
        ours = [event.type for event in events if getattr(event, "window", None) is self._window]
        for event in events:
            if getattr(event, "window", None) is not self._window:
                pygame.event.post(event)
        return pygame.WINDOWCLOSE in ours

    def canvas(self) -> Canvas:
        return Canvas.fit(PygameSurface(self._window.get_surface()))

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        if _is_open(self._window):
            self._window.destroy()


def _new_window() -> pygame.Window:
    with sdl_hints(SDL_NO_SIGNAL_HANDLERS="1", SDL_VIDEO_X11_WMCLASS="tricade"):
        pygame.display.init()
    size = first_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Tricade", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = MIN_SIZE
    return window


def _is_open(window: pygame.Window) -> bool:
    try:
        return pygame.display.get_init() and bool(window.id)
    except pygame.error:
        return False
