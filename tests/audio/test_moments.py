import pytest

from tests.audio.moments import FOUND, record
from tests.audio.tape import needs_pipe
from tricade.desktop.voices import VoiceLimiter

pytestmark = needs_pipe


@pytest.mark.parametrize(
    ("game", "mode", "players", "seconds", "expected"),
    [
        ("breakout", "campaign", ["best"], 20, {"serve", "paddle_hit", "wall_hit", "brick_broken"}),
        ("snake", "party", ["best", "normal", "easy", "random"], 20, {"eat", "wall", "respawn"}),
        ("artillery", "duel", ["best", "best"], 20, {"aim", "fire", "flight", "hit_tank", "point"}),
    ],
)
def test_each_event_is_on_the_recording_at_its_moment(game, mode, players, seconds, expected):
    found = record(game, mode, players, 1, seconds, most_of_a_kind=4)
    assert {kind for kind, _, _ in found} >= expected
    assert [event for event in found if event[2] < FOUND] == []


def test_snakes_sad_phrase_comes_with_the_losing_screen():
    found = record("snake", "classic", [], 1, 30)
    assert [kind for kind, _, strength in found if strength > FOUND][-2:] == ["wall", "lost"]


def test_a_sound_that_is_asked_for_but_never_played_is_not_found(monkeypatch):
    add = VoiceLimiter.add
    monkeypatch.setattr(
        VoiceLimiter,
        "add",
        lambda self, request, effect: request.name == "point" or add(self, request, effect),
    )
    found = record("artillery", "duel", ["best", "best"], 1, 20, most_of_a_kind=1)
    assert [kind for kind, _, strength in found if strength < FOUND] == ["point"]
