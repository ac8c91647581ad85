"""The particle, and what a plain shell meets."""

import copy
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tricade
from tests.artillery.helpers import (
    TALLEST_HILL,
    arena,
    finish_turn,
    give,
    heights,
    kinds,
    shoot,
    undermine,
)
from tricade.games.artillery import ShellKind, predict
from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.particle import PhysicsParticle

elevations, strengths, winds = st.integers(0, 90), st.integers(10, 100), st.integers(-10, 10)


def exact(start, speed, acceleration, damping, seconds):
    if damping == 1:
        return start + speed * seconds + acceleration * seconds**2 / 2
    k = -math.log(damping)
    drift = acceleration / k
    return start + drift * seconds + (speed - drift) * (1 - math.exp(-k * seconds)) / k


def test_forces_add_up_act_through_the_mass_and_are_spent_by_one_step():
    particle = PhysicsParticle(0, 0, mass=2)
    particle.add_force(10, 0)
    particle.add_force(30, -8)
    assert (particle.force_x, particle.force_y) == (40, -8)
    particle.step(0.5, damping=1)
    assert (particle.vx, particle.vy, particle.x, particle.y) == (10, -2, 2.5, -0.5)
    particle.step(0.5, damping=1)
    assert (particle.vx, particle.vy) == (10, -2)


def test_air_leaves_a_shell_085_of_its_speed_each_second():
    match = arena()
    give(match, elevation=60, strength=80, fire=True)
    give(match, 120)
    assert match.game.shells[0].vx == pytest.approx(360 * 0.85)


@pytest.mark.parametrize(("seat", "x", "way"), [(0, 80, 1), (1, 880, -1)])
@pytest.mark.parametrize("strength", [10, 55, 100])
def test_firing_gives_nine_times_the_strength_along_the_barrel(seat, x, way, strength):
    match = arena(turn=seat, wind=10)
    give(match, elevation=30, strength=strength, fire=True)
    (shell,) = match.game.shells
    along = (way * math.sqrt(3) / 2, -0.5)
    assert (shell.mass, shell.radius) == (2, 4)
    assert (shell.x, shell.y) == pytest.approx((x + 30 * along[0], 482 + 30 * along[1]))
    assert (shell.vx, shell.vy) == pytest.approx((9 * strength * along[0], 9 * strength * along[1]))


def test_gravity_and_wind_are_forces():
    match = arena(wind=-7)
    give(match, fire=True)
    assert flight.forces(match.game, match.game.shells[0]) == ((0, 800), (-70, 0))


@given(
    elevations, strengths, winds, st.sampled_from([50, 400, 1000]), st.sampled_from([0.3, 0.85, 1])
)
def test_four_seconds_of_flight_stay_within_two_units_of_the_exact_curve(
    elevation, strength, wind, gravity, damping
):
    game = arena(wind=wind, gravity=gravity, damping=damping).game
    shell = flight.launch(game, 0, elevation, strength, ShellKind.PLAIN)
    start = copy.copy(shell)
    for tick in range(1, 481):
        flight.move_through_air(game, shell)
        x = exact(start.x, start.vx, 10 * wind / 2, damping, tick / 120)
        y = exact(start.y, start.vy, gravity, damping, tick / 120)
        assert math.dist((x, y), (shell.x, shell.y)) < 0.05


@settings(max_examples=150)
@given(st.integers(0, 999), elevations, strengths, st.sampled_from(ShellKind), st.booleans())
def test_the_predicted_landing_is_the_real_one(seed, elevation, strength, shell, practice):
    match = tricade.new_match("artillery", "practice" if practice else "arsenal", seed)
    game, seat = match.game, match.acting[0]
    give(match, elevation=1)  # So that there are events to leave alone.
    before = copy.deepcopy(game)
    predicted = predict(game, seat, elevation, strength, shell)
    assert (game, game.events) == (before, before.events)
    events = shoot(match, elevation, strength, shell)
    assert predicted == game.tanks[seat].last_shot.landing
    assert (predicted.on in ("tank", "target")) == bool(
        {"hit_tank", "hit_target"} & {*kinds(events)}
    )


def test_predict_reads_its_arguments_as_a_command_does():
    game = arena().game
    assert predict(game, 0, 200, 69.6) == predict(game, 0, 90, 70)
    assert predict(game, 0, 45, 70, "split") == predict(game, 0, 45, 70)  # A duel has none.
    with pytest.raises(tricade.BadInput, match="seat must be from 0 to 1, not 2"):
        predict(game, 2, 45, 70)
    with pytest.raises(tricade.BadInput, match="strength must be a number"):
        predict(game, 0, 45, "hard")
    with pytest.raises(tricade.BadInput, match="unknown shell 'blst'"):
        predict(game, 0, 45, 70, "blst")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_positive_wind_blows_right_by_100_to_150_at_full_strength(seat):
    left, calm, right = (predict(arena(wind=wind).game, seat, 50, 67).x for wind in (-10, 0, 10))
    assert 100 < right - calm < 150
    assert 100 < calm - left < 150


def test_the_ground_ends_a_shell_and_is_unharmed():
    match = arena(heights=[0] * 10 + [3])
    assert "hit_ground" in kinds(shoot(match, 45, 29))
    landing = match.game.tanks[0].last_shot.landing
    assert landing.y == pytest.approx(496)
    assert predict(match.game, 0, 45, 29) == landing
    assert (len(match.game.blocks), match.scores, match.game.shells) == (3, [0, 0], [])


def test_a_shell_destroys_the_one_block_that_it_hits():
    match = arena("classic", heights=[0] * 6 + [3, 3])
    events = shoot(match, 0, 100)
    assert kinds(events).count("hit_block") == 1
    assert heights(match.game)[6:8] == [2, 3]
    assert (192, 476) not in [(block.x, block.y) for block in match.game.blocks]


def test_there_is_no_blast():
    match = arena()
    match.game.tanks[1].x = predict(match.game, 0, 60, 50).x + 24 + 4.1
    assert "hit_ground" in kinds(shoot(match, 60, 50))
    assert match.scores == [0, 0]


@given(st.floats(-23.9, 23.9), st.floats(-10.9, 10.9), st.floats(0, math.pi), st.floats(60, 400))
def test_no_shell_is_fast_enough_to_pass_through_a_tank(across, down, angle, reach):
    game = arena().game
    dx, dy = reach * math.cos(angle), reach * math.sin(angle)
    x, y = 880 + across - dx, 485 + down / 2 - dy
    assert game.first_touch(x, y, 2 * dx, 2 * dy).thing is game.tanks[1]


@pytest.mark.parametrize(
    ("x", "hits"), [(851.9, False), (852.1, True), (907.9, True), (908.1, False)]
)
def test_the_hit_box_is_48_wide_plus_the_shells_radius(x, hits):
    game = arena().game
    assert (game.first_touch(x, 400, 0, 200).thing is game.tanks[1]) == hits


def test_the_earliest_contact_wins_and_a_tie_goes_to_tank_then_block_then_ground():
    game = arena(heights=[0] * 6 + [1]).game
    (block,) = game.blocks
    game.tanks[1].x = 248
    assert game.first_touch(150, 490, 200, 0).thing is block
    assert game.first_touch(300, 490, -200, 0).thing is game.tanks[1]
    assert game.first_touch(180, 488, 16, 16).thing is block
    assert game.first_touch(179, 488, 16, 16).thing is None
    assert game.first_touch(284, 488, -16, 16).thing is game.tanks[1]
    game.blocks.columns[6] = (TerrainBlock(192, 478),)
    assert game.first_touch(224, 466, 0, 16).thing is game.tanks[1]


@pytest.mark.parametrize("wind", [-10, 10])
def test_no_shell_hits_its_own_tank_at_the_muzzle(wind):
    game = arena(wind=wind).game
    for elevation in range(91):
        for strength in (10, 11, 30):
            shot = flight.simulate_shot(game, 0, elevation, strength, ShellKind.PLAIN)
            if shot.landing.seat == 0:  # Only a steep lob can come back down on it.
                assert elevation > 55
                assert shot.ticks > 60


def test_a_barrel_that_pokes_through_a_block_does_not_shoot_past_it():
    match = arena("classic", heights=[0, 0, 2])
    undermine(match.game, 2, 1)
    assert "hit_block" in kinds(shoot(match, 90, 100))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("shell", ShellKind)
def test_a_point_blank_shot_hits_the_rival(seat, shell):
    match = arena("arsenal", turn=seat)
    match.game.tanks[1].x = 128
    shoot(match, 0, 100, shell)
    assert (match.scores[seat], match.scores[1 - seat]) == (1, 0)


@pytest.mark.parametrize("shell", ["plain", "split", "digger", "wall"])
def test_a_tank_that_is_hard_against_blocks_hits_them_and_not_itself(shell):
    game = arena("arsenal", heights=[0] * 6 + [10]).game
    for gap in (0, 1, 4, 7):
        game.tanks[0].x = 168 - gap
        assert {predict(game, 0, elevation, 60, shell).seat for elevation in range(80)} == {None}


def test_a_shell_flies_on_above_the_area_and_the_wind_brings_one_back_from_the_side():
    match = arena(wind=10, turn=1)
    match.game.tanks[0].x, match.game.tanks[1].x = 24, 72
    shoot(match, 82, 100)
    shot = match.game.tanks[1].last_shot
    assert min(y for _, y in shot.trail) < 0
    assert min(x for x, _ in shot.trail) < 0
    assert shot.landing.x > 0


def test_no_flight_outlasts_ten_seconds():
    match = arena(gravity=50, damping=1)
    give(match, elevation=90, strength=100, fire=True)
    give(match, 1199)
    assert match.game.shells
    assert kinds(give(match)) == ["fizzle"]
    finish_turn(match)
    assert match.acting == (1,)


@settings(max_examples=150)
@given(elevations, strengths, st.sampled_from([-10, 10]), st.sampled_from(ShellKind))
def test_every_shot_ends_the_turn_exactly_once(elevation, strength, wind, shell):
    """benchmarks/artillery_sweep.py tries every one."""
    match = arena("arsenal", TALLEST_HILL, wind)
    events = shoot(match, elevation, strength, shell) + give(match, 20)
    assert kinds(events).count("turn") == 1
    assert (match.acting, match.stats["shots"], match.game.shells) == ((1,), [1, 0], [])
    assert not any(block.falling for block in match.game.blocks)
    assert match.seconds < 12
