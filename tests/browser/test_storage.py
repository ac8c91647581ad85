"""What the browser stores: across a reload, between tabs, and when it will not."""

from tests.browser.test_keys import begin

SCORE = """
from tricade.storage.scores import HighScore, Leaderboard
app.store.scores.add(Leaderboard("snake", "classic"), HighScore({name!r}, {points}))
"""
TOP = """
from tricade.storage.scores import Leaderboard
[score.name for score in app.store.scores.top(Leaderboard("snake", "classic"))]
"""
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
LARGE_FILE = "import os\n(app.store.folder / 'large').write_bytes(os.urandom(3_000_000))"


def test_a_reload_in_mid_game_goes_on_from_the_same_tick(open_tab):
    tab = open_tab()
    begin(tab, "Enter", "Enter")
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
        begin(tab, "Enter")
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
    assert "nothing is kept" in tab.notices[0]
    begin(tab, "Enter", "Enter")
    tab.hurry(6)
    assert tab.showing == "Play"


def test_full_storage_keeps_what_it_has_and_takes_the_rest_once_there_is_room(open_tab, server):
    tab = open_tab(wait=False)
    tab.send("Storage.overrideQuotaForOrigin", origin=server.address, quotaSize=1_000_000)
    tab.reload()
    tab.ask(SCORE.format(name="Before", points=2))
    tab.stored()
    tab.ask(SCORE.format(name="After", points=1) + LARGE_FILE)
    tab.until("'storage is full' in app.notices.showing")
    assert open_tab().ask(TOP) == ["Before"]
    tab.send("Storage.overrideQuotaForOrigin", origin=server.address)
    tab.stored()
    tab.reload()
    assert tab.ask(TOP) == ["Before", "After"]


def test_the_folders_lock_can_be_had(open_tab):
    tab = open_tab()
    tab.ask(SCORE.format(name="A", points=1))
    assert tab.ask("from tricade.storage import lock\nlen(lock._unavailable)") == 0
