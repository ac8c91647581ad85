"""The small games, the tutorial, the page on a weapon, and the solutions to the exercises."""

import ast
import importlib
import re
import shutil
import subprocess
import sys

import pytest

from tests import lessons
from tests.arcade import Arcade
from tests.modding import changed_copy, run_in
from tests.playing import ROOT, play_bots, recorded
from tests.surface import MEMBERS
from tricade.cli import main
from tricade.core.playback import verify
from tricade.session import catalog

GAMES = ROOT / "src/tricade/games"
FOLDERS = {"artillery": "artillery/duel"}
KEYS = {"breakout": ("SPACE", "LEFT"), "snake": ("DOWN",), "artillery": ("SPACE",)}
small_games = pytest.mark.parametrize("game", KEYS)


@pytest.fixture
def mine(game, tmp_path):
    assert main(["new", str(tmp_path / "mine"), "--from", game]) == 0
    return tmp_path / "mine"


def own_tests_pass(folder):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", folder]
    return subprocess.run(command, cwd=folder.parent).returncode == 0


@small_games
def test_a_small_game_is_of_course_size_and_uses_only_public_names(mine):
    texts = [path.read_text("utf-8") for path in mine.glob("*.*") if "test_" not in path.name]
    assert sum(text.count("\n") for text in texts) <= 400
    assert not any("tarter" in text for text in texts)
    for path in mine.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tricade"):
                assert node.module in ("tricade.kit", "tricade.kit.window")
                public = importlib.import_module(node.module).__all__
                assert [alias.name for alias in node.names if alias.name not in public] == []
    owners = {"canvas|field|board": "Canvas", "context": "Context", "effects": "Effects"}
    view = (mine / "view.py").read_text("utf-8")
    for names, owner in (owners | {"pressed": "SeatInput", "theme": "theme"}).items():
        assert set(re.findall(rf"\b(?:{names})\.(\w+)", view)) <= set(MEMBERS[owner].split())


@small_games
def test_it_passes_its_own_tests_and_has_a_sound_for_each_event(mine):
    assert own_tests_pass(mine)
    kinds = re.findall(r'Event\("(\w+)"', (mine / "game.py").read_text("utf-8"))
    assert kinds
    assert [kind for kind in kinds if not (mine / "sounds" / f"{kind}.ogg").exists()] == []


@small_games
@pytest.mark.sweep
def test_keys_lead_from_its_menu_to_a_result_and_a_replay(game, mine):
    with Arcade([mine], size=(320, 180)) as arcade:
        arcade.open("mine", list(catalog.find_game(mine).modes)[-1])
        arcade.select("Play")
        for _ in range(1500):
            if arcade.showing == "Results":
                break
            arcade.press(*KEYS[game])
            arcade.frames(2, seconds=0.2)
        assert arcade.showing == "Results"
        arcade.wait(1, frame=0.2)
        arcade.press("ESCAPE", "ESCAPE", "ESCAPE")
        arcade.select("Replays")
        arcade.press("RETURN", "UP", "DOWN")
        assert (arcade.showing, arcade.notices) == ("ReplayViewer", [])
        assert verify(arcade.scene.playback.replay).outcome


def test_two_small_snakes_do_not_circle_for_ever():
    folder = ROOT / "src/tricade/templates/snake"
    assert all(play_bots(folder, "duel", seed=seed, ticks=2000).outcome for seed in range(5))


def test_an_unknown_template_gets_one_line(tmp_path, capsys):
    assert main(["new", str(tmp_path / "mine"), "--from", "snek"]) == 2
    assert "did you mean 'snake'" in capsys.readouterr().err
    assert not (tmp_path / "mine").exists()


def test_the_tutorial_begins_with_one_file_that_moves_within_ten_lines(tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    games, path = [], tmp_path / "worm.py"
    for step in page.partition("## When to grow")[0].split("\n## ")[1:]:
        lessons.follow(step, tmp_path)
        assert games or path.read_text("utf-8").count("\n") <= 10
        match = catalog.new_match(path)
        while match.ticks < 80 * (1 + 3 * (len(games) == 2)) and not match.outcome:
            match.step({})
        with Arcade([path], size=(320, 180)) as arcade:
            assert arcade.notices == []
        games.append(match.game.program.game)
    assert (games[0].x, games[1].body[0], len(games[2].body) > 3) == (320, (14, 9), True)
    assert match.game.heading == "Crashed"


def test_each_step_of_the_tutorial_runs_and_the_last_is_the_small_snake(tmp_path):
    (worm := tmp_path / "worm").mkdir()
    steps, lengths = lessons.steps(ROOT / "docs/tutorial.md"), []
    for number, step in enumerate(steps, 1):
        lessons.follow(step, worm)
        folder = shutil.copytree(worm, tmp_path / str(number) / "worm")  # A fresh import.
        with Arcade([folder], size=(320, 180)) as arcade:
            arcade.start(folder)
            arcade.until(lambda arcade=arcade: arcade.match.ticks)
            match = arcade.match
            arcade.press("UP")
            arcade.until("Results")
            assert (match.game.snakes[0].body[0][1] == -1) == (number >= 2)
        bots = play_bots(folder, ticks=100)
        assert verify(recorded(bots)).game == bots.game
        lengths.append(len(bots.game.snakes[0].body))
    assert (len(steps), lengths[0], lengths[4] > 5) == (7, 3, True)

    main(["new", str(tmp_path / "whole/worm"), "--from", "snake"])
    for path in (tmp_path / "whole/worm").glob("*.py"):
        assert (worm / path.name).read_text("utf-8") == path.read_text("utf-8")


STORED = """
import pytest
from tests.playing import ROOT
pins = str(ROOT / "tests/test_pinned.py")
assert pytest.main(["-q", "-p", "no:cacheprovider", pins, "-k", "{game}"]) == 0
"""
"""The command that each game's README gives, for that game."""
SOLVED = {
    "breakout": """
from tests.breakout import scene
game = tricade.new_match("breakout", "twins").game
assert [prize.id for prize in game.prizes.power_ups] == ["double_ball"] and game.rules.breakthrough
game = scene.start()
stern = tricade.new_match("breakout", "stern").game
heart, fireball = (game.prizes.by_kind[kind] for kind in ("heart", "fireball"))
assert stern.rules.adaptation.points == 500 and not heart.on_offer(game, None)
game.lives -= 1
assert heart.on_offer(game, None)
scene.give(game, "heart"), scene.give(game, "fireball")
assert (game.lives, game.modifiers.piercing) == (3, True)
from tricade.games.breakout.systems.bricks import _destroy
paid = []
for brick in [brick for brick in stern.bricks if brick.hits == 1][:3]:
    before = stern.score
    _destroy(stern, brick)
    paid.append(stern.score - before)
assert [points - paid[0] for points in paid] == [0, 5, 10], paid
""",
    "snake": """
from tests.playing import play_bots
from tests.snake.helpers import RIGHT, line, offer, staged, step
assert len(tricade.new_match("snake", "feast").game.food) == 12
assert play_bots("snake", "feast", width=4, height=4, ticks=50).ticks
board = tricade.new_match("snake", "maze", level=13).game.board
assert (10, 5) in board.floor and (10, 5) not in board.spawn_cells
assert play_bots("snake", bot="easy", snakes=2, ticks=100).ticks > 10
snake = play_bots("snake", twists=["greed"], ticks=60).game.snakes[0]
assert snake.length == 5 + 3 * snake.apples > 5
game = staged(line(RIGHT, 9, 5, 8), mode="party", food=(0, 0))
offer(game, "diet", (10, 5))
step(game)
assert game.snakes[0].length == len(game.occupied) == 5
""",
    "artillery": """
from tests.playing import play_bots
from tricade import tournament
from tricade.games import artillery
from tricade.games.artillery import predict
assert tricade.new_match("artillery", "moon").game.gravity == 100
fort = tricade.new_match("artillery", seed=1, fort=True).game.blocks.columns
assert [len(column) for column in fort if column][1:-1] == [3] * 6
calm, rising = (tricade.new_match("artillery", seed=1, thermal=on).game for on in (False, True))
assert predict(rising, 0, 55, 70).x > predict(calm, 0, 55, 70).x + 20
assert sum(play_bots("artillery", thermal=True, score_limit=1).stats["hits"]) == 1
guess = artillery.__path__[0] + "/duel/guess.py"
games = tournament.schedule("artillery", [guess, "random"], score_limit=1)
assert [tournament.play(game).winners for game in games] == [[0], [1]]
game = tricade.new_match("artillery", "arsenal", seed=1, blocks=False, max_wind=0).game
assert predict(game, 0, 50, 60, "anvil").x < predict(game, 0, 50, 60).x - 100
""",
}
POGO = """
from tricade.games.artillery import Command
options = dict(weapons=["pogo"], tanks=2, world=["meadow"], order="turns")
match = tricade.new_match("artillery", "war", seed=1, **options)
game, bursts = match.game, 0
tank = game.tanks[game.turn]
tank.stock["pogo"] = 1
aim = Command(elevation=70 if tank.x < 480 else 110, strength=50, weapon=game.place_of("pogo"))
match.step({game.turn: aim._replace(fire=True)})
from tests.arcade import Arcade
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.desktop.graphics import new_canvas
with Arcade(["artillery"]):
    view = MatchPresenter(match, silent_context(match, ["human"] * 2), lambda: []).view
    while not match.acting:
        view.before_tick()
        view.after_tick(events := match.step({}))
        if any(event.kind == "pogo" for event in events):
            bursts += 1
            view.draw(new_canvas((640, 360)), 0)
assert bursts == BURSTS and view.effects.bursts, bursts
assert "pogo" in [each.id for each in tricade.new_match("artillery", "war").game.weapons]
"""


@pytest.mark.parametrize("game", SOLVED)
@pytest.mark.slow
def test_the_solutions_solve_the_exercises_and_break_no_stored_replay(game, tmp_path):
    source, solutions = changed_copy(tmp_path, game, {}), GAMES / game / "SOLUTIONS.md"
    asked = re.findall(
        r"^\d\. \*\*(.*?)\.?\*\*", (GAMES / game / "README.md").read_text("utf-8"), re.M
    )
    assert [step.partition("\n")[0] for step in lessons.steps(solutions)] == asked
    for step in lessons.steps(solutions):
        lessons.follow(step, source / "tricade/games" / FOLDERS.get(game, game))
    run_in(source, SOLVED[game] + STORED.format(game=game))


def test_each_step_of_adding_a_weapon_runs(tmp_path):
    source = changed_copy(tmp_path, "artillery", {})
    for step, bursts in zip(lessons.steps(ROOT / "docs/adding-a-weapon.md"), (1, 3), strict=False):
        lessons.follow(step, source / "tricade/games/artillery/war")
        run_in(source, POGO.replace("BURSTS", str(bursts)))
