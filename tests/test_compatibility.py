"""The two promises. What is in a release's fixtures was made by it, and is never remade."""

import contextlib
import re
import shutil
import subprocess
import sys

import pygame
import pytest

from tests.arcade import Arcade
from tests.breakout.run.helpers import give, lose_ball
from tests.contest.school import IS_WINE
from tests.playing import MODES, ROOT
from tests.surface import surface
from tricade import BadInput, cli, new_match
from tricade.core.playback import verify
from tricade.draw.actions import KEYS
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.storage import replays
from tricade.storage.recorder import leaderboard_of
from tricade.storage.scores import Leaderboard
from tricade.storage.settings import Settings

FIXTURES = ROOT / "tests" / "fixtures" / "1.0"
LATER, LATEST = FIXTURES.with_name("1.1"), FIXTURES.with_name("1.2")
REPLAYS = sorted((FIXTURES / "replays").iterdir())
VARIANTS = {
    "breakout-campaign": "level=6",
    "snake-arcade": "poison=on, powerups=on, snakes=2, wrap=on",
}
WITHDRAWN = {
    (owner, name)
    for owner, names in {
        "GameSpec": "daily_mode warning",
        "Mode": "ends_in_menu",
        "ViewSpec": "greeting help_first end_seconds debug_music lead_options"
        " goals_place hint_place",
        "option": "focus of needs ranks apart roll",
    }.items()
    for name in names.split()
}
"""Parameters in a `surface.txt` that no manual offered for a game of one's own."""
BY_NAME = re.compile(r"(?<=Mode)\(8:|(?<=GameSpec)\(([5-9]|\d\d):|(?<=ViewSpec)\(([6-9]|\d\d):")
"""Parameters whose place is not promised, since the manuals give them only by name."""


def is_taken(spec, name, value):
    """Whether any mode's option of that name takes a value."""
    for options in map(spec.options_in, spec.modes):
        with contextlib.suppress(KeyError, BadInput):
            options[name].parse(value)
            return True
    return False


@pytest.mark.parametrize("release", [FIXTURES, LATER, LATEST], ids=lambda folder: folder.name)
def test_the_public_surface_has_not_shrunk(release):
    promised = (release / "surface.txt").read_text("utf-8").splitlines()
    present, lost = set(surface()), []
    for fact in promised:
        fact = BY_NAME.sub("(*:", fact)
        if (named := re.search(r"(\w+)\((?:\S+: )?(\w+)", fact)) and named.groups() in WITHDRAWN:
            continue
        match fact.split():
            case [game, "option", name, "takes", value]:  # Bounds may widen.
                lost += [] if is_taken(catalog.find_game(game), name, value) else [fact]
            case _ if fact not in present:
                lost.append(fact)
    assert (lost, len(promised) > 300) == ([], True)


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_a_stored_replay_still_plays_the_same_game(path):
    replay = replays.load(path, catalog.built_in_games())
    match = verify(replay)
    assert f"{match.spec.name}-{match.mode}" == path.stem
    assert (tuple(match.scores), match.outcome) == (replay.header.scores, replay.header.outcome)
    assert max(match.scores) > 0


def test_every_mode_has_a_stored_replay():
    stored = {path.stem for path in (ROOT / "tests" / "fixtures").glob("*/replays/*")}
    traced = (ROOT / "tests" / "fixtures").glob("*/traced/*-mode-*.tricade")
    stored |= {path.stem.replace("-mode-", "-").partition("@")[0] for path in traced}
    assert stored >= {f"{game}-{mode}" for game, mode in MODES}


def test_a_players_folder_opens_whole(home):
    shutil.copytree(FIXTURES / "home", home)
    with Arcade() as arcade:
        store = arcade.app.store
        assert store.settings.values == Settings(
            music_volume=30, game_speed=90, reduced_motion=True, dead_zone=30, name="Zoë"
        )
        assert store.settings.bindings == {
            ("keys", "snake", "up_1"): ("Z",),
            ("buttons", "breakout", "launch"): ("X",),
        }
        (best,) = store.scores.top(Leaderboard("snake", "arcade"))
        assert (best.name, best.points, best.speed) == ("Zoë", 12, 90)
        assert verify(replays.load(home / "replays" / best.replay, arcade.app.games)).scores == [12]
        assert store.scores.progress("breakout", "campaign") == {"": 2}

        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        assert (arcade.match.mode, arcade.match.game.level) == ("campaign", 2)
        assert arcade.notices == []


def test_stored_level_files_still_load():
    wall = new_match("breakout", levels=FIXTURES / "levels" / "Wall").game
    maze = new_match("snake", levels=FIXTURES / "levels" / "maze.txt").game
    assert (len(list(wall.bricks)), len(maze.board.portals)) == (14, 2)


def test_a_game_that_the_first_release_wrote_plays_unchanged(tmp_path):
    pong = str(shutil.copytree(FIXTURES / "games" / "pong", tmp_path / "pong"))
    own_tests = subprocess.run([sys.executable, "-m", "pytest", "-q", pong], cwd=tmp_path)
    assert own_tests.returncode == 0
    with Arcade([pong]) as arcade:
        arcade.open("pong", "sudden_death")
        arcade.select("Play")
        arcade.until("Results")
        assert arcade.scene.heading in ("Left wins", "Right wins")
        arcade.press("ESCAPE", "ESCAPE", "ESCAPE")
        arcade.select("Replays")
        arcade.press("RETURN")
        first_view = arcade.scene.presenter.view
        arcade.press("UP", "DOWN")
        assert arcade.scene.presenter.view is not first_view  # It may hold parts of the old state.
        assert arcade.scene.presenter.view.game is arcade.scene.playback.match.game


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_a_stored_game_ranks_in_the_table_that_it_did(path):
    replay = replays.load(path, catalog.built_in_games())
    variant = leaderboard_of(replay.spec, replay.header.mode, replay.rules, ["human"]).variant
    assert variant == VARIANTS.get(path.stem, "")


def test_every_key_that_could_be_bound_still_can():
    aliases = {"UNKNOWN", "LMETA", "RMETA", "LSUPER", "RSUPER", "BREAK", "PRINT", "EURO"}
    assert {name[6:] for name in dir(pygame) if name.startswith("KSCAN_")} - aliases == KEYS


def test_a_players_folder_from_1_1_opens_whole(home):
    shutil.copytree(LATER / "home", home)
    with Arcade() as arcade:
        store = arcade.app.store
        assert store.settings.values == Settings(
            name="Zoë", mouse_sensitivity=150, stick_sensitivity=70
        )
        assert store.progress.earned("snake")["windfalls"].stars
        games = [replays.load(path, arcade.app.games) for path in home.glob("unfinished/*")]
        assert sorted(verify(game).mode for game in games) == ["arena", "run", "war"]
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        assert arcade.notices == []
    assert new_match("snake", levels=LATER / "maze.txt").game.world == "dunes"


def test_a_run_from_1_1_ends_in_its_own_top_ten_and_the_next_has_all_that_is_open(home):
    shutil.copytree(LATER / "home", home)
    with Arcade(["breakout"]) as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        arcade.select("Resume")
        before = {record.id for record in arcade.match.rules.upgrades}
        while not arcade.match.outcome:
            give(arcade.match, launch=True)
            lose_ball(arcade.match)
        arcade.until("Results", frame=0.25)
        tables = arcade.app.store.scores.leaderboards("breakout")
        assert [(table.variant, table.revision) for table in tables] == [("", 1)]
        arcade.wait(1, frame=0.25)
        arcade.press("R")
        after = {record.id for record in arcade.match.rules.upgrades}
        assert (arcade.match.rules.revision, after > before | {"phoenix"}) == (2, True)
        assert "brink" not in after


@pytest.mark.parametrize("release", [LATER, LATEST], ids=lambda folder: folder.name)
def test_a_stored_contest_goes_on_without_playing_again(release, tmp_path):
    folder = shutil.copytree(release / "contest", tmp_path / "contest")
    shutil.rmtree(folder / "out/replays")
    arguments = [str(folder / "class"), "--out", str(folder / "out"), "--games=1", "--jobs=1"]
    assert cli.main(["contest", "snake", *arguments, *["--trust-entries"] * IS_WINE]) == 0
    assert not (folder / "out/replays").exists()
    for name in ("out/results.jsonl", "out/standings.csv"):
        assert (folder / name).read_bytes() == (release / "contest" / name).read_bytes()


@pytest.mark.parametrize("game", catalog.BUILT_IN)
@pytest.mark.parametrize("release", [LATER, LATEST], ids=lambda folder: folder.name)
def test_a_small_game_that_a_release_wrote_plays_unchanged(release, game):
    folder = str(release / "games" / f"small_{game}")
    with Arcade([folder], size=(320, 180)) as arcade:
        arcade.start(folder, players=["best"])
        arcade.until(lambda: arcade.match.scores[0], frame=0.25)
        assert arcade.notices == []


def test_a_students_view_may_have_members_named_as_our_own_games_have(tmp_path):
    folder = shutil.copytree(LATER / "games" / "small_snake", tmp_path / "named")
    with Arcade([str(folder)]) as arcade:
        view = view_spec(arcade.app.games[0]).view
        for name in ("hud", "intensity", "layout", "note_area", "help_page", "warning"):
            setattr(view, name, property(lambda _: 0.5))
        arcade.open(arcade.app.games[0].name)
        arcade.select("Play")
        arcade.until(lambda: arcade.match.ticks > 3)
        assert arcade.notices == []


def test_1_0_calls_our_replays_newer():
    """It reads the version before anything else, and knows only 1."""
    data = (LATER / "pinned/snake-mode-classic.tricade").read_bytes()
    assert int.from_bytes(data[8:10], "little") == 2


@pytest.mark.parametrize("is_backup", [False, True], ids=["folder", "backup"])
def test_a_players_data_from_1_2_opens_whole(is_backup, home):
    if is_backup:
        assert cli.main(["restore", str(LATEST / "home.tricade-backup")]) == 0
    else:
        shutil.copytree(LATEST / "home", home)
    with Arcade() as arcade:
        store = arcade.app.store
        assert store.settings.values == Settings(
            name="Zoë", mouse_sensitivity=150, stick_sensitivity=70
        )
        assert store.progress.earned("snake")["windfalls"].stars
        games = [replays.load(path, arcade.app.games) for path in home.glob("unfinished/*")]
        assert sorted(verify(game).mode for game in games) == ["expedition", "run", "war"]
        (score,) = store.scores.top(Leaderboard("artillery", "duel"))
        assert (score.name, score.points) == ("Zoë", 3)
        assert verify(replays.load(store.replays.path_of(score), arcade.app.games)).scores[0] == 3
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        arcade.app.pop_to(arcade.home)
        arcade.mode_select("breakout")
        arcade.click("Editor")
        arcade.select("Continue")
        assert "".join(arcade.scene.draft.level.bricks).strip(".") == "dd"
        assert arcade.notices == []


def test_a_game_in_one_file_from_1_2_plays_its_replay():
    game = catalog.find_game(LATEST / "one_file/catch.py")
    replay = replays.load(LATEST / "one_file/catch.tricade", [game])
    assert (verify(replay).scores, replay.header.outcome.reason) == ([1], "end")


def test_a_contests_replay_from_1_2_says_why_a_bot_lost():
    path = min(LATEST.glob("contest/out/replays/*"))
    replay = replays.load(path, catalog.built_in_games())
    assert verify(replay).outcome == replay.header.outcome
    assert sorted(bot.seat for bot in replay.bots) == [0, 1]
    assert any(bot.cause for bot in replay.bots)
