from tests.breakout.scene import SPARE, hover, kinds, run, start, throw, until
from tricade.games.breakout import SPEC


def test_the_ball_starts_anywhere_between_bricks_and_paddle_and_goes_any_way():
    games = [start("breakthrough", seed=seed, level=1 + seed % 10) for seed in range(200)]
    balls = [game.balls[0] for game in games]
    for game, ball in zip(games, balls, strict=True):
        assert max(brick.y + 12 for brick in game.bricks) + 4 < ball.y < 252 - 40
        assert 4 < ball.x < 332 and abs(ball.vy) > 150 / 2
    assert len({(ball.vx > 0, ball.vy > 0) for ball in balls}) == 4
    assert min(ball.x for ball in balls) < 40 and max(ball.x for ball in balls) > 296


def test_the_ball_waits_for_a_countdown_in_which_the_paddle_can_cross_the_field():
    game = start("breakthrough")
    ball = game.balls[0]
    place = ball.x, ball.y
    events = run(game, 252)
    assert [(event.kind, event.value) for event in events] == [
        ("countdown", 3),
        ("countdown", 2),
        ("countdown", 1),
        ("serve", 0),
    ]
    assert (ball.x, ball.y) == place and game.tick / 120 > 336 / 320
    run(game)
    assert (ball.x, ball.y) != place


def test_the_ceiling_completes_the_level_with_a_bonus_for_speed():
    game = start("breakthrough", SPARE)
    run(game, 252)
    hover(game, 10 * 120)
    throw(game, 200, 6, 1, -1)
    assert until(game, "level_cleared").value == game.score == 3000 - 10 * 25
    until(game, "level_started")
    assert (game.level, game.phase) == (2, "countdown")
    throw(game, 200, 6, 1, -1)
    until(game, "won")
    assert game.outcome.reason == "cleared"


def test_the_floor_fails_the_level_and_a_rematch_retries_it():
    game = start("breakthrough", SPARE)
    throw(game, 200, 6, 1, -1)
    until(game, "level_started")
    ball = throw(game, 20, 265, 0.1, 1)
    assert kinds(run(game, 20)) == ["game_over"]
    assert (game.outcome.reason, ball.y) == ("floor", 272)
    assert SPEC.rematch(game.rules, game).level == 2


def test_breaking_every_brick_is_not_the_goal():
    game = start("breakthrough", {})
    run(game, 252)
    assert "level_cleared" not in kinds(hover(game, 10))


def test_there_are_ten_walls():
    assert len(start("breakthrough").rules.levels) == 10
