"""Continuing a long game beside starting a new one, and seeking back in its replay.

    python benchmarks/continuing.py [desktop] [browser]

Each time is from the request to the first frame of the game, in an arcade that has just opened.
The browser's part needs the `browser` group of dependencies, and Chromium.
"""

import contextlib
import multiprocessing
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from parts import Line, main

from tests.playing import play_bots
from tricade.core import replay

SEEDS = range(100)
GAMES = {
    "Run": ("breakout", "run", 14, "casual", {"speed_factor": 0.75}),
    "War": ("artillery", "war", 3, "normal", {"rounds": 9}),
}
"""Each one's game and mode, the minutes to play, its bot and its options."""
TIMERS = """
import time
import tricade
from tricade.arcade.replays import viewer
from tricade.arcade.play import starting
from tricade.storage import files

def timed(request, is_done):
    began = time.perf_counter()
    request()
    frame()
    while not is_done():
        assert time.perf_counter() - began < 60, app.scenes
        frame()
    return time.perf_counter() - began

def is_playing():
    return any(type(scene).__name__ == "PlayScene" for scene in app.scenes)

def leave_unfinished(game, data):
    app.store.notes.put(game, starting.HELP_SEEN)
    path = app.store.replays.unfinished_folder / "long.tricade"
    files.write_atomically(path, bytes.fromhex(data))

def start(game, mode):
    for saved in app.store.replays.unfinished():  # Or it would ask whether to replace them.
        saved.path.unlink()
    return timed(lambda: home.play(tricade.new_match(game, mode, 1)), is_playing)

def go_on():
    (saved,) = app.store.replays.unfinished()
    return timed(lambda: starting.resume(app, saved), is_playing)

def longest_seek_back():
    viewer.watch(app, app.store.replays.unfinished()[0].path)
    scene = app.scenes[-1]
    scene.playing, length = False, scene.playback.replay.header.ticks
    has_arrived = lambda: not scene.animating
    times = [timed(lambda: scene.seek(length * n // 40), has_arrived) for n in range(40, 0, -1)]
    return max(times[1:])
"""
"""Python for either back end. It needs `app`, `home` and `frame`."""

Visit = Callable[[str], Any]
"""Opens the arcade, works out an expression, and closes it with all that it stored."""


def long_game(game: str, mode: str, minutes: int, bot: str, options: dict[str, Any]) -> str:
    """A replay in hex, of a game that is not over."""
    played = (play_bots(game, mode, minutes * 60 * 120, seed, bot, **options) for seed in SEEDS)
    match = next(match for match in played if match.outcome is None)
    players = ("human", *[bot] * (len(match.scores) - 1))
    return replay.encode(replay.record(match, replay.MatchInfo(players))).hex()


def measure(visiting: Callable[[], Any], share: float) -> Iterator[Line]:
    runs = range(max(1, round(5 * share)))
    for title, (game, mode, minutes, *rest) in GAMES.items():
        with visiting() as visit:
            visit(f"leave_unfinished({game!r}, {long_game(game, mode, minutes, *rest)!r})")
            from_log, seek = visit("go_on()"), visit("longest_seek_back()")
            continued = statistics.median(visit("go_on()") for _ in runs)
            new = statistics.median(visit(f"start({game!r}, {mode!r})") for _ in runs)
        text = f"{title}, {minutes} minutes: continued in {continued:.3f} s, new in {new:.3f} s"
        yield f"{text}: {continued / new:.2f} times", continued <= 2 * new
        yield f"without its snapshot, {from_log:.1f} s", True
        yield f"the longest of 39 seeks back, {seek:.3f} s", seek < 0.3


def visit_desktop(expression: str) -> Any:
    from tests.arcade import Arcade  # Late: each visit imports it in a process of its own.

    with Arcade(size=(1280, 720)) as arcade:
        names = {"app": arcade.app, "home": arcade.home, "frame": arcade.frames}
        exec(TIMERS, names)
        return eval(expression, names)


def desktop(share: float) -> Iterator[Line]:
    @contextlib.contextmanager
    def visiting() -> Iterator[Visit]:
        with (
            tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"],
            multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
        ):
            yield lambda expression: pool.apply(visit_desktop, [expression])

    yield from measure(visiting, share)


def browser(share: float) -> Iterator[Line]:
    from browser import LAPTOP, Tab, hosted  # Late: the desktop's part needs no Playwright.

    def visit(tab: Tab, expression: str) -> Any:
        tab.reload()
        frame = "frame = lambda: browser_app.frame(1 / 60, '[]')"
        result = tab.ask(f"{frame}\n{TIMERS}\n{expression}")
        tab.ask("app.pop_to(home)")
        tab.stored()
        return result

    @contextlib.contextmanager
    def visiting() -> Iterator[Visit]:
        with hosted() as (chromium, address, _), chromium.new_context(**LAPTOP) as context:
            tab = Tab(context, f"{address}/site/")
            yield lambda expression: visit(tab, expression)

    yield from measure(visiting, share)


if __name__ == "__main__":
    sys.exit(main(__doc__, desktop, browser))
