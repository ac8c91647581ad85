"""Drives the page with real keys, clicks and touches, and asks its Python what it shows."""

import json
import time

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
SMALL = {"viewport": {"width": 640, "height": 360}}
"""A small screen, which is quicker where the size does not matter."""
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
FEW_FRAMES = """
const waiting = [];
globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
globalThis.nextFrame = () => waiting.splice(0).forEach((frame) => frame(performance.now()));
setInterval(nextFrame, 200);
"""
"""A script that slows the frames: sixty a second would keep a core busy all through a test."""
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
    return found

def box_of(scene, label):
    boxes = {card.spec.title: card.box for card in scene.cards} if hasattr(scene, "cards") else {}
    for tile in scene.tiles() if hasattr(scene, "tiles") else ():
        boxes[tile.label] = tile.box
        if tile.button:
            boxes[f"{tile.label}: {tile.button.label}"] = tile.button.box
    return boxes.get(label) or scene.menu.box_of(label)

def ask(browser_app, code):
    *steps, last = code.strip().split("\\n")
    known = names(browser_app)
    exec("\\n".join(steps), known)
    return json.dumps(eval(last, known), default=str)

ask
"""


class Tab:
    def __init__(self, context, address, wait=True):
        self.page, self.address, self.faults = context.new_page(), address, []
        self.page.set_default_timeout(60_000)
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self._devtools = context.new_cdp_session(self.page)
        self.page.goto(address)
        if wait:
            self.started()

    def started(self):
        self.wait_for("globalThis.tricade || !document.getElementById('retry').hidden")
        assert self.page.evaluate("Boolean(globalThis.tricade)"), self.faults
        self.page.evaluate("code => { globalThis.ask = tricade.python.runPython(code) }", ASKING)

    def wait_for(self, script):
        self.page.wait_for_function(script, polling=100)

    def reload(self):
        self.page.reload()
        self.started()

    def ask(self, code):
        """Run lines of Python in the page, and return the last one's value. See ASKING's names."""
        return json.loads(self.page.evaluate("code => ask(tricade.app, code)", code))

    @property
    def showing(self):
        return self.ask("showing")

    @property
    def notices(self):
        return self.ask("[text for text in (app.notices.showing, *app.notices.waiting) if text]")

    def frames(self, count=1):
        for _ in range(count):
            self.page.evaluate(
                "globalThis.nextFrame?.() ?? new Promise((go) => setTimeout(go, 17))"
            )

    def hurry(self, seconds):
        """Let game time pass at once."""
        self.ask(f"[browser_app.frame(0.25, '[]') for _ in range({round(4 * seconds)})] and None")

    def until(self, wanted, seconds=30, hurried=0):
        """Wait for a scene by its name, or for some Python to be true."""
        code = f"showing == {wanted!r}" if wanted.isalpha() else f"bool({wanted})"
        deadline = time.monotonic() + seconds
        while not self.ask(code):
            assert time.monotonic() < deadline, f"no {wanted}, on {self.showing}: {self.faults}"
            self.hurry(hurried)
            self.frames()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def place(self, x, y=None):
        """Return the page's coordinates of a logical place, or of the item with this label."""
        point = f"box_of(scene, {x!r}).centre" if y is None else (x, y)
        x, y = self.ask(f"app.window.canvas().to_pixels(*{point})")
        box = self.page.locator("#screen").bounding_box()
        ratio = self.page.evaluate("devicePixelRatio")
        return box["x"] + x / ratio, box["y"] + y / ratio

    def click(self, *labels):
        for label in labels:
            self.page.mouse.click(*self.place(label))
            self.frames()

    def tap(self, x, y=None):
        self.page.touchscreen.tap(*self.place(x, y))
        self.frames()

    def tap_key(self, label):
        """Tap one of the touch buttons beside the picture."""
        self.page.get_by_role("button", name=label, exact=True).tap()
        self.frames()

    def touch(self, kind, *places):
        points = [dict(zip("xy", place, strict=True), id=n) for n, place in enumerate(places)]
        self.send("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def compose(self, word):
        self.send(
            "Input.imeSetComposition", text=word, selectionStart=len(word), selectionEnd=len(word)
        )
        self.frames()

    def send(self, command, **details):
        return self._devtools.send(command, details)

    def drag(self, start, end, steps=4):
        """Drag a finger between two logical places."""
        (x, y), (to_x, to_y) = self.place(*start), self.place(*end)
        self.touch("touchStart", (x, y))
        self.a_tick()  # No finger comes down, moves and lifts within one.
        for step in range(1, steps + 1):
            self.touch("touchMove", (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))
        self.a_tick()
        self.touch("touchEnd")
        self.frames()

    def a_tick(self):
        self.page.wait_for_timeout(40)
        self.frames()

    def pick(self, label, path):
        with self.page.expect_file_chooser() as chooser:
            self.click(label)
        chooser.value.set_files(path)

    def download(self, label, folder):
        with self.page.expect_download() as coming:
            self.click(label)
        coming.value.save_as(path := folder / coming.value.suggested_filename)
        return path

    def stored(self):
        """Wait until the browser has all that was saved."""
        self.until("not (sync.has_changes() or sync._in_flight)")
