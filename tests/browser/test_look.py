"""The same scenes in the browser and on the desktop, pixel against pixel, at a ratio of 2."""

import io

import numpy as np
import pygame
from PIL import Image

from tests.arcade import Arcade
from tests.browser.tab import LAPTOP
from tests.playing import ROOT

STILL = """
import tricade
from tricade.arcade.scene import Scene
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.session.lineup import Lineup
match = tricade.new_match({game!r}, {mode!r}, 5, **{options!r})
players = ["normal" if {game!r} != "breakout" else "best"] * len(match.scores)
lineup = Lineup.of(match, players)
while match.seconds < 6: lineup.step()
still = Scene()
still.draw = MatchPresenter(match, silent_context(match, players), list).draw
app.push(still)
"""
SETTINGS = """
from tricade.arcade.settings.key_bindings import KeyBindingsScene
app.push(KeyBindingsScene(app, False))
"""
ICONS = """
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.scene import Scene
from tricade.core.geometry import Box
entries = [each.entry for spec in app.games for each in collection_items(spec)]
boxes = [Box(n % 20 * 64, n // 20 * 64, 60, 60) for n in range(len(entries))]
still = Scene()
def draw(canvas):
    canvas.fill(canvas.bounds, (30, 30, 60))
    for entry, box in zip(entries, boxes): entry.draw(canvas.clipped(box), box)
still.draw = draw
app.push(still)
"""
SPECTACLE = (
    (ROOT / "tests" / "spectacle.py").read_text("utf-8")
    + """
scene = Spectacle()
for _ in range(37): scene.update(1 / 60)
assert scene.effects.camera.zoom > 1.1 and scene.effects.particle_count >= 1200
still = Scene()
def draw(canvas):
    canvas.graphics.detail = 1  # A test's frames are late.
    scene.draw(canvas)
still.draw = draw
app.push(still)
"""
)
MODES = [
    ("breakout", "run", {}),
    ("snake", "arena", {}),
    ("snake", "remix", {"twists": "fog"}),
    ("artillery", "war", {}),
    ("artillery", "duel", {}),
]
GAMES = [STILL.format(game=game, mode=mode, options=options) for game, mode, options in MODES]
SCENES = [ICONS, SETTINGS, SPECTACLE, *GAMES]


def pairs(tab):
    with Arcade(size=(2560, 1440)) as arcade:
        for code in SCENES:
            exec(code, {"app": arcade.app})
            arcade.frames()
            tab.ask(code)
            tab.hurry(0.5)
            shown = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
            yield np.asarray(shown), pygame.surfarray.array3d(arcade.picture()).swapaxes(0, 1)


def test_it_looks_as_on_the_desktop_and_is_as_sharp(open_tab):
    tab = open_tab(LAPTOP | {"device_scale_factor": 2})
    for scene, (browser, desktop) in zip(SCENES, pairs(tab), strict=True):
        browser, desktop = browser.astype(int), desktop.astype(int)
        assert np.abs(browser - desktop).mean() < 2
        blocks = (browser - desktop).reshape(90, 16, 160, 16, 3).mean(axis=(1, 3))
        assert np.abs(blocks).max() < 80  # Letters may stand a pixel aside; nothing is missing.
        steep = [(np.abs(np.diff(each, axis=1)) > 100).sum() for each in (browser, desktop)]
        assert steep[0] > 0.7 * steep[1] or scene is SPECTACLE  # A browser smooths a zoom.
