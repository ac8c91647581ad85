"""Small seeded versions of benchmarks/snake_rivals.py and snake_fill.py, and single decisions."""

import pickle
import statistics

import pytest

from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, bots, line, new, play, poison, staged, step
from tricade import Outcome


@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
)
@pytest.mark.sweep
def test_each_rival_beats_the_one_below_it_from_both_seats(better, worse):
    wins = 0
    for seed in range(10):
        for seat, names in enumerate([(better, worse), (worse, better)]):
            game = new(seed=seed, snakes=2, width=12, height=10, ends="decided")
            wins += play(game, bots(*names, seed=seed)).outcome.winners == (seat,)
    assert wins >= 14


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "best"])
@pytest.mark.parametrize(
    "options",
    [
        {"mode": "maze", "level": 3},
        {"width": 64, "height": 20},
        {"width": 7, "height": 7, "wrap": True, "poison": True, "powerups": True},
    ],
)
def test_every_rival_finds_food_on_any_board(name, options):
    assert play(new(**options), bots(name), ticks=150).scores[0] >= 2


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "best"])
def test_no_rival_eats_the_poison(name):
    game = staged(line(RIGHT, 5, 5), food=(7, 5), poison=True)
    poison(game, (6, 5))
    assert bots(name)[0](game, 0).turn in (UP, DOWN)


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_careful_rival_leaves_food_that_another_head_could_reach_too(name):
    game = staged(line(RIGHT, 8, 5), line(LEFT, 10, 5), food=(9, 5))
    assert bots(name)[0](game, 0).turn in (UP, DOWN)


def test_hard_counts_the_room_and_leaves_food_in_a_pocket_that_normal_enters():
    wall = [(4, 0), (4, 1), (4, 2), (4, 3), (4, 4), *[(x, 4) for x in range(3, -1, -1)]]
    body = [*wall, *[(0, y) for y in range(5, 20)], *[(x, 19) for x in range(1, 20)]]
    game = staged((UP, body), food=(1, 1))
    assert [bot(game, 0).turn for bot in bots("normal", "hard")] == [LEFT, RIGHT]


@pytest.mark.parametrize(("name", "escapes"), [("normal", True), ("hard", False)])
def test_hard_cuts_off_a_rival_that_runs_along_a_wall(name, escapes):
    game = staged(line(RIGHT, 12, 1, 12), line(RIGHT, 9, 0, 9), food=(15, 15))
    play(game, bots(name, "hard"), ticks=8)
    assert [snake.alive for snake in game.snakes] == [True, escapes]


def fill(seed=1, **options):
    game = play(new(seed=seed, **options), bots("best"))
    assert game.outcome == Outcome("filled", (0,))
    assert len(game.snakes[0].body) == game.board.width * game.board.height
    return game.tick


def test_best_fills_8_by_8_from_length_1_with_a_solid_tail_in_under_491_moves():
    options = {"width": 8, "height": 8, "start_length": 1, "solid_tail": True}
    assert statistics.mean(fill(seed, **options) for seed in range(25)) < 491


@pytest.mark.parametrize("size", [(4, 4), (4, 5), (5, 4), (6, 6), (6, 7), (7, 6), (9, 4), (4, 11)])
@pytest.mark.parametrize("start_length", [1, 2, 5, 1_000_000])
def test_best_fills_any_board_with_an_even_number_of_cells(size, start_length):
    for seed in range(3):
        fill(seed, width=size[0], height=size[1], start_length=start_length, solid_tail=seed == 0)


@pytest.mark.parametrize("options", [{"wrap": True}, {"powerups": True, "speed": 2}, {"lives": 3}])
def test_best_fills_the_board_under_other_options(options):
    fill(width=8, height=6, **options)


@pytest.mark.parametrize("seed", range(6))
def test_best_takes_over_a_snake_that_another_has_steered(seed):
    game = play(new(seed=seed, width=10, height=8), bots("hard"), ticks=60)
    assert play(game, bots("best")).outcome.reason == "filled"


def test_best_copes_with_being_asked_twice_and_overruled():
    game, (best,) = new(width=8, height=8), bots("best")
    best(game, 0)
    step(game, UP)
    assert play(game, [lambda *seen: best(*seen) and best(*seen)]).outcome.reason == "filled"


@pytest.mark.parametrize(
    "options", [{"width": 7, "height": 7}, {"snakes": 2}, {"poison": True}, {"mode": "maze"}]
)
def test_elsewhere_best_plays_as_hard(options):
    games = [play(new(**options), bots(name, name), ticks=40) for name in ("best", "hard")]
    assert games[0] == games[1]


def test_best_pickles_in_the_middle_of_a_route():
    game, players = new(width=8, height=8), bots("best")
    play(game, players, ticks=101)
    assert play(*pickle.loads(pickle.dumps((game, players)))) == play(game, players)
