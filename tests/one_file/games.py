"""Small games in one file, and a window that watches one as `tricade play` does."""

import os
import shutil
import textwrap

import tricade
from tests.arcade import Arcade
from tricade.arcade.reloading.reloader import Reloader
from tricade.cli.new import ONE_FILE_FOLDER

HOPPER = """\
import random

GRAVITY = 1

def start(game):
    game.x, game.y, game.speed = 0, 600, 0

def update(game, keys):
    if keys.pressed("space"):
        game.speed = -20
        game.score += random.randint(1, 1000)
        game.sound("ding")
    game.speed += GRAVITY
    game.y = min(600, game.y + game.speed)
    game.x += 1
    if keys.held("q"):
        game.end("Well hopped")

def draw(game, canvas):
    canvas.clear("skyblue")
    canvas.image("star", game.x, game.y, angle=game.speed)
"""


def save(folder, text, name="hopper.py"):
    """Write a game, with a picture and a sound beside it, so that it counts as saved anew."""
    path = folder / name
    for asset in ("star.png", "ding.wav"):
        if not (folder / asset).exists():
            shutil.copy(ONE_FILE_FOLDER / asset, folder)
    later = path.stat().st_mtime + 1 if path.exists() else None
    path.write_text(textwrap.dedent(text), "utf-8")
    if later:
        os.utime(path, (later, later))
    return path


class Workbench(Arcade):
    def __init__(self, path, size=None):
        super().__init__(size=size)
        self.path = path
        Reloader(self.app, path, lambda home, spec: home.play(tricade.new_match(path, seed=3)))
        self.frames(2)

    @property
    def game(self):
        """The `game` of the student's own code, in the game or the replay that is on screen."""
        match = self.scene.playback.match if self.showing == "Reloaded" else self.match
        return match.game.program.game

    def save(self, text):
        save(self.path.parent, text, self.path.name)
        self.wait(0.15)
        self.until(lambda: self.showing != "CatchUp")

    def past_countdown(self):
        self.until(lambda: self.showing != "Play" or self.match.ticks, frame=1 / 60)
