"""A real window hosts from its menu, a page follows the link, and both play by real keys."""

import asyncio
import contextlib
import http.client
import os
import threading
import zlib

import pytest

import tricade
from tests.browser.tab import FEW_FRAMES, SMALL, UPRIGHT, Tab
from tests.online.fake_network import FakeNetwork
from tests.online.test_menus import OnlineArcade
from tests.window.test_real_window import desktop  # noqa: F401 (a fixture)
from tricade import cli
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session import catalog
from tricade.session.online.messages import OPEN, OpenMessage
from tricade.session.online.room_rules import room_game
from tricade.storage import replays

X_NAMES = {"RETURN": "Return", "TAB": "Tab"}
LONG = pytest.mark.skipif("TRICADE_LONG" not in os.environ, reason="five minutes; set TRICADE_LONG")
EVENING = [
    ("Snake", "showdown"),
    ("Artillery", "war", ("Rounds", 2)),
    ("Snake", "arena", ("Time limit", 5)),
]


class Rehearsal(OnlineArcade):
    """Finds the keys, for a window that cannot be asked what it shows."""

    def __init__(self):
        self.pressed = []
        super().__init__(FakeNetwork())

    def press(self, *names):
        self.pressed += [X_NAMES.get(name, name.title()) for name in names]
        super().press(*names)

    def type(self, text):
        self.pressed += text
        super().type(text)


def test_both_keep_the_same_replay(desktop, open_tab, home, tmp_path, monkeypatch):  # noqa: F811
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TRICADE_HOME", str(tmp_path / "rehearsal"))
        with Rehearsal() as rehearsal:
            rehearsal.host("Snake", ("Rounds to win", "LEFT", "LEFT"), *[("Snakes", "LEFT")] * 2)
            assert len(rehearsal.client.lobby.seats) == 2
    with desktop.tricade():
        desktop.keys(*rehearsal.pressed)
        desktop.press_until((home / "room.txt").exists, "Shift_L")
        link = (home / "room.txt").read_text()
        desktop.press_until(lambda: is_served(link), "Shift_L")
        tab = open_tab(address=link)
        give_name(tab, "Bo")
        tab.press("Enter")
        desktop.keys("Return")
        tab.until("OnlinePlay")
        tab.until("scene.client.match.prediction.received_ticks or scene.client.match.turn")
        desktop.keys("Up")
        tab.press("ArrowDown", "ArrowLeft")
        tab.until("Results", seconds=200)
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


def give_name(tab, name):
    tab.until("TextInputDialog")
    tab.page.keyboard.type(name)
    tab.frames()
    tab.press("Enter")
    tab.until("showing == 'Lobby' and scene.client.lobby")


@contextlib.contextmanager
def serving_rooms(site):
    """Run a server that does not wait long for anyone, and yield its address and its rooms."""
    limits = ServerLimits(get_ready_seconds=2, turn_seconds=1, turn_based_away_seconds=1)
    registry, stop = RoomRegistry(catalog.built_in_games(), limits), threading.Event()

    async def serve():
        async with Server(registry, StaticFiles(site)).running(listener):
            await asyncio.to_thread(stop.wait)

    with listen("127.0.0.1", 0) as listener:
        (thread := threading.Thread(target=asyncio.run, args=[serve()])).start()
        try:
            yield address_of(listener), registry
        finally:
            stop.set()
            thread.join()


def choose_next(host, game, mode, *changes):
    host.click("Change the game", game)
    for _ in range(20):
        if host.ask("scene.mode") != mode:
            host.press("ArrowRight")
    for row, presses in changes:
        host.ask(f"scene.menu.move_to([it.label for it in scene.menu.rows].index({row!r}))")
        host.press(*["ArrowLeft"] * presses)
    host.click("Play this next")
    host.until(f"showing == 'Lobby' and scene.client.lobby.mode == {mode!r}")


@LONG
def test_a_window_a_laptop_and_a_phone_spend_an_evening_on_one_link(desktop, browser, site, home):  # noqa: F811
    with serving_rooms(site) as (address, registry), contextlib.ExitStack() as stack:
        party = room_game(tricade.new_match("snake", "party"), [OPEN] * 4)
        code = registry.open(OpenMessage(party), "")
        link, tabs, room = f"{address}#{code}", [], registry.rooms[code]
        for name, device in (("Ada", SMALL), ("Bo", UPRIGHT | {"device_scale_factor": 1})):
            context = stack.enter_context(browser.new_context(**device))
            context.add_init_script(FEW_FRAMES)
            tabs.append(Tab(context, link))
            give_name(tabs[-1], name)
        window = stack.enter_context(contextlib.ExitStack())
        window.enter_context(desktop.tricade("join", link))
        desktop.keys("C", "y", "Return")
        tabs[0].until("scene.client.lobby.seats[2].name == 'Cy'")
        for number, (game, *choice) in enumerate(EVENING):
            choose_next(tabs[0], game, *choice)
            tabs[0].click("Start with bots")
            for tab in tabs:
                tab.until("OnlinePlay")
            if number < len(tabs):
                context = tabs[number].page.context
                tabs[number].page.close()
                tabs[number] = Tab(context, link)
                tabs[number].until("OnlinePlay")
                assert tabs[number].ask("scene.client.own_seats") == [number]
            else:
                window.close()
                tabs[0].until("scene.client.lobby.seats[2].state == 'away'")
                window.enter_context(desktop.tricade("join", link))
                tabs[0].until("scene.client.lobby.seats[2].state == 'here'")
            assert room.is_playing and len(room.lobby.members) == 3
            desktop.keys("Up", "Left")
            for tab in tabs:
                tab.until("Results", seconds=400)
            tabs[0].steady()
            tabs[0].press("Escape")
            tabs[0].until("Lobby")
        kept = "[it.path.read_bytes().hex() for it in app.store.replays.past()]"
        everyones = [[bytes.fromhex(it) for it in tab.ask(kept)] for tab in tabs]
        assert [fault for tab in tabs for fault in tab.faults] == []
    paths = list(home.glob("replays/*"))
    for replays_of_one in everyones:
        assert {*map(unpacked, replays_of_one)} == {unpacked(it.read_bytes()) for it in paths}
    headers = [replays.load(path, registry.games).header for path in paths]
    assert sorted(it.mode for it in headers) == ["arena", "showdown", "war"]
    assert {it.info.names[:3] for it in headers} == {("Ada", "Bo", "Cy")}
