"""The mazes of GNOME Nibbles and nSnake. The samples are our own; the real ones are installed."""

import random
from pathlib import Path

import pytest

import tricade
from tests.playing import ROOT, play_randomly
from tests.recording import RecordedArcade
from tests.snake.helpers import bots, new, run
from tricade import BadInput
from tricade.games.snake.levels.maze_file import find_files, read_mazes

NIBBLES = """\
┏━━━━━━━━━━━━┓
┃............┃
┃.....+......┃
┃..▶....R....┃
┃............┃
┃............┃
┃............┃
┃...R.....◀..┃
┃............┃
┗━━━━━━━━━━━━┛
"""
NSNAKE = """\
name=Café
author=Nobody
start
##########
#
# @      #
#     ####
#     #  #
##########
end
"""
REAL = [file for file in find_files() if file.source != "Yours"]
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "no last line end": lambda text: text.rstrip().encode(),
    "spaces at line ends": lambda text: text.replace("\n", "  \n").encode(),
    "blank lines round it": lambda text: f"\n\n{text}\n\n".encode(),
    "emoji arrows": lambda text: text.replace("▶", "▶\ufe0f").encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="mine.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def test_a_nibbles_maze_has_its_walls_starts_and_warps(saved):
    (maze,) = read_mazes(saved(NIBBLES))
    assert [(start.cell, start.heading) for start in maze.starts] == [
        ((3, 3), "right"),
        ((10, 7), "left"),
    ]
    assert len(maze.find("#")) == 44
    game = new("maze", levels=saved(NIBBLES), start_length=1)
    game.food = [(1, 1)]
    assert "portal" in run(game, 4) and game.snakes[0].head == (5, 7)


def test_a_warp_to_a_small_letter_leads_one_way(saved):
    (maze,) = read_mazes(saved(NIBBLES.replace("...R.....", "...r.....")))
    assert set(maze.portals.values()) == {(4, 7)} and len(maze.portals) == 4


def test_an_nsnake_maze_keeps_apples_out_of_a_sealed_room(saved):
    game = new("maze", levels=saved(NSNAKE))
    assert (game.board.maze.name, game.snakes[0].head, game.board.width) == ("Café", (2, 2), 10)
    assert (7, 4) in game.board.floor and (7, 4) not in game.board.spawn_cells


@pytest.mark.parametrize("text", [NIBBLES, NSNAKE], ids=["nibbles", "nsnake"])
@pytest.mark.parametrize("how", SAVINGS)
def test_a_file_from_any_editor_reads_like_a_clean_one(saved, text, how):
    assert read_mazes(saved(SAVINGS[how](text))) == read_mazes(saved(text))


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (NIBBLES.replace("+", "?"), "a.gnl", "line 3: unknown mark '.' in column 7"),
        (NIBBLES.replace(".+", "+"), "a.gnl", "line 3: this row is 13 cells wide"),
        (NIBBLES.replace("...R.....", "." * 9), "a.gnl", "line 4: warp R needs a second R"),
        (NIBBLES.replace("...R.....", "R........"), "a.gnl", "line [48]: a warp needs 2 × 2"),
        (NIBBLES.replace("▶", ".").replace("◀", "."), "a.gnl", "line 1: this maze has no start"),
        (NSNAKE.replace("end\n", ""), "a.nsnake", "line 3: this start has no line that says end"),
        (NSNAKE.replace("start\n", ""), "a.nsnake", "line 1: .*a line that says start"),
        (NSNAKE.replace("@", " "), "a.nsnake", "line 3: this maze has no start"),
        (NSNAKE.replace("@", " ").replace("#  #", "#@ #"), "a.nsnake", "line 8: .*walled in"),
        (NSNAKE.replace("# @", "#" * 99 + "@"), "a.nsnake", "line 6: this row's width is 107"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_its_line_and_cause(saved, text, name, message):
    with pytest.raises(BadInput, match=f"{name}: {message}"):
        read_mazes(saved(text, name))


@pytest.mark.skipif(len(REAL) < 57, reason="needs the packages gnome-nibbles and nsnake")
@pytest.mark.slow
def test_all_the_real_mazes_load_and_normal_eats_in_them():
    assert sum(file.source == "nSnake" for file in REAL) >= 31
    for file in REAL:
        game, (bot,) = tricade.new_match("snake", seed=1, levels=file.path).game, bots("normal")
        while not game.eaten:
            assert game.outcome is None and game.tick < 1000, file.path.name
            game.step({seat: bot(game, seat) for seat in game.acting})


def test_the_menu_lists_a_players_mazes_and_says_what_is_wrong_with_one(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes" / "bad.gnl").write_text(NIBBLES.replace("+", "?"), "utf-8")
    (home / "mazes" / "good.nsnake").write_text(NSNAKE, "utf-8")
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        arcade.select("Other mazes")
        assert any("line 3" in words for words in arcade.words)
        arcade.select("good")
        assert arcade.match.game.board.maze.name == "Café"


def test_fuzzed_mazes_of_every_format_play_or_are_refused_in_one_line(tmp_path):
    rng, refused = random.Random(1), 0
    own = sorted((ROOT / "src/tricade/games/snake/levels").glob("[js]*/*.txt"))
    real = [*Path("/usr/share").glob("gnome-nibbles/levels/*1.gnl")]
    real += sorted(Path("/usr/share").glob("games/nsnake/levels/*"))[:3]
    pieces = [
        *":#<>^v1aZ*~,=\n\t\0\xff",
        "9" * 5000,
        "twists: fog\n",
        "world: ",
        "apples: -1\n",
        "",
    ]
    for _ in range(250):
        source = rng.choice(rng.choice([own, own, real or own]))
        text = list(source.read_text("utf-8"))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(rng.choice([60, len(text)]))
            text[at : at + rng.randint(0, 3)] = rng.choice(pieces)
        (path := tmp_path / source.name).write_text("".join(text), "utf-8")
        try:
            play_randomly(tricade.new_match("snake", seed=1, levels=path), ticks=30)
        except tricade.BadInput as problem:
            assert "\n" not in str(problem) and len(str(problem)) < 600
            refused += 1
    assert 20 < refused < 245


@pytest.mark.parametrize("name", ["level001.gnl", "renamed.txt"])
def test_nibbles_older_format_in_letters_reads_like_the_newer(tmp_path, name):
    rows = ["f" + "c" * 90 + "g", *["b" + "a" * 90 + "b"] * 64, "d" + "c" * 90 + "e"]
    rows[30] = "b" + "aaaamaaaanaaaaoaaaapaaaaRaaaaraaaahijkl".ljust(90, "a") + "b"
    old = "\n".join(rows)
    new = old.translate(str.maketrans("abcdefghijklmnop", "." + "╋" * 11 + "▲◀▼▶"))
    mazes = []
    for text in (old, new):
        (tmp_path / name).write_text(text, "utf-8")
        mazes += read_mazes(tmp_path / name)
    assert mazes[0] == mazes[1] and (len(mazes[0].starts), mazes[0].width) == (4, 92)


def test_a_maze_of_ones_own_can_be_deleted(home):
    (home / "mazes").mkdir(parents=True)
    (home / "mazes/mine.gnl").write_text(NIBBLES, "utf-8")
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        arcade.click("Other mazes")
        for label in ("Delete…", "mine.gnl", "Delete"):
            arcade.click(label)
        assert "mine" not in [row.label for row in arcade.scene.menu.rows]
    assert list((home / "mazes").iterdir()) == []
