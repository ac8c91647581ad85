"""A boss: its entrance, phases, attacks, weak point, limbs and death."""

import pytest

import tricade
from tests.breakout.run.helpers import (
    EVERY_BOSS,
    against,
    destroy,
    give,
    hit,
    new_run,
    of_kind,
    put,
    wait,
)
from tricade.games.breakout.run.systems import attacks
from tricade.games.breakout.run.things import BODY_CELL, WEAK_CELL, BossAttack, DamageCause
from tricade.games.breakout.state.wall import BrickRole


def fight_with(*lanes):
    """A fight with only these attacks, each given as its x and the ticks until it lands."""
    match = new_run(level=5)
    give(match, launch=True)
    fight = match.game.run.fight
    fight.attack_tick = 99_999
    fight.attacks = [BossAttack(x, 40, match.ticks + ticks, True) for x, ticks in lanes]
    return match, fight


def test_a_boss_makes_an_entrance_before_the_ball_can_be_served():
    match = tricade.new_match("breakout", "run", 1, level=5)
    assert of_kind(give(match, choose=0), "boss_appeared")
    give(match, 260, launch=True)
    assert match.game.serving
    give(match, 5, launch=True)
    assert not match.game.serving


@pytest.mark.parametrize("boss", EVERY_BOSS)
def test_a_boss_moves_through_three_phases_and_warns_of_every_attack(boss):
    match = against(boss)
    game, fight, places, phases = match.game, match.game.run.fight, set(), []
    give(match, launch=True)
    for health in (1, 0.6, 0.3):
        fight.health, fight.attack_tick, warned = round(health * fight.whole), 0, {}
        fight.attacks.clear()
        for tick in range(1200):
            if tick >= 270 and not fight.attacks:
                break
            game.lives = 3
            for event in wait(match, 1 / 120):
                if event.kind == "warning":
                    warned[event.x] = game.tick
                    assert all(game.bricks.at(each.source) for each in fight.attacks)
                elif event.kind == "attack":
                    assert game.tick - warned.pop(event.x) >= 120
                    places.add(game.bricks.at(BODY_CELL).x)
        guards = sum(brick.role is BrickRole.GUARD for brick in game.bricks)
        phases.append((fight.phase, guards, warned))
    assert phases == [(phase, fight.boss.numbers.guards(phase), {}) for phase in (1, 2, 3)]
    assert len(places) >= 3


@pytest.mark.parametrize(
    ("x", "lives", "is_open"), [(168, 2, False), (207, 2, False), (209, 3, True)]
)
def test_an_attack_costs_a_heart_and_a_dodged_one_opens_the_weak_point(x, lives, is_open):
    match, _ = fight_with((x, 5))
    assert not match.game.is_weak_point_open
    wait(match, 0.1)
    assert (match.game.lives, match.game.is_weak_point_open) == (lives, is_open)
    wait(match, 3.5)
    assert not match.game.is_weak_point_open


def test_a_boss_attacks_as_it_enters_a_phase():
    match, fight = fight_with()
    fight.health //= 2
    assert [event.kind for event in wait(match, 0.02) if event.kind in ("boss_phase", "warning")][
        :2
    ] == ["boss_phase", "warning"]


def test_two_lanes_of_one_attack_cost_one_heart():
    match, _ = fight_with((168, 5), (168, 65))
    wait(match, 1)
    assert (match.game.lives, match.stats["hearts_lost"]) == (2, ["attack"])


@pytest.mark.parametrize("ticks", range(20, 125, 12))
def test_an_attack_keeps_clear_of_the_ball_but_waits_for_one_return_only(ticks):
    match, _ = fight_with((30, ticks))
    put(match, 168, 160)
    when = {}
    while "attack" not in when or "paddle_hit" not in when:
        for event in give(match):
            when.setdefault(event.kind, match.ticks)
        if "paddle_hit" in when and match.ticks % 50 == 0:
            put(match, 168, 200)  # The quickest of rallies.
    assert 60 <= abs(when["attack"] - when["paddle_hit"]) <= 70


@pytest.mark.parametrize(("is_open", "damage"), [(False, 1), (True, 6)])
def test_only_an_open_weak_point_takes_six_times_as_much(is_open, damage):
    match, fight = fight_with()
    fight.open_until = 999 * is_open
    hit(match, WEAK_CELL, then=0)
    assert fight.whole - fight.health == damage


@pytest.mark.parametrize("role", [BrickRole.GUARD, BrickRole.LIMB])
def test_a_guard_or_a_limb_passes_its_hits_on_to_the_boss(role):
    match, fight = fight_with()
    part = next(brick for brick in match.game.bricks if brick.role is role)
    destroy(match, part.cell, DamageCause.FIRE)
    wait(match, 0.1)
    assert fight.whole - fight.health == part.whole


@pytest.mark.parametrize("boss", EVERY_BOSS)
def test_a_limb_breaks_off_for_good_with_its_attack_and_opens_the_weak_point(boss):
    match = against(boss)
    game, fight = match.game, match.game.run.fight
    give(match, launch=True)
    fight.attack_tick = 0
    wait(match, 0.1)
    limb, count = game.bricks.at(fight.attacks[0].source), len(attacks.limbs(game))
    game.bricks.set_hits(limb, 1)
    assert of_kind(destroy(match, limb.cell, DamageCause.STORM), "limb_broken")
    assert game.is_weak_point_open and limb.cell not in [each.source for each in fight.attacks]
    wait(match, 4)
    assert len(attacks.limbs(game)) == count - 1


def test_each_lost_limb_takes_a_lane_from_an_attack_but_one_always_comes():
    lanes = []
    for lost in range(5):
        match = against("queen")
        for limb in attacks.limbs(match.game)[:lost]:
            match.game.bricks.remove(limb)
        give(match, launch=True)
        match.game.run.fight.attack_tick = 0
        lanes.append(len(of_kind(wait(match, 0.1), "warning")))
    assert lanes == [3, 2, 1, 1, 1]


def test_a_bosss_death_has_time_before_its_two_cards():
    match, fight = fight_with()
    fight.health = 0
    assert [event.value for event in of_kind(give(match), "boss_down")] == [200_000]
    assert not of_kind(give(match, 3 * 120), "offer")
    assert (len(of_kind(give(match, 120), "offer")), match.game.run.picks) == (1, 2)


def test_a_whole_beam_takes_a_fortieth_of_a_bosss_health():
    match, fight = fight_with()
    game = match.game
    fight.health = fight.whole = 56_000
    game.run.storm = 1.0
    for _ in range(120):
        game.paddle.x = game.bricks.at(BODY_CELL).box.centre[0]
        put(match, 10, 220, 0, -1)
        give(match, storm=True)
    assert fight.whole - fight.health == 1400
