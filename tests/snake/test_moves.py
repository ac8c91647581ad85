"""Moving, eating, dying and winning."""

import pickle

import pytest

import tricade
from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, line, new, run, staged, step
from tricade import BadInput, Outcome

SQUARE = (LEFT, [(5, 6), (6, 6), (6, 5), (5, 5)])
"""Turning up takes its head into the cell that its tail is leaving."""


def test_classic_is_one_segment_at_10_9_on_20_by_20_moving_right_every_200_ms():
    game = new("classic")
    (snake,) = game.snakes
    assert (game.board.width, game.board.height) == (20, 20)
    assert (list(snake.body), snake.length, snake.heading) == ([(10, 9)], 1, RIGHT)
    assert 1 / game.tick_rate == 0.2
    step(game)
    assert snake.body[0] == (11, 9)


def test_arcade_is_the_default_with_one_snake_of_5_no_poison_and_8_moves_a_second():
    match = tricade.new_match("snake")
    assert (match.mode, match.game.tick_rate, match.rules.poison) == ("arcade", 8, None)
    assert [list(snake.body) for snake in match.game.snakes] == [
        [(10, 9), (9, 9), (8, 9), (7, 9), (6, 9)]
    ]


def test_party_is_four_snakes_on_32_by_20_with_three_lives_power_ups_and_poison():
    game = new("party")
    assert (game.board.width, game.board.height) == (32, 20)
    assert [snake.lives for snake in game.snakes] == [3, 3, 3, 3]
    assert game.rules.poison and game.rules.powerups


@pytest.mark.parametrize(
    ("width", "height", "head"), [(4, 4, (2, 1)), (7, 5, (3, 2)), (64, 64, (32, 31))]
)
def test_a_lone_head_starts_at_the_centre(width, height, head):
    assert new(width=width, height=height).snakes[0].body[0] == head


@pytest.mark.parametrize("snakes", [2, 3, 4])
@pytest.mark.parametrize("size", [(4, 4), (5, 5), (9, 6), (32, 20)])
def test_several_snakes_start_on_separate_rows_in_mirrored_pairs_with_tails_outward(snakes, size):
    width, height = size
    game = new(snakes=snakes, width=width, height=height, start_length=99)
    assert len({snake.body[0][1] for snake in game.snakes}) == snakes
    assert all(snake.body[-1][0] in (0, width - 1) for snake in game.snakes)
    for one, other in zip(game.snakes[::2], game.snakes[1::2], strict=False):
        assert [(width - 1 - x, height - 1 - y) for x, y in one.body] == list(other.body)


def test_the_head_advances_one_cell_and_every_segment_follows():
    game = staged(line(RIGHT, 5, 5))
    step(game, DOWN)
    assert list(game.snakes[0].body) == [(5, 6), (5, 5), (4, 5)]


def test_eating_grows_on_the_same_move_scores_a_point_and_brings_new_food():
    game = staged(line(RIGHT, 5, 5), food=(6, 5))
    assert step(game) == ["eat"]
    snake = game.snakes[0]
    assert (list(snake.body), snake.length) == ([(6, 5), (5, 5), (4, 5), (3, 5)], 4)
    assert game.scores == [1]
    assert len(game.food) == 1 and game.food[0] not in snake.body


def test_food_appears_on_every_free_cell_about_equally_and_on_no_other():
    cells = [new(seed=seed, width=4, height=4).food[0] for seed in range(1300)]
    free = {(x, y) for x in range(4) for y in range(4)} - {(0, 1), (1, 1), (2, 1)}
    assert set(cells) == free
    assert all(65 < cells.count(cell) < 135 for cell in free)


@pytest.mark.parametrize("length", [1, 2, 5])
def test_step_ignores_a_reversal(length):
    game = staged(line(RIGHT, 9, 5, length))
    step(game, LEFT)
    assert (game.snakes[0].body[0], game.outcome) == ((10, 5), None)


EDGES = [(UP, 5, 0), (DOWN, 5, 19), (LEFT, 0, 5), (RIGHT, 19, 5)]


@pytest.mark.parametrize("edge", EDGES)
def test_leaving_the_board_is_death_and_the_snake_stops_whole(edge):
    game = staged(line(*edge))
    assert step(game) == ["wall", "lost"]
    assert game.outcome == Outcome("wall")
    assert list(game.snakes[0].body) == line(*edge)[1]
    assert not game.snakes[0].alive and game.acting == []


@pytest.mark.parametrize(
    ("edge", "far_side"), [*zip(EDGES, [(5, 19), (5, 0), (19, 5), (0, 5)], strict=True)]
)
def test_with_wrapping_edges_there_is_no_leaving(edge, far_side):
    game = staged(line(*edge), wrap=True)
    step(game)
    assert (game.snakes[0].body[0], game.outcome) == (far_side, None)


def test_meeting_its_own_body_is_death():
    cells = [*SQUARE[1], (4, 5)]
    game = staged((LEFT, cells))
    step(game, UP)
    assert game.outcome == Outcome("body")
    assert list(game.snakes[0].body) == cells
    assert (game.snakes[0].crash.cell, game.snakes[0].crash.into) == ((5, 5), (0,))


@pytest.mark.parametrize(("solid_tail", "alive"), [(False, True), (True, False)])
def test_the_cell_that_a_tail_is_leaving_is_free_unless_the_tail_is_solid(solid_tail, alive):
    own = staged(SQUARE, solid_tail=solid_tail)
    step(own, UP)
    rivals = staged(line(DOWN, 3, 4), line(RIGHT, 5, 5), solid_tail=solid_tail)
    step(rivals)
    assert (own.snakes[0].alive, rivals.snakes[0].alive) == (alive, alive)


def test_the_tail_of_a_snake_that_eats_does_not_leave():
    game = staged(line(DOWN, 3, 4), line(RIGHT, 5, 5), food=(6, 5))
    step(game)
    assert [snake.alive for snake in game.snakes] == [False, True]


@pytest.mark.parametrize("lengths", [(1, 1), (1, 4), (4, 1), (2, 2), (4, 4)])
@pytest.mark.parametrize("gap", [1, 2])
@pytest.mark.parametrize("solid_tail", [False, True])
def test_no_seat_survives_heads_that_meet_or_swap(lengths, gap, solid_tail):
    snakes = line(RIGHT, 8, 5, lengths[0]), line(LEFT, 8 + gap, 5, lengths[1])
    game = staged(*snakes, solid_tail=solid_tail)
    step(game)
    assert game.outcome == Outcome("body", ())
    assert all(snake.crash.head_on for snake in game.snakes)
    assert [list(snake.body) for snake in game.snakes] == [cells for _, cells in snakes]


def test_heads_swap_across_a_wrapping_edge():
    game = staged(line(RIGHT, 19, 5, 1), line(LEFT, 0, 5, 1), wrap=True)
    step(game)
    assert game.outcome == Outcome("body", ())


def test_nobody_gets_the_food_between_heads_that_meet():
    game = staged(line(RIGHT, 8, 5), line(DOWN, 9, 4), line(LEFT, 10, 5), food=(9, 5))
    step(game)
    assert (game.scores, game.food) == ([0, 0, 0], [(9, 5)])
    assert [(snake.alive, snake.length) for snake in game.snakes] == [(False, 3)] * 3


@pytest.mark.parametrize("hitter", [0, 1])
@pytest.mark.parametrize("column", [9, 10])  # Its middle, and the cell that its head is leaving.
@pytest.mark.parametrize("ends", ["first_death", "last_death"])
def test_a_side_hit_is_no_draw(hitter, column, ends):
    snakes = [line(RIGHT, 10, 5)]
    snakes.insert(hitter, line(DOWN, column, 4))
    game = staged(*snakes, ends=ends)
    step(game)
    assert [snake.alive for snake in game.snakes] == [seat != hitter for seat in (0, 1)]
    assert game.snakes[hitter].crash.into == (1 - hitter,)
    run(game, 20)
    assert game.outcome.winners == (1 - hitter,)


def ahead_and_about_to_crash(**options):
    game = staged(line(RIGHT, 19, 5), line(RIGHT, 2, 9), **options)
    game.snakes[0].score = 1
    step(game)
    return game


def feed(game, seat):
    x, y = game.snakes[seat].body[0]
    game.food = [(x + 1, y)]
    step(game)
    game.food = [(0, 0)]


def test_a_survivor_plays_on_and_the_higher_score_wins():
    idle, hungry = ahead_and_about_to_crash(), ahead_and_about_to_crash()
    assert (idle.outcome, idle.acting) == (None, [1])
    feed(hungry, 1)
    feed(hungry, 1)
    assert hungry.outcome is None
    run(idle, 20)
    run(hungry, 20)
    assert (idle.outcome, hungry.outcome) == (Outcome("wall", (0,)), Outcome("wall", (1,)))


def test_first_death_ends_the_game_at_once_and_crashing_while_ahead_wins_nothing():
    assert ahead_and_about_to_crash(ends="first_death").outcome == Outcome("wall", (1,))


def test_a_decided_game_ends_when_the_survivor_has_caught_up():
    game = ahead_and_about_to_crash(ends="decided")
    assert game.outcome is None
    feed(game, 1)
    assert game.outcome == Outcome("wall", (1,))


def test_a_wreck_lies_for_a_second_and_is_then_cleared_away():
    game = ahead_and_about_to_crash()
    assert run(game, 7) == [] and (19, 5) in game.occupied
    assert step(game) == ["vanish"]
    assert not game.snakes[0].body and (19, 5) not in game.occupied


def test_filling_the_board_wins():
    rows = [[(x, y) for x in (range(4) if y % 2 else range(3, -1, -1))] for y in range(4)]
    cells = [cell for row in rows for cell in row]
    game = staged((RIGHT, cells[2:]), food=cells[1], width=4, height=4)
    step(game)
    assert (game.food, game.outcome) == ([cells[0]], None)
    assert step(game) == ["eat", "won"]
    assert game.outcome == Outcome("filled", (0,))


def test_a_very_long_snake_trails_off_the_board_and_slides_in():
    game = new(start_length=1_000_000)
    snake, game.food = game.snakes[0], [(0, 0)]
    assert (list(snake.body), snake.length) == ([(x, 9) for x in range(10, -1, -1)], 1_000_000)
    run(game, 3)
    assert (len(snake.body), snake.body[-1], snake.length) == (14, (0, 9), 1_000_000)
    assert len(pickle.dumps(game)) < len(pickle.dumps(new(start_length=11))) + 100


def test_the_tail_moves_once_it_has_all_slid_in():
    game = new(start_length=13)
    game.food = [(11, 9)]
    tails = []
    for _ in range(5):
        step(game)
        game.food = [(0, 0)]
        tails.append(game.snakes[0].body[-1][0])
    assert (tails, game.snakes[0].length) == ([0, 0, 0, 1, 2], 14)


def test_speed_is_moves_in_a_second():
    assert new(speed=15).tick_rate == 15


@pytest.mark.parametrize(
    ("mode", "options", "message"),
    [
        ("arcade", {"start_length": 0}, "1 to 1000000"),
        ("arcade", {"start_length": 1_000_001}, "1 to 1000000"),
        ("arcade", {"width": 3}, "4 to 100"),
        ("arcade", {"height": 101}, "4 to 100"),
        ("arcade", {"level": 2}, "has none"),
        ("maze", {"level": 13}, "1 to 12"),
        ("maze", {"width": 30}, "size of its own"),
    ],
)
def test_options_out_of_bounds_are_refused(mode, options, message):
    with pytest.raises(BadInput, match=message):
        new(mode, **options)
