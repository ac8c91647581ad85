"""The browser build in Chromium: its start beside bare Pyodide's, and its frames.

    python benchmarks/browser.py [start] [frames] [slowed] [studio]

It needs the `browser` group of dependencies, and Chromium.
"""

import contextlib
import statistics
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from parts import Line, main

from tests.browser.hosting import chromium, serving
from tests.browser.studio_tab import CHROMEBOOK, StudioTab
from tests.browser.tab import LAPTOP, PHONE, UPRIGHT, Tab
from tricade.web.building import fetching, site

BARE = """<script type="module">
import {loadPyodide} from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
globalThis.ready = performance.now();
</script>"""
NOTE_START = (
    "Object.defineProperty(globalThis, 'tricade', {set() { globalThis.ready = performance.now() }})"
)
TIME_RUN = """async () => {
  const position = document.getElementById("position"), began = performance.now();
  document.getElementById("run").click();
  while (position.max < 1) await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""
"""A script that presses Run, and waits until the game is on show."""
TIME_KEYS = """
globalThis.waits = [];
addEventListener("keydown", ({timeStamp}) =>
  requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - timeStamp))));
"""
PLAY = """
import tricade
from tricade.games.breakout.run.upgrades import UPGRADES
match = tricade.new_match({game!r}, {mode!r}, 2, **{options})
home.play(match, [{bot!r}] * len(match.scores))
"""
# Reading a pixel makes the browser finish the drawing that it has only noted down. The pace is the
# game time that passed, as a share of what the view asked for, since a view may use slow motion.
TIME_FRAMES = """async (seconds) => {
  const times = [], screen = document.getElementById("screen").getContext("2d");
  const real = requestAnimationFrame, end = performance.now() + 1000 * seconds;
  let wanted = 0, last = performance.now();
  globalThis.requestAnimationFrame = (frame) => real((now) => {
    const pace = ask(tricade.app, "view.pace() if showing == 'Play' else 0");
    const began = performance.now();
    wanted += pace * (began - last) / 1000;
    last = began;
    frame(now);
    screen.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  });
  const before = ask(tricade.app, "match.seconds");
  await new Promise((done) => setTimeout(done, end - performance.now()));
  globalThis.requestAnimationFrame = real;
  const played = ask(tricade.app, "match.seconds") - before;
  return [times, played / wanted];
}"""
USUAL = {
    "Run": ("breakout", "run", "best", "dict(level=4, start_with=('ember', 'arc', 'prism'))"),
    "Snake's showdown": ("snake", "showdown", "normal", "{}"),
    "Snake's arena": ("snake", "arena", "normal", "{}"),
    "War": ("artillery", "war", "normal", "{}"),
}
BUSIEST = {
    "Run with every upgrade": (
        "breakout",
        "run",
        "best",
        "dict(level=13, start_with=[u.id for u in UPGRADES])",
    ),
    "Four snakes in fog": (
        "snake",
        "remix",
        "hard",
        "dict(snakes=4, lives=9, twists='fog,ring,fuse')",
    ),
    "Eight hard snakes": ("snake", "arena", "hard", "{}"),
    "Six hard tanks": ("artillery", "war", "hard", "dict(tanks=6)"),
}


@contextlib.contextmanager
def hosted() -> Iterator[tuple[Any, str, int]]:
    with tempfile.TemporaryDirectory() as scratch, serving(scratch) as host, chromium() as browser:
        size = site.write(Path(scratch, "site"))
        with tarfile.open(fetching.pyodide_package()) as package:
            package.extractall(scratch, filter="data")
        Path(scratch, "package/index.html").write_text(BARE)
        yield browser, host.address, size


def start(share: float) -> Iterator[Line]:
    with hosted() as (browser, address, size):
        times: dict[str, list[float]] = {"package": [], "site": []}
        for _ in range(max(1, round(5 * share))):
            for folder, taken in times.items():
                with browser.new_context(**LAPTOP) as context:
                    context.add_init_script(NOTE_START)
                    (page := context.new_page()).goto(f"{address}/{folder}/")
                    taken.append(page.wait_for_function("globalThis.ready").json_value() / 1000)
    bare, ours = map(statistics.median, times.values())
    text = (
        f"the menu is drawn after {ours:.2f} s: {ours / bare:.2f} times bare Pyodide's {bare:.2f}"
    )
    yield text, ours < 1.5 * bare
    yield f"and after {size / 1e6:.2f} MB", size <= 9e6


def measured(tab: Tab, scene: tuple[str, ...], seconds: float) -> tuple[str, float, float]:
    """Play a scene, and return a line about it, its median frame in ms, and its pace."""
    game, mode, bot, options = scene
    tab.ask(PLAY.format(game=game, mode=mode, bot=bot, options=options))
    tab.until("Play")
    times, pace = tab.page.evaluate(TIME_FRAMES, seconds)
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    text = f"median {median:.1f} ms, 99th percentile {slow:.0f}"
    return f"{text}; {len(times) / seconds:.0f} frames a second; pace {pace:.2f}", median, pace


def frames(share: float) -> Iterator[Line]:
    with hosted() as (browser, address, _):
        for name, device, scenes in (("laptop", LAPTOP, USUAL | BUSIEST), ("phone", PHONE, USUAL)):
            with browser.new_context(**device, service_workers="block") as context:
                tab = Tab(context, f"{address}/site/")
                tab.press("Shift")  # So that it makes sound.
                for title, scene in scenes.items():
                    text, median, pace = measured(tab, scene, 20 * share)
                    is_met = title in BUSIEST or (median < 12 and pace > 0.95)
                    yield f"{name}, {title}: {text}", is_met


def slowed(share: float) -> Iterator[Line]:
    """Check that game time keeps up on an upright phone whose processor is four times slower."""
    with hosted() as (browser, address, _):
        tab = Tab(browser.new_context(**UPRIGHT, service_workers="block"), f"{address}/site/")
        tab.press("Shift")
        tab.send("Emulation.setCPUThrottlingRate", rate=4)
        for title, scene in (USUAL | BUSIEST).items():
            text, _, pace = measured(tab, scene, 20 * share)
            yield f"slowed phone, {title}: {text}", title in BUSIEST or pace > 0.95


def studio(share: float) -> Iterator[Line]:
    code = Path(__file__).parent.parent.joinpath("examples/lessons/lesson_6.py").read_text("utf-8")
    with hosted() as (browser, address, _):
        tab = StudioTab(browser.new_context(**CHROMEBOOK), f"{address}/site/studio/")
        ready = tab.page.wait_for_function("studio.runner.isReady && performance.now()")
        yield f"the Studio's Python is ready after {ready.json_value() / 1000:.1f} s", True
        tab.start("Snake bot")
        tab.write(code)
        seconds = tab.page.evaluate(TIME_RUN)
        yield f"the first Run shows a Snake game after {seconds:.2f} s", seconds < 1
        tab.page.evaluate(TIME_KEYS)
        medians = []
        for is_busy in (False, True):
            tab.button("Mark me").click() if is_busy else tab.idle()
            tab.page.locator(".cm-content").press_sequentially("# " + 40 * "a", delay=60)
            medians.append(statistics.median(tab.page.evaluate("waits.splice(0)")))
        idle, busy = medians
        yield f"a key shows after {idle:.0f} ms, and {busy:.0f} ms while marking", busy < 2 * idle
        tab.page.evaluate("globalThis.began = performance.now()")
        tab.button("Mark me").click()
        tab.idle()
        seconds = tab.page.evaluate("performance.now() - began") / 1000
        yield f"marking the last lesson's solution takes {seconds:.0f} s", True


if __name__ == "__main__":
    sys.exit(main(__doc__, start, frames, slowed, studio))
