"""A game in one file, built into a site, beside the same game in a window."""

import io
import shutil

import numpy as np
import pygame
from PIL import Image

from tests.arcade import Arcade
from tests.browser.tab import LAPTOP
from tests.one_file.games import HOPPER, save
from tricade import cli
from tricade.cli.new import ONE_FILE_FOLDER

GALLERY = """\
    for n in range(6):
        x = 120 + 200 * n
        canvas.image("rocket", x, 160, angle=37 * n, scale=0.6 + n / 3, frame=n, frames=3)
        canvas.image("star", x, 330, scale=2.5, opacity=1 - n / 7, flip_x=n % 2, flip_y=n > 3)
        canvas.polygon([(x - 70, 420), (x + 80, 450), (x, 480), (x + 20, 560)], "tomato", 2 * n)
        canvas.circle(x, 650, 20 + 9 * n, ("yellow", "#208040", (90, 0, 200))[n % 3], outline=n)
        canvas.rect(x + 70, 600, 50, 100, "rebeccapurple", opacity=1 - n / 7)
"""
STILL = """
from tricade.arcade.scene import Scene
from tricade.core.match import Match
from tricade.draw.presenter import MatchPresenter, silent_context
spec = app.games[0]
match = Match(spec, "play", spec.modes["play"].rules, seed=1)
still = Scene()
still.draw = MatchPresenter(match, silent_context(match, ["human"]), list).draw
app.push(still)
"""


def test_it_plays_and_looks_as_in_a_window(open_tab, server, site, tmp_path):
    shutil.copy(ONE_FILE_FOLDER / "rocket.png", tmp_path)
    path = save(tmp_path, HOPPER + GALLERY)
    folder = shutil.copytree(site, tmp_path / "www/mine")
    assert cli.main(["web", str(folder), "--game", str(path)]) == 0
    tab = open_tab(LAPTOP, f"{server.address}/mine/")
    tab.click("Hopper")
    tab.begin("Enter")
    tab.until("match.ticks", hurried=0.25)
    tab.press("Space")
    tab.until("match.scores[0]")
    tab.frames(10)
    assert any(asked.endswith("/ding.wav") for asked in server.asked)
    tab.press("Escape")
    assert tab.notices == []
    left = tab.ask("match.state_hash()")
    tab.click("Save and leave")
    tab.stored()

    tab.reload()
    tab.click("Hopper")
    tab.press("Enter")
    tab.click("Continue")
    tab.until("Pause")
    assert tab.ask("match.state_hash()") == left
    tab.press("Escape")
    tab.hurry(4)
    tab.page.keyboard.down("q")
    tab.until("Results", hurried=0.25)
    tab.page.keyboard.up("q")
    tab.stored()
    stored = tab.ask("app.store.replays.past()[0].path.read_bytes().hex()")
    (replay := tmp_path / "played.tricade").write_bytes(bytes.fromhex(stored))
    assert cli.main(["replay", str(replay), "--verify", "--game", str(path)]) == 0

    tab.ask(STILL)
    tab.hurry(0.5)
    browser = np.asarray(Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")).astype(int)
    with Arcade([path], size=(1280, 720)) as arcade:
        exec(STILL, {"app": arcade.app})
        arcade.wait(0.5)
        desktop = pygame.surfarray.array3d(arcade.picture()).swapaxes(0, 1).astype(int)
    assert np.abs(browser - desktop).mean() < 1
    assert np.abs((browser - desktop).reshape(45, 16, 80, 16, 3).mean(axis=(1, 3))).max() < 30
