import os

import pytest

from tests.levels.hands import CTRL, answer, click_keys, pad, pad_select
from tests.levels.samples import level
from tests.storage.tally_game import add_score
from tricade.games.breakout.levels.library import find_sets
from tricade.games.breakout.levels.reader import built_in_levels, read_set
from tricade.games.breakout.levels.writer import write_set
from tricade.games.breakout.screens.browser import panel
from tricade.storage.scores import HighScore, Leaderboard

ANIMALS = tuple(level("d" * n, name=name) for n, name in enumerate(["Ant", "Bee", "Zebra"], 1))


@pytest.fixture
def shelf(installed, home):
    write_set(installed / "Animals", ANIMALS)
    write_set(installed / "Zoo", [level("e", author="Old Tom")])
    write_set(home / "levels/Mine.txt", [level("f")])


def listed(arcade):
    return [row.label for row in arcade.scene.menu.rows]


def test_sets_are_found_in_every_folder_and_listed_once(installed, home, tmp_path):
    old = tmp_path / "share/games/lbreakout2/levels"
    theirs = tmp_path / "user/.lbreakouthd/levels"
    files = [installed / "b", old / "b", old / "A", theirs / "Y", home / "levels/x"]
    for file in [*files, home / "levels/.hidden", home / "levels/x~", home / "levels/folder/z"]:
        write_set(file, ANIMALS)
    assert [(found.name, found.source) for found in find_sets()] == [
        ("x", "Yours"),
        ("Y", "Yours"),
        ("A", "LBreakout2"),
        ("b", "LBreakoutHD"),
    ]


def test_lbreakout2s_own_folder_and_each_of_a_list_of_folders_are_read(
    installed, tmp_path, monkeypatch
):
    roots = [tmp_path / "first", tmp_path / "second"]
    monkeypatch.setenv("XDG_DATA_DIRS", os.pathsep.join(map(str, roots)))
    write_set(tmp_path / "user/.lgames/lbreakout2-levels/Old", ANIMALS)
    for root in roots:
        write_set(root / "lbreakouthd/levels" / root.name, ANIMALS)
    assert [(found.name, found.source) for found in find_sets()] == [
        ("Old", "Yours"),
        ("first", "LBreakoutHD"),
        ("second", "LBreakoutHD"),
    ]


def test_with_none_installed_it_offers_ours_and_says_where_more_are(arcade):
    arcade.select("Browse sets")
    assert listed(arcade) == ["Showcase"]
    arcade.click("More sets")
    assert "lbreakouthd-data" in arcade.scene.subheading
    arcade.press("ESCAPE")
    arcade.click("Play")
    assert (arcade.match.mode, arcade.match.rules.levels) == ("sets", built_in_levels("Showcase"))


def test_a_set_is_found_and_played_by_keyboard_alone(shelf, arcade):
    arcade.select("Browse sets")
    assert listed(arcade) == ["Showcase", "Mine", "Animals", "Zoo"]
    arcade.press("Z")
    arcade.type("z")
    assert listed(arcade) == ["Zoo", "Animals"]  # By its name first, and then by a level's.
    arcade.press("DOWN", "RETURN")
    assert (arcade.match.rules.set_name, arcade.match.rules.levels) == ("Animals", ANIMALS)


def test_a_set_is_found_and_played_by_mouse_alone(shelf, arcade):
    arcade.click("Browse sets")
    arcade.click("Search")
    click_keys(arcade, "B", "E", "E", "Done")
    assert listed(arcade) == ["Animals"]
    arcade.click("Next level")
    arcade.click("Next level")
    assert arcade.scene.shown == 2
    arcade.click("Difficulty: Normal")
    arcade.click("Play")
    rules = arcade.match.rules
    assert (rules.set_name, rules.level, rules.difficulty) == ("Animals", 1, "hard")


def test_a_set_is_played_by_pad_alone(shelf, arcade):
    pad_select(arcade, "Browse sets")
    pad(arcade, "RIGHTSHOULDER", "DPAD_UP", "Y", "DPAD_UP", "A")
    assert arcade.match.rules.set_name == "Animals"


def test_the_mouse_can_cross_other_sets_on_its_way_to_a_button(shelf, arcade):
    arcade.click("Browse sets")
    arcade.click("Mine")
    arcade.mouse(*arcade.target("Zoo").box.centre)
    arcade.click("Play")
    assert arcade.match.rules.set_name == "Mine"


def test_search_takes_several_words_and_can_be_taken_back(shelf, arcade):
    arcade.select("Browse sets")
    for key, text in (("T", "TÖM"), ("SPACE", " "), ("O", "old")):
        arcade.press(key)
        arcade.type(text)
    assert listed(arcade) == ["Zoo"]
    arcade.type("!")
    assert listed(arcade) == []
    arcade.press("RETURN", "DOWN", "UP", "BACKSPACE")
    assert listed(arcade) == ["Zoo"]
    arcade.press("ESCAPE")
    assert (len(listed(arcade)), arcade.scene.chosen.name) == (4, "Zoo")
    arcade.press("ESCAPE")
    assert arcade.showing == "Setup"


@pytest.mark.parametrize(("reached", "row", "starts"), [(2, "2 / 3", 2), (9, "3 / 3", 3)])
def test_play_goes_on_from_the_level_reached(shelf, arcade, reached, row, starts):
    arcade.app.store.scores.save_level_reached(Leaderboard("breakout", "sets", "Animals"), reached)
    arcade.select("Browse sets")
    assert arcade.row("Animals") == row
    arcade.press("DOWN", "DOWN", "RIGHT", "RETURN")  # A level beyond it is only for looking at.
    assert arcade.match.game.level == starts


def test_the_best_score_is_shown(shelf, arcade, monkeypatch):
    shown = []
    monkeypatch.setattr(panel, "levels", lambda *details: shown.append(details[3]))
    add_score(
        arcade.app.store.scores, Leaderboard("breakout", "sets", "Mine"), HighScore("Me", 1234)
    )
    arcade.select("Browse sets")
    arcade.press("DOWN")
    assert ("1,234" in shown[0], "1,234" in shown[-1]) == (False, True)


def test_a_level_cleared_in_play_shows_as_progress(installed, arcade):
    write_set(installed / "Gift", [level("E"), level("d"), level("d")])  # The first is won at once.
    arcade.select("Browse sets")
    arcade.press("DOWN", "RETURN")
    arcade.until(lambda: arcade.match.game.level == 2)
    arcade.press("ESCAPE")
    arcade.select("Save and leave")
    assert (arcade.row("Gift"), arcade.scene.shown) == ("2 / 3", 1)


def test_a_damaged_set_is_listed_with_its_cause(shelf, arcade, home):
    (home / "levels/Broken").write_text("Level:\nMe\nName\nBricks:\ndd\n")
    arcade.select("Browse sets")
    arcade.press("DOWN", "RIGHT", "RETURN")
    arcade.click("Edit")
    assert (arcade.showing, arcade.row("Broken")) == ("LevelSetBrowser", "Damaged")
    assert "Broken: line 5 (level 1): brick row 1 is too short" in arcade.notices[0]


def test_an_installed_set_is_edited_as_a_copy(shelf, arcade, installed, home):
    arcade.select("Browse sets")
    arcade.press("DOWN", "DOWN", "RIGHT")
    arcade.click("Edit")
    arcade.press("DELETE", "S", mod=CTRL)
    answer(arcade, "Fewer")
    arcade.press("ESCAPE")
    assert arcade.scene.chosen.name == "Fewer"
    assert read_set(home / "levels/Fewer").levels == (ANIMALS[0], ANIMALS[2])
    assert read_set(installed / "Animals").levels == ANIMALS


def test_the_players_own_set_is_edited_in_place(shelf, arcade, home):
    arcade.select("Browse sets")
    arcade.press("DOWN")
    arcade.click("Edit")
    arcade.press("D", "S", "W", mod=CTRL)
    assert arcade.row("Mine") == "2"
    assert read_set(home / "levels/Mine.txt").levels == (level("f"),) * 2


def test_a_single_level_is_counted_in_the_singular(shelf, arcade):
    arcade.click("Browse sets")
    arcade.click("Search")
    click_keys(arcade, "Z", "O", "O", "Done")
    assert arcade.scene.subheading.endswith("1 set, 1 level")
