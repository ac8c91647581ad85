"""Turns, rounds, money, the shop and the options."""

import pytest

import tricade
from benchmarks.artillery_war import random_volleys
from tests.artillery.helpers import give
from tests.artillery.war.helpers import (
    drop,
    field,
    health,
    leave_shop,
    of_kind,
    pass_turn,
    win_round,
)
from tricade import cli
from tricade.games.artillery import Command
from tricade.games.artillery.war.rules import Shelf
from tricade.games.artillery.war.systems import shop


@pytest.mark.parametrize("tanks", [2, 3, 4, 5, 6])
def test_in_turns_the_first_seat_starts_and_all_have_the_same_kit(tanks):
    match = tricade.new_match("artillery", "war", tanks, tanks=tanks, order="turns")
    turns = []
    assert health(match) == [100] * tanks
    assert all(tank.stock == match.game.tanks[0].stock for tank in match.game.tanks)
    assert sum(map(bool, match.game.tanks[0].stock.values())) == 4
    for _ in range(tanks + 1):
        turns += match.acting
        pass_turn(match)
    assert turns == [number % tanks for number in range(tanks + 1)]


def test_each_round_has_new_places_ground_world_and_starter():
    match, seen = tricade.new_match("artillery", "war", 5, order="turns"), []
    game = match.game
    while match.outcome is None:
        places = tuple(tank.x for tank in game.tanks)
        seen.append((places, game.war.ground.initial_levels, game.war.world.id, game.turn))
        assert health(match) == [100] * 4
        win_round(match, 1 if game.round == 2 else 2)
        leave_shop(match)
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [3, 3, 3, 3]
    assert (match.outcome.reason, match.outcome.winners) == ("rounds", (2,))
    assert match.stats["rounds_won"] == [0, 1, 2, 0]
    assert (match.stats["turns"], match.stats["fired"]["shell"]) == ([1, 1, 1], 3)
    assert match.stats["ground_moved"] == [0, 0, 0]


def test_a_team_wins_together_and_is_not_paid_for_hurting_itself():
    match = field(100, 300, 500, 700, teams=2, rounds=1)
    drop(match, "shell", 500)
    assert (health(match)[2], match.stats["damage"]) == (82, [0, 0, 0, 0])
    match.game.tanks[0].health = match.game.tanks[2].health = 0
    pass_turn(match)
    assert (match.outcome.winners, match.scores) == ((1, 3), [0, 1, 0, 1])


@pytest.mark.parametrize(("hurts", "winners"), [(True, (0,)), (False, ())])
def test_a_tie_that_outlasts_sudden_death_goes_to_the_most_damage(hurts, winners):
    match = field(rounds=2)
    drop(match, "shell", 700 if hurts else 450)
    for seat in (1, 0):
        win_round(match, seat)
        leave_shop(match)
    for _ in range(2):
        assert health(match) == [40, 40]
        win_round(match, seat=None)
        leave_shop(match)
    assert (match.scores, match.outcome.winners) == ([1, 1], winners)


def test_when_the_last_two_go_together_nobody_takes_the_round():
    match = field(400, 460, rounds=1)
    match.game.tanks[0].health = match.game.tanks[1].health = 3
    drop(match, "shell", 430)
    assert (match.scores, match.game.war.results[0].winners) == ([0, 0], ())


def test_after_seven_turns_each_the_flood_rises_and_ends_any_round():
    match, rose = field(rounds=1, ground=lambda x: 150 if x < 500 else 460 - (x < 800) * 300), []
    while match.outcome is None:
        rose.append(bool(of_kind(pass_turn(match), "flood")))
    assert rose[:15] == [False] * 13 + [True] * 2
    assert (match.stats["ended_by"], match.outcome.winners) == (["flood"], (0,))
    assert len(rose) < 55


def test_damage_kills_and_survival_pay_and_the_last_gets_more():
    match = field(100, 400, 700)
    match.game.tanks[1].health = 15
    drop(match, "shell", 400)
    drop(match, "shell", 100)
    win_round(match)
    wage, for_last = 200, 100
    assert [tank.money for tank in match.game.tanks] == [
        wage + 15 + 40 + 50,
        wage + for_last,
        wage + 18,
    ]


@pytest.fixture
def shopping():
    match = field()
    win_round(match)
    return match


def test_the_shop_offers_six_things_one_from_each_shelf_to_all_at_once(shopping):
    game, war = shopping.game, shopping.game.war
    assert [shop.items_by_id(game)[kind].numbers.shelf for kind in war.offer] == list(Shelf)
    offer = war.offer
    assert list(shopping.acting) == [0, 1]
    shopping.step({1: Command(fire=True)})
    assert (list(shopping.acting), war.offer) == ([0], offer)
    give(shopping, fire=True)
    assert (war.offer, war.round, game.phase, game.shots) == ((), 2, "aiming", [1, 0])


def test_buying_costs_the_price_and_never_more_than_one_has(shopping):
    game = shopping.game
    tank, kind = game.tanks[0], game.war.offer[1]
    numbers = shop.items_by_id(game)[kind].numbers
    tank.money = 2 * numbers.price + 7
    give(shopping, 5, buy=1)
    assert (tank.money, tank.stock[kind]) == (7, 2 * numbers.pack)
    leave_shop(shopping)
    assert (tank.money, tank.stock[kind]) == (7, 2 * numbers.pack)


def test_one_command_buys_a_sensible_set(shopping):
    tank, offer = shopping.game.tanks[0], shopping.game.war.offer
    tank.money = 5000
    give(shopping, restock=True)
    assert {kind for kind, count in tank.stock.items() if count} == set(offer)


def test_nothing_is_sold_in_battle_or_beyond_a_short_offer():
    match = field(weapons=["heavy"], gear=[])
    tank = match.game.tanks[0]
    tank.money = 1000
    give(match, buy=0, restock=True, use=3)
    win_round(match)
    give(match, buy=5)
    assert (match.game.war.offer, tank.stock) == (("heavy",), {"heavy": 0})


def test_a_war_with_nothing_to_sell_goes_on():
    match = field(weapons=[], gear=[])
    win_round(match)
    give(match, 2, restock=True, buy=0, fire=True)
    assert match.game.war.round == 2


@pytest.mark.parametrize(("seed", "order"), [*enumerate(["volleys", "turns"] * 2 + ["volleys"])])
def test_random_volleys_and_turns_end_once_and_leave_all_at_rest_on_the_field(seed, order):
    assert random_volleys(seed, 10 if order == "volleys" else 20, order) == []


@pytest.mark.parametrize(
    ("mode", "setting", "says"),
    [
        ("war", "tanks=7", "from 2 to 6"),
        ("war", "tanks=1", "from 2 to 6"),
        ("war", "teams=1", "0 (each tank for itself) or 2"),
        ("war", "rounds=0", "from 1 to 9"),
        ("war", "weapons=laser", "heavy"),
        ("war", "weapons=blast", "heavy"),
        ("war", "world=mars", "meadow"),
        ("war", "world=none", "one world or more"),
        ("war", "score_limit=5", "only in the modes duel, classic"),
        ("duel", "tanks=3", "only in the mode war"),
        ("arsenal", "weapons=nuke", "blast"),
    ],
)
def test_an_impossible_option_gets_one_line_that_says_what_is_allowed(capsys, mode, setting, says):
    assert cli.main(["sim", "artillery", "--mode", mode, "--set", setting]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
