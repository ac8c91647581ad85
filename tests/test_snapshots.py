"""A snapshot makes Continue quick, and changes nothing: the replay is the truth."""

import io
import pickle
import shutil

import pytest

import tricade
from tests import traces
from tests.arcade import Arcade
from tests.playing import MODES, play_bots, recorded
from tricade.arcade.play import starting
from tricade.arcade.replays.viewer import watch
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.session import catalog, seeking
from tricade.session.lineup import Lineup
from tricade.storage import replays, snapshots
from tricade.storage.recorder import MatchRecorder
from tricade.storage.store import PlayerData


def play_on(match, lineup, ticks):
    """The bots' commands in each tick. A person's seat is played by a new `best`."""
    own, given = match.spec.bots["best"](0), []
    while match.outcome is None and len(given) < ticks:
        given.append(
            {seat: lineup.built_in_bots.get(seat, own)(match.game, seat) for seat in match.acting}
        )
        match.step(given[-1])
    return given


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.sweep
def test_every_bot_goes_on_from_a_snapshot_as_it_would_have(game, mode, tmp_path):
    path, restored = tmp_path / "game.tricade", 0
    for name in catalog.find_game(game).bots:
        match = tricade.new_match(game, mode, 3)
        lineup = Lineup.of(match, [name] * len(match.scores))
        play_on(match, lineup, 1.9 * match.game.tick_rate)  # Artillery's are then in mid-thought.
        replays.save(path, record(match, MatchInfo(lineup.names)))
        snapshots.write(path, snapshots.take(match, lineup.built_in_bots))
        playback, bots = snapshots.restore(path, replays.load(path, [match.spec]))
        twin, twins_lineup = playback.match, Lineup.of(playback.match, lineup.players)
        twins_lineup.restore_bots(bots)
        ticks = 3 * match.game.tick_rate
        assert play_on(twin, twins_lineup, ticks) == play_on(match, lineup, ticks)
        assert (twin.state_hash(), recorded(twin)) == (match.state_hash(), recorded(match))
        restored += 1
    assert restored >= 3


@pytest.mark.parametrize("path", traces.LATEST, ids=lambda path: path.stem)
@pytest.mark.sweep
def test_whatever_a_piece_keeps_in_the_state_comes_back_from_a_snapshot(path):
    playback = Playback(traces.load(path))
    match, length = playback.match, min(playback.replay.header.ticks, 2400)
    for part in range(1, 7):
        playback.run_to(length * part // 6)
        before, data = match.state_hash(), snapshots.take(match, {}).data
        match.game, _ = snapshots._SnapshotUnpickler(io.BytesIO(data), match).load()
        assert match.state_hash() == before


def leave_a_war(home):
    match = tricade.new_match("artillery", "war", 4)
    lineup = Lineup.of(match, ["human", "normal", "hard", "easy"])
    play_on(match, lineup, 1150)
    info = MatchInfo(lineup.names, "2027-01-02T03:04:05", ranked=True)
    MatchRecorder(PlayerData(home), match, info, True, bots=lineup.built_in_bots).save()
    (snapshot,) = home.glob("unfinished/*.snapshot")
    return match, lineup, snapshot


@pytest.fixture
def ticks_played(monkeypatch):
    """How often a replay has been stepped."""
    played, step = [], Playback.step
    monkeypatch.setattr(Playback, "step", lambda self: played.append(1) or step(self))
    return played


def continued(arcade):
    starting.resume(arcade.app, arcade.app.store.replays.unfinished()[0])
    arcade.until("Pause")
    assert arcade.notices == []
    return arcade.match, arcade.play.lineup


def from_another_release(path, monkeypatch):
    monkeypatch.setattr(snapshots, "_code_hash", lambda package: b"1.3")


def stale(path, monkeypatch):
    earlier = play_bots("artillery", "war", ticks=1100, seed=4)
    snapshots.write(path.with_suffix(".tricade"), snapshots.take(earlier, {}))


def from_another_folder(path, monkeypatch):
    shutil.copy(leave_a_war(path.parent.parent.with_name("other"))[2], path)


def flipped(path, monkeypatch):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


HARMS = {
    "deleted": lambda path, _: path.unlink(),
    "cut short": lambda path, _: path.write_bytes(path.read_bytes()[:-9]),
    "empty": lambda path, _: path.write_bytes(b""),
    "one bit flipped": flipped,
    "stale": stale,
    "from another folder": from_another_folder,
    "from another release": from_another_release,
}


@pytest.mark.parametrize("harm", [None, *HARMS])
@pytest.mark.sweep
def test_a_game_continues_the_same_with_or_without_it(harm, home, monkeypatch, ticks_played):
    match, lineup, snapshot = leave_a_war(home)
    if harm:
        HARMS[harm](snapshot, monkeypatch)
    with Arcade(size=(320, 180)) as arcade:
        found, bots = continued(arcade)
        assert (found.state_hash(), len(ticks_played)) == (match.state_hash(), 1150 if harm else 0)
    ticks_played.clear()
    with Arcade(size=(320, 180)) as arcade:  # A dropped snapshot has been made anew.
        again, bots_again = continued(arcade)
        assert ticks_played == []
        expected = play_on(match, lineup, 1500)
        assert play_on(again.copy(), bots_again, 1500) == expected
    assert play_on(found, bots, 1500) == expected


def test_bots_go_on_alike_in_a_game_that_was_taken_over(home, tmp_path):
    path = tmp_path / "war.tricade"
    match = play_bots("artillery", "war", ticks=1500, bot="normal")
    replays.save(path, record(match, MatchInfo(("normal",) * 4)))
    with Arcade(size=(320, 180)) as arcade:
        watch(arcade.app, path)
        arcade.scene.seek(1400)
        arcade.until(lambda: arcade.scene.playback.match.ticks >= 1400)
        arcade.select("Take over from here")
        play_on(arcade.match, arcade.play.lineup, 900)
    futures = []
    for _ in range(2):
        with Arcade(size=(320, 180)) as arcade:
            found, bots = continued(arcade)
            futures.append(play_on(found.copy(), bots, 1500))
        next(home.glob("unfinished/*.snapshot")).unlink()
    assert futures[0] == futures[1]


class Intruder:
    def __init__(self, call):
        self.call = call

    def __reduce__(self):
        return self.call


def test_a_snapshot_can_name_no_function_and_no_class_from_elsewhere(home, tmp_path):
    match, lineup, path = leave_a_war(home)
    beside, mark = path.with_suffix(".tricade"), tmp_path / "mark"
    saved, honest = replays.load(beside, [match.spec]), snapshots.take(match, lineup.built_in_bots)
    borrowed = b"ctricade.games.artillery.war.state\nreplace\n."
    function = b"ctricade.games.artillery.war.systems.harm\nexplode\n."
    for data in (pickle.dumps(Intruder((open, (str(mark), "w")))), borrowed, function):
        with pytest.raises(pickle.UnpicklingError, match="may not name"):
            snapshots._SnapshotUnpickler(io.BytesIO(data), match).load()
        snapshots.write(beside, honest._replace(data=data))
        assert (snapshots.restore(beside, saved), mark.exists()) == (None, False)
    snapshots.write(beside, honest)
    assert snapshots.restore(beside, saved)


def test_none_is_read_for_a_replay_that_is_opened(home, tmp_path, ticks_played):
    _, _, snapshot = leave_a_war(home)
    folder = shutil.copytree(snapshot.parent, tmp_path / "from a friend")
    with Arcade(size=(320, 180)) as arcade:
        watch(arcade.app, next(folder.glob("*.tricade")))
        arcade.scene.seek(1150)
        arcade.until(lambda: arcade.scene.playback.finished)
    assert len(ticks_played) == 1150


def test_it_goes_when_its_game_ends_or_is_replaced(home):
    store, names = PlayerData(home), []
    for seed in (1, 2):
        match = play_bots("snake", "classic", ticks=5, seed=seed)
        info, waiting = MatchInfo(("human",), ranked=True), store.replays.unfinished()
        recorder = MatchRecorder(store, match, info, True, bots={}, ends=next(iter(waiting), None))
        recorder.save()
        names.append(sorted(path.suffix for path in home.glob("unfinished/*")))
    while match.outcome is None:
        match.step({})
    recorder.finish()
    assert (names, list(home.glob("unfinished/*"))) == ([[".snapshot", ".tricade"]] * 2, [])


def test_a_users_bot_is_never_stored():
    match = tricade.new_match("snake", snakes=2)
    assert Lineup.of(match, ["human", lambda game, seat: None]).built_in_bots is None
    assert list(Lineup.of(match, ["human", "easy"]).built_in_bots) == [1]


def test_seeking_back_plays_at_most_two_seconds_again(tmp_path, ticks_played):
    path, match = tmp_path / "run.tricade", play_bots("breakout", "run", 12_000, bot="casual")
    replays.save(path, recorded(match))
    with Arcade(size=(320, 180)) as arcade:
        watch(arcade.app, path)
        viewer = arcade.scene
        viewer.playing = False
        for tick in (12_000, 11_999, 7_199, 239):
            ticks_played.clear()
            viewer.seek(tick)
            arcade.until(lambda tick=tick: viewer.playback.match.ticks == tick)
            assert len(ticks_played) == (12_000 if tick == 12_000 else 239)
    assert viewer.playback.match.game == play_bots("breakout", "run", 239, bot="casual").game


def test_a_very_long_replay_keeps_a_bounded_number_of_copies(monkeypatch):
    monkeypatch.setattr(seeking, "MAX_COPIES", 10)
    match = tricade.new_match("artillery")
    points = seeking.SeekCache(match, length=12_000)
    while match.ticks < 12_000:
        match.step({})
        points.remember(match)
    assert {points.before(tick).ticks for tick in range(0, 12_001, 100)} == {
        *range(0, 12_001, 1200)
    }
