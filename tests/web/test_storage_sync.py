"""The browser's way of storing, with a dict and a list in IndexedDB's place."""

import pytest

from tests.storage.tally_game import add_score
from tricade.storage import files
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import DATABASE, PlayerData
from tricade.web.storage_sync import StorageSync

TABLE = Leaderboard("snake", "classic")


class Tab:
    def __init__(self, folder, files, journal):
        self.sync, self.files, self.journal = StorageSync(folder), files, journal
        self.reload()
        self.store = PlayerData(folder)
        self.store.database.on_written = self.sync.add_to_journal

    def reload(self):
        if merged := self.sync.load(self.files, self.journal):
            self.files[DATABASE] = merged
            self.journal.clear()

    def save(self):
        changes = self.sync.take_changes()
        for name, data in changes["files"]:
            self.files.pop(name, None) if data is None else self.files.update({name: data})
        self.journal += changes["journal"]
        self.sync.on_stored()

    @property
    def names(self):
        return [score.name for score in self.store.scores.top(TABLE)]


@pytest.fixture
def tab(tmp_path):
    stored, journal, numbers = {}, [], iter(range(99))
    return lambda: Tab(tmp_path / f"tab{next(numbers)}", stored, journal)


def test_a_name_reaches_its_score_though_another_tab_took_its_id(tab):
    first, second = tab(), tab()
    add_score(first.store.scores, TABLE, HighScore("A", 9, replay="a"))
    add_score(second.store.scores, TABLE, HighScore("B", 5, replay="b"))
    (score,) = second.store.scores.top(TABLE)
    first.save()
    second.reload()
    assert second.names == ["A", "B"]
    second.store.scores.rename(score, "Bea")
    second.save()
    assert tab().names == tab().names == ["A", "Bea"]


def test_what_was_refused_is_sent_again_before_what_came_after(tab):
    one = tab()
    one.store.settings.change(name="Old")
    add_score(one.store.scores, TABLE, HighScore("A", 1))
    one.sync.take_changes()
    one.store.settings.change(name="New")
    one.sync.on_refused("it is full")
    one.reload()
    assert one.sync.has_changes() and "it is full" in one.sync.messages.take()[0]
    one.save()
    assert not one.sync.has_changes()
    assert (tab().names, tab().store.settings.values.name) == (["A"], "New")


def test_a_file_that_another_tab_removed_goes_and_is_not_brought_back(tab):
    first = tab()
    files.write_atomically(first.store.folder / "gone", b"x")
    first.save()
    second = tab()
    files.remove(first.store.folder / "gone")
    first.save()
    second.reload()
    second.save()
    assert "gone" not in second.files and not (second.store.folder / "gone").exists()


def test_a_damaged_entry_holds_up_no_other(tab):
    one = tab()
    one.journal.append(b"\xc1")
    add_score(one.store.scores, TABLE, HighScore("A", 1))
    one.save()
    assert tab().names == ["A"]


def test_saved_is_said_only_once_the_browser_has_it(tab):
    one, said = tab(), []
    files.write_atomically(one.store.folder / "levels/Mine", b"x")
    one.sync.when_stored(lambda: said.append("Saved"))
    one.sync.take_changes()
    one.sync.on_refused("it is full")
    assert (said, one.sync.is_failing) == ([], True)
    one.save()
    assert (said, one.sync.is_failing, one.files["levels/Mine"]) == (["Saved"], False, b"x")


def test_a_tab_never_writes_over_a_file_that_it_has_not_seen(tab):
    first, second = tab(), tab()
    for one, text in ((first, b"first"), (second, b"second")):
        files.write_atomically(one.store.folder / "levels/Mine", text)
    first.save()
    second.reload()
    second.save()
    assert second.files == {"levels/Mine": b"first", "levels/Mine-2": b"second"}
