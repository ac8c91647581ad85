"""Challenges, their stars and series, and the proof that every star can be earned."""

import dataclasses
import json
from types import SimpleNamespace

import pytest

from tests.playing import ROOT
from tricade import BadInput, Outcome, cli
from tricade.core.challenges import STARS, Challenge, Goal, Series
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage import replays

PROOFS = ROOT / "tests" / "fixtures" / "stars"
CHALLENGES = [
    pytest.param(spec, challenge, id=f"{spec.name}-{challenge.id}")
    for spec in map(catalog.find_game, catalog.BUILT_IN)
    for challenge in spec.challenges.values()
]
MANY = Goal("Score 5", lambda game: game.points, at_least=5)
FEW = Goal("Miss twice at most", lambda game: game.misses, at_most=2)


def challenge(name, extras=(MANY, FEW)):
    return Challenge(name, name.title(), "classic", None, "Win", extras)


@pytest.mark.parametrize(("spec", "challenge"), CHALLENGES)
@pytest.mark.sweep
def test_every_star_has_a_replay_that_earns_it(spec, challenge):
    """`python tools/prove_stars.py` finds those that are missing."""
    earned = set()
    for path in PROOFS.glob(f"{spec.name}-{challenge.id}-*"):
        replay = replays.load(path, [spec])
        assert replay.rules == challenge.rules
        earned |= challenge.stars(verify(replay).game)
    assert earned == set(range(STARS))


@pytest.mark.parametrize(
    ("outcome", "points", "misses", "stars"),
    [
        (Outcome("won", (0,)), 5, 2, {0, 1, 2}),
        (Outcome("won", (0,)), 4, 2, {0, 2}),
        (Outcome("won", (0,)), 5, 3, {0, 1}),
        (Outcome("won", (1,)), 5, 0, set()),
        (None, 5, 0, set()),
    ],
)
def test_goals_are_judged_on_a_game_that_was_won(outcome, points, misses, stars):
    game = SimpleNamespace(outcome=outcome, points=points, misses=misses)
    assert challenge("a").stars(game) == stars


@pytest.mark.parametrize(
    ("finished", "reached", "unlocked"),
    [("", 0, "ab"), ("b", 0, "abc"), ("bcd", 0, "abcde"), ("ab", 0, "abcd"), ("", 5, "abcde")],
)
def test_two_challenges_are_open_and_so_is_what_was_reached(finished, reached, unlocked):
    series = Series("way", "Way", "", tuple(map(challenge, "abcdef")))
    assert "".join(each.id for each in series.unlocked(set(finished), reached)) == unlocked


def test_a_challenge_that_is_badly_declared_is_refused():
    with pytest.raises(BadInput, match="id is like"):
        challenge("First Steps")
    with pytest.raises(BadInput, match="two extras, not 1"):
        challenge("a", (MANY,))
    twice = Series("way", "Way", "", (challenge("a"), challenge("a")))
    with pytest.raises(BadInput, match="the same id"):
        dataclasses.replace(catalog.find_game("snake"), series=(twice,))


def test_sim_plays_a_challenge_and_reports_its_stars(capsys):
    command = ["sim", "snake", "--challenge", "garden", "--player", "normal", "--seed", "0"]
    assert cli.main([*command, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["mode"], result["winners"], result["stars"]) == ("maze", [0], 3)


@pytest.mark.parametrize("command", ["sim", "play"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["breakout", "--challenge", "rainbo"], "rainbow"),
        (["snake", "--challenge", "Whirlpol"], "whirlpool"),
        (["snake", "--challenge", "garden", "--set", "lives=9"], "rules of its own"),
    ],
)
def test_a_wrong_challenge_gets_one_line(command, words, cause, capsys):
    assert cli.main([command, *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
