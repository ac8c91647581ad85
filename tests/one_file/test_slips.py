"""The slips that beginners make. Each is told by the student's own file, line and cause."""

import pytest
from PIL import Image

import tricade
from tests.one_file.games import HOPPER, save
from tricade import cli
from tricade.core.errors import GameMistake
from tricade.desktop.graphics import new_canvas
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.one_file import keys, loops
from tricade.storage import assets

MOVE, CLEAR, GRAVITY = "game.x += 1", 'canvas.clear("skyblue")', "GRAVITY = 1"
SLIPS = [
    ('"star"', '"moon"', 21, "no picture is called 'moon'"),
    ('"star"', '"stra"', 21, "did you mean 'star'?"),
    ('"star"', '"Star"', 21, "capitals count, and the file is star.png"),
    ('"ding"', '"dign"', 12, "did you mean 'ding'?"),
    ('"space"', '"spcae"', 9, "no key is called 'spcae' (did you mean 'space'?)"),
    ('"space"', '"escape"', 9, "Escape pauses every game"),
    ('"space"', "space", 9, "put it in quotes"),
    ('"space"', '"space" or "up"', 9, "one key at a time"),
    ('keys.pressed("space")', "keys.pressed", 9, "needs the name of a key"),
    ('keys.pressed("space")', "keys.space", 9, 'did you mean keys.held("space")?'),
    ('keys.pressed("space")', 'keys.presed("space")', 9, "did you mean 'pressed'?"),
    ('keys.pressed("space")', 'keys[1].pressed("space")', 9, "PLAYERS = 2"),
    ('"skyblue"', '"skyblu"', 20, "did you mean 'skyblue'?"),
    ('"skyblue"', "(30, 0)", 20, "colour"),
    (MOVE, "while game.x < 5: pass", 15, "this loop has not ended"),
    (MOVE, "while True:\n        for n in range(9): game.x += 1", 15, "this loop has not ended"),
    (CLEAR, f"{CLEAR}\n    game.x += 1", 21, "draw changes the game here"),
    (CLEAR, "global GRAVITY\n    GRAVITY += 1", 21, "draw changes the game here"),
    (MOVE, "GRAVITY += 1", 13, "`global GRAVITY`"),
    (MOVE, "x += 1", 15, "did you mean 'game.x'?"),
    (MOVE, "game.sped += 1", 15, "game.sped has no value yet (did you mean 'speed'?)"),
    (MOVE, "game.lives -= 1", 15, "give it one in start"),
    (MOVE, "game.x == 1", 15, "write one ="),
    (MOVE, "game.x += GRAVTY", 15, "did you mean 'GRAVITY'?"),
    (MOVE, "game.x = math.sqrt(2)", 15, "put `import math` at the top"),
    (MOVE, "game.x = random.randin(1, 2)", 15, "did you mean 'randint'?"),
    (MOVE, "game.x = 1 / 0", 15, "ZeroDivisionError"),
    (MOVE, 'print("Wave " + 1)', 15, 'f"Score {game.score}"'),
    (MOVE, "print({}[1.5])", 15, "has no key 1.5"),
    (MOVE, "class A:\n        def go(): pass\n    A().go()", 17, "`self`"),
    (CLEAR, 'canvas.polygon([].copy, "red")', 20, "write copy()"),
    (CLEAR, 'canvas.image("star", 1, 2, frames=500)', 20, "cannot have 500 frames"),
    (MOVE, 'open("best.txt", "w")', 15, "cannot write a file"),
    (MOVE, 'open("levle.txt")', 15, "no file called 'levle.txt'"),
    ("def draw(game, canvas):", "def draw(canvas, game):", 19, "`def draw(game, canvas):`"),
    (MOVE, "game._sounds = 1", 15, "choose another name"),
    (MOVE, "game.end", 15, "write game.end(...)"),
    (MOVE, "exit()", 15, "call game.end()"),
    (MOVE, "input()", 15, "would freeze the window"),
    (MOVE, "import time; time.sleep(1)", 15, "would freeze the window"),
    (MOVE, CLEAR, 15, "canvas is given only to draw"),
    (MOVE, 'game.score = "7"', 15, "game.score must be a number"),
    (MOVE, "update(game, keys)", 15, "update calls itself without end"),
    (MOVE, "game.x, game.next = 0, (n for n in [1])", 15, "game.next holds what a replay cannot"),
    (CLEAR, 'canvas.rect(1, 2, "red")', 20, "write canvas.rect(x, y, width, height, colour)"),
    (CLEAR, 'canvas.circle("1", 2, 3, "red")', 20, "x must be a number, not '1'"),
    (CLEAR, 'canvas.line(1, 2, "red")', 20, "a point is two numbers"),
    (CLEAR, 'canvas.text(1, 2, 3, color="red")', 20, "has no color=; write colour="),
    (CLEAR, 'canvas.rect(1, 2, 3, 4, color="red")', 20, "has no color=; write colour="),
    (CLEAR, 'canvas.text("Hi", 50, 50, "red")', 20, 'write colour="red"'),
    (CLEAR, 'canvas.cirlce(1, 2, 3, "red")', 20, "did you mean 'circle'?"),
    ("def update(game, keys):", "def update(game):", 8, "`def update(game, keys):`"),
    ("def update(game, keys):", "def updtae(game, keys):", 8, "did you mean 'update'?"),
    ("def update(game, keys):", "def update(game, keys)", 8, "expected ':'"),
    (f"    {MOVE}", f"      {MOVE}", 15, "unexpected indent"),
    (GRAVITY, "import pygame", 3, "leave out pygame"),
    (GRAVITY, "PLAYERS = 3", 3, "PLAYERS must be 1 or 2"),
    (GRAVITY, 'MUSIC = "tune"', 3, "tune"),
]


def first_mistake(path):
    """Play and draw a few ticks with Space pressed, and return what goes wrong."""
    canvas = new_canvas((128, 72))
    with pytest.raises(GameMistake) as raised:
        match = tricade.new_match(path)
        presenter = MatchPresenter(match, silent_context(match, ["human"]), list)
        for _ in range(3):
            match.step({0: keys.Command(pressed=keys.BITS["space"])})
            presenter.draw(canvas)
    assert raised.value.file == str(path)
    assert "\n" not in raised.value.cause
    return raised.value


@pytest.mark.parametrize(("old", "new", "line", "words"), SLIPS)
def test_a_slip_is_told_at_its_line(tmp_path, monkeypatch, old, new, line, words):
    monkeypatch.setattr(loops, "MAX_SECONDS", 0.05)
    assert HOPPER.count(old) == 1
    mistake = first_mistake(save(tmp_path, HOPPER.replace(old, new)))
    assert words in mistake.cause
    assert mistake.line == line


def test_a_slip_in_a_helper_names_its_caller(tmp_path):
    text = HOPPER.replace(MOVE, "game.x += half(None)") + "def half(x):\n    return x / 2\n"
    mistake = first_mistake(save(tmp_path, text))
    assert (mistake.line, mistake.callers) == (23, "It was called from line 15.")


def test_a_large_game_is_told_of_a_rare_change_in_draw(tmp_path):
    text = HOPPER.replace("GRAVITY = 1", "GRAVITY, stars = 1, list(range(9000))")
    mistake = first_mistake(save(tmp_path, text + "    if game.x == 2: game.x = 7\n"))
    assert (mistake.line, "draw changes" in mistake.cause) == (22, True)


def write_wide_picture(path):
    Image.new("1", (assets.MAX_PICTURE_SIDE + 1, 1)).save(path)


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("star.png", lambda path: path.write_bytes(path.read_bytes()[:200]), "damaged"),
        ("star.png", lambda path: path.write_text("<html>Not found</html>"), "damaged"),
        ("star.png", lambda path: path.write_bytes(b""), "damaged"),
        ("star.png", lambda path: path.write_bytes(bytes(11_000_000)), "10 MB"),
        ("star.png", write_wide_picture, "4096"),
        ("ding.wav", lambda path: path.write_text("<html>Not found</html>"), "damaged"),
        ("ding.wav", lambda path: path.write_bytes(bytes(11_000_000)), "10 MB"),
    ],
)
def test_a_damaged_or_large_file_gets_one_line(tmp_path, name, spoil, words):
    path = save(tmp_path, HOPPER)
    spoil(tmp_path / name)
    cause = first_mistake(path).cause
    assert name in cause
    assert words in cause


def test_a_terminal_shows_the_line_and_no_frame_of_ours(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path, HOPPER.replace(MOVE, "game.x += GRAVTY"))
    assert cli.main(["sim", "hopper.py"]) == 1
    assert capsys.readouterr().err.splitlines()[-2:] == [
        "hopper.py, line 15: nothing is called 'GRAVTY' yet (did you mean 'GRAVITY'?)",
        "    game.x += GRAVTY",
    ]


@pytest.mark.parametrize("command", ["play", "sim"])
def test_a_bot_that_is_named_as_the_game_gets_the_right_command(
    tmp_path, capsys, monkeypatch, command
):
    monkeypatch.chdir(tmp_path)
    save(tmp_path, "from tricade.games.snake import Command\ndef play(game, seat): ...", "bot.py")
    assert cli.main([command, "bot.py"]) == 2
    said = f"bot.py is a bot, not a game; write `tricade {command} snake --player bot.py`"
    assert said in capsys.readouterr().err


def test_a_new_file_says_how_it_is_played_and_hides_no_module(tmp_path, capsys):
    assert cli.main(["new", str(tmp_path / "random.py")]) == 2
    assert "would hide Python's own random" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
    assert cli.main(["new", str(path := tmp_path / "worm.py")]) == 0
    assert path.read_text("utf-8").startswith("# Play this game with: tricade play worm.py\n")
