"""What makes each weapon and each piece of gear different."""

import pytest

import tricade
from tests.artillery.helpers import finish_turn, give
from tests.artillery.war.helpers import (
    FLAT,
    WEAPON_IDS,
    WORLD_IDS,
    cliff,
    drop,
    field,
    fire,
    ground_y,
    health,
    of_kind,
    pass_turn,
    shoot,
    use,
    valley,
    win_round,
)
from tricade.games.artillery import predict
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.war import legacy
from tricade.games.artillery.war.weapons import WEAPONS


def lost(kind, x, match=None):
    """What the second tank loses to one shot."""
    match = match or field()
    drop(match, kind, x)
    return 100 - health(match)[1]


def test_each_weapon_has_its_own_sound_and_trail_and_a_test():
    weapons = [WEAPONS[kind] for kind in WEAPON_IDS]
    impacts = [next(cue for cue in each.cues if cue.kind == each.id) for each in weapons]
    # A new weapon may borrow a sound until it is released.
    sounds = [cue.sound for cue in impacts if cue.kind in legacy.OPTIONS[1]["weapons"]]
    assert len(set(sounds)) == len(sounds) and all(cue.sound for cue in impacts)
    assert len({(each.trail, each.colour) for each in weapons}) == len(weapons)
    for kind in WEAPON_IDS:
        assert any(name.startswith(f"test_{kind}_") for name in globals())


@pytest.mark.parametrize("kind", WEAPON_IDS)
def test_predict_is_the_real_flight(kind):
    for seed, (elevation, strength) in enumerate([(58, 45), (131, 52), (8, 70)]):
        world = WORLD_IDS[(seed + len(kind)) % len(WORLD_IDS)]
        match = tricade.new_match(
            "artillery", "war", seed, world=[world], tanks=5, order="turns", weapons=WEAPON_IDS
        )
        drop(match, "vortex", 480)
        game = match.game
        tank = game.tanks[game.turn]
        fired = match.copy()
        if kind != "shell":
            tank.stock[kind] += 1
        before = match.state_hash()
        foretold = predict(game, tank.seat, elevation, strength, kind)
        assert match.state_hash() == before
        shoot(fired, kind, elevation, strength)
        assert fired.game.tanks[tank.seat].last_shot.landing == foretold


def test_shell_never_runs_out_and_is_loaded_again_after_any_other():
    match = field()
    tank = match.game.tanks[0]
    drop(match, "heavy", 450)
    pass_turn(match)
    give(match, weapon=match.game.place_of("heavy"))
    assert (tank.stock["heavy"], tank.shell, tank.has("shell")) == (0, "shell", True)


def test_heavy_hits_harder_and_the_wind_hardly_moves_it():
    def drift(kind):
        calm, windy = field(wind=0), field(wind=10)
        for match in (calm, windy):
            shoot(match, kind, 70, 50)
        return windy.game.tanks[0].last_shot.landing.x - calm.game.tanks[0].last_shot.landing.x

    assert drift("heavy") == pytest.approx(drift("shell") / 8, rel=0.02)
    assert lost("heavy", 700) == 48


def test_nuke_reaches_far_and_its_own_tank_too():
    match = field(500, 700)
    drop(match, "nuke", 600)
    assert max(health(match)) < 90
    assert ground_y(match, 600) == 460


def test_trident_comes_down_in_three_places():
    short, middle, long = sorted(e.x for e in of_kind(shoot(field(), "trident"), "trident"))
    assert middle - short == pytest.approx(long - middle, abs=3)
    assert long - short > 70


def test_cluster_throws_25_bomblets_to_both_sides():
    first, *bomblets = of_kind(drop(field(), "cluster", 450), "cluster")
    assert len(bomblets) == 25
    assert min(e.x for e in bomblets) < first.x - 40 < first.x + 40 < max(e.x for e in bomblets)


def test_air_strike_comes_from_above_and_so_over_a_wall():
    match = field()
    for row in range(1, 7):
        match.game.blocks.add(TerrainBlock(640, 402 - 24 * row))
    events = drop(match, "air_strike", 632)
    assert sorted(round(e.x) for e in of_kind(events, "air_strike")) == list(range(530, 735, 34))
    assert health(match)[1] < 85


def test_homing_hits_with_an_aim_that_misses():
    for kind, seat in (("shell", None), ("homing", 1)):
        match = field(200, 590)
        shoot(match, kind, 60, 50)
        assert match.game.tanks[0].last_shot.landing.seat == seat


def test_tracer_harms_nothing_and_keeps_the_turn_and_the_wind():
    match = field(wind=3)
    drop(match, "tracer", 700)
    game = match.game
    assert (health(match), game.turn, game.wind, game.war.turns) == ([100, 100], 0, 3, 0)
    assert game.war.ground.share_moved() == 0


def test_roller_finds_a_tank_in_a_hollow():
    assert [lost(kind, 560, field(ground=valley)) for kind in ("shell", "roller")] == [0, 45]


def test_skipper_bursts_four_times_on_its_way():
    xs = [event.x for event in of_kind(drop(field(), "skipper", 400, vx=30), "skipper")]
    assert len(xs) == 4
    assert xs == sorted(xs)
    assert xs[-1] - xs[0] > 100


def test_drill_goes_through_a_ridge():
    for kind, hurts in (("shell", False), ("drill", True)):
        match = field(560, 740, ground=lambda x: 300 if 650 < x < 685 else FLAT)
        shoot(match, kind, 3, 70)
        assert (health(match)[1] < 80) == hurts


def test_napalm_flows_downhill_and_burns_a_tank_that_stays_for_two_turns():
    match = field(ground=valley)
    match.game.tanks[1].shield = 500
    drop(match, "napalm", 630)
    assert max(flame.x for flame in match.game.war.remnants) > 670
    burns = []
    for _ in range(6):
        burns.append(bool(of_kind(pass_turn(match), "shielded")))
    assert burns == [True, False, True, False, False, False]
    assert match.game.war.remnants == []


def test_a_tank_can_drive_out_of_a_fire():
    match = field()
    drop(match, "napalm", 620)
    before = health(match)
    give(match, 150, drive=1)
    pass_turn(match)
    assert health(match) == before != [100, 100]


@pytest.mark.parametrize(("thickness", "seat"), [(140, 1), (190, None)])
def test_rail_is_straight_through_wind_and_thin_ground(thickness, seat):
    match = field(wind=-10, ground=lambda x: 300 if 400 < x < 400 + thickness else FLAT)
    shoot(match, "rail", 0, 10)
    landing = match.game.tanks[0].last_shot.landing
    assert (landing.seat, landing.y) == (seat, FLAT - 18)


def test_lightning_strikes_the_highest_tank_near_it_and_not_the_nearest():
    match = field(100, 600, 710, 900, ground=lambda x: FLAT - max(0, x - 500) / 3)
    drop(match, "lightning", 645)
    assert health(match) == [100, 100, 58, 100]


def test_dirt_ball_raises_a_hill():
    match = field()
    drop(match, "dirt_ball", 450)
    assert ground_y(match, 450) < FLAT - 50


def test_rampart_builds_a_wall_that_stops_a_shell_and_keeps_the_turn():
    match = field()
    drop(match, "rampart", 300)
    assert (len(match.game.blocks), match.game.turn) == (4, 0)
    assert predict(match.game, 0, 15, 90).on == "block"


def test_quake_flattens_a_hill_and_its_fort():
    match = field(100, 500, ground=lambda x: min(FLAT, 280 + abs(x - 500)))
    match.game.blocks.add(TerrainBlock(384, 378))
    drop(match, "quake", 460)
    assert ground_y(match, 500) > 330
    assert (len(match.game.blocks), health(match)[1] <= 72) == (0, True)


@pytest.mark.parametrize(("drive", "goes_off"), [(0, True), (-1, True), (1, False)])
def test_mine_waits_for_a_tank_that_stays_or_touches_it(drive, goes_off):
    match = field()
    assert lost("mine", 660, match) == 0
    events = give(match, 100, drive=drive) + finish_turn(match) + pass_turn(match)
    assert bool(of_kind(events, "mine")) == goes_off == (match.game.war.seat_stats[0].damage > 15)


def test_shove_throws_a_tank_and_leaves_the_ground():
    match = field()
    drop(match, "shove", 670)
    assert match.game.tanks[1].x > 850
    assert match.game.war.ground.share_moved() == 0


@pytest.mark.parametrize(("x", "arrives"), [(500, 500), (-200, 17)])
def test_teleport_takes_its_tank_there_but_not_off_the_field(x, arrives):
    match = field(ground=cliff)
    drop(match, "teleport", x)
    tank = match.game.tanks[0]
    assert (tank.x, tank.y, match.game.turn) == (arrives, 240, 0)


def test_vortex_bends_everyones_shots_until_the_round_ends():
    match = field()
    before = [predict(match.game, 0, 60, 40).x, predict(match.game, 1, 120, 40).x]
    drop(match, "vortex", 450)
    after = [predict(match.game, 0, 60, 40).x, predict(match.game, 1, 120, 40).x]
    assert all(abs(one - other) > 15 for one, other in zip(before, after, strict=True))
    win_round(match)
    give(match, fire=True)
    assert match.game.war.remnants == []


def test_leech_heals_by_what_it_takes_but_not_past_full():
    for before, after in ((50, 90), (90, 100)):
        match = field()
        match.game.tanks[0].health = before
        drop(match, "leech", 700)
        assert health(match) == [after, 60]


def test_a_shield_takes_30_and_costs_no_turn():
    match = field()
    use(match, "shield")
    use(match, "shield")  # It is up already, so the second is kept.
    tank = match.game.tanks[0]
    assert (match.game.turn, tank.stock["shield"]) == (0, 1)
    drop(match, "heavy", 200)
    assert (tank.shield, tank.health) == (0, 82)


def test_a_parachute_opens_only_for_a_fall_that_would_hurt():
    for ground, left in ((cliff, 0), (lambda x: FLAT, 1)):
        match = field(200, 710, ground=ground)
        match.game.tanks[1].stock["parachute"] = 1
        events = drop(match, "shell", 685)
        assert [event.detail for event in of_kind(events, "hurt")] == ["shell"]
        assert match.game.tanks[1].stock["parachute"] == left


@pytest.mark.parametrize(("before", "after", "left"), [(40, 70, 0), (100, 100, 1)])
def test_a_repair_mends_30_and_is_not_wasted_on_a_whole_tank(before, after, left):
    match = field()
    tank = match.game.tanks[0]
    tank.health = before
    use(match, "repair")
    assert (tank.health, tank.stock["repair"]) == (after, left)


def test_jump_jets_leap_the_way_of_the_barrel_and_land_softly():
    match = field(690, 100, ground=cliff)
    use(match, "jump_jets", elevation=60)
    tank = match.game.tanks[0]
    assert (tank.x > 850, tank.y, tank.health, match.game.turn) == (True, 440, 100, 0)
    assert of_kind(fire(match), "fire")
