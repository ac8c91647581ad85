"""What a window learns from another, and what it does while its folder cannot be written."""

import contextlib

import pytest

from tests.recording import RecordedArcade
from tests.storage.faulty_disk import Disk
from tests.storage.tally_game import TABLE, RecordedGame
from tricade.storage import files
from tricade.storage.level_names import claim_name
from tricade.storage.store import PlayerData


@contextlib.contextmanager
def unwritable():
    with pytest.MonkeyPatch.context() as patch:
        Disk(patch).is_read_only = True
        yield


def test_everything_that_failed_is_stored_by_the_next_write_that_works(home):
    store = PlayerData(home)
    store.notes.put("tally", "first")
    with unwritable():
        store.notes.put("tally", "opened upgrade dragon")
        store.settings.change(name="Ada")
        store.settings.bind(False, "menu", "back", ["Q"])
        store.scores.save_level_reached(TABLE, 4)
        RecordedGame(store, seed=1, daily="2026-01-01").finish(3)
        RecordedGame(store, seed=2).play()
        (failure,) = store.messages.take()
    store.notes.put("tally", "later")
    assert "Cannot save" in failure
    assert store.messages.take() == ["Saving works again, and nothing was lost."]
    later = PlayerData(home)
    assert later.notes.has("tally", "opened upgrade dragon")
    assert (later.settings.values.name, len(later.settings.bindings)) == ("Ada", 1)
    assert (later.progress.days("tally"), later.scores.progress("tally", "plain")) == (
        {"2026-01-01"},
        {"": 4},
    )
    assert (len(later.replays.past()), len(later.replays.unfinished())) == (1, 1)
    assert later.database.read("SELECT points FROM scores") == [(3,)]


def test_the_pause_menu_offers_to_save_only_while_it_can(home):
    with RecordedArcade() as arcade:
        arcade.start("breakout", "campaign")
        arcade.wait(1)
        with unwritable():
            arcade.press("ESCAPE")
            assert "Leave (cannot save)" in arcade.words
        arcade.wait(1.5)
        assert "Save and leave" in arcade.words
        assert len(PlayerData(home).replays.unfinished()) == 1


def test_two_windows_keep_two_files_of_one_name_apart(home, tmp_path):
    stores = PlayerData(home), PlayerData(home)
    files.write_all(tmp_path, {"a/mine.txt": b"a", "b/mine.txt": b"b"})
    claims = [*zip(stores, "ab", strict=True), (PlayerData(home), "a")]
    names = [claim_name(it.notes, "snake", "mine", tmp_path / at / "mine.txt") for it, at in claims]
    assert names == ["mine", "mine (2)", "mine"]


def test_two_uploads_of_one_name_are_told_apart_by_their_contents(home, tmp_path):
    notes, names = PlayerData(home).notes, []
    for text in "aba":
        (path := tmp_path / "mine.txt").write_text(text)
        names.append(claim_name(notes, "snake", "mine", path, is_copy=True))
    assert names == ["mine", "mine (2)", "mine"]


def test_a_window_follows_anothers_settings_and_notes_but_not_its_full_screen(home):
    with RecordedArcade() as arcade:
        arcade.select("Settings")
        other = PlayerData(home)
        other.settings.change(music_volume=10, fullscreen=True)
        other.settings.bind(False, "menu", "back", ["Q"])
        other.notes.put("snake", "met apple")
        arcade.wait(1.1)
        assert (arcade.row("Music volume"), arcade.app.audio.music_volume) == ("10%", 0.1)
        assert arcade.app.store.notes.has("snake", "met apple") and not arcade.app.window.fullscreen
        arcade.press("Q")
        assert arcade.showing == "Home"


def test_a_choice_on_the_form_is_stored_as_it_is_made(home):
    with RecordedArcade() as arcade:
        arcade.open("artillery", "war")
        arcade.focus("Tanks")
        arcade.press("RIGHT")
        assert PlayerData(home).notes.has("artillery", "choices war")
