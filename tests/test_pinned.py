"""Each release's games and environments. No new or retuned content may change them."""

import collections

import pytest

from tests import pinned
from tests.playing import ROOT
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage import replays

LATER = sorted(set(ROOT.glob("tests/fixtures/*/pinned/*.tricade")) - set(pinned.GAMES))
SHELLS = {"plain", "blast", "split", "bouncer", "digger", "wall"}
CAPSULES = set("012345g+lbsm*wp<}j&?!-f>dc~{W")
BRICKS = set("defghijkabcvxyz*!FGHIJKE#@")


@pytest.mark.parametrize("path", pinned.GAMES, ids=lambda path: path.stem)
@pytest.mark.sweep
def test_a_pinned_game_is_the_same_at_every_tick(path):
    expected = path.with_suffix(".trace").read_bytes()
    assert pinned.first_difference(pinned.game_trace(path), expected) is None


@pytest.mark.parametrize("path", pinned.EPISODES, ids=lambda path: path.name.partition(".")[0])
def test_a_pinned_episode_is_the_same_at_every_step(path):
    pin = pinned.load_episode(path)
    trace, rewards = pinned.replayed_episode(pin)
    assert pinned.first_difference(trace, bytes.fromhex(pin["trace"])) is None
    assert rewards == pin["rewards"]


def test_the_pinned_games_use_all_of_the_first_content():
    details = collections.defaultdict(set)
    surprises = 0
    for path in pinned.GAMES:
        for _, events in pinned.played(path):
            for event in events:
                details[path.name.partition("-")[0], event.kind].add(event.detail)
                surprises += "surprises" in path.name and event.kind.endswith("capsule_caught")

    def seen(game, *kinds):
        return set().union(*(details[game, kind] for kind in kinds))

    assert seen("breakout", "capsule_caught", "bad_capsule_caught") == CAPSULES
    assert surprises >= 60
    assert seen("breakout", "power_up_caught") == {"double_ball", "key"}
    assert seen("breakout", "brick_hit", "brick_broken", "brick_unharmed") == BRICKS
    assert all(seen("breakout", kind) for kind in ("brick_unlocked", "brick_grown", "brick_healed"))
    powers = ("speed", "shield", "bonus", "penalty", "power_ended", "poison", "portal")
    assert all(seen("snake", kind) for kind in powers)
    assert seen("artillery", "fire") == SHELLS
    assert all(seen("artillery", kind) for kind in ("blast", "split", "bounce", "dig", "build"))


@pytest.mark.parametrize("path", LATER, ids=lambda path: path.stem)
@pytest.mark.sweep
def test_a_later_releases_pinned_game_passes_every_checkpoint(path):
    replay = replays.load(path, catalog.built_in_games())
    assert verify(replay).ticks == replay.header.ticks > 0
