"""No bot can tell the future, and yet each sees the present exactly."""

import copy
import json
import pickle
from pathlib import Path

import pytest

import tricade
from tests.contest import school
from tests.playing import MODES
from tricade import tournament
from tricade.cli import main
from tricade.core.rng import FIRST_SECRET_SEED, MASK, Rng, first_state
from tricade.games import artillery
from tricade.isolation import json_lines
from tricade.isolation.python_runner import InlineBotRunner
from tricade.isolation.state_transfer import StateSender
from tricade.session import catalog


def hit_rate(game, look, command_of, **rules):
    """Return how often a bot that plays its copy forward foretells the next change of `look`."""
    guesses = []

    def seer(game, seat):
        now, command = look(game), command_of(game, seat)
        if guesses and guesses[-1][1] is None and guesses[-1][2] != now:
            guesses[-1][1] = now
        ahead = copy.deepcopy(game)
        ahead.step({seat: command})
        while not ahead.acting and not ahead.outcome:
            ahead.step({})
        if look(ahead) != now and not ahead.outcome:
            guesses.append([look(ahead), None, now])
        return command

    for fixture in tournament.schedule(game, [seer, seer][: rules.pop("seats")], **rules):
        assert not tournament.play(fixture).failures
        guesses[:] = [guess for guess in guesses if guess[1] is not None]
    assert len(guesses) > 40
    return sum(guess == truth for guess, truth, _ in guesses) / len(guesses)


def test_a_copy_foretells_apples_no_better_than_chance():
    normal = tricade.new_bot("snake", "normal", seed=1)
    rate = hit_rate("snake", lambda game: [*game.food], normal, seats=1, games=4, max_ticks=250)
    assert rate < 0.05  # Chance is one in some 400 cells.


@pytest.mark.slow
def test_a_copy_foretells_the_wind_no_better_than_chance():
    def fire(game, seat):
        return artillery.Command(elevation=10, strength=20, fire=True)

    rate = hit_rate("artillery", lambda game: game.wind, fire, seats=2, games=6, max_ticks=4000)
    assert rate < 0.4  # The wind shifts by a few steps, so chance is high. With true dice it is 1.


def test_the_seed_that_a_program_gets_does_not_give_the_game():
    same = 0
    for seed in range(40):
        match = tricade.new_match("snake", seed=seed, snakes=2)
        told = [json.loads(json_lines.state_line(match, seat))["seed"] for seat in (0, 1)]
        assert told[1] != catalog.seat_seed(told[0], 1)
        same += tricade.new_match("snake", seed=told[0], snakes=2).game.food == match.game.food
    assert same <= 1


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.sweep
def test_a_bot_sees_the_true_game_in_every_tick_but_never_its_dice(game, mode):
    match, seen = tricade.new_match(game, mode, seed=FIRST_SECRET_SEED + 987654321987), []
    bots = [tricade.new_bot(game, "random" if game == "snake" else "best", n) for n in range(8)]
    runner = InlineBotRunner(
        match, 0, "", lambda game, seat: seen.append(game) or match.spec.command()
    )
    while not match.outcome and match.ticks < 1500:
        if 0 in match.acting:
            runner.command(match)
            truth = match.copy().game
            if match.rule_set.seen_by:
                truth = match.rule_set.seen_by(truth, 0)
            if match.rule_set.conceal:
                match.rule_set.conceal(truth)
            assert seen[-1].rng != truth.rng
            truth.rng = seen[-1].rng
            assert seen[-1] == truth
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    assert all(game is seen[0] for game in seen)
    sent = StateSender(1).pack(match, 0)
    assert match.seed.to_bytes(8, "little") not in sent  # The state holds these bytes too.


def test_the_order_of_coming_rounds_is_hidden():
    def shown(game, mode, seed):
        return pickle.loads(StateSender(1).pack(tricade.new_match(game, mode, seed), 0))[0]

    for seed in range(5):
        worlds, rounds = (
            shown("artillery", "war", seed).worlds,
            shown("snake", "showdown", seed).rounds,
        )
        for order in (
            [it.id for it in worlds],
            [it.id for it in rounds.twists],
            rounds.board_order,
        ):
            assert list(order[1:]) == sorted(order[1:]) != []


@pytest.mark.slow
def test_seeds_are_secret_unless_named_and_a_stopped_contest_keeps_them(contest):
    school.write(Path("class"), {"ada.py": school.bot(), "ben.py": school.bot(haze=9)})
    first, again, other = (contest("--max-ticks 30", out=out, secret=True) for out in "aab")
    seed = first.games[0]["seed"]
    assert first.games == again.games == contest(f"--max-ticks 30 --seed {seed}", out="c").games
    assert other.games[0]["seed"] != seed
    assert min(seed, other.games[0]["seed"]) >= FIRST_SECRET_SEED
    assert main(["replay", "a", "--verify"]) == 0


def state_behind(number):
    """Undo SplitMix64, as a bot could with a tank's exact position."""
    number ^= (number >> 31) ^ (number >> 62)
    number = number * pow(0x94D049BB133111EB, -1, 1 << 64) & MASK
    number ^= (number >> 27) ^ (number >> 54)
    number = number * pow(0xBF58476D1CE4E5B9, -1, 1 << 64) & MASK
    return number ^ (number >> 30) ^ (number >> 60)


@pytest.mark.parametrize("game", catalog.BUILT_IN)
@pytest.mark.parametrize(("seed", "gives_away"), [(7, True), (FIRST_SECRET_SEED + 7, False)])
def test_under_a_secret_seed_one_number_does_not_give_away_the_next(game, seed, gives_away):
    rng = tricade.new_match(game, seed=seed).copy().game.rng
    assert (Rng(state_behind(rng.bits())).bits() == rng.bits()) == gives_away


def test_a_secret_seeds_numbers_never_change_and_are_not_its_neighbours():
    first, second = (Rng(first_state(FIRST_SECRET_SEED + n)) for n in range(2))
    numbers = [[rng.bits() for _ in range(50)] for rng in (first, second)]
    assert (numbers[0][0], len({*numbers[0], *numbers[1]})) == (7604275317631947900, 100)
