"""What each upgrade changes, at its first level."""

from dataclasses import fields
from pathlib import Path

import pytest

from benchmarks.breakout_run import at_top, checked, one_stage
from tests.breakout.run.helpers import (
    EVERY,
    EVERY_WORLD,
    MIDDLE,
    bench,
    clear,
    dealt,
    destroy,
    give,
    give_back,
    hit,
    lose_ball,
    of_kind,
    put,
    stage_of,
    wait,
)
from tricade.games.breakout.run.state import UpgradeFamily
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades import UPGRADES


def one_hit(*upgrades, then=0.3, **options):
    match = bench(*upgrades, **options)
    hit(match, then=then)
    return dealt(match)


def hooks_of(upgrade):
    """The names of the hooks through which it changes play."""
    hooks = [field for field in fields(upgrade) if field.name.startswith("on_")]
    return {h.name for h in hooks if getattr(upgrade, h.name) is not h.default} - {"on_offer"}


@pytest.mark.parametrize("key", EVERY)
def test_each_upgrade_does_something_gains_from_each_level_and_has_a_test(key):
    upgrade = UPGRADES[key]
    assert hooks_of(upgrade)
    assert upgrade.is_max_level or upgrade.numbers.step or "on_take" in hooks_of(upgrade)
    tests = (path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert any(f"def test_{key}_" in text for text in tests)


@pytest.mark.parametrize("family", UpgradeFamily)
def test_each_family_can_be_started_at_once_acts_in_play_and_has_more_to_open(family):
    members = [UPGRADES[key] for key in EVERY if UPGRADES[key].family is family]
    assert any(not each.feat and not each.needs for each in members)
    assert any(hooks_of(each) - {"on_powers"} for each in members)
    assert any(each.feat for each in members)


def test_whatever_an_open_upgrade_needs_can_be_made_by_an_open_one():
    unlocked = [UPGRADES[key] for key in EVERY if not UPGRADES[key].feat]
    made = {thing for each in unlocked if not each.needs for thing in each.makes}
    assert {UPGRADES[key].needs for key in EVERY} <= {None, *made}


def test_ember_lights_a_fire_that_bites_twice():
    assert (one_hit(then=3), one_hit("ember", then=3)) == (1, 3)


def test_wildfire_spreads():
    burnt = []
    for upgrades in (("ember",), ("ember", "wildfire")):
        match = bench(*upgrades)
        for column in (2, 5, 8, 11):
            hit(match, (column, 8))
        wait(match, 3)
        burnt.append(sum(brick.hits < 9 for brick in match.game.bricks))
    assert burnt[0] == 4 < burnt[1]


def test_powder_blows_up_only_what_burns():
    match = bench("powder")
    assert not of_kind(destroy(match, (3, 8), DamageCause.BALL), "blast")
    abilities.ignite(match.game, match.game.bricks.at(MIDDLE), "ember")
    assert of_kind(destroy(match, MIDDLE, DamageCause.BALL), "blast")


def test_dragon_throws_a_fireball_with_every_third_return():
    match = bench("dragon")
    assert [len(of_kind(give_back(match), "fireball")) for _ in range(4)] == [0, 0, 1, 0]
    assert len(of_kind(wait(match, 0.7), "ignite")) >= 4


def test_hot_knife_cuts_through_what_burns():
    match = bench("hot_knife", hits=3)
    abilities.ignite(match.game, match.game.bricks.at(MIDDLE), "ember")
    hit(match, then=0)
    assert (match.game.bricks.at(MIDDLE), match.game.balls[0].vy < 0) == (None, True)
    assert one_hit("hot_knife") == 1


def test_furnace_makes_three_bites_of_three():
    assert one_hit("ember", "furnace", then=4, hits=20) == 1 + 3 * 3


def test_arc_leaps_to_two_other_bricks():
    match = bench("arc")
    struck = {(bolt.x, bolt.y) for bolt in of_kind(hit(match), "bolt")}
    assert (dealt(match), len(struck - {match.game.bricks.at(MIDDLE).box.centre})) == (3, 2)


def test_live_rails_charge_the_ball_for_one_hit():
    match = bench("live_rails")
    put(match, 4.2, 200, -1, -1)
    assert of_kind(give(match), "charged")
    assert [len(of_kind(hit(match), "bolt")) for _ in range(2)] == [4, 0]


def test_echo_follows_the_beam_with_bolts():
    broken = []
    for upgrades in ((), ("echo",)):
        match = bench(*upgrades)
        match.game.run.storm = 1.0
        broken.append(len(of_kind(wait(match, 2, storm=True, target=60), "brick_broken")))
    assert broken == [6, 16]


def test_flint_lets_lightning_start_fires():
    match = bench("arc", "flint")
    assert 1 <= sum(len(of_kind(hit(match, (n, 8)), "ignite")) for n in range(1, 13)) < 12


def test_fork_sends_lightning_on_from_what_it_breaks():
    for cause, forks in ((DamageCause.BOLT, True), (DamageCause.BALL, False)):
        match = bench("fork")
        for column in range(1, 7):
            destroy(match, (column, 8), cause)
        assert bool(of_kind(wait(match, 0.3), "bolt")) == forks


def test_voltage_doubles_lightning():
    assert one_hit("arc", "voltage") == 1 + 2 * 2


def test_brood_hatches_two_from_every_fifth_brick():
    match = bench("brood")
    hatched = [len(of_kind(destroy(match, (n, 8), DamageCause.FIRE), "hatch")) for n in range(1, 7)]
    assert hatched == [0, 0, 0, 0, 2, 0]


def test_prism_splits_off_small_balls_that_cost_nothing():
    match = bench("prism")
    give_back(match)
    assert len(match.game.run.small_balls) == 2
    for small in match.game.run.small_balls:
        small.x, small.y, small.vy = 10.0, 270.0, 100.0
    wait(match, 0.2)
    assert (match.game.run.small_balls, match.game.lives) == ([], 3)


def small_ball(*upgrades, degrees=0, y=150):
    match = bench(*upgrades)
    abilities.add_small_ball(match.game, 30, y, degrees, "prism")
    return match, match.game.run.small_balls[0]


def test_a_small_balls_first_hit_is_like_the_players_own():
    match, _ = small_ball("arc")
    assert len(of_kind(wait(match, 0.5), "bolt")) == 2


def test_seeker_turns_a_falling_small_ball_back():
    for upgrades, hits in (((), False), (("seeker",), True)):
        match, _ = small_ball(*upgrades, degrees=150)
        wait(match, 1.6)
        assert bool(dealt(match)) == hits


def test_teeth_make_small_balls_bite_harder():
    match, _ = small_ball("teeth")
    wait(match, 0.5)
    assert dealt(match) == 2


def test_popcorn_bursts_with_the_last_hit():
    match, ball = small_ball("popcorn")
    ball.hits = 2
    assert len(of_kind(wait(match, 0.5), "blast")) == 1
    assert match.game.run.small_balls == []


def test_hail_comes_with_the_storm():
    match = bench("hail")
    match.game.run.storm = 1.0
    assert len(of_kind(give(match, storm=True), "hatch")) == 9


def test_boulder_is_bigger_and_hits_harder():
    assert (bench("boulder").game.balls[0].radius, one_hit("boulder")) == (4.9, 3)


def test_lance_pierces_two_bricks_and_bounces_off_the_third():
    match = bench("lance", hits=2)
    put(match, 156, 120, 0, -1)
    events = give(match, 40)
    assert (len(of_kind(events, "brick_broken")), len(of_kind(events, "brick_hit"))) == (2, 1)


def test_hammer_blasts_once_for_each_return():
    match = bench("hammer")
    blasts = [len(of_kind(hit(match), "blast")) for _ in range(2)]
    give_back(match)
    assert [*blasts, len(of_kind(hit(match), "blast"))] == [1, 0, 1]


def test_rubble_falls_on_other_bricks():
    match = bench("rubble")
    destroy(match, (6, 3), DamageCause.BALL)
    wait(match, 1.3)
    assert dealt(match) == 9 + 4


def test_tremor_strikes_the_top_of_the_wall():
    match = bench("tremor")
    put(match, 156, 4.2, 0.2, -1)
    give(match)
    wait(match, 0.5)
    assert [brick.cell[1] for brick in match.game.bricks if brick.hits < 9] == [3] * 9


def test_aftershock_makes_blasts_stronger():
    assert one_hit("hammer", "aftershock") - 1 >= 2 * (one_hit("hammer") - 1) > 0


def test_turrets_fire_two_shots_as_hard_as_the_ball():
    match = bench("turrets", "boulder")
    wait(match, 2.3)
    assert dealt(match) == 2 * 3


def test_wide_widens():
    assert bench("wide").game.paddle.scale == 1.15


def test_focus_slows_only_a_ball_that_is_about_to_land():
    match = bench("focus")
    steps = []
    for y in (150, 220):
        ball = put(match, 168, y)
        give(match)
        steps.append(ball.y - y)
    assert steps[1] == pytest.approx(0.75 * steps[0], rel=0.01)


def test_net_saves_once_in_each_world():
    match = bench("net")
    lose_ball(match)
    assert (match.game.lives, match.game.serving) == (3, True)
    give(match, launch=True)
    lose_ball(match)
    assert match.game.lives == 2
    match.game.level = 6
    give(match, launch=True)
    lose_ball(match)
    assert match.game.lives == 2


def test_catch_holds_every_third_return_for_a_harder_flight():
    match = bench("catch")
    assert [bool(of_kind(give_back(match), "ball_stuck")) for _ in range(3)] == [False, False, True]
    give(match, 60)
    assert match.game.balls[0].held_at is not None
    give(match, 125)
    assert match.game.balls[0].vy < 0
    match.game.balls[0].smash = 0
    hit(match)
    assert dealt(match) == 6


def test_mirror_returns_a_ball_on_the_other_side():
    match = bench("mirror")
    give(match, target=60)
    ball = put(match, 276, 244)
    give(match, 6)
    assert (ball.vy < 0, len(match.game.run.small_balls)) == (True, 1)


def test_needle_narrows_smashes_more_and_pays_double():
    plain, needle = bench(hits=2), bench("needle", hits=2)
    for match in (plain, plain, needle):
        hit(match)
    assert (needle.game.paddle.scale, needle.game.score) == (0.95, 2 * plain.game.score)
    assert [bool(of_kind(give_back(it, 0.3), "smash")) for it in (plain, needle)] == [False, True]


def test_rush_is_faster_throws_more_sparks_and_keeps_the_combo():
    match = bench("rush", hits=1)
    hit(match, then=0)
    assert len(match.game.run.sparks) == 6
    wait(match, 3.4)
    assert match.game.run.combo == 1
    assert match.game.rally.start_speed == pytest.approx(1.04 * bench().game.rally.start_speed)


def test_pact_trades_a_heart_for_three_upgrades_but_never_the_last():
    match = bench(upgrades=UPGRADES.records("pact", "arc", "wide"))
    game = match.game
    clear(match)
    give(match, choose=game.run.offer.index("pact"))
    assert (game.lives, game.phase) == (2, "choosing")
    game.lives = 1
    for _ in range(3):
        give(match, choose=next(n for n, key in enumerate(game.run.offer) if key != "pact"))
        assert "pact" not in game.run.offer
    assert (sum(game.run.levels.values()), game.level) == (4, 2)


def test_fever_grows_with_the_combo():
    match = bench("fever")
    match.game.run.combo, match.game.run.drain_tick = 28, 999
    hit(match)
    assert dealt(match) == 4


def test_dice_sometimes_blast():
    match = bench("dice", hits=999)
    assert 11 <= sum(len(of_kind(hit(match, then=0), "blast")) for _ in range(100)) <= 29


def test_brink_grows_with_lost_hearts():
    match = bench("brink")
    match.game.lives = 1
    hit(match)
    assert (dealt(match), one_hit("brink")) == (9, 1)


def test_phoenix_lights_what_it_passes_and_flies_through_what_it_breaks():
    match = bench("phoenix")
    put(match, 156, 130, 0, -1)
    events = give(match, 60)
    assert {event.x for event in of_kind(events, "ignite")} == {132, 156, 180}
    assert (len(of_kind(events, "brick_broken")) >= 4, match.game.balls[0].vy < 0) == (True, True)


def test_tempest_strikes_the_lowest_brick_near_it_without_a_hit():
    match = bench("tempest", hits=99)
    bolts = []
    for _ in range(40):
        put(match, 156, 130, 0, -1)
        bolts += of_kind(give(match), "bolt")
    assert ([bolt.y for bolt in bolts], dealt(match)) == ([102, 102], 2 * 5)


def test_hydra_bites_what_its_heads_reach():
    damage = []
    for y in (130, 150):
        match = bench("hydra", hits=99)
        for _ in range(40):
            put(match, 156, y, 0, -1)
            give(match)
        damage.append(dealt(match))
    assert damage[0] >= 15 and damage[1] == 0


def test_meteor_smashes_from_anywhere_and_blasts_each_brick():
    match = bench("meteor", hits=1)
    assert of_kind(give_back(match, 0.9), "smash")
    assert of_kind(hit(match, then=0), "blast")


def test_saucer_fires_along_the_row():
    match = bench("saucer", hits=99)
    hit(match)
    hurt = [brick.cell for brick in match.game.bricks if brick.hits < 99]
    assert hurt == [(column, 8) for column in range(1, 13)]


def test_jackpot_spills_coins_that_come_back_to_the_wall():
    match = bench("jackpot", hits=99)
    hit(match, then=0)
    coins = len(match.game.run.missiles)
    wait(match, 1)
    assert (1 <= coins <= 7, dealt(match)) == (True, 1 + 9 * coins)


@pytest.mark.parametrize(("combo", "lives"), [(148, 1), (149, 2)])
def test_jackpot_wins_a_heart_back_at_a_combo_of_150(combo, lives):
    match = bench("jackpot")
    match.game.lives, match.game.run.combo = 1, combo
    destroy(match, MIDDLE, DamageCause.BALL)
    assert match.game.lives == lives


def test_each_upgrade_is_credited_with_what_it_adds():
    match = bench("arc", "voltage", "boulder", "lance", "ember", hits=99)
    hit(match, then=3)
    credited = {"ball": 1, "boulder": 2, "lance": 3, "arc": 2, "voltage": 2, "ember": 2}
    assert (match.stats["damage_by"], dealt(match)) == (credited, 12)


@pytest.mark.parametrize("stage", [stage_of(world, n) for world in EVERY_WORLD for n in (4, 5)])
def test_with_every_upgrade_at_its_top_the_physics_hold_and_the_stage_ends(stage):
    assert checked((stage, tuple(EVERY), stage))[1] == []


def test_chains_are_bounded_in_each_tick():
    match = one_stage(at_top(EVERY), stage_of("hive", 4), 1)
    match.game.run.storm, most = 1.0, 0
    while not match.game.cleared:
        events = give(match, launch=True, storm=True, target=match.game.balls[0].x)
        most = max(most, len(of_kind(events, "bolt")))
        assert len(match.game.run.small_balls) <= 20
    assert 0 < most <= 6
    assert sum(match.game.run.stats.damage_by.values()) == pytest.approx(dealt(match))
