"""The special shells, and the practice range."""

import pytest

import tricade
from tests.artillery.helpers import TALLEST_HILL, arena, give, heights, kinds, miss, shoot
from tricade.games.artillery import ShellKind, predict
from tricade.games.artillery.ballistics.things import BalloonTarget


def test_each_side_has_one_of_each_and_a_duel_has_none():
    game = arena("arsenal").game
    plain, *special = [weapon.id for weapon in game.weapons]
    assert {plain, *special} >= set(ShellKind)
    assert [tank.stock for tank in game.tanks] == [dict.fromkeys(special, 1)] * 2
    assert "blast" not in kinds(shoot(arena("duel"), 45, 40, "blast"))


def test_a_shell_stays_loaded_until_it_is_fired_and_is_then_gone():
    match = arena("arsenal")
    tank = match.game.tanks[0]
    assert kinds(give(match, 2, shell="blast")) == ["load"]
    assert "blast" in kinds(shoot(match, 45, 40))
    assert (tank.stock["blast"], tank.shell) == (0, "plain")
    assert match.game.tanks[1].stock["blast"] == 1
    miss(match)
    assert "blast" not in kinds(shoot(match, 45, 40, "blast"))
    assert tank.stock["blast"] == 0


@pytest.mark.parametrize(("gap", "scores"), [(43, [1, 0]), (45, [0, 0])])
def test_a_blast_hits_a_tank_within_44(gap, scores):
    match = arena("arsenal")
    match.game.tanks[1].x = predict(match.game, 0, 60, 50).x + 24 + gap
    shoot(match, 60, 50, "blast")
    assert match.scores == scores


def test_a_blast_destroys_the_blocks_within_44():
    match = arena("arsenal", heights=[0] * 6 + [5, 5, 5])
    shoot(match, 0, 100, "blast")
    assert heights(match.game)[6:9] == [2, 3, 5]


def test_a_blast_that_reaches_both_tanks_gives_one_point_against_the_nearer():
    match = arena("arsenal")
    match.game.tanks[1].x = predict(match.game, 0, 0, 10).x + 24 + 40
    assert kinds(shoot(match, 0, 10, "blast")).count("hit_tank") == 2
    assert match.scores == [0, 1]


def test_a_split_shell_becomes_three_at_the_top_of_its_arc():
    match = arena("arsenal")
    events = give(match, elevation=60, strength=60, shell="split", fire=True)
    while "split" not in kinds(events):
        assert match.game.shells[0].vy < 0
        events = give(match)
    middle, slow, fast = match.game.shells
    assert 0 <= middle.vy < 4
    assert (slow.vx, fast.vx) == (middle.vx - 45, middle.vx + 45)
    assert kinds(give(match, 300)).count("hit_ground") == 3


def test_a_turn_scores_one_point_at_most():
    match = arena("arsenal")
    match.game.tanks[1].x = predict(match.game, 0, 15, 60).x - 20
    assert kinds(shoot(match, 15, 60, "split")).count("hit_tank") > 1
    assert (match.scores, match.stats["hits"]) == ([1, 0], [1, 0])


def test_a_bouncer_skips_three_times_and_can_hit_what_a_plain_shell_falls_short_of():
    match = arena("arsenal")
    assert kinds(shoot(match.copy(), 45, 40, "bouncer")).count("bounce") == 3
    assert predict(match.game, 0, 45, 62).x < 800
    shoot(match, 45, 62, "bouncer")
    assert match.scores == [1, 0]


def test_a_bouncer_comes_back_off_a_block_and_leaves_it_whole():
    match = arena("arsenal", heights=[0] * 12 + [10])
    shoot(match, 30, 55, "bouncer")
    assert len(match.game.blocks) == 10
    assert match.game.tanks[0].last_shot.landing.x < 350


def test_a_digger_goes_through_seven_blocks_and_ends_on_the_eighth():
    match = arena("arsenal", TALLEST_HILL)
    before = len(match.game.blocks)
    assert kinds(shoot(match, 15, 90, "digger")).count("dig") == 7
    assert len(match.game.blocks) == before - 8


def test_a_digger_hits_a_tank_behind_a_wall():
    match = arena("arsenal", heights=[0] * 6 + [3, 3])
    match.game.tanks[1].x = 290
    shoot(match, 0, 100, "digger")
    assert match.scores == [1, 0]


@pytest.mark.parametrize("falling", [True, False])
def test_a_wall_shell_builds_five_blocks_where_it_lands(falling):
    match = arena("arsenal", falling_blocks=falling)
    column = predict(match.game, 0, 45, 30).x // 32
    shoot(match, 45, 30, "wall")
    built = [(block.x, block.y) for block in match.game.blocks]
    assert built == [(32 * column, y) for y in (476, 452, 428, 404, 380)]


def test_no_wall_rises_above_twelve_rows_or_stands_outside_the_area():
    match = arena("arsenal", TALLEST_HILL)
    shoot(match, 70, 70, "wall")
    assert max(heights(match.game)) == 12
    before = len(match.game.blocks)
    shoot(match, 55, 100, "wall")
    assert len(match.game.blocks) == before


def test_a_wall_shatters_on_a_tank_instead_of_burying_it():
    match = arena("arsenal")
    assert kinds(shoot(match, 90, 30, "wall")).count("block_shatter") == 5
    assert not list(match.game.blocks)


def test_practice_has_one_player_and_five_targets_clear_of_the_blocks():
    for seed in range(50):
        game = tricade.new_match("artillery", "practice", seed).game
        assert (len(game.tanks), game.scores, game.acting, len(game.targets)) == (1, [0], (0,), 5)
        assert all(b.box.distance(t.x, t.y) > t.radius for b in game.blocks for t in game.targets)


def test_practice_ends_when_the_targets_are_gone():
    match = arena("practice")
    match.game.targets = [BalloonTarget(80, 300, 14), BalloonTarget(80, 200, 14)]
    assert "hit_target" in kinds(shoot(match, 90, 80))
    assert (match.outcome, match.acting) == (None, (0,))
    shoot(match, 90, 80)
    assert (match.outcome, match.scores) == (tricade.Outcome("cleared", (0,)), [2])


def test_hitting_yourself_in_practice_costs_nothing():
    match = arena("practice")
    assert "hit_tank" in kinds(shoot(match, 90, 20))
    assert (match.scores, match.acting) == ([0], (0,))


def test_the_air_can_be_changed_on_the_spot_in_practice_and_then_stays():
    match = arena("practice")
    before = predict(match.game, 0, 45, 30)
    give(match, gravity=200, damping=0.5, wind=-8)
    assert predict(match.game, 0, 45, 30) != before
    for _ in range(4):
        miss(match)
    assert (match.game.gravity, match.game.damping, match.game.wind) == (200, 0.5, -8)


@pytest.mark.parametrize("mode", ["duel", "classic", "arsenal"])
def test_the_air_cannot_be_changed_in_a_match(mode):
    match = arena(mode)
    give(match, gravity=200, damping=0.5, wind=-8)
    assert (match.game.gravity, match.game.damping, match.game.wind) == (400, 0.85, 0)
