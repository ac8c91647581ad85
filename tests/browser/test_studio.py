"""The Studio, as a student and a teacher use it."""

import json
import zipfile

import pytest
from PIL import Image

from tests.browser.hosting import serving
from tests.browser.studio_tab import CHROMEBOOK, StudioTab
from tests.browser.tab import Tab
from tests.browser.test_storage import FILL_STORAGE
from tests.playing import ROOT
from tests.studio.test_bots import PLAY, solution, verdicts
from tricade import cli
from tricade.storage import backup

PROBE = """
import gc, js
from pyodide.code import run_js

run_js('''globalThis.found ??= [];
for (const attempt of [
  () => indexedDB.deleteDatabase("tricade"),
  () => indexedDB.open("tricade"),
  () => caches.keys(),
  () => fetch("OTHER/fetch", {mode: "no-cors"}),
  () => fetch("OWN/fetch", {mode: "no-cors"}),
  () => import("OTHER/import.js"),
  () => new FontFace("x", "url(OTHER/font)").load(),
  () => { const it = new XMLHttpRequest(); it.open("GET", "OTHER/xhr", false); it.send(); },
  () => new Promise((go, stop) => {
    Object.assign(new WebSocket("OTHER/ws".replace("http", "ws")), {onopen: go, onerror: stop});
  }),
]) (async () => attempt())().then(() => found.push("allowed"), () => found.push("refused"));''')

def play(game, seat):
    gc.unfreeze()
    bridge = next(it for it in gc.get_objects() if type(it).__name__ == "JsBridge")
    bridge.call("fetchEffects", ["/program/../../../sound"])
    bridge.call("openStudio")
    raise ValueError(f"<img src=OTHER/img> {js.found.join()}")
"""
GAME = """
def update(game, keys):
    if keys.pressed("space"):
        game.end("Seen")

def draw(game, canvas):
    canvas.image("Zoë", 640, 360, scale=10)
"""


@pytest.fixture
def open_studio(browser, server):
    """A function that opens the Studio, in the first profile or in one of another number."""
    contexts, tabs = {}, []

    def new_tab(address=None, profile=0, offline_copy=False):
        if profile not in contexts:
            contexts[profile] = browser.new_context(**CHROMEBOOK)
            if not offline_copy:
                contexts[profile].add_init_script("delete Navigator.prototype.serviceWorker;")
        tabs.append(StudioTab(contexts[profile], address or f"{server.site}studio/"))
        return tabs[-1]

    yield new_tab
    for context in contexts.values():
        context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


def test_lesson_one_by_keyboard_and_then_a_contests_marks_offline(open_studio, server, tmp_path):
    tab = open_studio(offline_copy=True)
    keyboard = tab.page.keyboard
    tab.run("own left: 0")
    tab.sees("#marks", "0 of 1")
    tab.page.wait_for_function("document.getElementById('position').value === '10'")
    for move in range(10, 5, -1):
        tab.press("Step back")
        tab.sees("#moves [aria-current=true]", f"Move {move}")
    tab.sees("#moves [aria-current=true]", "is ignored, because a snake cannot reverse")
    tab.sees("#moves [aria-current=true]", "I am at 15 9")
    tab.sees(".line-of-move", "Direction.LEFT")
    tab.focus_on(tab.page.get_by_role("textbox", name="Code"))
    for key in ("Control+End", "ArrowUp", "ArrowUp", "End", "ArrowLeft", "Control+Backspace"):
        keyboard.press(key)
    keyboard.type("U")
    tab.sees(".cm-tooltip-autocomplete", "UP")
    tab.page.wait_for_timeout(200)  # The list takes no key for a moment after it opens.
    keyboard.press("Enter")
    tab.run("own left: 1")
    tab.sees("#marks", "Next lesson")
    tab.sees("#saved", "Saved")

    tab.page.wait_for_function("navigator.serviceWorker.controller")
    server.broken.append("/")
    tab.page.context.set_offline(True)
    tab.reload()
    tab.sees(".cm-content", "return Command(Direction.UP)")
    tab.run("own left: 1")
    tab.press("Next lesson")
    tab.sees("#project-name", "2. Stay alive")
    keyboard.type("\nif y == 0:\nreturn Command(Direction.LEFT)\nif x")
    assert "\n    if y == 0:\n        return Command(Direction.LEFT)\n    if x\n" in tab.code
    for name in ("Projects", "Snake bot Steer"):
        tab.press(name)
    tab.sees("#project-name", "Snake bot")
    tab.press("Mark me")
    tab.sees("#marks", "of 6")
    tab.idle()
    marks = [it.get_attribute("class") for it in tab.page.locator(".card button").all()]
    assert tab.download(tmp_path / "class").name == "bot.py"
    words = ["--against=easy,normal,hard", "--seed=1", "--move-ms=5000", f"--out={tmp_path}/out"]
    words += ["--games=3"]
    assert cli.main(["contest", "snake", str(tmp_path / "class"), *words]) == 0
    there, places = verdicts(tmp_path / "out"), [(n, seat) for n in (1, 2, 3) for seat in (0, 1)]
    assert marks == [there[rival, *it] for rival in ("easy", "normal", "hard") for it in places]
    assert {"won", "lost"} <= set(marks)


def test_a_game_with_a_picture_goes_by_link_to_another_profile(open_studio, tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "Secret Artist"
    Image.new("RGB", (40, 40), "magenta").save(tmp_path / "Zoë.png", exif=exif)
    (tmp_path / "bad.png").write_text("<svg/>")
    tab = open_studio()
    tab.start("Game")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Add a picture")
    chooser.value.set_files([tmp_path / "bad.png", tmp_path / "Zoë.png"])
    tab.sees("#toast", "bad.png is damaged")
    tab.sees("#files", 'canvas.image("Zoë", x, y)')
    tab.write(f"print('It ran')\n{GAME}")
    link = tab.link()
    with zipfile.ZipFile(tab.download(tmp_path)) as archive:
        assert b"Secret" not in archive.read("Zoë.png")
        archive.extractall(tmp_path / "unpacked")
    assert cli.main(["sim", str(tmp_path / "unpacked/game.py"), "--max-ticks=9"]) == 0
    tab.button("Projects").click()
    tab.page.locator("#project-picker").set_input_files(tmp_path / "game.zip")
    tab.sees("#project-name", "game")
    tab.sees("#files", "Zoë.png")
    assert tab.code.endswith(GAME)
    tab.page.close()

    friend = open_studio(link, profile=1)
    friend.page.wait_for_function("studio.runner.isReady")
    friend.sees("#banner", "Press Run")
    assert "It ran" not in friend.page.locator("#prints").text_content()
    friend.run("You are playing")
    friend.sees("#prints", "It ran")
    while "Seen" not in friend.text("#banner") and friend.page.evaluate("performance.now() < 9e4"):
        friend.page.keyboard.press("Space", delay=100)
    friend.sees("#banner", "Seen")
    friend.page.locator("#screen").screenshot(path=tmp_path / "shown.png")
    shown = Image.open(tmp_path / "shown.png").convert("RGB")
    assert shown.getpixel((shown.width // 2, shown.height // 2)) == (255, 0, 255)

    start = link.partition("#")[0]
    for address, words in [
        (link[:-40], "cut short"),
        (f"{start}#code={'A' * 600_000}", "too large"),
        (f"{start}#lesson=7", "names no lesson"),
    ]:
        friend.page.goto(address)
        friend.sees("#toast", words)
    assert friend.code.endswith(GAME)
    friend.page.goto(f"{start}#lesson=3")
    friend.sees("#project-name", "3. Eat")


def test_the_page_and_its_data_survive_whatever_a_bot_does(open_studio, server, tmp_path):
    tab = open_studio()
    tab.start("Snake bot")
    for body, words in [
        ("while True:\n        pass", "line 3.this loop has not ended"),
        ("while True:\n        print(999 * '<b>')", "line 4.your bot has printed more than 1 MB"),
        ("return [0] * 10**9", "line 3.there is not enough memory"),
        ("a = []\n    while True: a.append([0] * 10**7)", "line 4.there is not enough memory"),
        ("return Command(", "line 3.Python cannot read this line"),
    ]:
        tab.run(words, f"{PLAY}    {body}")
    tab.sees(".line-of-mistake", "return Command(")

    with serving(tmp_path) as other:
        asked = len(server.asked)
        tab.run("ValueError", PROBE.replace("OTHER", other.address).replace("OWN", server.address))
        tab.page.wait_for_timeout(500)
        tab.run("refused," * 8)
        assert "<img src=http" in tab.text("#banner")
        assert "allowed" not in tab.text("#banner")
        assert other.asked == []
        assert [path for path in server.asked[asked:] if "/sounds/tricade/" not in path] == []

    tab.run("Running", f"{PLAY}    sum(iter(int, 1))")
    tab.page.keyboard.type("  # Typing goes on.")
    assert tab.code.endswith("# Typing goes on.")
    tab.sees("#banner", "It gave no answer for 6 seconds")
    tab.write(solution(6))
    tab.press("Mark me")
    tab.page.locator(".card .won").first.wait_for()
    tab.button("Stop").click()
    tab.idle()
    assert tab.page.locator(".card .waiting").count() > 0
    tab.reload()
    assert tab.code == solution(6)


def test_two_tabs_lose_nothing_and_the_arcade_backs_them_up(open_studio, server, tmp_path):
    first = open_studio()
    first.write("# One")
    first.sees("#saved", "Saved")
    second = open_studio()
    second.write("# Two")
    first.sees(".cm-content", "# Two")
    first.page.keyboard.press("Control+z")
    assert first.code == "# Two"
    second.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")  # As if at once.
    second.write("# Second")
    second.sees("#saved", "Saved")
    first.write("# First")
    first.sees("#toast", "Both are kept")
    first.sees("#saved", "Saved")
    context = first.page.context
    for tab in (first, second):
        tab.page.close()

    server.asked.clear()
    arcade = Tab(context, server.site)
    assert [path for path in server.asked if "studio" in path] == []
    arcade.click("Settings")
    stored = backup.load(arcade.download("Back up", tmp_path)).folders["projects"].values()
    assert sorted(json.loads(data)["code"] for data in stored) == ["# First", "# Second"]
    arcade.click("Close", "Back")
    arcade.click_at(*arcade.place("Studio"))
    arcade.page.wait_for_url("**/studio/")
    arcade.page.get_by_text("# First").wait_for()


def test_a_project_and_a_link_from_1_2_open_whole(open_studio, server, tmp_path):
    stored = ROOT / "tests/fixtures/1.2/studio"
    files = [[f"projects/{it.name}", list(it.read_bytes())] for it in stored.glob("files/*/*")]
    by_link = open_studio(f"{server.site}studio/{(stored / 'link.txt').read_text().strip()}")
    (tmp_path / "www/blank.html").write_text("<script>studio = true</script>")
    from_storage = open_studio(f"{server.address}/blank.html", profile=1)
    from_storage.page.evaluate(FILL_STORAGE, [files, []])
    from_storage.page.goto(f"{server.site}studio/")
    from_storage.opened()
    for tab in (by_link, from_storage):
        tab.sees(".cm-content", "# Zoë")
        tab.sees("#files", "basket.png")
        tab.run("You are playing")
