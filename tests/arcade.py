"""Drives the real loop with real pygame events and a fake clock."""

import pygame

from tricade.arcade.scenes.play import Play
from tricade.desktop import launch
from tricade.desktop.input import KEY_CODES
from tricade.session import catalog

FRAME = 1 / 60


class Arcade:
    """`with Arcade() as arcade:` opens the home screen. Keys are named as in "W" or "RETURN"."""

    def __init__(self, games=None, size=(640, 360), debug=False):
        specs = [catalog.find_game(game) for game in games or catalog.BUILT_IN]
        self.app, self.home = launch.new_app(specs, debug, size)
        pygame.event.clear()
        self.post(pygame.MOUSEMOTION, pos=(size[0] // 2, size[1] // 2 + 0.5))  # As a desktop does.
        self.frames()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def showing(self):
        """The top scene's class: "Home", "Setup", "Help", "Play", "Pause", "Results"..."""
        return type(self.scene).__name__

    @property
    def play(self):
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Play))

    @property
    def match(self):
        return self.play.match

    @property
    def notices(self):
        return [text for text in (self.app.notices.showing, *self.app.notices.waiting) if text]

    def frames(self, count=1, seconds=FRAME):
        for _ in range(count):
            self.app.frame(seconds)

    def wait(self, seconds, frame=FRAME):
        self.frames(round(seconds / frame), frame)

    def until(self, done, seconds=120, frame=0.1):
        """Run until `done()` holds, or the scene of that name shows."""
        check = done if callable(done) else lambda: self.showing == done
        for _ in range(round(seconds / frame)):
            if check():
                return
            self.app.frame(frame)
        raise AssertionError(f"still waiting for {done} after {seconds} s, on {self.showing}")

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def key(self, name, down=True, mod=0):
        """Post one key event, without running a frame."""
        code = ord(name.lower()) if len(name) == 1 else getattr(pygame, f"K_{name}", 0)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, scancode=KEY_CODES[name], key=code, mod=mod)

    def press(self, *names, mod=0):
        """Tap each key, one a frame."""
        for name in names:
            self.key(name, mod=mod)
            self.key(name, down=False, mod=mod)
            self.frames()

    def hold(self, name, seconds):
        self.key(name)
        self.wait(seconds)
        self.key(name, down=False)
        self.frames()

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

    def click(self, x, y=None, button=1):
        """Click a logical place, or the menu item with this label."""
        if y is None:
            x, y = self.scene.menu.box_of(x).centre
        self.mouse(x, y, True, button)
        self.mouse(x, y, False, button)

    def focus(self, label):
        """Go to a menu's row or button with the arrow keys."""
        menu = self.scene.menu
        if self.showing == "Home":
            self.press("DOWN")
        for _ in range(2 * len([*menu.rows, *menu.buttons]) + 2):
            if menu.focused.label == label:
                return
            among_buttons = any(item.label == label for item in menu.buttons)
            self.press("RIGHT" if among_buttons and not menu.on_row else "DOWN")
        raise AssertionError(
            f"{label} is not among {[i.label for i in [*menu.rows, *menu.buttons]]}"
        )

    def select(self, label):
        self.focus(label)
        self.press("RETURN")

    def row(self, label):
        """The value that a row shows."""
        return next(item.value for item in self.scene.menu.rows if item.label == label)

    def open(self, game, mode=None):
        """From the home screen to a game's setup menu, by keys."""
        self.press("UP")
        while self.home.cards[self.home.chosen].spec.name != game:
            self.press("RIGHT")
        self.press("RETURN")
        while mode and self.scene.mode != mode:
            self.focus("Mode")
            self.press("RIGHT")

    def start(self, game, mode=None, seed=1, players=(), levels=None, **options):
        """Straight into play, as `tricade play` goes, and past any instructions."""
        self.home.play(catalog.new_match(game, mode, seed, levels=levels, **options), players)
        self.frames(seconds=0)
        if self.showing == "Help":
            self.press("RETURN")

    def picture(self):
        """The window, with any fade finished but no time passed in the game."""
        canvas = self.app.window.canvas()
        self.app._draw_scene(canvas, len(self.app.scenes) - 1)
        self.app.notices.draw(canvas)
        return canvas.surface.copy()

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)
