"""The focus, text entry, the clipboard, and files that are not what they seem."""

import datetime
import io
import shutil
import zipfile

import pytest

from tests.playing import MODES, ROOT
from tests.recording import RecordedArcade
from tests.storage.faulty_disk import Disk
from tests.storage.tally_game import RecordedGame
from tricade import cli
from tricade.draw.actions import Keymap
from tricade.draw.input_events import FileDropEvent, TextEvent
from tricade.session import catalog
from tricade.storage import files
from tricade.storage.store import PlayerData
from tricade.web.input import BrowserInput

REPLAY = min((ROOT / "tests/fixtures/stars").iterdir())


@pytest.fixture
def arcade():
    with RecordedArcade() as opened:
        yield opened


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.sweep
def test_the_focus_stays_on_a_row_whatever_it_changes(arcade, game, mode):
    arcade.mode_select(game)
    played = catalog.find_game(game).series_played_by(mode)
    arcade.scene.customise(arcade.scene.spec.default_mode if played else mode)
    arcade.frames()
    menu = arcade.scene.menu
    for label in [row.label for row in menu.rows[1:] if row.adjust]:
        if label in [row.label for row in menu.rows]:
            arcade.focus(label)
            for key in ("RIGHT", "RIGHT", "LEFT", "LEFT"):
                arcade.press(key)
                assert menu.focused.label == label


def test_the_row_that_adds_players_stays_under_the_mouse(arcade):
    arcade.open("artillery", "war")
    arcade.focus("Tanks")
    less, more = (arcade.target(f"Tanks {arrow}").box.centre for arrow in "‹›")
    before = int(arcade.row("Tanks"))
    for step in (1, 2, 1, 0, -1, -2):
        is_more = before + step > int(arcade.row("Tanks"))
        arcade.click(*(more if is_more else less))
        assert int(arcade.row("Tanks")) == before + step


def test_enter_confirms_text_and_escape_cancels_whatever_the_menus_keys_are(arcade):
    arcade.select("Settings")
    arcade.focus("Name for scores")
    arcade.app.store.settings.bind(False, "menu", "confirm", ["E"])
    arcade.app.store.settings.bind(False, "menu", "back", ["Q"])
    for text, ending in (("Eve", "RETURN"), ("Quentin", "ESCAPE")):
        arcade.press("E", text[0])
        arcade.app.input.waiting.append(TextEvent(text))
        arcade.press("UP", ending)
        assert (arcade.showing, arcade.row("Name for scores")) == ("Settings", "Eve")


def test_a_clipboard_that_refuses_is_not_said_to_have_copied(arcade):
    arcade.app.window.copy_text = lambda text, then: then(False)
    arcade.app.copy("abc")
    assert arcade.notices == ["Cannot copy this: abc"]


def drop(arcade, path):
    arcade.app.input.waiting.append(FileDropEvent(path))
    arcade.frames()


def zipped():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as file:
        file.writestr("a.txt", "a")
    return data.getvalue()


@pytest.mark.parametrize("name", ["game", "game.txt", "game.tricade.bin"])
def test_a_replay_opens_under_any_name(arcade, tmp_path, name):
    drop(arcade, shutil.copy(REPLAY, tmp_path / name))
    assert (arcade.showing, arcade.notices) == ("ReplayViewer", [])


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        ((ROOT / "docs/images/home.png").read_bytes(), "a picture (PNG)"),
        (next((ROOT / "src").rglob("*.ogg")).read_bytes(), "a sound (OGG)"),
        (b"%PDF-1.7\n1 0 obj\n", "a file of the type PDF"),
        (zipped(), "a file of the type ZIP"),
        (bytes(range(1, 256)), "binary data"),
    ],
    ids=["png", "ogg", "pdf", "zip", "binary"],
)
def test_a_wrong_file_is_named_for_what_it_is(arcade, tmp_path, capsys, data, kind):
    (path := tmp_path / "level.tricade").write_bytes(data)
    drop(arcade, path)
    assert arcade.notices == [
        f"{path.name} is {kind}. Tricade opens replays, backups and level files."
    ]
    for *command, wanted in (
        ("replay", "a Tricade replay"),
        ("restore", "a Tricade backup"),
        ("levels", "check", "a level set"),
        ("sim", "snake", "--levels", "a maze"),
    ):
        assert cli.main([*command, str(path)]) == 2
        assert capsys.readouterr().err == f"tricade: {path}: this is {kind}, not {wanted}\n"


def test_text_that_no_game_reads_gets_each_games_reason(arcade, tmp_path):
    (path := tmp_path / "notes.txt").write_text("BMX track")
    drop(arcade, path)
    (notice,) = arcade.notices
    assert notice.startswith("notes.txt is not a replay, a backup or a level file. As Breakout")
    assert "As Snake levels: line 1" in notice


def test_each_outage_is_told_and_quitting_during_one_asks(arcade, monkeypatch):
    disk, store = Disk(monkeypatch), arcade.app.store
    for name in ("Ada", "Bo"):
        disk.is_read_only = True
        store.settings.change(name="Not yet")
        assert store.messages.take()[0].startswith("Cannot save")
        arcade.select("Quit")
        assert arcade.scene.heading == "Quit and lose it?"
        arcade.select("Stay")
        disk.is_read_only = False
        store.settings.change(name=name)
        assert store.messages.take() == ["Saving works again, and nothing was lost."]
    assert arcade.home.may_quit()


def test_a_key_that_the_browser_keeps_is_never_a_default(arcade):
    settings, reserved = arcade.app.store.settings, BrowserInput.reserved_keys
    actions = arcade.app.arcade_keys.actions
    assert Keymap("arcade", actions, settings, {}).find("F5", False).name == "freeze"
    assert Keymap("arcade", actions, settings, {}, reserved).find("F5", False) is None


@pytest.mark.slow
def test_ending_a_daily_reads_no_more_files_after_many(home, monkeypatch):
    store, reads, counts = PlayerData(home), [], []
    read = files.read_start
    monkeypatch.setattr(files, "read_start", lambda *given: reads.append(1) or read(*given))
    for day in range(160):
        reads.clear()
        date = str(datetime.date(2026, 1, 1) + datetime.timedelta(day))
        RecordedGame(store, day, daily=date, started=date).finish(3)
        counts.append(len(reads))
    assert len(store.replays.past()) == 160
    assert counts[159] == counts[80] > 0


def test_slow_frames_do_not_make_a_tap_repeat(arcade):
    arcade.key("RIGHT")
    arcade.frames(2, 0.25)  # The first of these passed before the press.
    arcade.key("RIGHT", down=False)
    arcade.press("RETURN")
    assert arcade.scene.heading == "Snake"
