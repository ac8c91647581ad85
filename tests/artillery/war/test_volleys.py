"""Volleys: all aim in secret, all fire together, and no seat gains by its number or by waiting."""

import json
import random
from dataclasses import replace

import pytest

import tricade
from tests.artillery.helpers import finish_turn, give
from tests.artillery.war.helpers import FLAT, WEAPON_IDS, field, health, leave_shop, of_kind
from tests.playing import recorded
from tricade.core import replay
from tricade.core.playback import verify
from tricade.games.artillery import Command, predict
from tricade.games.artillery.war.challenges import LADDER
from tricade.games.artillery.war.state.things import SupplyCrate, WeaponRemnant
from tricade.games.artillery.war.systems import crates, harm
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.isolation import json_lines
from tricade.isolation.python_runner import InlineBotRunner

FIRE = Command(fire=True)
SHOWPIECES = {"nuke", "cluster", "napalm", "air_strike"}


def volleys(*places, **options):
    return field(*places, order="volleys", **options)


def shot_at(match, seat, x, kind="shell"):
    """Return the command that drops a weapon on an x, and give the tank one of it."""
    game, tank = match.game, match.game.tanks[seat]
    if kind != "shell":
        tank.stock[kind] += 1
    elevation = 55 if x > tank.x else 125
    strength = min(range(20, 90), key=lambda it: abs(predict(game, seat, elevation, it).x - x))
    return Command(0, elevation, strength, True, weapon=game.place_of(kind))


def volley(match, commands=()):
    """Play a whole volley. A seat with no command fires off the field."""
    game = match.game
    away = {it.seat: Command(0, 150 if it.x < 480 else 30, 100, True) for it in game.tanks}
    return match.step(away | dict(commands)) + finish_turn(match)


def test_all_act_until_they_lock_in_and_then_all_shells_fly_together():
    match = tricade.new_match("artillery", "war", 1)
    assert list(match.acting) == [0, 1, 2, 3]
    match.step({2: FIRE, 0: FIRE})
    assert (list(match.acting), match.game.turn, match.game.shells) == ([1, 3], 1, [])
    match.step({1: FIRE, 3: FIRE})
    while not (fired := of_kind(match.step({}), "fire")):
        assert not match.acting
    assert sorted(event.seat for event in fired) == [0, 1, 2, 3]
    finish_turn(match)
    assert (list(match.acting), match.game.turns) == ([0, 1, 2, 3], 1)


def secret_moves(match, seat):
    """Yield commands by which a seat drives, shields itself, builds, teleports and aims."""
    game, tank = match.game, match.game.tanks[seat]
    yield from [Command(drive=1)] * 30
    yield Command(use=[gear.id for gear in game.gear].index("shield"))
    for kind, strength in (("tracer", 40), ("rampart", 30), ("teleport", 22)):
        yield Command(0, 115, strength, True, weapon=game.place_of(kind))
    assert tank.shield
    yield Command(0, 97, 81, True, weapon=game.place_of("heavy"))


def stocked():
    match = volleys(200, 700, 480)
    for tank in match.game.tanks:
        tank.stock = dict.fromkeys(tank.stock, 1)
    return match


def test_no_bot_in_any_language_sees_what_another_does_before_the_volley():
    def watched(is_busy):
        match, seen = stocked(), []
        moves = secret_moves(match, 1)

        def spy(game, seat):
            seen.append((repr(game.tanks), list(game.blocks), game.drafts, game.shots[:]))
            return Command()

        runner = InlineBotRunner(match, 0, "", spy)
        for _ in range(400):
            runner.command(match)
            line = json.loads(json_lines.state_line(match, 0))
            seen.append((line, predict(match.game, 0, 50, 60)))
            match.step({1: next(moves)} if is_busy and 1 in match.acting else {})
        assert (1 in match.game.waiting) != is_busy
        return seen

    assert watched(is_busy=True) == watched(is_busy=False)


def test_the_order_of_locking_in_changes_nothing():
    def played(order):
        match = stocked()
        for seat in order:
            moves = secret_moves(match, seat)
            while seat in match.game.waiting:
                match.step({seat: next(moves)} if seat in match.acting else {})
        finish_turn(match)
        return match.game

    first, second = played([0, 1, 2]), played([2, 1, 0])
    assert first == second and len(first.blocks) >= 8 and first.turns == 1


@pytest.mark.parametrize("seed", range(3))
def test_renumbering_the_seats_renumbers_the_result(seed):
    def played(seats):
        """Play a round in which the n-th place and the n-th player have the seat `seats[n]`."""
        match = tricade.new_match("artillery", "war", seed, rounds=1, weapons=WEAPON_IDS)
        game, dice = match.game, [random.Random(10 * seed + n) for n in range(4)]
        game.tanks = [replace(game.tanks[seats.index(n)], seat=n, team=n) for n in range(4)]
        for tank in game.tanks:
            tank.stock = dict.fromkeys(tank.stock, 1)
        while not game.results and game.turns < 7:
            commands = {}
            for seat in match.acting:
                rng = dice[seats.index(seat)]
                aim = rng.choice((-1, 1)), rng.randint(45, 135), rng.randint(25, 55)
                commands[seat] = Command(*aim, rng.random() < 0.05, weapon=rng.randrange(22))
            match.step(commands)
        tanks, stats = ([every[n] for n in seats] for every in (game.tanks, game.seat_stats))
        facts = [(it.x, it.y, it.health, it.money, it.stock) for it in tanks]
        return facts, [(it.dealt, it.kills) for it in stats], game.ground.levels

    straight = played([0, 1, 2, 3])
    assert straight == played([2, 0, 3, 1]) and any(dealt for dealt, _ in straight[1])


def test_hits_of_one_tick_land_together_and_share_the_credit():
    match = volleys(230, 480, 730)
    match.game.tanks[1].health = 10
    volley(
        match, {seat: shot_at(match, seat, 480) for seat in (0, 2)} | {1: Command(0, 30, 100, True)}
    )
    assert [(it.damage, it.kills) for it in match.game.seat_stats] == [(5, 1), (0, 0), (5, 1)]


def test_a_shell_flies_on_when_its_tank_is_wrecked():
    match = volleys(300, 660)
    match.game.tanks[0].health = match.game.tanks[1].health = 5
    volley(match, {0: shot_at(match, 0, 660), 1: shot_at(match, 1, 300)})
    assert match.game.results[0].winners == ()


@pytest.mark.parametrize("kind", ["tracer", "rampart", "teleport", "shield", "repair", "jump_jets"])
def test_what_costs_no_turn_costs_no_volley(kind):
    match = volleys()
    game, tank, gear = match.game, match.game.tanks[0], [it.id for it in match.game.gear]
    tank.health, tank.stock[kind] = 50, 1
    command = Command(use=gear.index(kind)) if kind in gear else shot_at(match, 0, 400)
    match.step({0: command if kind in gear else command._replace(weapon=game.place_of(kind))})
    while 0 not in match.acting:
        assert list(match.acting) == [1]
        match.step({})
    assert (tank.stock[kind], game.turns, list(match.acting)) == (0, 0, [0, 1])


def test_a_tank_that_drives_in_secret_dodges_and_gets_a_third_of_its_fuel_back():
    match = volleys(world="canyon")
    match.step({0: shot_at(match, 0, 700)})
    give(match, 120, drive=1)
    volley(match)
    assert health(match)[1] >= 95 and round(match.game.tanks[1].fuel) == 20


@pytest.mark.parametrize("kind", ["shell", "heavy", "homing", "roller", "cluster", "rail"])
def test_predict_is_a_lone_shells_real_flight_even_after_a_drive(kind):
    match = volleys(wind=4, ground=lambda x: FLAT - x / 20)
    match.game.tanks[0].stock[kind] = 1
    for _ in range(40):
        match.step({0: Command(drive=1)})
    foretold = predict(match.game, 0, 50, 58, kind)
    volley(match, {0: Command(0, 50, 58, True, weapon=match.game.place_of(kind))})
    assert match.game.tanks[0].last_shot.landing == foretold


def test_many_small_hits_at_once_are_credited_in_full():
    game = volleys().game
    game.tanks[1].health = 5
    for _ in range(6):
        harm.hurt(game, game.tanks[1], 3, "napalm", 0)
    harm.land_hits(game)
    assert (game.seat_stats[0].damage, game.seat_stats[0].kills) == (5, 1)


def test_a_mine_stops_a_tank_that_drives_in_secret_and_goes_off_as_the_moves_are_shown():
    match = volleys()
    match.game.remnants = [WeaponRemnant("mine", 250, FLAT, 1)]
    for _ in range(240):
        match.step({0: Command(drive=1)})
    assert (match.game.tanks[0].x < 250, health(match)) == (True, [100, 100])
    assert of_kind(volley(match), "mine") and health(match)[0] < 60


def test_a_teleport_onto_a_tank_moves_only_its_own():
    match = volleys(200, 500)
    match.step({0: shot_at(match, 0, 500, "teleport")})
    while 0 not in match.acting:
        match.step({})
    assert [abs(tank.x - 500) for tank in match.game.seen_by(0).tanks] == [48, 0]


def test_a_wall_that_is_built_where_a_tank_has_driven_shatters():
    match = volleys(200, 600)
    match.step({0: shot_at(match, 0, 525, "rampart")})
    for _ in range(160):
        match.step({1: Command(drive=-1)})
    assert len(of_kind(volley(match), "block_shatter")) == 4 and not len(match.game.blocks)


def test_fire_burns_only_a_tank_that_stays_in_it():
    for way, burns in ((0, True), (1, False)):
        match = volleys()
        volley(match, {0: shot_at(match, 0, 625, "napalm")})
        before = health(match)[1]
        for _ in range(240):
            match.step({1: Command(drive=way)})
        volley(match)
        assert (health(match)[1] < before < 100) == burns


@pytest.fixture
def wrecked():
    match = volleys(200, 480, 800)
    match.game.tanks[1].health = 1
    volley(match, {0: shot_at(match, 0, 480), 1: Command(0, 30, 100, True)})
    return match


def test_a_wrecked_player_drops_one_small_bomb_in_each_volley(wrecked):
    game = wrecked.game
    game.tanks[1].stock["nuke"] = 1
    drop = Command(elevation=30, fire=True, weapon=game.place_of("nuke"))
    for left in (94, 88):
        assert list(wrecked.acting) == [0, 1, 2]
        assert predict(game, 1, 30, 50, "nuke").seat == 2
        assert len(of_kind(volley(wrecked, {1: drop}), "bomb")) == 1
        assert health(wrecked) == [100, 0, left]


def test_a_wrecked_bot_may_name_the_weapon_that_it_has_loaded(wrecked):
    game, loaded = wrecked.game, wrecked.game.tanks[1].shell
    assert (game.place_of(loaded), predict(game, 1, 30, 50, loaded).seat) == (0, 2)


def test_the_bomb_is_never_sold():
    assert [it.id for it in volleys(weapons=["bomb"]).game.weapons] == ["shell"]


def test_nobody_waits_more_than_eight_seconds_for_a_bomb(wrecked):
    give_up = wrecked.seconds + 8.1
    wrecked.step({0: FIRE, 2: FIRE})
    while wrecked.acting:
        wrecked.step({})
        assert wrecked.seconds < give_up


def take_round(match, seat):
    for tank in match.game.tanks:
        tank.health *= tank.seat == seat
    volley(match)
    leave_shop(match)


def test_a_decided_war_ends():
    match = volleys()
    take_round(match, 1), take_round(match, 1)
    assert (match.outcome.winners, match.scores) == ((1,), [0, 2])


def test_a_tie_is_settled_by_sudden_death_among_the_leaders():
    match = volleys(100, 300, 600, 800)
    for seat in (0, 1):
        take_round(match, seat)
    for tank in match.game.tanks[:3]:
        tank.health = 0
    volley(match)
    assert (match.game.phase, list(match.acting)) == ("shopping", [0, 1, 3])
    leave_shop(match)
    assert (match.outcome, health(match), list(match.acting)) == (
        None,
        [40, 40, 0, 40],
        [0, 1, 2, 3],
    )
    take_round(match, 3)
    assert match.outcome.winners == (3,)


def test_every_kit_has_one_showpiece():
    wars = [tricade.new_match("artillery", "war", seed) for seed in range(30)]
    wars += [tricade.Match(wars[0].spec, "war", it.rules, 1) for it in LADDER.challenges]
    kits = [{kind for kind, count in it.game.tanks[0].stock.items() if count} for it in wars]
    assert {len(kit & SHOWPIECES) for kit in kits} == {1} and set().union(*kits) > SHOWPIECES


@pytest.mark.parametrize(
    "kind", [it.id for it in tricade.new_match("artillery", "war").game.weapons]
)
def test_the_shell_deals_18_and_a_special_40_to_90(kind):
    match = volleys(
        world="meadow", ground=lambda x: 330 - (kind != "napalm") * max(0, 40 - abs(x - 700) / 2)
    )
    aim = Command(0, 5, 50, True) if kind == "rail" else shot_at(match, 0, 700)
    match.game.tanks[0].stock[kind] = 1
    match.step({0: aim._replace(weapon=match.game.place_of(kind))})
    while 0 not in match.acting and 0 in match.game.waiting:
        match.step({})
    for _ in range(3 if kind == "napalm" else 1):
        volley(match)
    dealt = match.game.seat_stats[0].dealt.get(kind, 0)
    usual = (0, 0) if WEAPONS[kind].is_free else (40, 90)
    least, most = {"shell": (18, 18), "dirt_ball": (20, 20)}.get(kind, usual)
    assert least <= dealt <= most


def test_a_nuke_takes_a_quarter_of_the_map():
    match = volleys(100, 900)
    volley(match, {0: shot_at(match, 0, 500, "nuke")})
    assert sum(y > FLAT + 1 for y in match.game.ground.levels) / 321 == pytest.approx(
        0.26, abs=0.03
    )


def test_crates_come_down_on_dry_ground_near_the_weakest_tank():
    match, drops = tricade.new_match("artillery", "war", 3, world=["meadow"], tanks=2), []
    match.game.tanks[1].health = 60
    for _ in range(6):
        drops += of_kind(volley(match), "crate")
    assert drops and all(62 <= abs(it.x - match.game.tanks[1].x) <= 110 for it in drops)


@pytest.mark.parametrize(("tanks", "heals"), [(2, False), (3, True)])
def test_crates_keep_apart_and_hold_no_health_for_the_last_two_tanks(tanks, heals):
    game, held = tricade.new_match("artillery", "war", 3, world=["meadow"], tanks=tanks).game, set()
    game.tanks[1].health = 60
    for _ in range(40):
        game.crates = []
        for _ in range(20):
            crates.maybe_drop(game)
        held |= {crate.weapon for crate in game.crates}
        assert all(abs(a.x - b.x) >= 30 for a, b in zip(game.crates, game.crates[1:], strict=False))
    assert ("" in held, len(held) > 3) == (heals, True)


def test_a_crate_goes_to_all_who_drive_to_it_or_else_to_whoever_shoots_it():
    match = volleys(420, 540)
    game = match.game
    game.crates = [SupplyCrate(480, "nuke"), SupplyCrate(800, "")]
    game.tanks[1].health = 50
    for tick in range(160):
        match.step({0: Command(drive=1), 1: Command(drive=-1 * (tick > 80))})
    assert game.tanks[0].stock["nuke"] == 0
    volley(match, {1: shot_at(match, 1, 800)})
    assert ([it.stock["nuke"] for it in game.tanks], health(match), game.crates) == (
        [1, 1],
        [100, 75],
        [],
    )


def test_a_war_goes_on_alike_from_a_copy_or_a_replay_made_at_any_tick():
    match = tricade.new_match("artillery", "war", 2, tanks=3, weapons=["tracer"], gear=[])
    bots = [tricade.new_bot("artillery", "normal", seat) for seat in range(3)]
    copies = []
    while match.game.turns < 1:
        copies += [match.copy()] if match.ticks % 37 == 0 else []
        commands = {seat: bots[seat](match.game, seat) for seat in match.acting}
        for each in (match, *copies):
            each.step(commands)
        if match.ticks % 101 == 0:
            again = verify(replay.decode(replay.encode(recorded(match)), [match.spec]))
            assert again.state_hash() == match.state_hash()
    assert {each.state_hash() for each in copies} == {match.state_hash()}
    assert match.stats["fired"]["tracer"]
