"""What a game in one file costs: 500 turning pictures in a frame, and the wait after a save.

    python benchmarks/one_file.py [pictures] [saving]

Frames are measured as in `frames.py`, with its usual targets of 3 and 6 blits. The wait runs from
the save to the first frame under the new code, a minute into a game, and its target is 0.5 s.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame
from frames import SIZE, USUAL, Scene, measure
from parts import Line, main

import tricade
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.reloading.catch_up_scene import CatchUpScene
from tricade.arcade.reloading.reloaded_scene import ReloadedScene
from tricade.arcade.reloading.reloader import Reloader
from tricade.cli.new import ONE_FILE_FOLDER
from tricade.core.match import Match
from tricade.desktop import launch

SWARM = """
import random

class Star:
    def __init__(self):
        self.x, self.y, self.angle = random.uniform(0, 1280), random.uniform(0, 720), 0
        self.spin, self.scale = random.uniform(-5, 5), {scale}

def start(game):
    game.stars = [Star() for _ in range({count})]

def update(game, keys):
    for star in game.stars:
        star.angle += star.spin
        star.x = (star.x + 1) % 1280

def draw(game, canvas):
    canvas.clear("navy")
    for star in game.stars:
        canvas.image("star", star.x, star.y, star.angle, star.scale)
"""


def swarm(count: int, scale: str = "0.5") -> Path:
    folder = Path(tempfile.mkdtemp(dir=os.environ["TRICADE_HOME"]))
    shutil.copy(ONE_FILE_FOLDER / "star.png", folder)
    (folder / "swarm.py").write_text(SWARM.format(count=count, scale=scale))
    return folder / "swarm.py"


def pictures(share: float) -> Iterator[Line]:
    for size, scale in (("32", "0.5"), ("64", "1"), ("16 to 48", "random.uniform(0.25, 0.75)")):
        path = swarm(500, scale)
        first = tricade.new_match(path)
        scene = Scene(lambda seed, first=first: first, "best")
        frames, blits, _ = measure(scene, [first.spec])
        blit = statistics.median(blits)
        median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
        text = f"500 pictures, {size} wide: median {median / blit:.1f}, 99th percentile"
        text += f" {slow / blit:.1f} blits ({1000 * median:.1f} and {1000 * slow:.1f} ms)"
        yield text, median <= USUAL[0] * blit and slow <= USUAL[1] * blit


def saving(share: float) -> Iterator[Line]:
    for count in (1, 50, 500):
        pygame.display.quit()  # Or the last window's loss of focus would pause this one.
        path = swarm(count)
        path = path.rename(path.with_stem(f"swarm_{count}"))  # Or the last game would be waiting.
        app, _ = launch.new_app([], size=SIZE)
        Reloader(
            app, path, lambda home, spec: home.play(Match(spec, "play", spec.mode("play").rules, 1))
        )
        for _ in range(4 * 60):
            app.frame(0.25)
        play = app.scenes[-1]
        assert isinstance(play, PlayScene), app.scenes
        assert play.match.seconds > 59
        path.write_text(path.read_text().replace("navy", "teal"))
        began = last = time.perf_counter()
        while isinstance(app.scenes[-1], PlayScene | CatchUpScene):
            time.sleep(1 / 60)
            seconds, last = time.perf_counter() - last, time.perf_counter()
            app.frame(seconds)
        waited = time.perf_counter() - began
        assert isinstance(app.scenes[-1], ReloadedScene), app.scenes
        app.close()
        yield f"a minute of {count} moving things: shown {waited:.2f} s after a save", waited < 0.5


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        sys.exit(main(__doc__, pictures, saving))
