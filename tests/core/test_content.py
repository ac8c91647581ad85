"""Lists of content: from Python, `--set` and the menu, in replays, and in the top ten."""

import dataclasses
import json
import pickle
from pathlib import Path

import pytest

import tricade
from tests.playing import recorded
from tests.recording import RecordedArcade
from tricade import cli
from tricade.core import replay
from tricade.core.content import Catalogue, Content, ContentRecord
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage.recorder import leaderboard_of

GARDEN = str(Path(__file__).parent / "garden")


def listed(match):
    return [record.id for record in match.rules.seeds]


def with_records(*records):
    """A replay's bytes, with this list in its rules."""
    stored = recorded(tricade.new_match(GARDEN))
    rules = dataclasses.replace(stored.rules, seeds=records)
    return replay.encode(dataclasses.replace(stored, rules=rules))


@pytest.mark.parametrize(
    ("given", "ids"),
    [
        (["weed", "bean"], ["weed", "bean"]),
        (("moss",), ["moss"]),
        ("weed,bean", ["weed", "bean"]),
        (" Weed , BEAN,", ["weed", "bean"]),
        ("pea,pea", ["pea"]),
        ({"weed", "pea", "bean"}, ["bean", "pea", "weed"]),
        ([], []),
        ("", []),
        ("none", []),
    ],
)
def test_a_list_is_read_as_people_write_it(given, ids):
    assert listed(tricade.new_match(GARDEN, seeds=given)) == ids


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("pea,baen", "unknown seed 'baen' (did you mean 'bean'?)"),
        ([3], "unknown seed '3'"),
        (True, "seeds must be none, or a list with commas of bean, pea, weed, moss, not True"),
    ],
)
def test_a_wrong_list_is_refused_in_words(given, words):
    with pytest.raises(tricade.BadInput) as refusal:
        tricade.new_match(GARDEN, seeds=given)
    assert words in str(refusal.value)


def test_set_takes_a_list(capsys):
    cli.main(["sim", GARDEN, "--set", "seeds=bean,weed", "--max-ticks", "3", "--json"])
    assert json.loads(capsys.readouterr().out)["scores"] == [27]


def test_a_switch_holds_one_pieces_numbers():
    assert tricade.new_match(GARDEN, weed="on").rules.weed == {"points": -1}
    assert tricade.new_match(GARDEN, weed=False).rules.weed is None


def test_games_lists_the_content_and_its_options(capsys):
    cli.main(["games", GARDEN, "--json"])
    (game,) = json.loads(capsys.readouterr().out)
    assert game["content"]["seed"][0] == {
        "id": "bean",
        "title": "Bean",
        "about": "Gives 10 a tick.",
    }
    assert game["options"][0] == {
        "name": "seeds",
        "title": "Seeds",
        "type": "list",
        "default": ["pea", "bean"],
        "choices": ["bean", "pea", "weed", "moss"],
    }
    cli.main(["games", GARDEN])
    assert "Bean. Gives 10 a tick." in capsys.readouterr().out


def test_the_menu_picks_a_list():
    with RecordedArcade([GARDEN]) as arcade:
        arcade.open("garden")
        assert arcade.row("Seeds") == "2 of 4"
        arcade.select("Seeds")
        assert "Gives 2 a tick." in arcade.words
        arcade.select("Pea")
        arcade.click("Moss")
        assert arcade.turned_on() == ["Bean", "Moss"]
        arcade.select("Done")
        assert arcade.scene.menu.focused.label == "Seeds"
        arcade.select("Play")
        assert listed(arcade.match) == ["bean", "moss"]


def test_off_and_on_again_in_the_menu_changes_nothing():
    with RecordedArcade([GARDEN]) as arcade:
        arcade.open("garden")
        setup = arcade.scene
        arcade.press("G", "RETURN", "RETURN")
        assert setup.rules == setup.spec.modes["bed"].rules
        for button, count in (("All", 4), ("None", 0)):
            arcade.select(button)
            assert len(setup.rules.seeds) == count


def test_a_replay_plays_by_its_own_numbers_and_not_the_catalogues():
    stored = replay.decode(
        with_records(ContentRecord("pea", {"points": 7.0})), [catalog.find_game(GARDEN)]
    )
    match = verify(stored)
    match.step({})
    assert match.scores == [7]
    assert pickle.loads(pickle.dumps(match.game.seeds)) == match.game.seeds


@pytest.mark.parametrize("record", [ContentRecord("oak"), ContentRecord("pea", {"height": 3})])
def test_content_that_is_not_here_needs_a_newer_release(record):
    with pytest.raises(replay.NewerReplayError, match=f"seed '{record.id}' needs a newer Tricade"):
        replay.decode(with_records(record), [catalog.find_game(GARDEN)])


@pytest.mark.parametrize("points", [101, 0.5, float("nan"), 10**12])
def test_a_strangers_numbers_are_held_to_the_pieces_bounds(points):
    data = with_records(ContentRecord("pea", {"points": points}))
    with pytest.raises(tricade.BadInput, match="damaged"):
        verify(replay.decode(data, [catalog.find_game(GARDEN)]))


@pytest.mark.parametrize(
    ("seeds", "variant"),
    [("bean,pea", ""), ("weed,pea", "seeds=pea,weed"), ("none", "seeds=none")],
)
def test_a_list_ranks_by_what_is_in_it(seeds, variant):
    match = tricade.new_match(GARDEN, seeds=seeds)
    assert leaderboard_of(match.spec, match.mode, match.rules, ["human"]).variant == variant


@pytest.mark.parametrize(
    ("ids", "words"), [(["a", "a"], "two pieces have the id 'a'"), (["a,b"], "an id is a small")]
)
def test_a_students_wrong_id_is_named(ids, words, tmp_path, monkeypatch):
    name = f"pieces_{len(ids)}"
    code = f"from tricade.kit import Content\nALL = tuple(Content(n, 'A', '') for n in {ids})"
    (tmp_path / f"{name}.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(tricade.BadInput, match=words):
        list(Catalogue("piece", Content, name))
