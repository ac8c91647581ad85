"""A real window hosts from its menu, a page follows the link, and both play by real keys."""

import contextlib
import http.client
import os
import time
import zlib

import pytest

from tests.online.fake_network import FakeNetwork
from tests.online.test_menus import OnlineArcade
from tests.window.test_real_window import desktop  # noqa: F401 (a fixture)
from tricade import cli

X_NAMES = {"RETURN": "Return", "TAB": "Tab"}
LONG = pytest.mark.skipif("TRICADE_LONG" not in os.environ, reason="a minute; set TRICADE_LONG")
TURN = """
game = app.scenes[1].client.match.prediction.shown.game
[(seat, game.tanks[seat].strength) for seat in game.acting]
"""


class Rehearsal(OnlineArcade):
    """Finds the keys, for a window that cannot be asked what it shows."""

    def __init__(self):
        self.pressed = []
        super().__init__(FakeNetwork())

    def press(self, *names):
        self.pressed += [X_NAMES.get(name, name.title()) for name in names]
        super().press(*names)


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("Snake", [("Rounds to win", *["LEFT"] * 4), *[("Snakes", "LEFT")] * 2]),
        pytest.param(
            "Artillery", [("Rounds", "LEFT", "LEFT"), *[("Tanks", "LEFT")] * 2], marks=LONG
        ),
    ],
)
def test_both_keep_the_same_replay(desktop, open_tab, home, tmp_path, monkeypatch, game, changes):  # noqa: F811
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TRICADE_HOME", str(tmp_path / "rehearsal"))
        with Rehearsal() as rehearsal:
            rehearsal.host(game, *changes)
            assert len(rehearsal.client.lobby.seats) == 2
    with desktop.tricade():
        desktop.keys(*rehearsal.pressed)
        desktop.press_until((home / "room.txt").exists, "Shift_L")
        link = (home / "room.txt").read_text().split()[0]
        desktop.press_until(lambda: is_served(link), "Shift_L")
        tab = open_tab(address=link)
        tab.until("scene.client.lobby")
        tab.press("Enter")
        desktop.keys("Return")
        tab.until("OnlinePlay")
        tab.until("scene.client.match.prediction.received_ticks or scene.client.match.turn")
        if game == "Artillery":
            tab.reload()
            tab.until("OnlinePlay")
            assert tab.ask("scene.client.own_seats") == [1]
        play_out(tab, desktop, game)
        ours = bytes.fromhex(tab.ask("app.store.replays.past()[0].path.read_bytes().hex()"))
        tab.page.close()
        desktop.press_until(lambda: list(home.glob("replays/*")), "Shift_L")
    (theirs,) = home.glob("replays/*")
    assert unpacked(theirs.read_bytes()) == unpacked(ours)
    assert cli.main(["replay", str(theirs), "--verify"]) == 0


def is_served(link):
    with contextlib.closing(http.client.HTTPConnection(link.split("/")[2], timeout=10)) as call:
        call.request("GET", "/")
        return call.getresponse().status == 200


def unpacked(replay):
    return zlib.decompress(replay[10:])


def play_out(tab, desktop, game):  # noqa: F811
    """The snakes run into walls. The tanks drop weak shots on themselves."""
    deadline = time.monotonic() + 200
    if game == "Snake":
        desktop.keys("Up")
        tab.press("ArrowDown", "ArrowLeft")
    while tab.showing == "OnlinePlay":
        assert time.monotonic() < deadline
        for seat, strength in tab.ask(TURN) if game == "Artillery" else ():
            keys = ["s"] * min(10, strength - 10) or ["space"]
            if seat:
                tab.press(*(key.title() if key == "space" else key for key in keys))
            else:
                desktop.run("xdotool", "key", "--delay", "20", *keys)
        time.sleep(0.1)
    assert tab.showing == "Results"
