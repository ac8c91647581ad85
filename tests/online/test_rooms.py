"""A room's evening: who is in it, who has which seat, who is the host, and when games start."""

import random

import pytest
from msgspec.structs import replace

import tricade
from tests.online.fake_network import FakeNetwork
from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.session.online.links import CODE_LENGTH, CODE_LETTERS
from tricade.session.online.messages import (
    OPEN,
    ChangeMessage,
    JoinMessage,
    ReadyMessage,
    SitMessage,
    StandMessage,
    StopMessage,
)
from tricade.session.online.room_rules import new_room_match, room_game

FRAME = 0.25


def short_game(*players, seconds=3):
    match = tricade.new_match("snake", "remix", snakes=len(players), seconds=seconds, twists=[])
    return room_game(match, players)


def new_room(seats=2, **limits):
    network = FakeNetwork(**limits)
    options = {"snakes": seats, "seconds": 3, "waits_for_ready": True}
    return network, network.open("snake", "party", [OPEN] * seats, **options)


def wait(network, seconds):
    for _ in range(round(seconds / FRAME)):
        network.pass_time(FRAME)


def enter(network, code, *names):
    clients = []
    for name in names:
        clients.append(network.person(code, name, key=name))
        wait(network, 1)
    return clients


class Evening:
    """People who do things to one room at random, and the checks that must hold after each."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.network, self.code = new_room(3, get_ready_seconds=5, reload_seconds=8)
        self.room = self.network.registry.rooms[self.code]
        self.clients, self.warned_at = {}, {}

    def act(self):
        rng, network, name = self.rng, self.network, self.rng.choice("ABCDE")
        if (client := self.clients.get(name)) is None or client.problem:
            self.clients[name] = network.person(self.code, name, key=name)
            return
        match rng.choice(["sit", "watch", "leave", "vanish", "change", "stop", *["ready"] * 4]):
            case "sit":
                client.connection.send(SitMessage(name.lower()))
            case "watch":
                client.connection.send(StandMessage())
            case "leave":
                client.leave()
            case "vanish":
                network.close_tab(self.clients.pop(name))
            case "change":
                seats = [OPEN, *rng.choices([OPEN, "easy"], k=rng.randint(1, 3))]
                client.connection.send(ChangeMessage(short_game(*seats)))
            case "stop":
                client.connection.send(StopMessage())
            case "ready":
                client.connection.send(ReadyMessage(rng.random() < 0.8, rng.random() < 0.5))

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.note_who_expects_a_game()
            self.network.pass_time(FRAME)
            self.check()

    def note_who_expects_a_game(self):
        for name, client in self.clients.items():
            if not (client.lobby and client.lobby.starts_at):
                self.warned_at.pop(name, None)
            else:
                self.warned_at.setdefault(name, self.network.now)

    def check(self):
        members = self.room.lobby.members
        seats = [seat for member in members for seat in member.seats]
        keys = [member.join.key for member in members]
        assert len(seats) == len(set(seats)) and len(keys) == len(set(keys))
        assert all(seat < len(self.room.lobby.players) for seat in seats)

    def check_start(self, now):
        """Check, as a game starts, that each player who is there is ready or has been warned."""
        for member in self.room.lobby.here(now):
            if member.seats and not member.is_ready:
                assert now - self.warned_at.get(member.join.key, now) > 4


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sweep
def test_whatever_people_do_the_room_stays_sound_and_can_start(seed, monkeypatch):
    evening = Evening(seed)
    network, room, start, starts = evening.network, evening.room, evening.room._start_match, []
    monkeypatch.setattr(
        room, "_start_match", lambda now: (evening.check_start(now), starts.append(start(now)))
    )
    for _ in range(120):
        evening.act()
        evening.wait(evening.rng.choice([0.25, 0.5, 0.5, 1, 3]))
    evening.clients["Z"] = network.person(evening.code, "Z", key="Z")
    evening.wait(12)
    assert room.lobby.host in room.lobby.here(network.now)
    network.until(lambda: not room.is_playing, frame=FRAME)
    evening.wait(1)
    games = len(starts)
    seated = next(it for it in evening.clients.values() if it.own_seats and not it.problem)
    seated.connection.send(ReadyMessage(True, with_bots=True))
    evening.wait(7)
    assert len(starts) > games > 0 and evening.code in network.registry.rooms


def test_a_latecomer_is_seen_watching_and_has_a_bots_seat_in_the_next_game():
    network = FakeNetwork()
    code = network.open("snake", "party", [OPEN, "easy"], snakes=2, seconds=3)
    ann, bo = enter(network, code, "Ann", "Bo")
    assert bo.match and bo.own_seats == () and [it.name for it in ann.lobby.watchers] == ["Bo"]
    wait(network, 8)
    assert bo.own_seats == (1,) and ann.lobby.match_state == "over"
    for client in (ann, bo):
        client.connection.send(ReadyMessage(True))
    wait(network, 8)
    assert ann.match.replay().header.info.names == ("Ann", "Bo")


def test_the_tally_counts_each_game_for_its_winner():
    network, code = new_room()
    (ann,) = enter(network, code, "Ann")
    ann.connection.send(ChangeMessage(short_game(OPEN, "best", seconds=30)))
    winners = []
    for _ in range(3):
        ann.connection.send(ReadyMessage(True))
        wait(network, 36)
        winners += [("Ann", "Computers")[seat] for seat in network.match(code).outcome.winners]
    assert winners and dict(ann.lobby.wins) == {name: winners.count(name) for name in winners}


def test_only_the_host_changes_or_stops_a_game_and_the_role_passes_on():
    network, code = new_room()
    ann, bo = enter(network, code, "Ann", "Bo")
    bo.connection.send(ChangeMessage(short_game(OPEN, OPEN, OPEN)))
    for client in (ann, bo):
        client.connection.send(ReadyMessage(True))
    wait(network, 1)
    bo.connection.send(StopMessage())
    wait(network, 1)
    assert bo.notices == ["only the host can do that"] * 2
    assert (bo.lobby.mode, bo.lobby.match_state) == ("party", "playing")
    network.close_tab(ann)
    wait(network, 20)
    assert not bo.is_host
    wait(network, 12)
    assert bo.is_host


def test_a_seat_goes_back_to_its_device_and_not_to_one_who_knows_its_name():
    network, code = new_room()
    ann, bo = enter(network, code, "Ann", "Bo")
    network.close_tab(ann)
    thief = network.person(code, "Ann", key="another device")
    wait(network, 5)
    assert (thief.own_seats, thief.lobby.own_name) == ((), "Ann 2")
    (again,) = enter(network, code, "Ann")
    assert again.own_seats == (0,) and again.is_host and bo.own_seats == (1,)


def test_watchers_who_have_left_do_not_fill_the_room():
    network, code = new_room(members_per_room=4)
    for number in range(10):
        network.close_tab(*enter(network, code, f"Guest {number}"))
    (last,) = enter(network, code, "Last")
    assert last.lobby and not last.problem


def test_a_class_on_one_address_gets_in_through_typos_and_a_restart():
    network, code = new_room()
    old = [network.person(code, f"Pupil {n}", key=str(n)) for n in range(30)]
    wait(network, 2)
    assert all(client.lobby for client in old)
    for socket in network.sockets:
        socket.cut()
    network.registry = RoomRegistry(network.games, ServerLimits(), network.clock)
    wait(network, 3)
    assert all("closed" in client.problem for client in old)
    stale = [network.person(code, key=str(n)) for n in range(30)]
    typos = [network.person(f"AAAA{n:02}", key=str(n)) for n in range(12)]
    wait(network, 1)
    assert all("no such room" in client.problem for client in stale + typos)
    code = network.open("snake", "arena", [OPEN] * 8, waits_for_ready=True)
    again = [network.person(code, f"Pupil {n}", key=str(n)) for n in range(30)]
    wait(network, 2)
    assert [client.problem for client in again] == [""] * 30 and all(it.lobby for it in again)


def test_an_hour_of_guessing_has_next_to_no_chance():
    network, _ = new_room()
    answered = 0
    for guess in range(3600):
        network.now += 1
        with pytest.raises(BadInput) as refusal:
            network.registry.find(JoinMessage(f"{guess:06}", ""), "192.0.2.1")
        answered += "no such room" in str(refusal.value)
    assert answered <= 640
    assert answered * ServerLimits().rooms / len(CODE_LETTERS) ** CODE_LENGTH < 1 / 3000


def test_a_server_accepts_an_arena_with_five_twists_and_every_modes_own_rules():
    network = FakeNetwork()
    twists = ["rot", "keys", "crates", "fuse", "stones"]
    matches = [tricade.new_match("snake", "arena", twists=twists)]
    matches += [
        tricade.new_match(spec.name, mode) for spec in network.games for mode in spec.listed_modes
    ]
    for match in (it for it in matches if len(it.scores) > 1):
        game = room_game(match, [OPEN] * len(match.scores))
        assert new_room_match(game, network.games, is_request=True).rules == match.rules


def test_rules_are_accepted_with_an_option_whose_switch_was_turned_off_afterwards():
    match = tricade.new_match("snake", "showdown", round_twists=["fog"])
    rules = match.spec.with_options("showdown", match.rules, {"rounds": 0})
    game = room_game(Match(match.spec, "showdown", rules, 1), [OPEN] * 4)
    assert new_room_match(game, [match.spec], is_request=True).rules == rules


def test_a_maze_that_is_nearly_all_ice_is_refused(tmp_path):
    rows = ["..>......." + "~" * 20, "..>......." + "~" * 20, *["~" * 30] * 8]
    (path := tmp_path / "rink.txt").write_text("name: Rink\napples: 1\n\n" + "\n".join(rows))
    match = tricade.new_match("snake", levels=path, snakes=2, twists=["ice"])
    with pytest.raises(BadInput, match="150 cells of ice"):
        room_game(match, [OPEN, OPEN])


def test_a_countdown_waits_for_one_who_reloads_and_the_host_can_stop_it():
    network, code = new_room()
    ann, bo = enter(network, code, "Ann", "Bo")
    ann.connection.send(ReadyMessage(True, with_bots=True))
    wait(network, 2)
    network.close_tab(bo)
    wait(network, 5)
    (bo,) = enter(network, code, "Bo")
    assert bo.match is None and 10 < bo.seconds_to_start < 13
    bo.connection.send(ReadyMessage(False))
    ann.connection.send(StopMessage())
    wait(network, 30)
    assert bo.match is None and bo.seconds_to_start is None


def test_with_fewer_seats_the_first_keep_theirs_and_a_program_is_told():
    network, code = new_room(4)
    ann, bo = enter(network, code, "Ann", "Bo")
    ann.connection.send(SitMessage("Al"))
    wait(network, 1)
    program = network.person(code, "Bot")
    program.join = replace(program.join, is_program=True)
    wait(network, 1)
    ann.connection.send(ChangeMessage(short_game(OPEN, OPEN)))
    wait(network, 1)
    assert (ann.own_seats, bo.own_seats) == ((0,), (1,)) and "no seat for you" in program.problem


def test_a_watcher_who_slept_through_a_game_is_brought_up_to_date():
    network = FakeNetwork()
    code = network.open("snake", "party", [OPEN, "easy"], snakes=2, seconds=3)
    (ann,) = enter(network, code, "Ann")
    watcher = network.join(code, None)
    wait(network, 3)
    network.close_tab(watcher.client)
    wait(network, 4)
    ann.connection.send(ReadyMessage(True))
    wait(network, 8)
    network.players.append(watcher)
    wait(network, 2)
    assert watcher.client.match.start.match_number == 2 and watcher.client.match.is_over


def test_a_guest_without_a_name_does_not_inherit_anothers_wins():
    network, code = new_room()
    network.registry.rooms[code].lobby.wins["Player 1"] = 3
    assert enter(network, code, "")[0].lobby.own_name == "Player 2"
