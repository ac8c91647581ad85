"""Each capsule of the level format: what it does, and for how long."""

import pytest

import tricade
from benchmarks.breakout_soak import Watch
from tests.breakout.scene import (
    LAUNCH,
    SPARE,
    catch,
    degrees,
    hover,
    kinds,
    miss,
    run,
    speed,
    start,
    strike,
    throw,
    until,
)
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.levels import level
from tricade.games.breakout.systems import pickups, prizes
from tricade.kit import ContentRecord, nothing
from tricade.kit.art import theme

SECONDS = dict.fromkeys("gs<}>d~{", 20) | dict.fromkeys("*wcW", 10) | {"m": 5, "p": 5, "f": 1}
POINTS = {"0": 200, "1": 500, "2": 1000, "3": 2000, "4": 5000, "5": 10_000}
BAD = "-f>dc~{W"


def holding(chars, bricks=None, capsules=None, **changes):
    game = start("sets", (bricks or {}) | SPARE, capsules, **changes)
    for char in chars:
        catch(game, char)
    return game


def let_fall(game, char, x=20):
    pickups.drop(game, char, Box(x - 12, 100, 24, 12))
    return game.pickups[-1]


def test_each_character_of_the_level_format_is_one_capsule():
    assert sorted(prize.char for prize in CAPSULES if prize.char) == sorted(level.CAPSULE_CHARS)
    assert len(set(level.CAPSULE_CHARS)) == len(level.CAPSULE_CHARS)


def test_a_capsule_falls_straight_through_bricks_at_30_a_second():
    game = holding("", {(6, 5): "d", (6, 7): "E"}, {(6, 5): "0"})
    strike(game, 6, 5)
    capsule = game.pickups[0]
    top = capsule.y
    hover(game, 240)
    assert (capsule.x, capsule.y - top) == pytest.approx((156, 60))
    assert "capsule_caught" in kinds(hover(game, 600)) and game.score == 300


def test_a_missed_capsule_does_nothing():
    game = holding("")
    let_fall(game, "5")
    hover(game, 800)
    assert (game.pickups, game.score) == ([], 0)


@pytest.mark.parametrize("char", sorted(set(level.CAPSULE_CHARS) - {"?"}))
def test_a_catch_is_announced_as_good_or_bad(char):
    event = catch(holding(""), str(char))[0]
    assert event.kind == ("bad_capsule_caught" if char in BAD else "capsule_caught")


@pytest.mark.parametrize("char", POINTS)
def test_points(char):
    assert holding(char).score == POINTS[char]
    assert holding(char, difficulty="easy").score == POINTS[char] * 0.8


@pytest.mark.parametrize("char", SECONDS)
def test_an_effect_lasts_its_time(char):
    game = holding(char)
    hover(game, SECONDS[char] * 120 - 1)
    assert list(game.effects) == [char]
    assert kinds(hover(game, 1)) == ["effect_ended"] and not game.effects


@pytest.mark.parametrize("char", SECONDS)
def test_a_second_catch_adds_its_time_but_frozen_restarts(char):
    assert holding(char * 2).effects[char] == (120 if char == "f" else SECONDS[char] * 240 - 1)


@pytest.mark.parametrize("pair", ["m*", "*W", "Wm", "*m", "<>", "><", "}{", "{}"])
def test_the_newest_of_two_rivals_cancels_the_other(pair):
    assert list(holding("w" + pair).effects) == ["w", pair[1]]


def test_effects_end_with_a_life_and_nothing_leaks_into_the_next_level():
    game = holding("g>")
    miss(game)
    assert (game.effects, game.lives, game.speed) == ({}, 4, 162)
    game = start("sets", {(5, 5): "d"})
    for char in "+bpw":
        catch(game, char)
    hover(game, 1, LAUNCH)
    let_fall(game, "5")
    strike(game, 5, 5)
    until(game, "level_started")
    assert (game.effects, game.pickups, game.kept["p"].shots, len(game.balls)) == ({}, [], [], 1)
    assert game.paddle.width == 32.4


def test_gold_shower():
    game = holding("g", {(5, 5): "d", (7, 5): "d"}, {(7, 5): "l"})
    strike(game, 5, 5)
    strike(game, 7, 5)
    assert [pickup.kind for pickup in game.pickups] == ["2", "l"]


@pytest.mark.parametrize(
    ("chars", "width"), [("+", 43.2), ("+" * 9, 86.4), ("-", 21.6), ("---", 21.6), ("--+", 32.4)]
)
def test_wider_and_narrower(chars, width):
    assert holding(chars).paddle.width == width


def test_extra_life_up_to_the_maximum():
    assert [holding(chars).lives for chars in ("", "l", "llll")] == [5, 6, 7]


def test_extra_balls_leave_the_paddle_with_no_cap():
    game = holding("")
    for _ in range(40):
        pickups.drop(game, "b", Box(156, 240, 24, 12))
    hover(game, 1)
    run(game, 40)
    assert len(game.balls) == 41 and len({round(degrees(ball)) for ball in game.balls}) > 10


def stuck_ball(game):
    ball = throw(game, 176.1, 247, 0, 1)
    until(game, "ball_stuck")
    return ball


def test_a_stuck_ball_rides_until_fired_and_leaves_as_it_would_have_bounced():
    game = holding("s")
    ball = stuck_ball(game)
    run(game, 15 * 120, Command(target=100))
    assert (ball.x, ball.y) == pytest.approx((108.1, 248))
    run(game, 1, LAUNCH)
    assert degrees(ball) == pytest.approx(32.5)


def test_a_stuck_ball_goes_when_the_time_ends():
    game = holding("s")
    stuck_ball(game)
    until(game, "serve", limit=2500)
    assert game.tick == 2402


def test_an_energy_ball_flies_on_through_anything_but_a_wall():
    column = {(5, 9): "c", (5, 8): "#", (5, 7): "v", (5, 6): "@", (5, 5): "E"}
    game = holding("m", column)
    ball = throw(game, 132, 130, 0, -1)
    until(game, "brick_unharmed")
    assert (game.score, ball.vy > 0) == (300 + 1000 + 400 + 1000, True)


def test_an_explosive_ball_blows_up_any_needed_brick():
    game = holding("*", {(5, 5): "c", (6, 4): "z", (8, 4): "d"})
    strike(game, 5, 5)
    assert game.score == 300
    hover(game, 60)
    assert game.score == 900


def test_the_floor_closes_the_bottom():
    game = holding("w")
    ball = throw(game, 20, 250, 0.3, 1)
    until(game, "wall_hit")
    assert ball.vy < 0 and 258 < ball.y <= 260


def test_the_gun_fires_every_150_ms_while_held_and_each_shot_is_one_hit():
    game = holding("p", {(7, 10): "c", (7, 9): "#", (7, 8): "d"})
    assert hover(game, 20) == []
    assert kinds(hover(game, 90, LAUNCH)) == ["shot_fired"] * 5
    assert game.kept["p"].shots[0][1] == pytest.approx(252 - 89)
    expected = ["brick_hit"] * 2 + ["brick_broken"] + ["brick_unharmed"] * 2
    assert kinds(hover(game, 200)) == expected and game.kept["p"].shots == []


def test_slow_and_fast_hold_the_speed_and_do_not_stack():
    game = holding("")
    hover(game, 1200)
    for chars, expected in (("<", 162), (">>>", 258)):
        for char in chars:
            catch(game, char)
        run(game)
        assert speed(game.balls[0]) == pytest.approx(expected)


@pytest.mark.parametrize("x", [153, 160, 168, 183])
def test_no_speed_carries_a_ball_through_the_paddle(x):
    game = holding(">>>", speed_factor=8)
    for y in range(230, 248):
        ball = throw(game, x, y, 0, 1)
        until(game, "paddle_hit", limit=2)
        assert ball.y <= 248


@pytest.mark.parametrize(("magnet", "drifts"), [("}", [30, 0, 0]), ("{", [0, 0, 30])])
def test_a_magnet_draws_its_own_kind_at_30_a_second(magnet, drifts):
    game = holding(magnet)
    capsules = [let_fall(game, char) for char in "l&-"]
    hover(game, 120)
    assert [capsule.x - 20 for capsule in capsules] == pytest.approx(drifts)


def test_the_joker_applies_good_capsules_twice_and_removes_the_rest():
    game = holding("")
    for char in "1w&-f?!j":
        let_fall(game, char)
    catch(game, "j")
    assert (game.score, game.effects) == (1000, {"w": (20 + 14) * 120})
    assert (game.pickups, game.paddle.width) == ([], 32.4)


def test_more_time_adds_7_seconds_to_every_timer():
    assert holding("wd&").effects == {"w": 17 * 120 - 2, "d": 27 * 120 - 1}


def test_a_surprise_is_any_other_capsule_and_the_joker_does_nothing():
    of_the_format = tuple(prize.record for prize in CAPSULES if prize.char)
    game, seen = holding("", capsule_kinds=of_the_format), set()
    for _ in range(400):
        game.pickups = []
        let_fall(game, "5")
        seen.add(catch(game, "?")[0].detail)
        assert len(game.pickups) == 1
        prizes.end_all(game)
        game.rally.balls_due = 0
    assert seen == set(level.CAPSULE_CHARS) - {"j"}


def test_a_surprise_can_be_any_listed_capsule_that_is_not_rare():
    game = holding("")
    listed, surprise = game.prizes.capsules, game.prizes.by_kind["?"]
    drawn = [surprise.on_open(game, None) for _ in range(30 * len(listed))]
    plain = {prize.id for prize in listed if not prize.rare and prize.on_open is nothing}
    assert {prize.id for prize in drawn if prize} == plain


def test_reset_ends_every_effect():
    assert holding("wdg!").effects == {}


def test_a_frozen_paddle_ignores_key_and_mouse():
    game = holding("f")
    hover(game, 60, Command(move=1))
    hover(game, 60, Command(target=50))
    assert game.paddle.x == 168
    hover(game, 1, Command(target=50))
    assert game.paddle.x == 50


def test_chaos_scatters_bounces_off_walls_but_not_off_the_paddle():
    game, off_wall, off_paddle = holding("c"), set(), set()
    for _ in range(20):
        for x, y, dx, dy, angles in ((4.5, 150, -1, 1, off_wall), (176.1, 247.5, 0, 1, off_paddle)):
            ball = throw(game, x, y, dx, dy)
            run(game)
            angles.add(round(degrees(ball), 1))
    assert len(off_wall) > 10 and min(off_wall) >= 10 and off_paddle == {32.5}


def test_a_ghost_paddle_catches_nothing_after_200_ms_at_rest_until_it_moves():
    game = holding("~")
    hover(game, 1, Command(move=1))
    hover(game, 22)
    assert kinds(catch(game, "0")) == ["capsule_caught"]
    assert catch(game, "0") == []
    assert kinds(hover(game, 1, Command(move=-1))) == ["capsule_caught"]
    hover(game, 24)
    throw(game, 168, 240, 0, 1)
    assert "paddle_hit" not in kinds(run(game, 40)) and game.lives == 4


def test_a_ball_half_way_through_a_ghost_paddle_goes_on_through():
    watch = Watch(Match(SPEC, "sets", holding("").rules, 1))
    catch(watch.game, "~")
    hover(watch.game, 24)
    ball = throw(watch.game, 168, 240, 0, 1)
    while ball in watch.game.balls:
        watch.step(Command(move=ball.y > 252))
        assert ball.vy > 0


def test_weak_balls_do_no_damage_two_times_in_five():
    game, misses = holding("W", {(5, 5): "c"}), 0
    for _ in range(1000):
        game.bricks.set_hits(game.bricks.at((5, 5)), 3)
        misses += kinds(strike(game, 5, 5)) == ["brick_unharmed"]
    assert 360 < misses < 440


def test_a_ghost_paddle_that_moves_is_solid_at_once():
    game = holding("~")
    hover(game, 24)
    throw(game, 250, 254, 0, 1)
    assert kinds(run(game, 1, Command(target=250))) == ["paddle_edge"]


def test_shots_fly_on_when_the_gun_has_gone_but_not_past_a_lost_life():
    game = holding("p", {(7, 10): "c"})
    hover(game, 1, LAUNCH)
    catch(game, "!")
    assert kinds(hover(game, 130, LAUNCH)) == ["brick_hit"]
    catch(game, "p")
    hover(game, 1, LAUNCH)
    miss(game)
    assert "brick_hit" not in kinds(hover(game, 130))


def test_a_capsule_that_the_rules_do_not_list_does_not_drop():
    bricks, inside = {(3, 5): "d", (5, 5): "d", (7, 5): "d"}, {(3, 5): "l", (5, 5): "s"}
    game = holding("g", bricks, inside, capsule_kinds=CAPSULES.records("sticky", "gold_shower"))
    for column in (3, 5, 7):
        strike(game, column, 5)
    assert [pickup.kind for pickup in game.pickups] == ["s"]


@pytest.mark.parametrize(("others", "seen"), [((), {"?"}), (("slow", "floor"), {"<", "w"})])
def test_a_surprise_is_drawn_from_the_rules_list(others, seen):
    game = holding("", capsule_kinds=CAPSULES.records("surprise", *others))
    assert {catch(game, "?")[0].detail for _ in range(20)} == seen


def test_a_capsules_numbers_come_from_the_rules():
    game = holding("w", capsule_kinds=(ContentRecord("floor", {"seconds": 2, "height": 4}),))
    ball = throw(game, 20, 250, 0.3, 1)
    assert game.effects == {"w": 240}
    until(game, "wall_hit")
    assert 266 < ball.y <= 268


def test_capsules_are_refused_where_none_could_drop():
    with pytest.raises(tricade.BadInput, match="capsule_kinds needs a mode whose bricks drop"):
        tricade.new_match("breakout", "campaign", capsule_kinds=["gun"])


def test_a_capsule_with_no_colour_of_its_own_has_that_of_its_nature():
    colours = [CAPSULES[name].colour for name in ("sticky", "reset", "ghost", "points_200")]
    assert colours == [theme.MINT, theme.VIOLET, theme.CORAL, theme.AMBER]
