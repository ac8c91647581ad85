"""Drives the page in Chromium, with real keys, clicks and touches."""

from tests.browser.page_driver import PageDriver

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
SMALL = LAPTOP | {"device_scale_factor": 0.5}
"""A screen of few pixels, which is quicker where the size does not matter."""
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
UPRIGHT = PHONE | {"viewport": {"width": 390, "height": 780}}
FEW_FRAMES = """
const waiting = [];
globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
globalThis.nextFrame = () => waiting.splice(0).forEach((frame) => frame(performance.now()));
setInterval(() => globalThis.areFramesHeld || nextFrame(), 200);
"""
"""A script that slows the frames: sixty a second would keep a core busy all through a test."""


class Tab(PageDriver):
    def __init__(self, context, address, wait=True):
        self.page, self.address, self.faults = context.new_page(), address, []
        self.page.set_default_timeout(60_000)
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self._devtools = context.new_cdp_session(self.page)
        self.page.goto(address)
        if wait:
            self.started()

    def evaluate(self, script):
        return self.page.evaluate(script)

    def key(self, name):
        """Tap a key with no frame between down and up, or on a slow machine it would repeat."""
        self.evaluate("globalThis.areFramesHeld = true")
        self.page.keyboard.press(name)
        self.evaluate("globalThis.areFramesHeld = false")

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def reload(self):
        self.page.reload()
        self.started()

    def frames(self, count=1):
        for _ in range(count):
            self.evaluate("globalThis.nextFrame?.() ?? new Promise((go) => setTimeout(go, 17))")

    def tap(self, x, y=None):
        self.page.touchscreen.tap(*self.place(x, y))
        self.frames()

    def double_tap(self, label):
        """Tap a target twice, with two frames between, however slow the machine is."""
        place = self.place(label)
        self.evaluate("globalThis.areFramesHeld = true")
        for _ in range(2):
            self.page.touchscreen.tap(*place)
            self.frames(2)
        self.evaluate("globalThis.areFramesHeld = false")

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
