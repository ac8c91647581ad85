"""Asks the page's Python what it shows, and works its menus, in any browser."""

import itertools
import json
import time
from pathlib import Path

DRIVER = (Path(__file__).parent.parent / "driver.py").read_text("utf-8")
ASKING = """
import json
from tricade.arcade.play.play_scene import PlayScene
import tricade.arcade.app
from tricade.session import catalog

catalog.choose_seed = lambda seed: 7 if seed is None else seed  # The same games in every run.
tricade.arcade.app.LONG_GAP_SECONDS = 1e9  # Or hurrying, or a busy machine, would pause the game.

def names(browser_app):
    app = browser_app.app
    plays = [scene for scene in app.scenes if isinstance(scene, PlayScene)]
    found = dict(browser_app=browser_app, sync=browser_app.storage_sync, home=browser_app.home)
    found |= dict(app=app, scene=app.scenes[-1], box_of=box_of)
    found["showing"] = type(app.scenes[-1]).__name__.removesuffix("Scene")
    if plays:
        play = plays[-1]
        found |= dict(play=play, match=play.match, game=play.match.game, view=play.presenter.view)
    elif found["showing"] == "Results":  # A game may end between two questions about it.
        match = app.scenes[-1].result.presenter.match
        found |= dict(match=match, game=match.game)
    return found

def box_of(scene, label):
    driver = Driver()
    driver.app = scene.app
    return driver.target(label).box

def ask(browser_app, code):
    *steps, last = code.strip().split("\\n")
    known = names(browser_app)
    exec("\\n".join(steps), known)
    return json.dumps(eval(last, known), default=str)

ask
"""


class PageDriver:
    """A subclass supplies `evaluate`, `frames`, `key`, `click_at` and `faults`."""

    def started(self):
        self.wait_for("globalThis.tricade || document.getElementById('retry')?.hidden === false")
        assert self.evaluate("Boolean(globalThis.tricade)"), self.faults
        self.evaluate(
            f"void (globalThis.ask = tricade.python.runPython({json.dumps(DRIVER + ASKING)}))"
        )

    def wait_for(self, script, seconds=90):
        deadline = time.monotonic() + seconds
        while not self.evaluate(f"Boolean({script})"):
            assert time.monotonic() < deadline, f"no {script}: {self.faults}"
            time.sleep(0.1)

    def ask(self, code):
        """Run lines of Python in the page, and return the last one's value. See ASKING's names."""
        return json.loads(self.evaluate(f"ask(tricade.app, {json.dumps(code)})"))

    @property
    def showing(self):
        return self.ask("showing")

    @property
    def notices(self):
        return self.ask("[text for text in (app.notices.showing, *app.notices.waiting) if text]")

    def hurry(self, seconds):
        """Let game time pass at once."""
        self.ask(f"[browser_app.frame(0.25, '[]') for _ in range({round(4 * seconds)})] and None")

    def steady(self):
        """Let time pass until a press would not be taken for a slip."""
        guard = "max(app.clicks.screen_guard, app.clicks.tap_guard)"
        self.ask(f"while {guard} > 0: browser_app.frame(0.1, '[]')\nNone")

    def until(self, wanted, seconds=30, hurried=0):
        """Wait for a scene by its name, or for some Python to be true."""
        code = f"showing == {wanted!r}" if wanted.isalpha() else f"bool({wanted})"
        deadline = time.monotonic() + seconds
        while not self.ask(code):
            assert time.monotonic() < deadline, f"no {wanted}, on {self.showing}: {self.faults}"
            self.hurry(hurried)
            self.frames()

    def lose_at_snake(self, steer=None):
        """Let a snake run into walls until the results show. It waits for a turn after each."""
        assert self.ask("match.spec.name") == "snake"
        deadline, ways = time.monotonic() + 120, itertools.cycle(("Up", "Left", "Down", "Right"))
        while self.showing != "Results":
            assert time.monotonic() < deadline, f"still on {self.showing}: {self.faults}"
            self.steady()
            if self.ask("showing == 'Play' and view.is_waiting()"):
                steer(next(ways)) if steer else self.press(f"Arrow{next(ways)}")
            self.hurry(2)

    def until_notice(self, words):
        self.until(f"{words!r} in str([app.notices.showing, *app.notices.waiting])")

    def stored(self):
        """Wait until the browser has all that was saved."""
        self.until("not (sync.has_changes() or sync._in_flight.names or sync._in_flight.journal)")

    def press(self, *keys):
        for key in keys:
            self.key(key)
            self.frames()

    def place(self, x, y=None):
        """Return the page's coordinates of a logical place, or of the item with this label."""
        self.steady()
        point = f"box_of(scene, {x!r}).centre" if y is None else (x, y)
        x, y = self.ask(f"app.window.canvas().to_pixels(*{point})")
        box = self.evaluate("document.getElementById('screen').getBoundingClientRect().toJSON()")
        ratio = self.evaluate("devicePixelRatio")
        return box["x"] + x / ratio, box["y"] + y / ratio

    def click(self, *labels):
        for label in labels:
            self.click_at(*self.place(label))
            self.frames()

    def begin(self, *keys):
        """Press the keys that start a game, and pass any help that comes first."""
        self.press(*keys)
        if self.showing == "Help":
            self.press("Enter")
        self.until("Play")

    def paint(self, x, y):
        """Click a logical place on the editor's grid, and return the level's bricks."""
        self.click_at(*self.place(x, y))
        self.frames()
        return self.ask("scene.draft.level.bricks")
