"""Hosting and joining by keys, from the home screen."""

import pytest

from tests.arcade import Arcade
from tests.online.wires import ADDRESS, World
from tricade.core.playback import verify
from tricade.session.online.messages import OPEN
from tricade.storage import replays


class Online(Arcade):
    def __init__(self, world, size=(320, 180)):
        super().__init__(size=size)
        self.world = self.app.network = world
        frame = self.app.frame
        self.app.frame = lambda seconds: (world.pass_time(seconds), frame(seconds))
        self.select("Play online")

    @property
    def guest(self):
        return next(scene.guest for scene in self.app.scenes if hasattr(scene, "guest"))

    def enter(self, link):
        self.select("Join a room")
        self.type(link)
        self.press("RETURN")
        self.wait(0.5)

    def host(self, game, *changes):
        self.select(f"Host {game}")
        for row, *keys in changes:
            self.focus(row)
            self.press(*keys)
        self.select("Open the room")
        self.wait(0.5)


@pytest.fixture
def online():
    with Online(World()) as arcade:
        yield arcade


def test_hosting_a_showdown_to_its_result_and_a_rematch(online):
    online.host("Snake", ("Rounds to win", *["LEFT"] * 4))
    other = online.world.join(online.guest.link.code, "random")
    online.wait(0.5)
    online.select("Start with bots")
    online.until("OnlinePlay")
    online.press("ESCAPE")
    online.wait(4.5, frame=0.1)
    assert online.showing == "OnlineGameMenu" and other.guest.sitting.forecast.sure.ticks > 0
    online.press("RETURN")
    online.until("Results", frame=0.2)
    (stored,) = online.app.store.replays.past()
    kept = verify(replays.load(stored.path, online.app.games))
    assert kept.state_hash() == other.guest.sitting.forecast.sure.state_hash()
    online.wait(0.6)
    online.press("RETURN")
    online.wait(0.5)
    assert online.showing == "Lobby" and other.guest.lobby.sitters[0].state == "ready"
    assert not online.scene.may_quit()
    online.until("OnlinePlay", seconds=21, frame=0.25)  # The other never says that it is ready.


def test_your_own_turn_shows_in_the_next_frame_and_two_can_share_a_computer(online):
    online.host("Snake")
    online.select("Add a player here")
    online.type("<b>Ann\x1b")
    online.press("RETURN")
    online.wait(0.5)
    assert [sitter.name for sitter in online.guest.lobby.sitters[:2]] == ["Player 1", "<b>Ann"]
    online.select("Start with bots")
    online.until(
        lambda: online.guest.sitting and online.guest.sitting.forecast.ticks > 0, frame=0.02
    )
    view, match = online.scene.presenter.view, online.world.match(online.guest.link.code)
    way = "up" if view.game.snakes[1].heading in ("left", "right") else "left"
    online.press(way.upper())
    assert way in (view.controls.next_turn(view.game, 1), view.game.snakes[1].heading)
    online.until(lambda: match.game.snakes[1].heading == way, seconds=1.5, frame=0.02)


def test_a_room_that_is_gone_or_full_and_a_server_that_does_not_answer(online):
    online.enter(f"{ADDRESS}#AAAAAA")
    assert online.scene.subheading.startswith("There is no such room")
    online.press("RETURN")
    code = online.world.open("artillery", "war", [OPEN, "easy"], tanks=2)
    online.world.join(code)
    online.enter(code.lower())
    assert online.scene.subheading.startswith("This room")
    online.select("Watch")
    online.until("OnlinePlay")
    online.wait(6, frame=0.1)
    online.press("ESCAPE")
    online.select("Leave the room")
    online.world.is_down = True
    online.enter(code)
    online.until("ChoiceDialog", seconds=5)
    assert online.scene.subheading == f"No Tricade server answers at {ADDRESS}"


def test_when_the_server_dies_the_player_is_told_and_keeps_the_replay(online):
    online.enter(f"127.0.0.1 {online.world.open('snake', 'arena', [OPEN, 'easy'], snakes=2)}")
    online.wait(6, frame=0.1)
    online.world.is_down = True
    online.world.wires[0].cut()
    online.frames(2)
    assert online.guest.is_cut_off
    online.until("ChoiceDialog", seconds=21, frame=0.25)
    assert "no longer answers. The game so far is among your replays" in online.scene.subheading
    (stored,) = online.app.store.replays.past()
    assert verify(replays.load(stored.path, online.app.games)).seconds > 2
    online.world.is_down = False
    online.select("Try again")
    online.until("OnlinePlay", seconds=2)
    assert online.guest.seats == (0,)
