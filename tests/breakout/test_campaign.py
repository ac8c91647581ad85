import math
import statistics

import msgspec
import pytest

import tricade
from tests.breakout import scene
from tests.breakout.scene import (
    LAUNCH,
    SPARE,
    degrees,
    hover,
    kinds,
    miss,
    rules_of,
    run,
    speed,
    strike,
    throw,
    until,
)
from tricade.core.errors import BadInput
from tricade.core.replay import decode_rules
from tricade.games.breakout import SPEC
from tricade.games.breakout.modes import CAMPAIGN
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.systems import balls
from tricade.games.breakout.systems.score import earn


def start(mode="campaign", **changes):
    """A game with only the power-ups that these tests name, whatever else the mode lists."""
    kinds = {"power_up_kinds": POWER_UPS.records("double_ball", "key")}
    return scene.start(mode, **kinds | changes)


def test_campaign_is_the_default_and_has_24_levels():
    match = tricade.new_match("breakout")
    assert (match.mode, len(match.rules.levels), match.game.lives) == ("campaign", 24, 3)


def test_a_level_is_won_when_its_breakable_bricks_are_gone():
    game = start(bricks={(3, 3): "d", (8, 3): "E"})
    assert kinds(strike(game, 3, 3)) == ["brick_broken", "level_cleared"]
    assert [brick.char for brick in game.bricks] == ["E"] and SPEC.reached(game) == 2
    until(game, "level_started")
    assert kinds(strike(game, 3, 3))[-1] == "won"
    assert (game.outcome.reason, SPEC.reached(game)) == ("cleared", 2)


def test_endless_never_runs_out_of_walls():
    game = start("endless", level=30_000)
    for brick in list(game.bricks):
        game.bricks.remove(brick)
    until(game, "level_started")
    assert game.level == 30_001 and game.bricks.needed > 0


def test_a_waiting_ball_serves_itself_after_8_seconds():
    game = start()
    until(game, "serve")
    assert game.tick == 960


def test_each_hit_on_a_strong_brick_pays_25():
    game = start(bricks={(5, 5): "c"} | SPARE)
    assert [(kinds(strike(game, 5, 5)), game.score) for _ in range(3)] == [
        (["brick_hit"], 25),
        (["brick_hit"], 50),
        (["brick_broken"], 75),
    ]


def test_a_heart_is_lost_only_with_the_last_ball():
    game = start()
    throw(game, 20, 275, 0.1, 1)
    throw(game, 300, 200, 0.1, 1, keep=True)
    until(game, "ball_lost")
    assert game.lives == 3
    until(game, "ball_lost")
    assert game.lives == 2


def test_two_balls_lost_in_one_tick_cost_one_heart():
    game = start()
    throw(game, 20, 279.5, 0.1, 1)
    throw(game, 300, 279.5, 0.1, 1, keep=True)
    assert kinds(run(game)).count("ball_lost") == 2
    assert game.lives == 2


def test_the_last_brick_counts_even_as_the_last_ball_falls():
    game = start(bricks={(5, 5): "*", (6, 5): "d"})
    strike(game, 5, 5)
    hover(game, 17)
    throw(game, 20, 279.5, 0.1, 1)
    assert {"ball_lost", "level_cleared"} <= set(kinds(run(game)))
    assert game.lives == 3


def test_hearts_come_back_at_10000_20000_and_40000():
    game, scores = start(), []
    while game.score < 50_000:
        game.lives = 1
        earn(game, 25)
        scores += [game.score] * (game.lives - 1)
    assert scores == [10_000, 20_000, 40_000]


def test_a_lost_heart_is_not_refunded_by_the_next_hit():
    game = start(bricks={(5, 5): "d"} | SPARE)
    earn(game, 10_000)
    miss(game)
    strike(game, 5, 5)
    assert game.lives == 2


def test_losing_a_heart_grows_the_paddle_up_to_128():
    game = start()
    widths = [game.paddle.width]
    for _ in range(3):
        game.lives = 3
        miss(game)
        widths.append((game.paddle.width, kinds(game.events).count("paddle_grew")))
    assert widths == [32, (64, 1), (128, 1), (128, 0)]


def points_to_resize(game, limit=20_000):
    width, points = game.paddle.width, 0
    while game.paddle.width == width and points < limit:
        earn(game, 25)
        points += 25
    return points, game.paddle.width


def test_points_shrink_the_paddle_down_to_16_and_each_threshold_is_a_quarter_higher():
    game = start()
    miss(game)
    miss(game)
    sizes = [points_to_resize(game) for _ in range(4)]
    assert sizes == [(3500, 64), (4375, 32), (5475, 16), (20_000, 16)]
    assert kinds(game.events).count("paddle_shrank") == 3


def test_losing_a_heart_resets_the_count_and_the_threshold():
    game = start()
    assert points_to_resize(game) == (3500, 16)
    earn(game, 3000)
    miss(game)
    assert points_to_resize(game) == (3500, 16)


def test_the_reverse_rule():
    game = start(reverse_paddle=True)
    assert points_to_resize(game) == (3500, 64)
    miss(game)
    assert game.paddle.width == 32


def test_the_reverse_rule_is_refused_where_it_would_do_nothing():
    with pytest.raises(BadInput, match="needs a mode whose paddle adapts"):
        tricade.new_match("breakout", "classic", reverse_paddle=True)


def test_easy_starts_at_64_and_stays_at_32_or_more():
    game = tricade.new_match("breakout", difficulty="easy").game
    assert game.paddle.width == 64
    assert [points_to_resize(game) for _ in range(2)] == [(3500, 32), (20_000, 32)]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"difficulty": "easy"}, 120),
        ({"difficulty": "hard"}, 190),
        ({"speed_factor": 8}, 1200),
        ({"speed_factor": 0.5}, 75),
        ({"level": 11}, 180),
    ],
)
def test_options_change_the_serve(options, expected):
    match = tricade.new_match("breakout", **options)
    match.step({0: LAUNCH})
    assert speed(match.game.balls[0]) == pytest.approx(expected)


def test_a_level_past_the_last_is_refused():
    with pytest.raises(BadInput, match="level must be from 1 to 24, not 25"):
        tricade.new_match("breakout", level=25)


def test_locks_grow_likelier_and_more_with_the_level_and_level_1_has_none():
    def locked(level):
        games = [start(level=level, seed=seed) for seed in range(60)]
        return [[brick.cell for brick in game.bricks if brick.locked] for game in games]

    first, *later = [[cells for cells in locked(level) if cells] for level in (1, 3, 8, 20)]
    assert first == []
    assert 0 < len(later[0]) < len(later[1]) < len(later[2])
    assert [statistics.mean(map(len, games)) for games in later] == [1, 3, 6]
    assert len({tuple(cells) for cells in later[2]}) > 50


def with_lock(bricks, **changes):
    game = start(bricks={(5, 5): "d"} | bricks, **changes)
    game.bricks.lock(game.bricks.at((5, 5)))
    return game


def test_without_the_key_neither_a_hit_nor_an_explosion_breaks_a_lock():
    game = with_lock({(6, 5): "*", (7, 5): "c"} | SPARE)
    assert kinds(strike(game, 5, 5)) == ["brick_unharmed"]
    strike(game, 6, 5)
    assert "explosion" in kinds(hover(game, 20))
    assert game.bricks.at((5, 5)).locked and game.bricks.at((7, 5)) is None


def catch_power_up(game, kind):
    """Wait for one to appear, and have it land on the paddle."""
    while not (found := [pickup for pickup in game.pickups if pickup.kind == kind]):
        hover(game, 1)
    found[0].x, found[0].y = game.paddle.x, game.paddle.y
    return hover(game, 1)


def test_with_the_key_one_hit_breaks_a_lock_for_250_and_the_key_ends_with_the_level():
    game = with_lock({})
    assert kinds(catch_power_up(game, "key")) == ["power_up_caught", "key_gained"]
    miss(game)
    assert game.has_key
    assert kinds(strike(game, 5, 5))[0] == "brick_unlocked" and game.score == 250
    until(game, "level_started")
    assert not game.has_key


def appearances(game, seconds):
    """The second at which each power-up appears, and its kind. None is caught."""
    game.paddle.y += 1000
    seen = []
    for _ in range(seconds * 120):
        for event in hover(game, 1):
            if event.kind == "power_up_appeared":
                seen.append((game.tick / 120, event.detail))
                game.pickups[-1].y = 240
    return seen


def test_with_only_locks_left_the_key_comes_within_3_seconds_and_again_if_missed():
    game = with_lock({})
    hover(game, 3 * 120)
    assert [pickup.kind for pickup in game.pickups] == ["key"]
    game.pickups[0].x, game.pickups[0].y = 20, 290
    hover(game, 1)
    assert game.pickups == []
    hover(game, 3 * 120)
    assert [pickup.kind for pickup in game.pickups] == ["key"]


def test_the_key_appears_only_while_locks_remain_and_it_is_not_held():
    quick = SPEC.debug_rules(rules_of("campaign")).power_ups
    unlocked = start(bricks=SPARE, power_ups=quick)
    locked, held = with_lock(SPARE, power_ups=quick), with_lock(SPARE, power_ups=quick)
    held.has_key = True
    seen = [{kind for _, kind in appearances(game, 30)} for game in (unlocked, locked, held)]
    assert seen == [{"double_ball"}, {"double_ball", "key"}, {"double_ball"}]


def test_a_power_up_appears_every_20_seconds():
    assert [second for second, _ in appearances(start(bricks=SPARE), 45)] == [20, 40]


def test_1500_points_bring_a_power_up_but_not_during_the_cooldown():
    game = start(bricks=SPARE)
    earn(game, 1475)
    assert appearances(game, 6) == []
    earn(game, 25)
    assert len(appearances(game, 1)) == 1
    earn(game, 1500)
    assert [round(second) for second, _ in appearances(game, 6)] == [11]


def release(game):
    while not game.pickups:
        hover(game, 1)
    return game.pickups[0]


def test_a_power_up_rises_from_the_paddle_bounces_harmlessly_and_falls_out():
    game = start(bricks={(column, 10): "d" for column in range(14)})
    pickup = release(game)
    assert (pickup.x, pickup.y) == (168, 243) and pickup.vy < 0
    game.paddle.x, heights = 16 if pickup.vx > 0 else 320, []
    while game.pickups:
        hover(game, 1)
        heights.append(pickup.y)
        assert speed(pickup) == pytest.approx(90)
    assert min(heights) == pytest.approx(132 + 7, abs=1) and heights[-1] > 276
    assert (len(game.bricks), game.score) == (14, 0)


def test_a_power_up_cannot_be_trapped():
    box = {(column, row): "E" for column in range(4, 8) for row in range(3, 8)}
    game = start(bricks=box | {(c, r): "." for c in (5, 6) for r in (4, 5, 6)} | SPARE)
    pickup = release(game)
    pickup.x, pickup.y = 144, 66
    hover(game, 15 * 120)
    assert game.pickups == []


def test_double_ball_launches_one_more_from_the_paddle():
    game = start(bricks=SPARE)
    catch_power_up(game, "double_ball")
    assert kinds(run(game)) == ["serve"]
    assert math.dist((game.balls[1].x, game.balls[1].y), (168, 248)) < 2


def test_there_are_at_most_16_balls():
    game = start(bricks=SPARE)
    run(game, 1, LAUNCH)
    for _ in range(30):
        balls.add_ball(game)
    run(game, 250)
    assert len(game.balls) + game.rally.balls_due == 16


def test_balls_bounce_off_each_other():
    game = start(bricks=SPARE)
    left, right = throw(game, 100, 200, 1, -1), throw(game, 140, 200, -1, -1, keep=True)
    until(game, "ball_hit")
    assert (degrees(left), degrees(right)) == pytest.approx((-45, 45), abs=15)
    assert speed(left) == pytest.approx(speed(right))


def test_nothing_leaks_into_the_next_level():
    game = with_lock({})
    catch_power_up(game, "key")
    release(game)
    balls.add_ball(game)
    strike(game, 5, 5)
    until(game, "level_started")
    run(game, 60, LAUNCH)
    assert (len(game.balls), game.pickups, game.has_key, game.assist.helping) == (
        1,
        [],
        False,
        False,
    )


def as_1_0_stored_them(*kinds):
    stored = msgspec.to_builtins(CAMPAIGN) | {"power_ups": {"kinds": kinds}}
    del stored["power_up_kinds"]
    return decode_rules(msgspec.msgpack.encode(stored), SPEC, "campaign").power_up_kinds


@pytest.mark.parametrize("listed", [POWER_UPS.records, as_1_0_stored_them])
def test_only_listed_power_ups_appear(listed):
    changes = {"power_up_kinds": listed("key")}
    assert appearances(start(bricks=SPARE, **changes), 21) == []
    assert appearances(with_lock(SPARE, **changes), 21) == [(20, "key")]


def test_with_no_key_listed_no_locks_are_laid():
    def locks(listed):
        return tricade.new_match("breakout", level=20, power_up_kinds=listed).game.bricks.locked

    assert (locks(["key"]), locks(["double_ball"]), locks([])) == (6, 0, 0)


def test_power_ups_are_refused_where_none_could_appear():
    with pytest.raises(BadInput, match="power_up_kinds needs a mode with power-ups"):
        tricade.new_match("breakout", "classic", power_up_kinds=["double_ball"])


def test_three_bricks_that_stand_for_15_seconds_pull_the_ball():
    def hits_after(seconds):
        game = start(bricks={(7, 2): "d", (0, 0): "d", (1, 0): "d"}, power_up_kinds=())
        started = kinds(hover(game, seconds * 120)).count("help_started")
        throw(game, 168, 240, 0.5, -1)
        run(game, 220)
        return started, game.score

    assert (hits_after(10), hits_after(15)) == ((0, 0), (1, 25))
    assert "help_started" not in kinds(hover(start(bricks=SPARE), 20 * 120))


def test_debug_divides_the_thresholds_by_ten():
    game = SPEC.new_game(SPEC.debug_rules(rules_of("campaign")), 1)
    assert [second for second, _ in appearances(game, 3)] == [2]
    assert (game.rules.power_ups.every_points, game.rules.extra_life_points) == (150, 1000)
    assert points_to_resize(game) == (350, 16)
