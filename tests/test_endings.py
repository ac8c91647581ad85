"""No match between built-in bots goes on for ever."""

import dataclasses

import pytest

import tricade
from tests.playing import play_bots
from tests.recording import RecordedArcade
from tricade.games.artillery import Command
from tricade.games.artillery.duel.rules import StalemateRules

OUT_OF_RANGE = {"fuel": 0, "gravity": 1000, "damping": 0.6}


def play_out(match, bot, most_ticks):
    seeds = [tricade.session.catalog.seat_seed(match.seed, seat) for seat in range(2)]
    bots = [tricade.new_bot(match.spec.name, bot, seed) for seed in seeds]
    while not match.outcome and match.ticks < most_ticks:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    return match


def test_two_careful_snakes_do_not_dance_round_one_apple():
    match = play_out(tricade.new_match("snake", seed=9, snakes=2), "normal", 400)
    assert sum(match.scores) > 0


@pytest.mark.parametrize("bot", ["easy", "normal", "hard", "best"])
@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.sweep
def test_snake_duels_on_small_boards_end(bot, wrap):
    for seed in range(8):
        match = tricade.new_match("snake", seed=seed, snakes=2, width=6, height=6, wrap=wrap)
        assert play_out(match, bot, 5000).outcome


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_snake_that_has_only_its_tail_to_follow_gives_up(bot):
    """It fills a whole row of a wrapping board, so straight on is safe for ever."""
    assert play_bots("snake", None, 5000, bot=bot, width=5, height=4, wrap=True).outcome


def test_in_a_duel_best_is_hard():
    """So what is measured of the one holds for the other."""
    for seed in range(3):
        duels = [tricade.new_match("snake", seed=seed, snakes=2, width=8, height=8) for _ in "ab"]
        hard, best = (
            play_out(duel, bot, 300) for duel, bot in zip(duels, ("hard", "best"), strict=True)
        )
        assert hard.state_hash() == best.state_hash()


def test_tanks_out_of_range_draw():
    match = play_out(tricade.new_match("artillery", seed=1, **OUT_OF_RANGE), "random", 10_000)
    assert (match.outcome, sum(match.stats["shots"])) == (tricade.Outcome("out_of_range"), 12)


def fire_away(match, turns):
    while not match.outcome and sum(match.game.shots) < turns:
        match.step({seat: Command(elevation=0, strength=30, fire=True) for seat in match.acting})
    return match.outcome


@pytest.mark.parametrize("options", [{"fuel": 0}, {**OUT_OF_RANGE, "fuel": 60}])
def test_tanks_that_could_hit_or_drive_nearer_play_on(options):
    assert fire_away(tricade.new_match("artillery", seed=1, **options), 30) is None


def test_after_too_long_without_a_hit_the_leader_wins():
    usual = tricade.new_match("artillery")
    rules = dataclasses.replace(usual.rules, stalemate=StalemateRules(turns_without_point=5))
    match = tricade.Match(usual.spec, usual.mode, rules, 1)
    match.game.scores[1] = 1
    assert (fire_away(match, 30), sum(match.game.shots)) == (tricade.Outcome("no_hits", (1,)), 5)


def test_the_menu_warns_of_a_draw_and_the_results_say_why():
    with RecordedArcade(["artillery"]) as arcade:
        arcade.open("artillery")
        for row, key, times in (("Gravity", "RIGHT", 12), ("Damping", "LEFT", 5)):
            arcade.focus(row)
            arcade.press(*[key] * times)
        assert "With no fuel" not in " ".join(arcade.words)
        arcade.focus("Fuel")
        arcade.press("LEFT")
        assert any("With no fuel" in line for line in arcade.words)
        arcade.start("artillery", players=["random", "random"], **OUT_OF_RANGE)
        arcade.until("Results", frame=0.25)
        why = "The tanks are out of each other's range, and have no fuel."
        assert {"A draw", why} <= arcade.words
        arcade.select("Rematch")
        assert arcade.showing == "Play"
