"""A driver that navigates the arcade on a fake clock. A subclass supplies keys and a mouse."""

from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.widgets.tile_scene import TileScene
from tricade.draw.input_events import PointerEvent
from tricade.session import catalog

FRAME = 1 / 60


class Driver:
    """The base of drivers, which add `app`, `home`, `key` and `mouse`. Keys are named like "W"."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def showing(self):
        """The name of the top scene's class: "Home", "Setup", "Play", "Pause", "Results"..."""
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def play(self):
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, PlayScene))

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

    def target(self, label):
        """Return the target with a label, after scrolling it into sight if it is out of it."""
        for distance in (0, -1e6, *[100] * 60):
            for target in self.scene.targets():
                if target.label == label and target.contains(*target.box.centre):
                    return target
            panes = [part for part, _ in getattr(self.scene, "placed", list)()]
            for pane in (part for part in panes if hasattr(part, "max_offset")):
                self.scene.scroll(*pane.box.centre, distance)
        raise AssertionError(f"{label} is not among {[it.label for it in self.scene.targets()]}")

    def steady(self):
        """Wait until a press would not be taken for a slip."""
        while max(self.app.clicks.screen_guard, self.app.clicks.tap_guard) > 0:
            self.frames(seconds=0.05)

    def click(self, x, y=None, button=1):
        """Click a logical place, or the target with this label."""
        self.steady()
        if y is None:
            x, y = self.target(x).box.centre
        self.mouse(x, y, True, button)
        self.mouse(x, y, False, button)

    def send(self, *events):
        """Give the app some events directly, as a browser does, in a frame of no time."""
        self.app.input.poll = lambda: events
        self.frames(seconds=0)
        del self.app.input.poll

    def touch(self, *places, finger=1, lift=True):
        """Put a finger down on the first place, move it through the rest, and lift it."""
        kinds = ["down", *["move"] * (len(places) - 1), *["up"] * lift]
        steps = zip(kinds, [*places, places[-1]], strict=False)
        self.send(*(PointerEvent(kind, *place, finger=finger) for kind, place in steps))

    def tap(self, *labels):
        for label in labels:
            self.steady()
            self.touch(self.target(label).box.centre)

    def on_screen(self, x, y):
        """Return where on the screen a point of the game's field is."""
        canvas = self.app.window.canvas()
        return canvas.to_units(*self.play.presenter.view.field(canvas).to_pixels(x, y))

    def seek(self, share):
        """Click the replay viewer's seek bar, at a share of its length."""
        area = self.scene.seek_area
        self.click(area.x + min(share * area.width, area.width - 0.1), area.centre[1])

    def focus(self, label):
        """Go to a menu's row or button, or a tile, with the arrow keys."""
        if isinstance(self.scene, TileScene):
            if self.showing == "ModeSelect" and label in self.classics():
                self.select("Classics")
            self.press(*self.path_to(label))
            assert self.scene.focused.label == label
            return
        menu = self.scene.menu
        if menu.is_undecided:
            self.press("RIGHT")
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
        """Return the value that a row shows."""
        return next(item.value for item in self.scene.menu.rows if item.label == label)

    def turned_on(self):
        """Return the labels of the content picker's tiles that are turned on."""
        return [tile.label for tile in self.scene.tiles() if tile.verb == "Turn off"]

    def mode_select(self, game):
        """Go from the home screen to a game's mode-select screen, by keys."""
        assert self.scene is self.home
        self.select(self.app.games_by_name[game].title)

    def classics(self):
        return [self.scene.spec.modes[mode].title for mode in self.scene.view_spec.classics]

    def open(self, game, mode=None):
        """Go from the home screen to a mode's setup form, by keys."""
        self.mode_select(game)
        spec = self.scene.spec
        self.focus(spec.modes[mode or spec.default_mode].title)
        self.press("TAB" if self.scene.focused.button else "RETURN")

    def path_to(self, label):
        """Return the fewest arrow keys that lead to a tile, found by trying and then undone."""
        scene, paths = self.scene, {self.scene.focus: []}
        queue, start, tiles = list(paths), scene.focus, scene.tiles()
        for place in queue:
            for arrow in ("LEFT", "RIGHT", "UP", "DOWN"):
                scene.focus = place
                scene.on_action(arrow.lower(), 0)
                if scene.focus not in paths:
                    paths[scene.focus] = [*paths[place], arrow]
                    queue.append(scene.focus)
        scene.move_to(start)
        reached = [paths[place] for place in queue if tiles[place].label == label]
        assert reached, f"no keys lead to {label}, among {[tile.label for tile in tiles]}"
        return reached[0]

    def start(self, game, mode=None, seed=1, players=(), levels=None, **options):
        """Start a game directly, as `tricade play` does, past any question or help page."""
        self.home.play(catalog.new_match(game, mode, seed, levels=levels, **options), players)
        self.frames(seconds=0)
        if self.showing == "WaitingGameDialog":
            for name in ("LEFT", "RETURN"):  # "New game", with no time passing.
                self.key(name)
                self.key(name, down=False)
            self.frames(seconds=0)
        if self.showing == "Help":
            self.press("RETURN")
