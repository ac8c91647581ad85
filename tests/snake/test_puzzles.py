"""The rules of the puzzles, the proof of each, and playing them by keys."""

import functools
from dataclasses import replace

import pytest

import tricade
from tests.playing import recorded
from tests.recording import RecordedArcade
from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, bots, play
from tricade import BadInput, Match
from tricade.arcade.play import game_request, starting
from tricade.core.playback import verify
from tricade.games.snake import SPEC, Command
from tricade.games.snake.bots.puzzler import MAX_POSITIONS
from tricade.games.snake.challenges.journey import STOPS
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.puzzle import moves, solver
from tricade.games.snake.puzzle.moves import Refusal
from tricade.games.snake.puzzle.position import puzzle_of

PUZZLES = {stop.challenge.title: stop for stop in STOPS if stop.secret}
WAYS = {"u": UP, "d": DOWN, "l": LEFT, "r": RIGHT}


def after(rows, letters):
    """The position after some moves on a board, or why the last was refused."""
    puzzle = puzzle_of(Maze("Test", 1, (*rows.split(), "#" * len(rows.split()[0]))))
    position = puzzle.start
    for way in map(WAYS.get, letters):
        if not (path := moves.move(puzzle, position, way)):
            return moves.advance(puzzle, position, way)
        position = path[-1]
    return position


@pytest.mark.parametrize(
    ("rows", "letters", "refusal"),
    [
        ("oo>... ...... .....b", "l", Refusal.BACKWARDS),
        ("oo>#.. ...... .....b", "r", Refusal.BLOCKED),
        ("oooo>. ...... .....b", "dlu", Refusal.BODY),
        ("oo>i.. ...... .....b", "r", Refusal.CAGE),
        ("oo>c#. ...... .....b", "r", Refusal.CRATE),
        ("oo>ca. ...... .....b", "r", Refusal.CRATE),
        ("oo>h.. ...... .....b", "r", Refusal.HOLE),
        ("o>p..g ...... .....b", "rrrr", Refusal.GATE),
        ("oo>ll. ...... .....b", "rr", Refusal.LAVA),
        ("o>k... ...... .....b", "rrdlu", Refusal.HOLE),
    ],
)
def test_a_move_is_refused_with_its_reason(rows, letters, refusal):
    assert after(rows, letters) is refusal


@pytest.mark.parametrize(
    ("rows", "letters", "head"),
    [
        ("ooo>.. ...... .....b", "dlu", (2, 0)),  # Its tail is just leaving.
        ("oo>p.g ...... .....b", "rrr", (5, 0)),
        ("o>cp.. ...... ..g..b", "rdd", (2, 2)),
        ("o>ch.. ...... .....b", "rr", (3, 0)),
        ("ooo>ll ...... .....b", "rr", (5, 0)),
        ("o>~~.. ...... .....b", "r", (4, 0)),
        ("o>~~#. ...... .....b", "r", (3, 0)),
        ("oo>s.. ...... .....b", "r", (0, 0)),
    ],
)
def test_a_move_ends_where_its_pieces_say(rows, letters, head):
    assert after(rows, letters).body[0] == head


def test_a_mushroom_leaves_the_tip_behind_and_a_coil_empties_a_cage():
    snapped = after("oo>m.. ...... .....b", "r")
    assert (snapped.husks, snapped.body) == ({(1, 0)}, ((3, 0), (2, 0)))
    rows = "oooooo>. .....i.. .......b"
    assert after(rows, "ddll").apples and not after(rows, "ddllu").apples


def test_the_burrow_opens_only_after_the_last_apple():
    puzzle = puzzle_of(Maze("Test", 1, ("o>b.", "..a.", "....", "....")))
    assert solver.solve(puzzle, puzzle.start, 999) == [DOWN, RIGHT, UP]


def test_a_board_that_is_no_puzzle_is_refused():
    rules = replace(SPEC.modes["puzzle"].rules, mazes=SPEC.modes["maze"].rules.mazes)
    with pytest.raises(BadInput, match="one burrow"):
        Match(SPEC, "puzzle", rules, 0)


@functools.cache
def solution(title):
    puzzle = puzzle_of(PUZZLES[title].board)
    return solver.solve(puzzle, puzzle.start, MAX_POSITIONS)


@pytest.mark.parametrize("title", PUZZLES)
def test_the_last_star_is_for_the_fewest_moves(title):
    assert len(solution(title)) == PUZZLES[title].challenge.extras[1].at_most


@pytest.mark.sweep
@pytest.mark.parametrize("title", PUZZLES)
def test_best_takes_all_its_stars_and_hard_does_not_finish(title):
    challenge = PUZZLES[title].challenge
    for name, stars, reason in (("best", {0, 1, 2}, "cleared"), ("hard", set(), "stuck")):
        game = play(Match(SPEC, "puzzle", challenge.rules, 0).game, bots(name))
        assert (challenge.stars(game), game.outcome.reason) == (stars, reason)


def _is_dead_end(puzzle, cell):
    return len(puzzle.board.neighbours[cell]) == 1


IDEAS = {
    "Rockery": lambda puzzle, now, way: now.body[0] == (8, 0) and now.length == 4,
    "Sheepfold": lambda puzzle, now, way: not puzzle.cages & now.apples and len(now.body) == 7,
    "The doorman": lambda puzzle, now, way: now.body[0] in puzzle.gates and now.length == 7,
    "The back door": lambda puzzle, now, way: (3, 1) not in now.holes,
    "The rink": lambda puzzle, now, way: (
        now.body[0] in puzzle.board.ice and moves.advance(puzzle, now, way) is Refusal.BODY
    ),
    "Pendulum": lambda puzzle, now, way: _is_dead_end(puzzle, now.body[-1]),
    "Burnt bridges": lambda puzzle, now, way: not now.crates,
    "Paperweight": lambda puzzle, now, way: puzzle.plates <= now.husks,
    "Hot feet": lambda puzzle, now, way: len(puzzle.lava.intersection(now.body)) == 3,
    "Two jobs": lambda puzzle, now, way: puzzle.plates <= now.crates,
}


@pytest.mark.sweep
@pytest.mark.parametrize("title", PUZZLES)
def test_no_solution_does_without_the_puzzles_idea(title, monkeypatch):
    def without_idea(puzzle, position, way):
        path = moves.move(puzzle, position, way)
        return [] if path and IDEAS[title](puzzle, path[-1], way) else path

    monkeypatch.setattr(solver, "move", without_idea)
    puzzle = puzzle_of(PUZZLES[title].board)
    assert solver.solve(puzzle, puzzle.start, 10**6) is None


def test_taking_a_move_back_is_a_command_that_replays_and_costs_no_star():
    challenge = PUZZLES["The rink"].challenge
    match = Match(SPEC, "puzzle", challenge.rules, 0)
    slips = [Command(undo=True), Command(UP), Command(LEFT), *[Command(undo=True)] * 2]
    for command in [*slips, *map(Command, solution("The rink"))]:
        match.step({0: command})
        while not (match.acting or match.outcome):
            match.step({})
    again = verify(recorded(match))
    assert (again.stats["undos"], challenge.stars(again.game)) == (2, {0, 1, 2})


def test_a_bot_that_moves_and_takes_it_back_for_ever_loses():
    rules = replace(SPEC.modes["puzzle"].rules, max_undos=50)
    game = Match(SPEC, "puzzle", rules, 0).game
    play(game, [lambda game, seat: Command(UP, undo=bool(game.earlier))])
    assert (game.outcome.reason, game.undos) == ("stuck", 51)


def test_best_takes_back_the_moves_that_lost_a_puzzle():
    game = tricade.new_match("snake", "puzzle", level=3).game
    while game.position.crates:  # It is spent on the wrong hole.
        game.step({0: Command(RIGHT)})
    assert play(game, bots("best")).outcome.winners == (0,)


@pytest.fixture
def arcade():
    with RecordedArcade(["snake"]) as arcade:
        starting.begin(arcade.app, game_request.for_challenge(SPEC, SPEC.challenge("rockery")))
        arcade.wait(0.5)
        yield arcade


def steer(arcade, *keys):
    for key in keys:
        arcade.press(key.upper())
        arcade.wait(0.12)
    return arcade.match.game.move_total


def test_the_snake_moves_once_for_a_key_and_never_by_itself(arcade):
    arcade.wait(2, frame=0.25)
    assert (arcade.match.ticks, steer(arcade, "down", "right")) == (0, 2)
    ticks = arcade.match.ticks
    arcade.wait(2, frame=0.25)
    assert arcade.match.ticks == ticks


def test_keys_and_buttons_take_moves_back(arcade):
    assert steer(arcade, "down", "right", "right", "right") == 4
    assert [steer(arcade, key) for key in ("z", "backspace", "left")] == [3, 2, 1]
    arcade.tap("Restart")
    arcade.wait(0.2)
    assert arcade.match.game.position == arcade.match.game.puzzle.start
    steer(arcade, "down", "right", "right")
    arcade.hold("Z", 1)
    assert arcade.match.game.move_total == 0


def test_a_refused_move_says_why_and_a_hint_comes_only_when_asked_for(arcade):
    assert steer(arcade, "up", "up", "up") == 2 and Refusal.BLOCKED in arcade.words
    arcade.wait(2, frame=0.25)
    assert not any("nook" in line for line in arcade.words)
    arcade.press("RETURN")
    assert any("nook" in line for line in arcade.words)


def test_solving_one_dives_into_the_burrow_tells_the_idea_and_stores_its_stars(arcade):
    steer(arcade, *solution("Rockery"))
    body = arcade.play.presenter.view.bodies[0]
    arcade.until("Results")
    assert body.sunk == 6 and arcade.scene.subheading.startswith("The idea: Only a short snake")
    assert "Time" not in arcade.words
    assert arcade.app.store.progress.earned("snake")["rockery"].stars == {0, 1, 2}
