"""A game in one file gets all that the arcade gives to any game."""

from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests.arcade import Arcade
from tests.one_file.games import HOPPER, save
from tests.online.fake_network import FakeNetwork
from tests.recording import RecordedArcade
from tricade import cli
from tricade.cli.new import ONE_FILE_FOLDER, ONE_FILE_TEMPLATES
from tricade.session import catalog
from tricade.session.online.room_rules import OPEN
from tricade.web.building import sources


def hop(arcade):
    arcade.until(lambda: arcade.match.ticks)
    for _ in range(3):
        arcade.press("SPACE")
        arcade.wait(0.4)


def leave_a_game(path):
    with Arcade([path]) as arcade:
        arcade.start(path)
        hop(arcade)
        arcade.press("ESCAPE")
        left = arcade.match.state_hash(), arcade.match.scores
        arcade.wait(1)
        arcade.select("Save and leave")
    return left


def go_on(arcade):
    arcade.mode_select("hopper")
    arcade.press("RETURN")
    arcade.select("Continue")


def test_it_pauses_goes_on_keeps_its_score_and_replays(tmp_path, home, capsys):
    state, scores = leave_a_game(path := save(tmp_path, HOPPER))
    with Arcade([path]) as arcade:
        go_on(arcade)
        arcade.until("Pause")
        assert arcade.match.state_hash() == state
        arcade.press("ESCAPE")
        arcade.wait(4)
        arcade.hold("Q", 0.1)
        arcade.until("Results")
        assert arcade.scene.result.ending.heading == "Well hopped"
    with RecordedArcade([path]) as arcade:
        arcade.mode_select("hopper")
        assert f"{scores[0]:,}" in " ".join(arcade.words)
    (replay,) = home.glob("replays/**/*.tricade")
    assert cli.main(["replay", str(replay), "--verify", "--game", str(path)]) == 0
    assert "verified" in capsys.readouterr().out


def test_a_game_saved_under_other_code_is_not_called_damaged(tmp_path):
    leave_a_game(path := save(tmp_path, HOPPER))
    save(tmp_path, HOPPER.replace("GRAVITY = 1", "GRAVITY = 2"))
    with Arcade([path]) as arcade:
        go_on(arcade)
        arcade.until("ModeSelect")
        assert [it.startswith("Your game has changed") for it in arcade.notices] == [True]
        assert len(arcade.app.store.replays.unfinished()) == 1


@pytest.mark.parametrize("name", ONE_FILE_TEMPLATES)
def test_an_example_is_short_and_is_written_with_all_it_needs(tmp_path, name):
    path = tmp_path / "my game.py"
    assert cli.main(["new", str(path), "--from", name]) == 0
    assert len(path.read_text("utf-8").splitlines()) < 80
    players = ["random"] * (2 if name == "sumo" else 1)
    with RecordedArcade([path]) as arcade:
        arcade.start(path, players=players)
        arcade.until("Results", seconds=300, frame=0.25)
        assert arcade.scene.result.presenter.match.outcome
    assert cli.main(["new", str(path)]) == 2


def test_two_play_over_a_network():
    path = ONE_FILE_FOLDER / "sumo.py"
    network = FakeNetwork(games=[catalog.find_game(path)])
    code = network.open(path, "play", [OPEN, OPEN])
    players = [network.join(code, "random") for _ in range(2)]
    network.finish(frame=0.05)
    assert max(network.match(code).scores) == 3
    assert [it.client.problem for it in players] == ["", ""]


def test_a_site_gets_only_the_files_that_the_game_names(tmp_path):
    path = save(tmp_path, HOPPER + 'LEVEL = open("level.txt").read()\n')
    for name in ("level.txt", "diary.txt", "other.py"):
        (tmp_path / name).write_text("1")
    (tmp_path / "holiday.png").write_bytes((tmp_path / "star.png").read_bytes())
    published = {Path(name).name for name in sources.own_game(path)}
    assert published == {"hopper.py", "star.png", "ding.wav", "level.txt"}


def test_a_name_that_is_worked_out_publishes_no_colour_or_key_or_place(tmp_path):
    path = save(tmp_path, HOPPER + '    canvas.image(f"coin{1}", 0, 0)\n')
    notes = Image.Exif()
    notes[ExifTags.Base.Artist] = "Ann Secret"
    for name in ("coin1", "skyblue", "space", "2024star"):
        Image.new("RGB", (9, 9)).save(tmp_path / f"{name}.jpg", exif=notes)
    published = sources.own_game(path)
    assert [name for name in published if name.endswith(".jpg")] == ["game/coin1.jpg"]
    assert b"Ann Secret" not in published["game/coin1.jpg"]
