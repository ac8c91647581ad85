"""The computer in War, and the habits of its rivals."""

import statistics

import pytest

import tricade
from tests.artillery.helpers import bot_turn
from tests.artillery.war.helpers import drop, field, health, of_kind, valley, win_round
from tests.playing import recorded
from tricade.core import replay
from tricade.core.playback import Playback, verify
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.war.bots import tactics
from tricade.games.artillery.war.challenges import LADDER
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state.things import SupplyCrate


def turn_of(match, strength="best", seed=1):
    return bot_turn(match, tricade.new_bot("artillery", strength, seed))[1]


def as_rival(name, *places, **options):
    match = field(*places, **options)
    match.game.war.rivals = (name, *match.game.war.rivals[1:])
    return match


def fired(events):
    return of_kind(events, "fire")[0].detail


@pytest.fixture(scope="module")
def whole_war():
    """The match, the hash of its state at some ticks of each phase, and each volley's wait."""
    match = tricade.new_match("artillery", "war", 7, rounds=2)
    names = ("easy", "normal", "hard", "best")
    bots = [tricade.new_bot("artillery", name, seat) for seat, name in enumerate(names)]
    game, moments, waits, phases, began = match.game, {}, [], set(), 0
    while match.outcome is None:
        if match.ticks % 997 == 0 or game.phase == "shopping" or game.phase not in phases:
            moments[match.ticks] = match.state_hash()
            phases.add(game.phase)
        events = match.step({seat: bots[seat](game, seat) for seat in match.acting})
        began = match.seconds if of_kind(events, "turn") else began
        waits += [match.seconds - began for _ in of_kind(events, "reveal")]
    assert len(phases) >= 6
    return match, moments, waits


def test_the_computer_locks_in_within_three_seconds_and_shops_and_varies_its_weapons(whole_war):
    match, _, waits = whole_war
    assert statistics.median(waits) < 1.2 and max(waits) <= 3
    assert all(tally.bought for tally in match.game.war.seat_stats)
    assert sum(map(bool, match.stats["fired"].values())) >= 5


def test_a_replay_has_the_same_state_in_every_phase_and_can_go_on_from_the_shop(whole_war):
    match, moments, _ = whole_war
    playback = Playback(replay.decode(replay.encode(recorded(match)), [match.spec]))
    shops = []
    for tick, expected in moments.items():
        playback.run_to(tick)
        assert playback.match.state_hash() == expected
        if playback.match.game.phase == "shopping":
            shops.append(playback.match.copy())
    assert list(shops[0].acting) == [0, 1, 2, 3]
    resumed = verify(replay.decode(replay.encode(recorded(shops[0])), [match.spec]))
    assert resumed.game == shops[0].game


def test_it_takes_the_weapon_that_the_place_calls_for():
    for places, best in [((200, 700), "heavy"), ((200, 670, 730, 790), "nuke")]:
        match = field(*places)
        match.game.tanks[0].stock |= {"heavy": 1, "nuke": 1, "dirt_ball": 1}
        match.game.tanks[1].health = 40
        assert fired(turn_of(match)) == best


def test_it_does_not_nuke_itself_or_fire_at_its_team():
    match = field(200, 290)
    match.game.tanks[0].stock["nuke"] = 1
    assert fired(turn_of(match)) == "shell"
    match = field(200, 800, 400, teams=2)
    turn_of(match)
    assert health(match) == [100, 82, 100]


def test_it_lobs_over_a_wall():
    match = field()
    for row in range(1, 8):
        match.game.blocks.add(TerrainBlock(608, 402 - 24 * row))
    turn_of(match)
    assert health(match)[1] < 85


def test_it_drives_out_of_a_fire_digs_itself_out_and_repairs():
    match = field()
    drop(match, "napalm", 620)
    turn_of(match)
    assert match.game.tanks[1].x > 720
    match = field()
    drop(match, "dirt_ball", 700)
    match.game.tanks[1].health, match.game.tanks[1].stock["repair"] = 40, 1
    events = turn_of(match)
    assert (bool(of_kind(events, "dig_out")), health(match)[1]) == (True, 70)


def test_it_fires_only_one_tracer_in_a_turn():
    match, bot = field(), tricade.new_bot("artillery", "easy", 1)
    match.game.tanks[0].stock["tracer"] = 3
    assert [fired(bot_turn(match, bot)[1]) for _ in range(2)] == ["tracer", "shell"]


def test_pip_stays_where_he_is_even_for_a_crate():
    game = tricade.new_match("artillery", "war", 3, world=["meadow"], tanks=2, blocks=False).game
    own = game.tanks[0]
    game.crates = [SupplyCrate(own.x + 45, "nuke")]
    goals = [tactics.destination(game, own, RIVALS[it], dodges=False) for it in ("pip", "hornet")]
    assert goals[0] == own.x < goals[1]


def test_pip_forgets_the_wind():
    for name, hits in (("", True), ("pip", False)):
        match = as_rival(name, wind=10)
        turn_of(match)
        assert (health(match)[1] < 85) == hits


@pytest.mark.parametrize(("name", "way"), [("", 0), ("mole", 1), ("goat", -1), ("bull", -1)])
def test_mole_goes_down_goat_goes_up_and_bull_charges(name, way):
    match = as_rival(name, 600, 100, ground=valley)
    turn_of(match)
    assert match.game.tanks[0].x - 600 == pytest.approx(way * 52, abs=6)


def test_hare_never_stands_still():
    match = as_rival("hare")
    turn_of(match)
    assert abs(match.game.tanks[0].x - 200) > 40


@pytest.mark.parametrize(
    ("name", "own_health", "kind"),
    [("", 100, "heavy"), ("magpie", 100, "shell"), ("magpie", 30, "nuke"), ("blaze", 100, "nuke")],
)
def test_magpie_hoards_and_blaze_squanders(name, own_health, kind):
    match = as_rival(name)
    match.game.tanks[0].stock |= {"heavy": 1, "nuke": 1}
    match.game.tanks[0].health, match.game.tanks[1].health = own_health, 40
    assert fired(turn_of(match)) == kind


@pytest.mark.parametrize(("name", "target"), [("", 1), ("hornet", 2), ("vulture", 3), ("owl", 4)])
def test_hornet_avenges_vulture_picks_on_the_weak_and_owl_hunts_the_leader(name, target):
    match = as_rival(name, 60, 300, 500, 700, 900)
    game = match.game
    game.war.seat_stats[0].attacker, game.tanks[3].health, game.war.seat_stats[4].dealt = (
        2,
        50,
        {"shell": 90},
    )
    assert [event.seat for event in of_kind(turn_of(match), "hurt")] == [target]


@pytest.mark.parametrize(("name", "elevation"), [("heron", 72), ("deadeye", 25)])
def test_heron_lobs_and_deadeye_snipes(name, elevation):
    match = as_rival(name, 200, 600)
    turn_of(match)
    assert match.game.tanks[0].elevation == elevation


def test_a_rival_buys_what_it_loves():
    match = as_rival("bull")
    win_round(match)
    match.game.war.offer = ("mine", "quake", "heavy")
    match.step({0: tricade.new_bot("artillery", "easy", 1)(match.game, 0)})
    assert match.game.war.seat_stats[0].bought["heavy"] == 1


def test_each_battle_of_the_ladder_brings_a_new_rival_and_a_new_weapon_or_world():
    met = set()
    for battle in LADDER.challenges:
        rules = battle.rules
        assert rules.rivals[0].id not in met
        here = {record.id for record in (*rules.weapons, *rules.world, *rules.gear)}
        assert here - met or battle is LADDER.challenges[-1]
        met |= here | {record.id for record in rules.rivals}
    assert met
