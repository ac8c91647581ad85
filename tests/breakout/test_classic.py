import pytest

from benchmarks.breakout_soak import classic
from tests.breakout.scene import LAUNCH, kinds, miss, run, start, throw, until
from tricade.games.breakout import Command


@pytest.fixture
def game():
    return start("classic")


def velocity(ball):
    """In units a tick."""
    return round(ball.vx / 50, 9), round(ball.vy / 50, 9)


def test_the_field_the_bricks_the_paddle_and_the_ball(game):
    assert (game.rules.field.width, game.rules.field.height, game.tick_rate) == (640, 480, 50)
    assert [(b.x, b.y, b.width, b.height) for b in game.bricks] == [
        (35 + 70 * column, 35 + 20 * row, 60, 15) for row in range(7) for column in range(8)
    ]
    assert tuple(game.paddle.box) == (300, 458, 60, 12)
    assert (game.balls[0].radius, game.lives, game.score) == (8, 3, 0)


def test_the_ball_rides_on_the_paddle_at_5_a_tick_and_never_serves_itself(game):
    run(game, 4, Command(move=-1))
    assert (game.paddle.box.x, game.balls[0].x, game.balls[0].y) == (280, 318, 450)
    assert run(game, 3000) == []
    assert game.phase == "serving"


def test_the_launch_is_exactly_5_across_and_5_up(game):
    run(game, 1, LAUNCH)
    ball = game.balls[0]
    assert (ball.x, ball.y, ball.vx, ball.vy, game.phase) == (343, 445, 250, -250, "playing")


@pytest.mark.parametrize(
    ("place", "way", "kind", "after"),
    [
        ((20, 300), (-1, 1), "wall_hit", (5, 5)),
        ((620, 300), (1, -1), "wall_hit", (-5, -5)),
        ((300, 15), (1, -1), "wall_hit", (5, 5)),
        ((50, 190), (1, -1), "brick_broken", (5, 5)),
        ((20, 35), (1, 1), "brick_broken", (5, -5)),  # A brick's side, too, reverses y.
        ((292, 440), (1, 1), "paddle_hit", (5, -5)),
        ((349, 440), (1, 1), "paddle_hit", (5, -5)),
        ((284, 454), (1, 1), "paddle_edge", (-5, 5)),
        ((376, 454), (-1, 1), "paddle_edge", (5, 5)),
        ((280, 438), (1, 1), "paddle_edge", (-5, 5)),  # Squarely at the corner.
        ((287, 440), (1, 1), "paddle_edge", (-5, 5)),
    ],
)
def test_bounces(game, place, way, kind, after):
    ball = throw(game, *place, *way)
    until(game, kind, limit=10)
    assert velocity(ball) == after


def test_a_ball_with_no_room_beside_the_paddle_is_returned(game):
    run(game, 1, Command(target=42))
    ball = throw(game, 8, 450, 1, 1)
    run(game, 10)
    assert ball.vy < 0 and ball.y < 420


def test_bricks_touched_at_once_all_break_and_reverse_y_once(game):
    ball = throw(game, 100 - 20, 170 + 39**0.5 + 20, 1, -1)  # To touch both corners of a gap.
    until(game, "brick_broken")
    assert (len(game.bricks), game.score, velocity(ball)) == (54, 6, (5, 5))


def test_a_miss_costs_a_life_and_leaves_the_bricks_and_the_third_ends_the_game(game):
    throw(game, 50, 190, 1, -1)
    until(game, "brick_broken")
    for lives in (2, 1):
        miss(game)
        assert (game.lives, game.phase, len(game.bricks), game.score) == (lives, "serving", 55, 3)
        assert (game.balls[0].x, game.paddle.width) == (game.paddle.x + 8, 60)
    miss(game)
    assert (game.phase, game.outcome.reason, game.outcome.winners) == ("game_over", "no_lives", ())


def test_the_last_brick_wins(game):
    for brick in list(game.bricks)[1:]:
        game.bricks.remove(brick)
    throw(game, 50, 70, 1, -1)
    assert kinds(run(game, 10))[-1] == "won"
    assert (game.phase, game.outcome.reason, game.outcome.winners) == ("won", "cleared", (0,))


def test_launching_and_never_moving_does_not_win(game):
    run(game, 5000, LAUNCH)
    assert game.outcome.reason == "no_lives"


@pytest.mark.parametrize("left_edge", [0, 1, 77, 300, 433, 579, 580])
def test_best_clears_the_wall(left_edge):
    match = classic(left_edge)
    assert (match.outcome.reason, match.scores, match.stats["lives"]) == ("cleared", [168], 3)
