import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tricade
from benchmarks.breakout_soak import Flailing, Watch, soak
from tests.breakout.scene import (
    LAUNCH,
    SPARE,
    degrees,
    hover,
    kinds,
    level,
    miss,
    rules_of,
    run,
    speed,
    start,
    throw,
    until,
)
from tricade.core.match import Match
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.systems import balls, paddle
from tricade.games.breakout.systems.forecast import forecast

speed_factors = st.sampled_from([0.5, 1, 2, 4, 8])
cells = st.tuples(st.integers(0, 13), st.integers(0, 17))
walls = st.dictionaries(cells, st.sampled_from("dcEE*"), min_size=20, max_size=120)


@given(walls, speed_factors, st.integers(0, 999), st.sampled_from(["campaign", "sets"]))
def test_balls_keep_every_law_among_any_bricks_at_any_speed(bricks, factor, seed, mode):
    rules = rules_of(mode, levels=(level(bricks | SPARE),), speed_factor=factor)
    watch, player = Watch(Match(SPEC, mode, rules, seed)), Flailing(seed)
    for _ in range(5):
        balls.add_ball(watch.game)
    events = watch.step(LAUNCH)
    for _ in range(400):
        events += watch.step(player(watch.game, 0))
    assert "serve" in kinds(events)


@given(speed_factors, st.integers(0, 999))
def test_the_classic_ball_keeps_every_law_and_its_diagonal(factor, seed):
    watch = Watch(tricade.new_match("breakout", "classic", seed, speed_factor=factor))
    player = Flailing(seed)
    for _ in range(400):
        watch.game.lives = 3
        watch.step(player(watch.game, 0))
        for ball in watch.game.balls:
            assert abs(ball.vx) == abs(ball.vy) in (0, 250 * factor)


@pytest.mark.slow
def test_a_sample_of_the_soak():
    seen = soak(20_000, ticks_a_game=4000)
    assert seen["ticks_with_several_balls"] > 10_000
    assert min(seen[kind] for kind in ("ball_hit", "paddle_edge", "brick_broken")) > 0


def test_the_standard_field():
    game = start(bricks={(0, 0): "d", (13, 17): "d"})
    assert [tuple(brick.box) for brick in game.bricks] == [(0, 0, 24, 12), (312, 204, 24, 12)]
    assert (game.tick_rate, game.paddle.y, game.balls[0].radius) == (120, 252, 4)
    run(game, 30, Command(move=1))
    assert game.paddle.x == pytest.approx(168 + 320 / 4)


@pytest.mark.parametrize("mode", SPEC.modes)
def test_the_paddle_stays_inside_the_field_by_key_and_by_mouse(mode):
    game = start(mode)
    width, half = game.rules.field.width, game.paddle.width / 2
    for command, edge in [
        (Command(move=-1), half),
        (Command(target=1000), width - half),
        (Command(target=0), half),
        (Command(move=1), width - half),
    ]:
        run(game, 120 if command.move else 1, command)
        assert game.paddle.x == edge


@pytest.mark.parametrize("x", [119.0, 119.99, 120.0, 120.01, 121.0])
@pytest.mark.parametrize("dx", [-2, -0.5, 0.5, 2])
def test_a_seam_bounces_once_like_a_flat_wall(x, dx):
    game = start(bricks={(4, 5): "c", (5, 5): "c"})
    ball = throw(game, x - 10 * dx, 86, dx, -1)
    run(game, 30)
    assert ball.vx / ball.vy == pytest.approx(dx) and ball.vy > 0
    assert all(brick.hits >= 2 for brick in game.bricks)


@pytest.mark.parametrize(
    ("place", "way", "after"),
    [
        ((125, 80), (1, -2), (1, 2)),
        ((125, 52), (1, 2), (1, -2)),
        ((112, 64), (2, 1), (-2, 1)),
        ((152, 64), (-2, 1), (2, 1)),
    ],
)
def test_a_face_flips_one_axis(place, way, after):
    game = start(bricks={(5, 5): "c"})
    ball = throw(game, *place, *way)
    until(game, "brick_hit")
    assert (ball.vx, ball.vy) == pytest.approx([n * game.speed / math.sqrt(5) for n in after])


@pytest.mark.parametrize("factor", [1, 8])
@pytest.mark.parametrize("offset", [-1, -1e-9, 0, 1e-9, 1])
def test_a_diagonal_ball_does_not_slip_between_two_corners(factor, offset):
    game = start(bricks={(5, 5): "E", (6, 6): "E"} | SPARE, speed_factor=factor)
    ball = throw(game, 124 + offset, 92, 1, -1)  # At the point (144, 72), where they touch.
    run(game, 48 // factor)
    assert ball.vx < 0 < ball.vy and ball.x < 144 and ball.y > 72


def test_the_ball_fits_through_a_gap_of_one_cell():
    rows = {(column, row): "E" for column in range(4, 8) for row in (4, 6)}
    game = start(bricks=rows | SPARE)
    ball = throw(game, 97, 66, 2, 1)
    run(game, 100)
    assert ball.x > 196


def test_the_serve_is_at_full_speed_from_its_first_tick():
    game = start()
    ball = game.balls[0]
    before = ball.x, ball.y
    assert kinds(run(game, 1, LAUNCH)) == ["serve"]
    assert math.dist(before, (ball.x, ball.y)) == pytest.approx(150 / 120)


def test_speed_rises_evenly_to_its_cap_and_starts_again_at_a_serve():
    game = start(bricks=SPARE, power_up_kinds=())
    for expected in (205, 260, 260):
        hover(game, 90 * 120)
        assert speed(game.balls[0]) == pytest.approx(expected)
    miss(game)
    run(game, 1, LAUNCH)
    assert speed(game.balls[0]) == pytest.approx(150)


@pytest.mark.parametrize(("offset", "angle"), [(0, 0), (4, 16.25), (8, 32.5), (16, 65), (18, 65)])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("dx", [-1, 0, 2])
def test_the_angle_depends_only_on_where_the_ball_lands(offset, angle, side, dx):
    game = start()
    ball = throw(game, 168 + side * offset - dx * 0.001, 247.999, dx * (offset < 17), 1)
    until(game, "paddle_hit")
    assert degrees(ball) == pytest.approx(side * angle, abs=1e-6)


@pytest.mark.parametrize(("move", "bend"), [(1, 12), (-1, -12), (0.5, 6)])
def test_a_moving_paddle_bends_the_ball(move, bend):
    game = start()
    run(game, 30, Command(move))
    ball = throw(game, game.paddle.x + move * 320 / 120, 247.9, 0, 1)
    run(game, 1, Command(move))
    assert degrees(ball) == pytest.approx(bend, abs=0.01)


def test_a_leap_of_the_mouse_bends_no_more_than_a_key():
    game = start()
    ball = throw(game, 300, 247.9, 0, 1)
    run(game, 1, Command(target=300))
    assert degrees(ball) == pytest.approx(12)


def grow(game):
    paddle.resize(game, +1)
    return Command()


SHOVES = {
    "driven": lambda game: Command(move=1),
    "jumped": lambda game: Command(target=336),
    "grown": grow,
}


@pytest.mark.parametrize("shove", SHOVES.values(), ids=SHOVES)
@pytest.mark.parametrize("y", [250.5, 252, 256, 260, 262])
def test_the_paddles_side_deflects_a_ball_and_never_lifts_it(shove, y):
    watch = Watch(tricade.new_match("breakout", seed=1))
    ball = throw(watch.game, 189, y, 0, 1)
    command, events = shove(watch.game), list(watch.game.events)
    while ball in watch.game.balls:
        events += watch.step(command)
        assert ball.vy > 0
    assert ball.vx > 0 and "paddle_edge" in kinds(events) and "paddle_hit" not in kinds(events)


@pytest.mark.parametrize("shove", SHOVES.values(), ids=SHOVES)
@pytest.mark.parametrize("factor", [1, 8])
def test_a_pinched_ball_stops_the_paddle_and_slips_down(shove, factor):
    watch = Watch(tricade.new_match("breakout", seed=1, speed_factor=factor))
    game = watch.game
    watch.step(Command(target=311))
    ball = throw(game, 332, 252.5, 0.1, 1)
    command = shove(game)
    while ball.y < 260:
        assert game.paddle.box.right <= 328 + 1e-6
        watch.step(command)
    for _ in range(30):
        watch.step(command)
    assert game.paddle.box.right == 336 and game.lives == 2


def test_a_ball_pinched_under_the_paddles_corner_gets_out():
    watch = Watch(tricade.new_match("breakout", seed=1))
    ball = throw(watch.game, 332, 262.5, 2.7, 1)
    for _ in range(12):
        watch.step(Command(target=336))
    assert ball.y > 266


@given(st.floats(0, 2), st.sampled_from([-1, 1]))
def test_a_nearly_level_ball_is_steepened_to_20_degrees(slope, side):
    game = start()
    ball = throw(game, 168 + side * 160, 230, side * 10, -slope)
    until(game, "wall_hit")
    assert abs(90 - abs(degrees(ball))) == pytest.approx(20)


def test_a_ball_cannot_stay_in_one_vertical_line():
    game = start(bricks=SPARE)
    ball = throw(game, 168, 240, 0, 1)
    until(game, "paddle_hit")
    until(game, "wall_hit")
    assert abs(180 - abs(degrees(ball))) == pytest.approx(5)


POCKET = {(column, row): "E" for column in (5, 6, 7) for row in (4, 5, 6)} | {(6, 5): "."}


def test_a_ball_that_loops_in_a_pocket_returns_after_10_seconds_at_no_cost():
    game = start(bricks=POCKET | SPARE)
    throw(game, 156, 66, 1, 1)
    until(game, "ball_returned")
    assert (game.tick, game.lives, game.phase) == (1200, 3, "serving")
    assert (game.balls[0].x, game.balls[0].y) == (168, 248)


def test_one_idle_ball_of_two_is_launched_again():
    game = start(bricks=POCKET | SPARE)
    idle = throw(game, 156, 66, 1, 1)
    idle.active_tick = -1199
    throw(game, 50, 200, 1, -1, keep=True)
    assert kinds(run(game, 2)) == ["ball_returned", "serve"]
    assert len(game.balls) == 2


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("mode", ["classic", "breakthrough"])
def test_the_forecast_landing_is_the_real_one(mode, seed):
    game = start(mode, seed=seed)
    run(game, 3 * seed + 1, Command(move=1))
    run(game, max(1, game.wait_ticks), LAUNCH)
    ball, expected = game.balls[0], forecast(game, game.balls[0], 1000)
    game.paddle.y += 1000  # Out of the way.
    landing_y = game.rules.field.paddle_y - ball.radius
    while not (ball.vy > 0 and ball.y >= landing_y) and game.outcome is None:
        run(game)
    landed = ball.x - (ball.y - landing_y) * ball.vx / ball.vy
    assert expected.lands and landed == pytest.approx(expected.x, abs=1e-6)
    assert len(expected.damaged) * game.rules.points_per_hit == game.score
