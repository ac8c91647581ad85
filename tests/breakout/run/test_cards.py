"""The cards: what is dealt and when, redraws, skips, and evolutions."""

import pytest

import tricade
from tests.breakout.run.helpers import EVERY, bench, clear, give, lose_ball, new_run, of_kind
from tricade.games.breakout import Command
from tricade.games.breakout.run.state import UpgradeFamily
from tricade.games.breakout.run.upgrades import UPGRADES

EVOLUTIONS = [key for key in EVERY if UPGRADES[key].evolves_from]


def opening(seed=1, **options):
    return tricade.new_match("breakout", "run", seed, **options)


@pytest.mark.parametrize("seed", range(8))
def test_a_card_is_dealt_before_the_first_serve_from_three_families(seed):
    match = opening(seed)
    game, offer = match.game, match.game.run.offer
    assert (game.phase, game.cleared) == ("choosing", False)
    assert len({UPGRADES[key].family for key in offer}) == 3
    give(match, 300)
    give(match, choose=1)
    assert (game.phase, game.level, game.run.levels) == ("serving", 1, {offer[1]: 1})
    assert game.level_tick == 301


def test_the_first_card_already_changes_the_first_ball():
    match = opening(upgrades=["boulder"])
    give(match, choose=0)
    assert match.game.balls[0].radius == 4.9


@pytest.mark.parametrize(("lost", "seconds", "earned"), [(0, 44, 1), (0, 46, 0), (1, 5, 0)])
def test_a_wall_cleared_well_earns_a_redraw(lost, seconds, earned):
    match = bench()
    match.game.level_tick -= 120 * seconds
    lose_ball(match) if lost else None
    clear(match)
    assert match.game.run.redraws == 1 + earned


@pytest.mark.parametrize("seed", range(12))
def test_no_redraw_brings_back_a_card_that_was_just_refused(seed):
    match = opening(seed, start_with=["ember", "arc"])
    run = match.game.run
    run.saved_redraws, seen = 3, list(run.offer)
    for _ in range(3):
        give(match, redraw=True)
        seen += run.offer
    assert (len(set(seen)), run.redraws) == (12, 0)


def test_with_no_other_card_a_redraw_is_not_offered_and_not_spent():
    match = opening(upgrades=["wide", "focus", "net", "arc"])
    run = match.game.run
    run.saved_redraws, first = 2, run.offer
    give(match, redraw=True)
    assert (len(run.offer), set(run.offer) & set(first), run.redraws) == (1, set(), 0)
    assert (
        match.rule_set.why_ignored(match.game, 0, Command(redraw=True)) == "no other card is left"
    )
    give(match, redraw=True)
    give(match, choose=0)
    assert run.redraws == 1


def test_skipping_the_cards_earns_two_redraws_and_no_upgrade():
    match = opening()
    give(match, skip=True)
    assert (match.game.serving, match.game.run.levels, match.game.run.redraws) == (True, {}, 3)


def test_the_offer_has_only_what_can_be_used_and_a_card_of_a_held_family():
    for seed in range(15):
        cards = [UPGRADES[key] for key in opening(seed, start_with=["arc"]).game.run.offer]
        assert all(card.needs in (None, "bolt") and not card.evolves_from for card in cards)
        assert UPGRADES["arc"].family in [card.family for card in cards]


def test_launch_takes_the_first_card_and_a_run_goes_on_when_none_is_left():
    match = new_run(upgrades=["arc"])
    for level in (1, 2, 3, 3):
        clear(match)
        give(match, choose=2)
        give(match, launch=True)
        assert match.stats["upgrades"] == {"arc": level}
    assert match.stats["stage"] == 5


@pytest.mark.parametrize(
    ("others", "lives", "picks"), [(["arc", "wide"], 2, 4), (["arc"], 3, 1), ([], 3, 0)]
)
def test_a_pact_to_start_with_takes_its_heart_only_if_it_can_pay_out(others, lives, picks):
    match = opening(start_with=["pact"], upgrades=others)
    while match.game.run.offer:
        give(match, choose=0)
    assert (match.game.lives, sum(match.game.run.levels.values())) == (lives, 1 + picks)


@pytest.mark.parametrize(("others", "is_offered"), [([], False), (["net"], False), (["arc"], True)])
def test_a_pact_is_never_offered_for_nothing(others, is_offered):
    assert ("pact" in opening(upgrades=["pact", *others]).game.run.offer) == is_offered


def test_each_family_has_one_evolution_of_two_of_its_own_that_a_newcomer_has():
    assert [UPGRADES[key].family for key in EVOLUTIONS] == list(UpgradeFamily)
    for evolution in map(UPGRADES.__getitem__, EVOLUTIONS):
        parents = [UPGRADES[key] for key in evolution.evolves_from]
        assert [(each.family, each.feat) for each in parents] == [(evolution.family, None)] * 2


@pytest.mark.parametrize("key", EVOLUTIONS)
def test_two_upgrades_at_their_top_become_one(key):
    parents = UPGRADES[key].evolves_from
    match = opening(upgrades=[*parents, key])
    game = match.game
    game.run.picks = 6
    for _ in range(5):
        give(match, choose=0)
    assert set(game.run.levels) == set(parents)
    assert [event.detail for event in of_kind(give(match, choose=0), "evolved")] == [key]
    assert (game.run.levels, game.phase) == ({key: 1}, "interlude")
    give(match, 245, launch=True)
    assert (game.phase, game.level) == ("playing", 1)


def test_a_pick_that_is_still_due_comes_after_the_evolution():
    match = opening(upgrades=["arc", "live_rails", "tempest", "net"])
    game = match.game
    game.run.picks = 7
    while not game.run.evolving:
        give(match, choose=game.run.offer.index(min(game.run.offer)))
    give(match, 480)
    assert game.run.offer == ("net",)
