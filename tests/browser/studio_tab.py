"""Drives the Studio's page in Chromium, by what a student sees and presses."""

from playwright.sync_api import expect

CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}
"""What a browser's own bars leave of a screen of 1366 × 768."""
PATIENCE_MS = 60_000


class StudioTab:
    def __init__(self, context, address):
        self.page, self.faults = context.new_page(), []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(address)
        self.opened()

    def opened(self):
        self.page.wait_for_function("globalThis.studio", polling=50)

    def reload(self):
        self.page.reload()
        self.opened()

    @property
    def code(self):
        return self.page.evaluate("studio.saver.project.code")

    def sees(self, selector, words):
        expect(self.page.locator(selector)).to_contain_text(words, timeout=PATIENCE_MS)

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        """Press a button by keyboard: Tab until it has the focus, and then Enter."""
        self.focus_on(self.button(name))
        self.page.keyboard.press("Enter")

    def focus_on(self, wanted):
        keyboard = self.page.keyboard
        expect(wanted).to_be_enabled(timeout=PATIENCE_MS)
        for _ in range(80):
            if wanted.evaluate("(it) => it === document.activeElement"):
                return
            if self.page.evaluate("document.activeElement.isContentEditable"):
                keyboard.press("Escape")
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {wanted}")

    def start(self, kind):
        self.button("Projects").click()
        self.page.locator("#kinds").get_by_role("button", name=kind).first.click()
        self.sees("#project-name", kind)

    def write(self, code):
        self.page.locator(".cm-content").focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def run(self, banner, code=None):
        if code is not None:
            self.write(code)
        self.page.keyboard.press("Control+Enter")
        self.sees("#banner", banner)

    def idle(self):
        expect(self.page.locator("#stop")).to_be_hidden(timeout=4 * PATIENCE_MS)

    def link(self):
        self.page.evaluate("navigator.clipboard.writeText = async (it) => { globalThis.link = it }")
        self.button("Copy link").click()
        self.sees("#toast", "Copied")
        return self.page.evaluate("link")

    def download(self, folder):
        with self.page.expect_download() as coming:
            self.press("Download")
        coming.value.save_as(path := folder / coming.value.suggested_filename)
        return path
