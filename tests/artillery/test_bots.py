"""The computer. benchmarks/artillery_bots.py measures its strength over many more shots."""

import itertools
import pickle

import pytest

import tricade
from tests.artillery.helpers import (
    TALLEST_HILL,
    arena,
    bot_turn,
    give,
    hit_rival,
    kinds,
    miss,
    shoot,
)
from tricade.core.history import IS_COMPILED
from tricade.games.artillery import ShellKind, predict
from tricade.games.artillery.ballistics import flight


def bot(name="best", seed=1):
    return tricade.new_bot("artillery", name, seed)


def play(match, *names, seed=0):
    """To the end. Returns the events."""
    bots, events = [bot(name, 2 * seed + seat) for seat, name in enumerate(names)], []
    while match.outcome is None:
        events += bot_turn(match, bots[match.acting[0]])[1]
        assert match.seconds < 1200
    return events


@pytest.mark.parametrize(("name", "rate"), [("easy", 15), ("normal", 35), ("hard", 65)])
@pytest.mark.sweep
def test_each_strength_hits_about_as_often_as_it_should(name, rate):
    shots = hits = seed = 0
    while shots < 300:
        seed += 1
        match = tricade.new_match("artillery", seed=seed)
        play(match, name, name, seed=seed)
        shots, hits = shots + sum(match.stats["shots"]), hits + sum(match.stats["hits"])
        assert match.stats["hits"] == match.scores  # Nobody hit itself.
    assert 100 * hits / shots == pytest.approx(rate, abs=6)


@pytest.mark.parametrize("mode", ["duel", "classic", "arsenal"])
def test_best_never_misses(mode):
    for seed in range(4):
        match = tricade.new_match("artillery", mode, seed)
        play(match, "best", "best")
        assert match.stats["hits"] == match.stats["shots"]


def test_best_clears_the_practice_range_without_a_miss():
    for seed in range(4):
        match = tricade.new_match("artillery", "practice", seed)
        play(match, "best")
        assert (match.outcome.reason, match.stats["hits"]) == ("cleared", match.stats["shots"])


def test_it_takes_the_first_arc_from_50_degrees_up_that_clears_the_blocks():
    open_field, hill = arena(), arena(heights=TALLEST_HILL)
    lower = hill.copy().game
    bot_turn(open_field, bot())
    bot_turn(hill, bot())
    assert open_field.game.tanks[0].elevation == 50
    elevation = hill.game.tanks[0].elevation
    assert hill.scores == [1, 0]
    assert all(predict(lower, 0, elevation - 3, power).seat != 1 for power in range(10, 101))


def test_it_turns_its_barrel_a_notch_at_a_time():
    match = arena(heights=TALLEST_HILL)
    give(match, elevation=10, strength=20)
    commands, _ = bot_turn(match, bot())
    for start, field in ((10, "elevation"), (20, "strength")):
        values = [start, *(getattr(c, field) for c in commands if getattr(c, field) is not None)]
        assert {b - a for a, b in itertools.pairwise(values)} <= {0, 1}
    assert 120 < len(commands) < 360


@pytest.mark.skipif(IS_COMPILED, reason="a compiled function cannot be replaced")
def test_it_flies_at_most_one_trial_shot_in_a_frame_of_two_ticks(monkeypatch):
    launches, launch = [], flight.launch
    monkeypatch.setattr(flight, "launch", lambda *args: launches.append(args) or launch(*args))
    match, gunner, counts = arena("arsenal", TALLEST_HILL), bot(), []
    while match.acting:
        launches.clear()
        command = gunner(match.game, 0)
        counts.append(len(launches))
        match.step({0: command})
    assert max(a + b for a, b in itertools.pairwise(counts)) == 1


def test_it_closes_in_after_each_miss():
    errors = {1: [], 4: []}
    for seed in range(30):
        match, gunner = arena(seed=seed, max_wind=0, fuel=0), bot("normal", seed)
        for shot in range(1, 5):
            bot_turn(match, gunner)
            errors.get(shot, []).append(abs(match.game.tanks[0].last_shot.landing.x - 880))
            if match.scores[0]:
                break
            miss(match)
    first, fourth = (sum(each) / len(each) for each in errors.values())
    assert fourth < 0.7 * first


def distance_driven(match):
    before = match.game.tanks[1].x
    bot_turn(match, bot())
    return abs(match.game.tanks[1].x - before)


def test_it_drives_after_a_hit():
    match = arena()
    hit_rival(match)
    assert 39 <= distance_driven(match) <= 60


@pytest.mark.parametrize(("gap", "drives"), [(10, True), (45, True), (55, False), (300, False)])
def test_it_drives_after_a_near_miss_and_stands_after_a_wide_one(gap, drives):
    match = arena()
    match.game.tanks[1].x = predict(match.game, 0, 60, 50).x + 24 + gap
    shoot(match, 60, 50)
    assert (distance_driven(match) > 30) == drives


def test_it_drives_when_it_has_no_clear_arc():
    match = arena(heights=[0] * 23 + [6], turn=1)
    match.game.tanks[1].x = 792
    assert distance_driven(match) == 60
    assert match.scores == [0, 1]


@pytest.mark.parametrize("mode", ["duel", "classic"])
def test_walled_in_it_shoots_its_way_out(mode):
    match = arena(mode, heights=[0] * 27 + [12], turn=1, score_limit=1)
    match.game.tanks[1].x = 936
    gunner, events = bot(), []
    for _ in range(20):
        events += bot_turn(match, gunner)[1]
        if match.outcome:
            break
        miss(match)
    assert "hit_block" in kinds(events)
    assert match.scores == [0, 1]


def test_out_of_range_it_digs_and_drives_until_it_can_hit():
    match = tricade.new_match("artillery", seed=1, gravity=1000, damping=0.7, score_limit=1)
    play(match, "best", "best")
    assert match.stats["hits"] == match.scores


def test_it_finds_a_use_for_every_special_shell_and_never_hits_itself():
    fired = set()
    for seed in range(12):
        match = tricade.new_match("artillery", "arsenal", seed)
        fired |= {e.detail for e in play(match, "normal", "normal", seed=seed) if e.kind == "fire"}
        assert match.stats["hits"] == match.scores
    assert fired >= set(ShellKind)  # Any newer shell has a test of its own.


def test_a_bot_that_is_pickled_in_mid_thought_plays_on_the_same():
    match, gunner = arena(heights=TALLEST_HILL), bot("easy")
    for _ in range(6):
        match.step({0: gunner(match.game, 0)})
    twin_match, twin = match.copy(), pickle.loads(pickle.dumps(gunner))
    assert bot_turn(match, gunner) == bot_turn(twin_match, twin)


def test_a_bot_drops_its_plan_when_someone_else_fires_for_it():
    match, gunner = arena(), bot()
    for _ in range(20):
        match.step({0: gunner(match.game, 0)})
    miss(match)
    give(match, 120, drive=-1)
    miss(match)
    bot_turn(match, gunner)
    assert match.scores == [1, 0]
