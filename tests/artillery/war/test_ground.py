"""The ground, and tanks on it."""

from itertools import pairwise

import pytest

import tricade
from tests.artillery.helpers import give
from tests.artillery.war.helpers import (
    FLAT,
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
)
from tricade.games.artillery import predict
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.war.systems import harm


def bare_war(world, seed):
    """With no items or rivals to shuffle, so that adding one does not change what a seed gives."""
    options = {"world": [world], "weapons": [], "gear": [], "rivals": []}
    return tricade.new_match("artillery", "war", seed, **options).game


@pytest.mark.parametrize("x", [0, 1, 100, 480, 959, 960])
def test_the_ground_breaks_across_the_whole_width(x):
    match = field()
    drop(match, "shell", x)
    assert 20 < ground_y(match, x) - FLAT <= 29
    assert ground_y(match, (x + 60) % 900) == FLAT


def test_loose_earth_slides_until_no_slope_is_too_steep():
    match = field(100, 300, ground=lambda x: 380 if x < 600 else 440)
    levels = match.game.war.ground.levels
    drop(match, "dirt_ball", 590)
    assert max(abs(one - other) for one, other in pairwise(levels)) < 7  # It was 60.


def test_no_spike_is_left_between_two_craters():
    match = field()
    for x in (430, 480):
        drop(match, "shell", x)
    left, crest, right = (ground_y(match, x) for x in (452, 455, 458))
    assert abs(left - 2 * crest + right) < 1


def test_the_ground_stays_between_bedrock_and_summit():
    match = field(100, 200, ground=lambda x: 440 if x < 600 else 170)
    drop(match, "nuke", 450)
    drop(match, "dirt_ball", 800)
    levels = match.game.war.ground.levels
    assert (min(levels), max(levels)) == (150, 460)


def test_a_fort_falls_into_a_crater_under_it():
    match = field()
    for row in (1, 2, 3, 4):
        match.game.blocks.add(TerrainBlock(480, 402 - 24 * row))
    drop(match, "shell", 462)
    *_, top = match.game.blocks
    assert len(match.game.blocks) < 4
    assert top.y > 402 - 24 * 4
    assert not any(block.falling for block in match.game.blocks)


@pytest.mark.parametrize("world", WORLD_IDS)
def test_a_landscape_has_forts_and_dry_places_that_are_apart(world):
    games = [bare_war(world, seed) for seed in range(8)]
    assert sum(len(game.blocks) >= 3 for game in games) >= 7  # Tanks may leave no room for one.
    for game in games:
        assert min(b - a for a, b in pairwise(sorted(tank.x for tank in game.tanks))) > 100
        for tank in game.tanks:
            assert tank.y == game.war.ground.y_at(tank.x) < game.war.flood_y - 20
            assert all(block.box.distance(*tank.centre) > 30 for block in game.blocks)


@pytest.mark.parametrize(("rise", "climbs"), [(0.8, True), (1.3, False)])
def test_a_tank_climbs_only_gentle_slopes(rise, climbs):
    match = field(ground=lambda x: max(200, FLAT - rise * max(0, x - 215)))
    give(match, 120, drive=1)
    tank = match.game.tanks[0]
    assert (tank.x > 255) == climbs
    assert tank.y == ground_y(match, tank.x)


def test_a_tank_stops_at_a_brink_the_edge_and_another_tank():
    for places, way, end in [((690, 100), 1, 720), ((40, 300), -1, 17), ((200, 260), 1, 212)]:
        match = field(*places, ground=cliff)
        give(match, 240, drive=way)
        tank = match.game.tanks[0]
        assert end - 12 <= tank.x <= end + 1
        assert tank.y == 240


def test_a_tank_sinks_with_the_ground_under_it():
    match = field()
    drop(match, "nuke", 700)
    tank = match.game.tanks[1]
    assert tank.y == ground_y(match, tank.x) > FLAT + 10


def test_a_long_fall_hurts_and_pays_whoever_caused_it():
    match = field(200, 710, ground=cliff)
    events = drop(match, "shell", 685)
    (fall,) = [event.value for event in of_kind(events, "hurt") if event.detail == "fall"]
    assert fall > 25
    assert match.game.war.seat_stats[0].dealt["fall"] == fall


def test_a_buried_tank_digs_or_shoots_its_way_out_unharmed():
    for way_out in ("dig", "shoot"):
        match = field()
        drop(match, "dirt_ball", 700)
        war, tank = match.game.war, match.game.tanks[1]
        before = tank.health
        assert harm.is_buried(war, tank)
        if way_out == "dig":
            assert of_kind(give(match, 240, drive=1), "dig_out")
        for _ in range(3):
            if harm.is_buried(war, tank):
                shoot(match, elevation=90)
                pass_turn(match)
        assert (harm.is_buried(war, tank), tank.health) == (False, before)


def test_a_blast_hurts_less_with_distance():
    lost = []
    for gap in (0, 30, 45, 55, 80):
        match = field()
        drop(match, "shell", 700 - gap)
        lost.append(100 - health(match)[1])
    assert (lost[0], lost[-1]) == (18, 0)
    assert lost == sorted(set(lost), reverse=True)


def test_a_wreck_explodes_and_stays_for_the_round():
    match = field(200, 700, 765)
    match.game.tanks[1].health = 5
    events = drop(match, "shell", 675)
    assert [event.detail for event in of_kind(events, "hurt")] == ["shell", "wreck_burst"]
    assert health(match)[1] == 0 < 100 - health(match)[2]
    assert (match.game.turn, match.game.war.seat_stats[0].kills) == (2, 1)


def test_the_shell_is_the_duels_particle_under_the_same_forces():
    war, duel = field(wind=6), tricade.new_match("artillery", "duel", 1, blocks=False)
    duel.game.wind, duel.game.turn = 6, 0
    fire(war, elevation=80, strength=72)  # 8 units a second for each step, and in a duel 9.
    give(duel, elevation=80, strength=64, fire=True)
    ours, theirs = war.game.shells[0], duel.game.shells[0]
    apart = ours.x - theirs.x, ours.y - theirs.y
    give(war, 126)  # War is played 1.6 times as fast.
    give(duel, 201)
    assert (ours.x - theirs.x, ours.y - theirs.y) == pytest.approx(apart)


def test_the_barrel_turns_over_the_top_only_in_war():
    game = field(480, 900).game
    right, left = (predict(game, 0, elevation, 40).x - 480 for elevation in (30, 150))
    assert right == pytest.approx(-left)
    assert right > 100
    duel = tricade.new_match("artillery", "duel", 1)
    give(duel, elevation=150)
    assert duel.game.tanks[duel.game.turn].elevation == 90


def test_the_meadow_doubles_the_fuel():
    fuels = {}
    for world in ("meadow", "canyon"):
        game = tricade.new_match("artillery", "war", 1, world=[world]).game
        fuels[world] = game.tanks[game.turn].fuel
    assert fuels == {"meadow": 120, "canyon": 60}


def test_the_canyon_has_the_strongest_wind_and_the_moon_none():
    strongest = {
        world: max(abs(bare_war(world, seed).wind) for seed in range(25))
        for world in ("canyon", "glacier", "moon")
    }
    assert strongest == {"canyon": 10, "glacier": 6, "moon": 0}


def test_on_the_moon_a_shell_flies_as_in_a_school_book():
    game = field(100, 900, world="moon").game
    assert (game.gravity, game.damping) == (200, 1)
    assert predict(game, 0, 45, 40).x - 100 == pytest.approx(320**2 / 200 + 55, abs=6)


def test_on_the_glacier_tanks_slide_and_craters_are_wider():
    slid, widths = {}, {}
    for world in ("meadow", "glacier"):
        match = field(100, 600, world=world, ground=lambda x: min(420, 240 + max(0, x - 500) / 2))
        drop(match, "shell", 300)
        slid[world] = match.game.tanks[1].x - 600
        widths[world] = sum(y > 241 for y in match.game.war.ground.levels[:150])
    assert slid["meadow"] == 0 < 50 < slid["glacier"]
    assert widths["glacier"] > 1.15 * widths["meadow"]


def test_the_volcano_has_lava_in_sight_from_the_start():
    wars = [bare_war("volcano", seed) for seed in range(20)]
    assert sum(max(war.ground.levels) > war.flood_y + 10 for war in wars) >= 18
    match = field(world="volcano", ground=lambda x: 440 if x > 500 else 300)
    pass_turn(match)
    assert health(match) == [100, 90]
