"""Hosting and joining by keys, from the home screen."""

import pytest

import tricade
from tests.arcade import Arcade
from tests.online.fake_network import ADDRESS, FakeNetwork
from tricade.core.playback import verify
from tricade.draw.input_events import WindowEvent
from tricade.session.online.messages import OPEN, ChangeMessage, ReadyMessage
from tricade.session.online.room_rules import room_game
from tricade.storage import replays


class OnlineArcade(Arcade):
    def __init__(self, network, size=(320, 180)):
        super().__init__(size=size)
        self.network = self.app.network = network
        frame = self.app.frame
        self.app.frame = lambda seconds: (network.pass_time(seconds), frame(seconds))
        self.select("Play online")

    @property
    def client(self):
        return next(scene.client for scene in self.app.scenes if hasattr(scene, "client"))

    def enter(self, link):
        self.select("Join a room")
        self.type(link)
        self.press("RETURN")
        self.give_name()

    def give_name(self):
        if getattr(self.scene, "heading", "") == "What is your name?":
            self.type("Ada")
            self.press("RETURN")
        self.wait(0.5)

    def host(self, game, *changes):
        self.select(f"Host {game}")
        for row, *keys in changes:
            self.focus(row)
            self.press(*keys)
        self.select("Open the room")
        self.give_name()


@pytest.fixture
def online():
    with OnlineArcade(FakeNetwork()) as arcade:
        yield arcade


@pytest.mark.slow
def test_hosting_a_showdown_to_its_result_and_a_rematch(online):
    online.host("Snake", ("Rounds to win", "LEFT", "LEFT"))
    other = online.network.join(online.client.link.code, "random")
    online.wait(0.5)
    online.select("Start with bots")
    online.until("OnlinePlay")
    online.press("ESCAPE")
    online.wait(4.5, frame=0.1)
    assert online.showing == "OnlineGameMenu" and other.client.match.prediction.confirmed.ticks > 0
    online.press("RETURN")
    online.until("Results", frame=0.2)
    (stored,) = online.app.store.replays.past()
    kept = verify(replays.load(stored.path, online.app.games))
    assert kept.state_hash() == other.client.match.prediction.confirmed.state_hash()
    online.wait(0.6)
    online.press("RETURN")
    online.wait(0.5)
    assert online.showing == "Lobby" and other.client.lobby.seats[0].state == "ready"
    assert not online.scene.may_quit()
    online.until("OnlinePlay", seconds=21, frame=0.25)  # The other never says that it is ready.


def test_your_own_turn_shows_in_the_next_frame_and_two_can_share_a_computer(online):
    online.host("Snake")
    online.select("Add a player here")
    online.type("<b>Ann\x1b")
    online.press("RETURN")
    online.wait(0.5)
    assert [seat.name for seat in online.client.lobby.seats[:2]] == ["Ada", "<b>Ann"]
    online.select("Start with bots")
    online.until(
        lambda: online.client.match and online.client.match.prediction.ticks > 0, frame=0.02
    )
    view, match = online.scene.presenter.view, online.network.match(online.client.link.code)
    way = "up" if view.game.snakes[1].heading in ("left", "right") else "left"
    online.press(way.upper())
    assert way in (view.controls.next_turn(view.game, 1), view.game.snakes[1].heading)
    online.until(lambda: match.game.snakes[1].heading == way, seconds=1.5, frame=0.02)


def test_a_room_that_is_gone_or_playing_and_a_server_that_does_not_answer(online):
    online.enter(f"{ADDRESS}#AAAAAA")
    assert online.scene.subheading.startswith("There is no such room")
    online.select("Back")
    code = online.network.open("artillery", "war", [OPEN, "easy"], tanks=2)
    online.network.join(code)
    online.wait(1)
    online.enter(f"{ADDRESS}#{code.lower()}.")
    online.until("OnlinePlay")
    assert online.client.own_seats == ()
    online.wait(6, frame=0.1)
    online.press("ESCAPE")
    online.select("Leave the room")
    online.network.is_down = True
    online.enter(code)
    online.until("ChoiceDialog", seconds=7, frame=0.1)
    assert online.scene.subheading == f"No Tricade server answers at {ADDRESS}"


def test_when_the_server_dies_the_player_is_notified_and_keeps_the_replay(online):
    online.enter(f"127.0.0.1 {online.network.open('snake', 'arena', [OPEN, 'easy'], snakes=2)}")
    online.wait(6, frame=0.1)
    online.network.is_down = True
    online.network.sockets[0].cut()
    online.frames(2)
    assert online.client.is_reconnecting
    online.until("ChoiceDialog", seconds=21, frame=0.25)
    assert "no longer answers. The game so far is among your replays" in online.scene.subheading
    (stored,) = online.app.store.replays.past()
    assert verify(replays.load(stored.path, online.app.games)).seconds > 2
    online.network.is_down = False
    online.select("Try again")
    online.until("OnlinePlay", seconds=2)
    assert online.client.own_seats == (0,)


def test_going_back_twice_leaves_a_game(online):
    online.host("Artillery")
    online.select("Start with bots")
    online.until("OnlinePlay")
    online.send(WindowEvent.BACK)
    assert online.showing == "OnlineGameMenu"
    online.send(WindowEvent.BACK)
    assert online.showing == "HostRoom"


def test_a_name_is_asked_for_once_and_is_in_the_replay(online):
    code = online.network.open("snake", "arena", [OPEN, "easy"], snakes=2, seconds=2)
    online.enter(f"{ADDRESS}#{code}")
    online.until("Results", frame=0.2)
    (stored,) = online.app.store.replays.past()
    assert replays.load(stored.path, online.app.games).header.info.names == ("Ada", "")
    assert online.client.lobby.wins and online.app.store.settings.values.name == "Ada"


def test_rematch_does_not_agree_to_rules_that_the_host_has_changed_meanwhile(online):
    network = online.network
    code = network.open("snake", "arena", [OPEN, OPEN], snakes=2, seconds=2)
    host = network.person(code, "Bo")
    online.wait(0.5)
    online.enter(f"{ADDRESS}#{code}")
    online.until("Results", frame=0.2)
    foggy = tricade.new_match("snake", "arena", snakes=2, twists=["fog"])
    host.connection.send(ChangeMessage(room_game(foggy, [OPEN, OPEN])))
    host.connection.send(ReadyMessage(True))
    online.wait(1, frame=0.1)
    online.press("RETURN")
    online.wait(1, frame=0.1)
    assert (online.showing, host.lobby.seats[1].state) == ("Lobby", "here")


def test_a_mistyped_link_changes_no_setting_and_can_be_mended(online):
    code = online.network.open("snake", "arena", [OPEN, OPEN], snakes=2)
    menu = online.scene
    online.enter("elsewhere#AAAAAA")
    online.select("Back")
    online.enter(f"{ADDRESS}#{code[:-1]}")
    assert (online.showing, menu.server) == ("TextInputDialog", "")
    online.type(code[-1])
    online.press("RETURN")
    online.wait(0.5)
    assert (online.client.own_seats, menu.server) == ((0,), ADDRESS)


def test_the_host_changes_the_game_and_a_guest_cannot(online):
    online.host("Snake")
    guest = online.network.person(online.client.link.code, "Bo")
    online.wait(0.5)
    online.select("Change the game")
    online.select("Artillery")
    online.select("Play this next")
    online.wait(0.5)
    assert online.showing == "Lobby" and (guest.lobby.game, guest.own_seats) == ("artillery", (1,))
    online.press("ESCAPE")
    online.select("Leave")
    online.wait(0.5)
    assert guest.is_host
    online.select("Back")
    online.enter(str(guest.link))
    assert "Change the game" not in [item.label for item in online.scene.buttons()]
