"""Backing up and restoring, by the command line and in Settings."""

import contextlib
import re
import shutil
import zlib

import msgspec
import pytest

from tests.playing import ROOT
from tests.recording import RecordedArcade
from tests.storage.tally_game import TABLE, RecordedGame, add_score
from tricade import cli
from tricade.core.errors import BadInput
from tricade.draw.input_events import FileDropEvent
from tricade.session.online.links import device_key
from tricade.storage import backup, files, level_names
from tricade.storage.file_kinds import BACKUP_MAGIC
from tricade.storage.level_names import claim_name, score_name
from tricade.storage.restore import restore
from tricade.storage.scores import HighScore, Leaderboard, insert_statement
from tricade.storage.store import PlayerData

FIXTURES = ROOT / "tests/fixtures"


def copy_over(source, target):
    return restore(target, backup._decode(backup.encode(backup.collect(source))))


def contents(store):
    """Return all of a player's data, less the ids that differ between two folders."""
    found = backup.collect(store)
    tables = {name: sorted(rows, key=repr) for name, rows in found.tables.items()}
    tables["scores"] = sorted((row[1:] for row in tables["scores"]), key=repr)
    tables["notes"] = [row for row in tables["notes"] if row[:2] != backup.FOLDER_ID]
    tables["tallies"] = {game: store.progress.tallies(game) for game, *_ in tables["tallies"]}
    return tables, found.folders, store.settings.values, store.settings.bindings


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("stored", ["1.0/home", "1.1/home", "1.1/war_home"])
def test_a_releases_whole_folder_goes_out_and_in_twice(stored, tmp_path, monkeypatch, capsys):
    old, new, file = tmp_path / "old", tmp_path / "new", str(tmp_path / "all")
    shutil.copytree(FIXTURES / stored, old)
    files.write_all(old, {"levels/Zoë’s": b"a", "mazes/m.txt": b"b", "drafts/My set.0a": b"c"})
    for folder, action in ((old, "backup"), (new, "restore"), (new, "restore"), (old, "restore")):
        monkeypatch.setenv("TRICADE_HOME", str(folder))
        assert cli.main([action, file]) == 0
        if action == "backup":
            before = contents(PlayerData(old))
        assert contents(PlayerData(folder)) == before
    wrote, restored, *again = capsys.readouterr().out.splitlines()
    counted = re.compile(r"\d+ (?!setting)\w+").findall
    assert counted(wrote.partition(", with ")[2]) == counted(restored) != []
    assert again == ["Restored. Its scores, stars and games were all here."] * 2


def test_two_devices_end_with_everything_however_often_they_swap(tmp_path):
    laptop, phone = stores = PlayerData(tmp_path / "laptop"), PlayerData(tmp_path / "phone")
    for turn in range(3):
        for seed, store in enumerate(stores, 2 * turn):
            RecordedGame(store, seed).finish(seed + 1)
        RecordedGame(laptop, 99, daily="2026-01-02", started=f"1{turn}").finish(10 - turn)
        RecordedGame(phone, 99, daily="2026-01-02", started=f"2{turn}").finish(20 - turn)
        copy_over(laptop, phone), copy_over(phone, laptop)
    assert contents(laptop) == contents(phone)
    assert [score.points for score in phone.scores.top(TABLE)] == [6, 5, 4, 3, 2, 1]
    assert phone.progress.tallies("tally")["plain"].played == 6
    assert laptop.progress.best_of_day("tally", "2026-01-02").merit == 20
    assert all(laptop.replays.path_of(score) for score in laptop.scores.top(TABLE))


def test_a_renamed_score_is_not_added_again_and_two_equal_ones_both_come(tmp_path):
    store, other = PlayerData(tmp_path / "a"), PlayerData(tmp_path / "b")
    for name in ("Ada", "Bo"):
        add_score(store.scores, TABLE, HighScore(name, 5, replay="r"))
    copy_over(store, other)
    other.scores.rename(other.scores.top(TABLE)[0], "Adah")
    copy_over(store, other)
    assert [score.name for score in other.scores.top(TABLE)] == ["Adah", "Bo"]


def test_both_devices_waiting_games_stay_but_one_that_went_on_does_not_come_back(tmp_path):
    laptop, phone = PlayerData(tmp_path / "laptop"), PlayerData(tmp_path / "phone")
    RecordedGame(laptop, seed=1).play()
    RecordedGame(phone, seed=2).play()
    copy_over(laptop, phone)
    own, travelled = phone.replays.unfinished()
    RecordedGame(phone, continues=travelled).finish(7)
    copy_over(laptop, phone), copy_over(phone, laptop)
    for store in (laptop, phone):
        assert [saved.header for saved in store.replays.unfinished()] == [own.header]


def reached(store):
    """Return the level reached in each maze of a player's own, by the file's contents."""
    levels = store.scores.progress("snake", "mazes")
    paths = (store.folder / "mazes").iterdir()
    names = {path: score_name(store.notes, "snake", path.stem, path) for path in paths}
    return sorted((path.read_bytes(), levels.get(name)) for path, name in names.items())


def test_level_files_keep_their_contents_and_progress_however_often_they_swap(tmp_path):
    stores = PlayerData(tmp_path / "a"), PlayerData(tmp_path / "b")
    for level, store in enumerate(stores, 2):
        files.write_atomically(path := store.folder / "mazes/mine.txt", b"as it was played")
        board = Leaderboard("snake", "mazes", claim_name(store.notes, "snake", "mine", path))
        store.scores.save_level_reached(board, level)
        add_score(store.scores, board, HighScore("A", level))
        files.write_atomically(path, bytes([level]))
    for _ in range(3):
        copy_over(*stores), copy_over(*stores[::-1])
        assert reached(stores[0]) == reached(stores[1]) == [(b"\2", 2), (b"\3", 3)]
    assert stores[0].scores.best_by_levels("snake", "mazes", 1) == {"mine": 2, "mine-2": 3}


def test_a_deleted_files_name_does_not_pass_its_scores_on(home):
    store = PlayerData(home)
    files.write_atomically(path := home / "mazes/mine.txt", b"first")
    claim_name(store.notes, "snake", "mine", path)
    level_names.release(store.notes, path)
    for data, name in ((b"second", "mine (2)"), (b"first", "mine")):
        files.write_atomically(path, data)
        assert score_name(store.notes, "snake", "mine", path) == name


@pytest.mark.parametrize("is_pruned", [False, True])
def test_a_game_that_has_ended_since_the_backup_does_not_come_back(home, is_pruned):
    store = PlayerData(home)
    (game := RecordedGame(store)).play(1)
    earlier = backup.collect(store)
    game.finish(5)
    if is_pruned:
        store.replays.past()[0].path.unlink()
    assert restore(store, earlier) == "Restored. Its scores, stars and games were all here."
    assert (store.replays.unfinished(), len(store.replays.past())) == ([], not is_pruned)


def test_only_replays_reach_the_replays_folders(home):
    replay = min(FIXTURES.glob("1.1/home/unfinished/*")).read_bytes()
    named = {"a" * 221 + ".snapshot.tricade": replay, "junk.tricade": b"junk"}
    said = restore(PlayerData(home), backup._decode(packed(folders={"unfinished": named})))
    assert said == "Restored 1 waiting game and 1 setting."
    assert [path.suffix for path in home.glob("unfinished/*")] == [".tricade"]


def test_settings_that_were_chosen_here_stay(tmp_path):
    here, there = PlayerData(tmp_path / "a"), PlayerData(tmp_path / "b")
    here.settings.change(name="Here")
    here.settings.bind(False, "snake", "up_1", ["I"])
    there.settings.change(name="There", music_volume=10, fullscreen=True)
    there.settings.bind(False, "snake", "down_1", ["I"])
    there.settings.bind(True, "menu", "back", ["X"])
    copy_over(there, here)
    settings = PlayerData(tmp_path / "a").settings
    values = settings.values
    assert (values.name, values.music_volume, values.fullscreen) == ("Here", 10, False)
    assert settings.bindings == {
        ("keys", "snake", "up_1"): ("I",),
        ("buttons", "menu", "back"): ("X",),
    }


def test_the_key_to_a_devices_seats_in_rooms_stays_on_it(tmp_path):
    here, there = PlayerData(tmp_path / "a"), PlayerData(tmp_path / "b")
    key = device_key(here.notes, "http://school/")
    assert here.notes.get("", "room key", str, "") not in repr(backup.collect(here))
    notes = here.database.read("SELECT * FROM notes")
    restore(there, backup._decode(packed(tables={"notes": notes})))
    assert device_key(there.notes, "http://school/") != key


def packed(version=1, **changes):
    parts = {"folder_id": "0" * 16, "settings": b"name = 'X'", "tables": {}, "folders": {}}
    body = zlib.compress(msgspec.msgpack.encode(parts | changes))
    return BACKUP_MAGIC + version.to_bytes(2, "little") + body


GOOD = packed(folders={"levels": {"Set": b"x" * 99}})
STAR = ["snake", "garden", 0, 1.0, 100]
BAD_FILES = {
    "empty": (b"", "the file is empty"),
    "text": (b"hello", "this is not a Tricade backup"),
    "a replay": (min(FIXTURES.glob("stars/*")).read_bytes(), "this is a Tricade replay, not a"),
    "cut": (GOOD[:-5], "cut short"),
    "newer": (packed(2), "format 2, which needs a newer Tricade"),
    "large": (GOOD + bytes(1 << 20), "larger than the limit of 1 MB"),
    "a bomb": (packed(folders={"levels": {"Set": bytes(2 << 20)}}), "unpacks to more than"),
    "a fourth star": (packed(tables={"stars": [[*STAR[:2], 3, *STAR[3:]]]}), "damaged"),
    "a huge number": (packed(tables={"stars": [[*STAR[:4], 2**63]]}), "damaged"),
    "not a number": (packed(tables={"days": [["a", "b", float("nan"), "", 1]]}), "damaged"),
    "a short row": (packed(tables={"stars": [STAR[:3]]}), "damaged"),
    "the right to delete": (packed(tables={"written": [[1, "a.tricade", 0, 1]]}), "damaged"),
    "a snapshot": (packed(folders={"unfinished": {"a.snapshot": b""}}), "damaged"),
    "another folder": (packed(folders={"..": {"out": b""}}), "damaged"),
    **{
        f"the name {name!r}": (packed(folders={"levels": {"a": b"", name: b""}}), "damaged")
        for name in ("../../out", "/out", "..", "", "a/b", ".lock")
    },
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_message_and_changes_nothing(name, home, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 1 << 20)
    shutil.copytree(FIXTURES / "1.1/home", home)
    (file := tmp_path / "bad").write_bytes(BAD_FILES[name][0])
    before = snapshot(tmp_path)
    assert cli.main(["restore", str(file)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert BAD_FILES[name][1] in line and snapshot(tmp_path) == before


def test_every_flipped_bit_is_noticed_or_harmless():
    whole = backup._decode(GOOD)
    for bit in range(8 * len(GOOD)):
        damaged = bytearray(GOOD)
        damaged[bit // 8] ^= 1 << bit % 8
        with contextlib.suppress(BadInput):
            assert backup._decode(bytes(damaged)) == whole


def test_a_name_that_another_system_would_misread_is_made_plain(home, tmp_path):
    names = ["a\\..\\..\\b", "C:x", "con", "NUL.txt", "what?", "a\0b", "end.", "é" * 250]
    (file := tmp_path / "odd").write_bytes(packed(folders={"levels": dict.fromkeys(names, b"x")}))
    assert cli.main(["restore", str(file)]) == 0
    plain = {"a_.._.._b", "C_x", "_con", "_NUL.txt", "what_", "a_b", "end_", "é" * 115}
    assert {path.name for path in (home / "levels").iterdir()} == plain


def test_a_backup_replaces_only_an_earlier_one_of_the_same_folder(tmp_path, capsys):
    (essay := tmp_path / "essay").write_text("mine")
    (other := tmp_path / "other").write_bytes(GOOD)
    results = [cli.main(["backup", str(path)]) for path in (essay, other, *[tmp_path / "new"] * 2)]
    assert (results, essay.read_text(), other.read_bytes()) == ([2, 2, 0, 0], "mine", GOOD)


def test_settings_backs_up_and_another_computer_restores(home, tmp_path, monkeypatch):
    shutil.copytree(FIXTURES / "1.1/home", home)
    with RecordedArcade() as arcade:
        arcade.select("Settings")
        arcade.select("Back up")
        (path,) = (tmp_path / "Documents").iterdir()
        assert str(path) in arcade.scene.subheading
        before = contents(arcade.app.store)
    monkeypatch.setenv("TRICADE_HOME", str(tmp_path / "new"))
    with RecordedArcade() as arcade:
        arcade.app.input.waiting.append(FileDropEvent(path))
        arcade.frames()
        arcade.select("Cancel")
        assert not (tmp_path / "new/replays").exists()
        for label in ("Settings", "Restore", path.stem, "Restore"):
            arcade.select(label)
        assert arcade.notices[0].startswith("Restored ") and contents(arcade.app.store) == before


def test_any_number_of_scores_without_a_replay_are_restored(tmp_path):
    old, new = PlayerData(tmp_path / "old"), PlayerData(tmp_path / "new")
    scores = [HighScore("Ada", 5, played=f"day {day}") for day in range(600)]
    old.database.write(*(insert_statement(TABLE, score) for score in scores))
    assert copy_over(old, new) == "Restored 600 scores."
    assert "all here" in copy_over(old, new)
