"""A driver for the real main loop, with real pygame events and a fake clock."""

import pygame

from tests.driver import Driver
from tricade.desktop import launch
from tricade.desktop.input import KEY_CODES
from tricade.session import catalog


class Arcade(Driver):
    """The desktop arcade under test. `with Arcade() as arcade:` opens the home screen."""

    def __init__(self, games=None, size=None, debug=False, by_touch=False):
        """Open a window of some size. With none, it is a wide screen at half size, for speed."""
        specs = [catalog.find_game(game) for game in games or catalog.BUILT_IN]
        self.app, self.home = launch.new_app(specs, debug, size or (640, 360))
        self.app.window.scaling = 1 if size else 0.5
        self.app.devices.by_touch, size = by_touch, size or (640, 360)
        pygame.event.clear()
        self.post(pygame.MOUSEMOTION, pos=(size[0] // 2, size[1] // 2 + 0.5))  # As a desktop does.
        self.frames()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def key(self, name, down=True, mod=0):
        """Post one key event, without running a frame."""
        code = ord(name.lower()) if len(name) == 1 else getattr(pygame, f"K_{name}", 0)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, scancode=KEY_CODES[name], key=code, mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames()

    def mouse(self, x, y, down=None, button=1):
        """Move the mouse to a logical place, and perhaps press (True) or release (False) it."""
        position = self.app.window.pointer_space().to_pixels(x, y)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(1, 1), buttons=(0, 0, 0))
        if down is not None:
            kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
            self.post(kind, pos=position, button=button)
        self.frames()

    def picture(self):
        """Return the window's picture, with any fade finished but no time passed in the game."""
        canvas = self.app.window.canvas()
        self.app._draw_scene(canvas, len(self.app.scenes) - 1)
        if area := self.scene.note_area():
            self.app.notices.draw(canvas, area)
        return canvas.surface.copy()

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)
