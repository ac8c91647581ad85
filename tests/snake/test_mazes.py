import pytest

from tests.snake.helpers import DOWN, RIGHT, UP, bots, new, own_files, play, run, step
from tricade import BadInput, Outcome
from tricade.games.snake import SPEC
from tricade.games.snake.levels.maze_file import read_mazes

TWO_MAZES = """\
; Two small ones.
name: Café
apples: 2

##########
#........#
#.>..1...#
#..1.....#
#........#
##########

name: Open
apples: 1
....
.v..
....
....
"""


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def test_there_are_twelve_different_mazes_that_pass_the_checks_for_players_files():
    mazes = [maze for path in sorted(own_files("mazes")) for maze in read_mazes(path)]
    assert tuple(mazes) == SPEC.modes["maze"].rules.mazes
    assert len({maze.rows for maze in mazes}) == len({maze.name for maze in mazes}) == 12
    assert sum(1 for maze in mazes if maze.portals) == 8


@pytest.mark.parametrize("level", range(1, 13))
def test_each_maze_is_fair_to_two_and_all_of_its_floor_is_in_play(level):
    game = new("maze", level=level, snakes=2)
    board, (one, other) = game.board, game.snakes
    mirrored = {(x, y): (board.width - 1 - x, board.height - 1 - y) for x, y in board.floor}
    assert set(mirrored.values()) == board.floor == set(board.spawn_cells)
    assert [mirrored[cell] for cell in one.body] == list(other.body)
    assert not {"wall", "body"} & set(run(game, 4))


def test_hard_clears_all_twelve():
    game = play(new("maze"), bots("hard"))
    assert (game.outcome, SPEC.reached(game)) == (Outcome("cleared", (0,)), 12)
    assert game.scores == [135]


def test_a_portal_leads_to_the_cell_beyond_its_twin(saved):
    game = new("maze", levels=saved(TWO_MAZES))
    game.food = [(8, 4)]
    assert run(game, 3) == ["portal"]
    assert (list(game.snakes[0].body)[:2], game.snakes[0].heading) == ([(4, 3), (4, 2)], RIGHT)


def test_a_wall_kills(saved):
    game = new("maze", levels=saved(TWO_MAZES), lives=1)
    step(game, UP)
    step(game)
    assert (game.outcome, game.snakes[0].crash.cell) == (Outcome("wall"), (2, 0))


def test_enough_apples_open_the_next_maze_and_the_last_one_wins(saved):
    game = new("maze", levels=saved(TWO_MAZES), start_length=1)
    snake = game.snakes[0]
    for food, kinds in (((3, 2), ["eat"]), ((4, 2), ["eat", "maze_cleared"])):
        game.food = [food]
        assert step(game) == kinds
    assert (game.level, list(snake.body), snake.heading, snake.score) == (2, [(1, 1)], DOWN, 2)
    assert game.acting == []  # There is time to look at it.
    game.food = [(1, 2)]
    run(game, 30)
    assert game.outcome == Outcome("cleared", (0,))


def test_food_appears_only_where_a_snake_can_reach_it_and_leave_again(saved):
    path = saved("apples: 1\n#########\n#>..#...#\n#...#...#\n#.#######\n#.#######\n#########")
    cells = {new("maze", seed, levels=path).food[0] for seed in range(100)}
    assert cells == {(2, 1), (3, 1), (1, 2), (2, 2), (3, 2)}


def test_snakes_for_which_a_maze_has_no_start_get_places_of_their_own(saved):
    game = new("maze", levels=saved(TWO_MAZES), snakes=4)
    assert set(game.occupied.values()) == {1}
    assert len({snake.body[0] for snake in game.snakes}) == 4


@pytest.mark.parametrize(
    "content",
    [
        TWO_MAZES.replace("\n", "\r\n"),
        TWO_MAZES.replace("\n", "\r"),
        TWO_MAZES.replace("\n", " \t\n"),
        TWO_MAZES.replace("\n", "\n\n"),
        TWO_MAZES.replace("\n", "\n    "),
        TWO_MAZES.replace("#........#", "#        #"),
        TWO_MAZES.replace("#........#", "#" + "\xa0" * 8 + "#"),
        TWO_MAZES.replace("name:", "Name =").replace("apples: ", "APPLES:\t"),
        TWO_MAZES.replace("name: Open", "\ufeffname: Open").replace("v", "V"),
        TWO_MAZES.replace("é", "e\u0301"),
        TWO_MAZES.rstrip(),
        *(TWO_MAZES.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
    ],
    ids=range(15),
)
def test_a_file_from_any_editor_reads_like_a_clean_one(saved, content):
    mazes = read_mazes(saved(content))
    assert [(maze.name, maze.apples, maze.width) for maze in mazes] == [
        ("Café", 2, 10),
        ("Open", 1, 4),
    ]
    assert mazes == read_mazes(saved(TWO_MAZES))


@pytest.mark.parametrize(
    ("old", "new_text", "message"),
    [
        ("#..1.....#", "#..1..?..#", "line 8: unknown mark '.?' in column 7"),
        ("#..1.....#", "#..1....#", "line 8: this row is 9 cells wide, but the first 10"),
        ("#..1.....#", "#........#", "line 7: portal 1 has no twin"),
        ("#..1.....#", "#..1..1..#", "line 8: portal 1 is there 3 times"),
        ("#..1.....#", "#..1#....#", "line 7: going right into this portal 1 leads into a wall"),
        ("#.>..1", "#....1", "line 5: this maze has no start"),
        ("#.>..1", "#<...1", "line 7: the start in column 2 faces a wall"),
        (".v..\n....", ".v..\n>>>>\n>>>>", "line 17: a maze has at most 8 starts"),
        (".v..\n....\n", ".v..\n", "line 14: this maze's height is 3"),
        (".v..\n....\n", ".^#.\n.#>#\n..#.\n", "line 16: the start in column 3 is walled off"),
        ("apples: 2", "apples: two", "line 3: apples must be a whole number from 1 to 999"),
        ("apples: 2", "apples: 0", "line 3: apples must be"),
        ("apples: 2", "apples: 99", "line 5: 99 apples need twice as many cells"),
        ("apples: 2", "aples: 2", "line 3: unknown setting 'aples' .did you mean 'apples'"),
        ("apples: 2", "name: Again", "line 3: name is given twice"),
        ("Café", "x" * 41, "line 2: a name has at most 40"),
        ("2\n\n#", "2\n\n" + "#" * 92, "line 5: this row's width is 101"),
        (".v..\n", ".v..\n" + "....\n" * 98, "line 114: this maze's height is 102"),
        ("apples: 1\n....\n.v..\n....\n....", "", "line 12: this maze's height is 0"),
        (TWO_MAZES, "; nothing", "there is no maze in this file"),
        (TWO_MAZES, TWO_MAZES * 26, "line 427: a file holds at most 50 mazes"),
        (TWO_MAZES, "#" * 1_100_000, "larger than the limit of 1 MB"),
    ],
    ids=range(22),
)
def test_a_bad_file_gets_its_line_and_cause(saved, old, new_text, message):
    with pytest.raises(BadInput, match=f"mine.txt: .*{message}"):
        read_mazes(saved(TWO_MAZES.replace(old, new_text)))


def test_a_name_cannot_hold_control_characters(saved):
    assert read_mazes(saved(TWO_MAZES.replace("Café", "a\x1b[2Jb")))[0].name == "a[2Jb"
