"""What holds under any twists. `benchmarks/snake_twists.py` plays many more games."""

import copy
import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from snake_promises import watched

import tricade
from tests import sharing
from tests.playing import ROOT
from tests.snake.helpers import bots, new
from tricade import BadInput, cli
from tricade.core.rng import Rng
from tricade.games.snake.systems import hazards
from tricade.games.snake.twists import TWISTS

IDS = [twist.id for twist in TWISTS]
CLASHES = [{a.id, b.id} for a, b in itertools.combinations(TWISTS, 2) if not a.goes_with(b)]
LISTS = st.lists(st.sampled_from(IDS), min_size=2, max_size=6, unique=True).filter(
    lambda ids: not any(pair <= set(ids) for pair in CLASHES)
)
SMALL = {"width": 14, "height": 10, "lives": 9}


def careless(game, players, rng):
    return {seat: players[rng.chance(0.08)](game, seat) for seat in game.acting}


@pytest.mark.parametrize("name", IDS)
def test_a_twist_keeps_its_promises(name):
    match = tricade.new_match("snake", "remix", 1, twists=[name], snakes=3, **SMALL)
    assert watched(match, ["normal", "easy", "random"], 30) == []
    assert max(match.stats["apples"]) >= 3


@settings(max_examples=25)
@given(LISTS, st.sampled_from(["remix", "party", "maze", "classic"]), st.integers(0, 9999))
def test_twists_keep_their_promises_together_in_any_mode(ids, mode, seed):
    match = tricade.new_match("snake", mode, seed, twists=ids, snakes=2, lives=9)
    assert watched(match, ["easy", "random"], 15) == []


def test_the_watch_catches_a_stone_that_comes_unwarned(monkeypatch):
    def at_once(game, cell, thing, seconds=0):
        snake = game.snakes[0]
        for other in game.board.neighbours[snake.head]:
            game.things[other] = thing

    monkeypatch.setattr(hazards, "warn", at_once)
    match = tricade.new_match("snake", "remix", 1, twists=["stones"])
    assert "stones killed with no warning" in watched(match, ["normal"], 30)


def assert_seats_do_not_matter(game, moves):
    players, rng, old_seats = bots("easy", "random"), Rng(1), [2, 0, 1]
    twin = copy.deepcopy(game)
    twin.snakes = [twin.snakes[old] for old in old_seats]
    while game.outcome is None and game.tick < moves * game.ticks_per_move:
        commands = careless(game, players, rng)
        game.step(commands)
        twin.step({seat: commands[old_seats[seat]] for seat in twin.acting})
        for snake, old in zip(twin.snakes, old_seats, strict=True):
            same = game.snakes[old]
            assert (snake.body, snake.score, snake.kills) == (same.body, same.score, same.kills)
        assert (twin.food, twin.things, twin.warnings) == (game.food, game.things, game.warnings)
    assert twin.scores == [game.scores[old] for old in old_seats]
    assert sum(snake.deaths for snake in game.snakes) > 0


@pytest.mark.parametrize("name", IDS)
def test_renumbering_the_seats_renumbers_the_result_under_a_twist(name):
    assert_seats_do_not_matter(new("remix", twists=[name], snakes=3, **SMALL), 250)


@settings(max_examples=15)
@given(LISTS, st.integers(0, 9999))
def test_renumbering_holds_under_twists_together(ids, seed):
    assert_seats_do_not_matter(new("remix", seed, twists=ids, snakes=3, **SMALL), 120)


@pytest.mark.parametrize("mode", ["showdown", "arena"])
def test_renumbering_holds_in_a_showdown_and_the_arena(mode):
    options = {"width": 14, "height": 10} if mode == "arena" else {}
    assert_seats_do_not_matter(new(mode, snakes=3, **options), 500)


@pytest.mark.parametrize("name", IDS)
def test_a_copy_under_a_twist_is_whole_and_its_own(name):
    game, players, rng = new("remix", twists=[name], snakes=2, **SMALL), bots("easy"), Rng(1)
    while game.eaten < 4:
        game.step(careless(game, players * 2, rng))
    assert sharing.faults_of_copy(game, game.copy(), game.rules) == []


def manual_rows():
    """Each row of the manual's table of what twists add to the state, with its twist's id."""
    page = (ROOT / "docs" / "snake-bots.md").read_text("utf-8").split("| Twist | What it adds |")[1]
    rows = re.findall(r"^\| `(\w+)` \|(.*)", page, re.M)
    assert rows and len(dict(rows)) == len(rows)
    return [pytest.param(name, row, id=name) for name, row in rows]


@pytest.mark.parametrize(("name", "row"), manual_rows())
def test_the_manual_names_what_a_twist_adds_as_a_bot_finds_it(name, row):
    game, (bot,) = new("remix", twists=[name], start_length=12), bots("normal")
    unseen = re.findall(r'\["(\w+)"\]', row)
    while unseen and game.outcome is None:
        game.step({seat: bot(game, seat) for seat in game.acting})
        seen = f"{game.kept} {game.tags} {game.things} {game.warnings} {game.snakes[0].tags}"
        unseen = [key for key in unseen if f"'{key}'" not in seen]
    assert unseen == []


def test_only_the_declared_pairs_clash_and_a_roll_never_gives_one():
    declared = {frozenset([twist.id, other]) for twist in TWISTS for other, _ in twist.clashes}
    assert set(map(frozenset, CLASHES)) == declared
    rolls = [set(TWISTS.roll(Rng(seed), 3, IDS)) for seed in range(300)]
    assert all(len(ids) == 3 and not any(pair <= ids for pair in CLASHES) for ids in rolls)


@pytest.mark.parametrize(
    ("ids", "words"),
    [
        ("fogg", "did you mean 'fog'"),
        ("swap,twins", "each would send your head to a different place"),
        ("ice,fog,crates", "nobody can get behind a crate on ice"),
    ],
)
def test_a_bad_list_gets_one_line_that_says_why(capsys, ids, words):
    assert cli.main(["sim", "snake", "--set", f"twists={ids}"]) == 2
    error = capsys.readouterr().err
    assert words in error and error.count("\n") == 1
    with pytest.raises(BadInput, match=words):
        new(twists=ids.split(","))
