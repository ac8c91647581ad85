"""The two promises. What is under fixtures/1.0 was made by that release, and is never remade."""

import shutil

import pytest

from tests.arcade import Arcade
from tests.playing import MODES, ROOT
from tests.surface import surface
from tricade import new_match
from tricade.core.options import options_of
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage import replays
from tricade.storage.scores import Table
from tricade.storage.settings import Settings

FIXTURES = ROOT / "tests" / "fixtures" / "1.0"
REPLAYS = sorted((FIXTURES / "replays").iterdir())


def test_the_public_surface_has_not_shrunk():
    promised = (FIXTURES / "surface.txt").read_text("utf-8").splitlines()
    present, lost = set(surface()), []
    for fact in promised:
        match fact.split():
            case [game, "option", name, "takes", value]:  # Bounds may widen.
                options_of(new_match(game).rules)[name].parse(value)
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
        (best,) = store.scores.top(Table("snake", "arcade"))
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
