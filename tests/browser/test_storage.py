"""What the browser stores: across a reload, between tabs, and when it will not."""

import shutil
from pathlib import Path

from tests.arcade import Arcade
from tricade import cli

RELEASED = Path(__file__).parent.parent / "fixtures/1.1"
SCORE = """
from tricade.storage.scores import HighScore, Leaderboard, insert_statement
score = HighScore({name!r}, {points})
app.store.database.write(insert_statement(Leaderboard("snake", "classic"), score))
"""
TOP = """
from tricade.storage.scores import Leaderboard
[score.name for score in app.store.scores.top(Leaderboard("snake", "classic"))]
"""
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
FULL_ON_DEMAND = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...details) {
  if (globalThis.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, details);
};
"""
NOTE_CONNECTIONS = """
globalThis.connections = [];
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...details) {
  const request = open.apply(this, details);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
"""
NO_LAST_MOMENT = """
for (const name of ["beforeunload", "pagehide", "visibilitychange", "blur"]) {
  addEventListener(name, (event) => event.stopImmediatePropagation(), true);
}
"""
"""A script that keeps from the page every sign that it is about to close."""
SAFARI = """
Object.defineProperty(Navigator.prototype, "vendor", {get: () => "Apple Computer, Inc."});
globalThis.asked = 0;
StorageManager.prototype.persist = async () => { asked += 1; return false; };
"""
FILL_STORAGE = """
([files, journal]) => new Promise((done) => {
  const request = indexedDB.open("tricade", 1);
  request.onupgradeneeded = () => {
    const byPath = request.result.createObjectStore("files");
    const entries = request.result.createObjectStore("journal", {autoIncrement: true});
    for (const [path, bytes] of files) byPath.put(new Uint8Array(bytes), path);
    for (const bytes of journal) entries.add(new Uint8Array(bytes));
  };
  request.onsuccess = () => done(request.result.close());
})
"""
LARGE_FILE = """
import os
from tricade.storage import files
files.write_atomically(app.store.folder / 'large', os.urandom(3_000_000))
"""


def test_a_reload_in_mid_game_goes_on_from_the_same_tick(open_tab):
    tab = open_tab()
    tab.begin("Enter", "Enter")
    tab.press("Space")
    tab.until("match.ticks > 120")
    ticks = tab.ask("match.ticks")
    tab.reload()
    tab.click("Continue")
    tab.press("Enter")
    tab.until("Pause")
    assert ticks <= tab.ask("match.ticks") < ticks + 120


def test_two_tabs_lose_nothing(open_tab):
    first, second = open_tab(), open_tab()
    for tab, name, points in ((first, "A", 3), (second, "B", 2), (first, "C", 1)):
        tab.ask(SCORE.format(name=name, points=points))
        tab.stored()
    for tab, game in ((first, "Breakout"), (second, "Artillery")):
        tab.click(game)
        tab.begin("Enter")
        tab.hurry(6)
        tab.press("Escape")
        tab.stored()
    second.page.close()
    first.reload()
    assert first.ask(TOP) == ["A", "B", "C"]
    waiting = first.ask("sorted(each.header.game for each in app.store.replays.unfinished())")
    assert waiting == ["artillery", "breakout"]


def test_refused_storage_is_told_and_play_goes_on(open_tab):
    tab = open_tab(script=NO_STORAGE)
    assert "does not let the page store anything" in tab.notices[0]
    tab.begin("Enter", "Enter")
    tab.hurry(6)
    assert tab.showing == "Play"


def test_full_storage_keeps_what_it_has_and_takes_the_rest_once_there_is_room(open_tab, server):
    tab = open_tab(wait=False)
    tab.send("Storage.overrideQuotaForOrigin", origin=server.address, quotaSize=1_000_000)
    tab.reload()
    tab.ask(SCORE.format(name="Before", points=2))
    tab.stored()
    tab.ask(SCORE.format(name="After", points=1) + LARGE_FILE)
    tab.until_notice("storage is full")
    assert open_tab().ask(TOP) == ["Before"]
    tab.send("Storage.overrideQuotaForOrigin", origin=server.address)
    tab.stored()
    tab.reload()
    assert tab.ask(TOP) == ["Before", "After"]


def test_the_folders_lock_can_be_had(open_tab):
    tab = open_tab()
    tab.ask(SCORE.format(name="A", points=1))
    assert tab.ask("from tricade.storage import lock\nlen(lock._unavailable)") == 0


def test_a_closed_connection_is_opened_again(open_tab):
    tab = open_tab(script=NOTE_CONNECTIONS)
    tab.evaluate("connections.forEach((connection) => connection.close())")
    tab.ask(SCORE.format(name="A", points=1))
    tab.stored()
    assert tab.notices == []
    assert open_tab().ask(TOP) == ["A"]


def test_a_draft_needs_no_last_moment_and_is_offered_on_return(open_tab):
    tab = open_tab(script=NO_LAST_MOMENT)
    tab.click("Breakout", "Editor")
    first = tab.paint(500, 200)
    for answer in ("Discard", "Continue"):
        painted = tab.paint(560, 260)
        tab.stored()
        tab.reload()
        tab.click("Breakout", "Editor", answer)
    assert tab.ask("scene.draft.level.bricks") == painted != first
    assert tab.ask("scene.draft.unsaved")


def test_saved_is_said_only_once_it_is_stored(open_tab):
    tab = open_tab(script=FULL_ON_DEMAND)
    tab.click("Breakout", "Editor")
    tab.paint(500, 200)
    tab.stored()
    tab.evaluate("globalThis.isFull = true")
    tab.press("Control+s")
    tab.page.keyboard.type("Mine")
    tab.press("Enter")
    tab.until_notice("storage is full")
    assert not any("Saved" in notice for notice in tab.notices)
    tab.evaluate("globalThis.isFull = false")
    tab.until_notice("Saved Mine")
    assert open_tab().ask("(app.store.folder / 'levels/Mine').exists()")


def test_lasting_storage_is_asked_for_and_safaris_refusal_is_told_once(open_tab):
    tab = open_tab(script=SAFARI)
    assert tab.evaluate("asked") == 0
    for is_first in (True, False):
        tab.click("Breakout", "Editor")
        if not is_first:
            tab.click("Continue")
        tab.paint(500 if is_first else 560, 200)
        tab.wait_for("asked === 1")
        tab.frames(2)
        assert any("choose Back up" in notice for notice in tab.notices) == is_first
        tab.stored()
        tab.reload()


def test_a_setting_follows_another_tab(open_tab):
    first, second = open_tab(), open_tab()
    second.ask("app.store.settings.change(music_volume=10)")
    second.stored()
    first.evaluate("dispatchEvent(new Event('focus'))")  # Headless tabs all keep the focus.
    first.until("app.store.settings.values.music_volume == 10", hurried=1)


def test_a_backup_goes_from_a_desktop_to_a_browser_and_back(open_tab, tmp_path, monkeypatch):
    carried = tmp_path / "mine.tricade-backup"
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TRICADE_HOME", str(shutil.copytree(RELEASED / "home", tmp_path / "old")))
        assert cli.main(["backup", str(carried)]) == 0
    tab = open_tab()
    tab.ask(SCORE.format(name="Tab", points=5))
    tab.click("Settings")
    for _ in range(2):
        tab.pick("Restore", carried)
        tab.until("ChoiceDialog")
        tab.click("Restore")
        tab.stored()
    tab.reload()
    assert tab.ask("len(app.store.replays.unfinished())") == 3
    tab.click("Settings")
    assert cli.main(["restore", str(tab.download("Back up", tmp_path))]) == 0
    with Arcade() as arcade:
        store = arcade.app.store
        assert store.database.read("SELECT points FROM scores WHERE name = 'Tab'") == [(5,)]
        assert store.progress.earned("snake")["windfalls"].stars
        assert (store.settings.values.name, len(store.replays.unfinished())) == ("Zoë", 3)


def test_the_storage_of_1_1_opens_whole(open_tab, server, tmp_path):
    kept = RELEASED / "browser/files"
    files = {p.relative_to(kept).as_posix(): p.read_bytes() for p in kept.rglob("*") if p.is_file()}
    journal = [list(path.read_bytes()) for path in sorted(RELEASED.glob("browser/journal/*"))]
    (tmp_path / "www/blank.html").write_text('<link rel="icon" href="data:,">')
    tab = open_tab(address=f"{server.address}/blank.html", wait=False)
    tab.page.evaluate(FILL_STORAGE, [[[name, list(data)] for name, data in files.items()], journal])
    tab.page.goto(server.site)
    tab.started()
    for _ in range(2):  # The first start merges the journal, and the second reads the result.
        assert tab.notices == []
        scores = tab.ask("app.store.database.read('SELECT name, points FROM scores')")
        assert scores == [["Zoë", 30]]
        assert tab.ask("sorted(app.store.progress.earned('snake')['windfalls'].stars)") == [0, 1, 2]
        assert tab.ask("sorted(app.store.progress.days('snake'))") == ["2026-12-31"]
        assert tab.ask("app.store.progress.tallies('breakout')['run'].played") == 1
        assert tab.ask("app.store.notes.has('artillery', 'met rival hare')")
        assert tab.ask("app.store.settings.values.mouse_sensitivity") == 150
        assert tab.ask("len(app.store.replays.past())") == 3
        for name in files.keys() - {"scores.sqlite"}:
            assert tab.ask(f"(app.store.folder / {name!r}).read_bytes().hex()") == files[name].hex()
        tab.stored()
        tab.reload()
    tab.click("Continue")
    tab.press("Enter")
    tab.until("Pause")
    assert tab.ask("match.mode") == "war"
