"""A window that only shows: for watching a learning environment."""

import pygame

from tricade.desktop.graphics import SurfacePicture
from tricade.desktop.window import MIN_SIZE, first_size
from tricade.draw.canvas import Canvas


class Monitor:
    """Not the arcade's Window, which refuses to open unseen: `check_env` must run on a server."""

    def __init__(self) -> None:
        pygame.display.init()
        size = first_size(pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window("Tricade", size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = MIN_SIZE
        self._clock = pygame.Clock()

    def was_closed(self) -> bool:
        return any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get())

    def canvas(self) -> Canvas:
        return Canvas.fit(SurfacePicture(self._window.get_surface()))

    def show(self) -> None:
        self._window.flip()

    def wait_for_frame(self, frame_rate: int) -> None:
        self._clock.tick(frame_rate)

    def close(self) -> None:
        self._window.destroy()
