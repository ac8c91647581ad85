"""A back end that only records what is drawn and heard. It is also the least that one can be."""

from collections import Counter
from typing import NamedTuple

from tests.driver import Driver
from tricade.arcade.backend import Backend
from tricade.arcade.startup import open_arcade
from tricade.draw.audio import Audio
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Graphics, RenderTarget
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.pen import Pen
from tricade.session import catalog
from tricade.storage.worker import Worker


class Sprite(NamedTuple):
    width: int
    height: int
    text: str = ""


class RecordingPen(Pen):
    def __init__(self, width, height, pixels, calls):
        super().__init__(width, height)
        self._pixels, self._calls = pixels, calls

    def _stroke(self, *_):
        self._calls["stroke"] += 1

    rect = ellipse = polygon = gradient = text = _stroke

    def finish(self):
        return Sprite(*self._pixels)


class RecordingPicture(RenderTarget):
    """It keeps the words that were drawn on it, and passes them on when it is copied."""

    native = None

    def __init__(self, graphics, size, corner=(0, 0), whole=None):
        self.graphics, self.size, self.corner = graphics, size, corner
        self.whole_size, self.words = (whole.whole_size, whole.words) if whole else (size, set())

    def part(self, area):
        left, top = max(0, area.x), max(0, area.y)
        right, bottom = min(self.size[0], area.right), min(self.size[1], area.bottom)
        size = max(0, right - left), max(0, bottom - top)
        corner = self.corner[0] + left, self.corner[1] + top
        return RecordingPicture(self.graphics, size, corner, self)

    def blend(self, sprite, corner):
        self.graphics.calls["sprite"] += 1
        self.words.add(sprite.text)

    def blend_all(self, sprites, is_light=False):
        for sprite, corner in sprites:
            self.blend(sprite, corner)

    def copy(self, picture, left, top, opacity=1):
        self.words |= picture.words

    def _shape(self, *_, **__):
        self.graphics.calls["shape"] += 1

    fill = circle = polygon = line = polyline = skyline = ribbon = dim = multiply = magnify = _shape


class RecordingGraphics(Graphics):
    def __init__(self):
        super().__init__()
        self.calls = Counter()

    def picture(self, size):
        return RecordingPicture(self, size)

    def backdrop(self, size, light, dark):
        return self.picture(size)

    def pen(self, width, height, pixels):
        return RecordingPen(width, height, pixels, self.calls)

    def text(self, text_line):
        return Sprite(self.measure(*text_line[:3]), text_line.pixels, text_line.text)

    def measure(self, text, weight, pixels):
        return len(text) * pixels // 2

    def can_draw(self, text):
        return text.isascii()

    def box(self, size, *_):
        return Sprite(*size)

    halo = box

    def glow(self, diameter, colour):
        return Sprite(diameter, diameter)

    def decode(self, path):
        return Sprite(32, 32, path.name)

    def faded(self, sprite, *_):
        return sprite

    turned = scaled = cut_out = rotated = faded


class RecordingWindow:
    fullscreen = False
    frame_rate = 60

    def __init__(self):
        self.graphics = RecordingGraphics()
        self.picture = self.graphics.picture((1280, 720))
        self.words = set()
        """Those of the last frame that was shown."""

    def canvas(self):
        return Canvas.fit(self.picture)

    def show(self):
        self.words, self.picture = self.picture.words, self.graphics.picture(self.picture.size)

    def set_fullscreen(self, wanted):
        self.fullscreen = wanted

    def hold_pointer(self, at):
        self.pointer_held = at is not None

    def set_text_input(self, at):
        self.takes_text = at is not None

    def keep_awake(self, wanted):
        self.lit = wanted

    def set_depth(self, depth):
        self.depth = depth

    def copy_text(self, text, then):
        self.clipboard = text
        then(True)

    def close(self):
        self.picture = None


class ScriptedInput:
    reserved_keys = frozenset()

    def __init__(self):
        self.letters, self.waiting, self.rumbles = {}, [], []

    def start(self):
        pass

    def poll(self):
        reports, self.waiting = self.waiting, []
        return reports

    def rumble(self, *how):
        self.rumbles.append(how)


class RecordingAudio(Audio):
    def __init__(self):
        super().__init__()
        self.heard = set()

    def play(self, name, *_, **__):
        self.heard.add(name)


class RecordedArcade(Driver):
    def __init__(self, games=catalog.BUILT_IN, debug=False):
        backend = Backend(RecordingWindow(), ScriptedInput(), RecordingAudio(), Worker())
        specs = [catalog.find_game(game) for game in games]
        self.app, self.home = open_arcade(specs, backend, debug)
        self.frames()

    @property
    def words(self):
        """What the screen says, once any fade from the screen before is over."""
        self.wait(0.3, frame=0.1)
        return self.app.window.words

    def key(self, name, down=True, mod=0):
        self.app.input.waiting.append(
            ButtonEvent(name, down, letter=name if len(name) == 1 else "")
        )

    def mouse(self, x, y, down=None, button=1):
        kind = {None: "move", True: "down", False: "up"}[down]
        self.app.input.waiting.append(PointerEvent(kind, x, y, right=button == 3))
        self.frames()
