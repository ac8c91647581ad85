"""A new piece is one file and its id in a mode. Neither it nor a retune changes a stored game."""

import pytest

from tests.modding import changed_copy, run_in

WAGES = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.rules import TimedPrizeNumbers
from tricade.games.breakout.state import Prize
from tricade.games.breakout.systems import score
from tricade.kit import Cue, bounds

PAINTED = []


@dataclass(frozen=True)
class WagesNumbers(TimedPrizeNumbers):
    wage: Annotated[int, bounds(0, 100)]


def pay(game, command, numbers):
    if game.effects["wages"] % game.tick_rate == 0:
        score.earn(game, numbers.wage)
        game.announce("payday", game.paddle.x, game.paddle.y)


def show(effects, event, colour):
    effects.burst(event.x, event.y, colour)


def icon(pen, colour):
    PAINTED.append("icon")
    pen.circle(0, 0, 5, colour)


WAGES = Prize(
    "wages",
    "Wages",
    "Pays {wage} points a second.",
    numbers=WagesNumbers(seconds=3, wage=7),
    icon=icon,
    cues=(Cue("payday", show, sound="key_gained"),),
    draw_shine=lambda field, box: PAINTED.append("paddle"),
    on_tick=pay,
)
"""
JACKPOT = """
from tricade.games.breakout.state import Prize

JACKPOT = Prize("jackpot", "Jackpot", "Pays 777 points.", on_pay=lambda game, _: 777)
"""
TRY_NEW = """
from tests.breakout import scene
from tests.breakout.test_view import picture, view_of
from tests.modding import assert_shown_and_stored
from tricade.draw.canvas import Canvas
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.power_ups.wages import PAINTED

written, write = [], Canvas.text
Canvas.text = lambda canvas, text, *a, **k: written.append(text) or write(canvas, text, *a, **k)

# An unchanged bot fetches it, and it is drawn on its way and while it runs.
assert "wages" in tricade.new_match("breakout").game.prizes.by_kind
match = tricade.new_match("breakout", seed=1, power_up_kinds=["double_ball", "key", "wages"])
bot = tricade.new_bot("breakout", "best", 1)
game, view = match.game, view_of(match.game)
while "wages" not in game.effects:
    assert match.seconds < 300 and not match.outcome
    events = match.step({0: bot(game, 0)})
    if ("power_up_appeared", "wages") in [(event.kind, event.detail) for event in events]:
        picture(view)
        assert PAINTED == ["icon"]
picture(view)
assert "paddle" in PAINTED and {"Wages", "3 s"} <= set(written)
assert_shown_and_stored(match, view, power_up={"wages": "Pays 7 points a second."})

before, events = game.score, scene.hover(game, 360)
assert game.score - before == 21 and not game.effects
view.after_tick([event for event in events if event.kind == "payday"])
assert view.context.sounds == [("key_gained", 0)] * 3 and view.effects.bursts
# The capsule has no character, so it comes as a surprise.
assert "jackpot" in scene.start("sets").prizes.by_kind
game = scene.start("sets", scene.SPARE, capsule_kinds=CAPSULES.records("surprise", "jackpot"))
surprises = (scene.catch(game, "?")[0] for _ in range(500))
assert next(event.value for event in surprises if event.detail == "jackpot") == 777
"""

TRY_RETUNED = """
from tests.breakout import scene

game = scene.start("sets")
scene.give(game, "w")
assert (game.effects, game.modifiers.floor_height) == ({"w": 360}, 5)
"""


FILES = {"power_ups/wages.py": WAGES, "capsules/jackpot.py": JACKPOT}
EDITS = [
    ("modes.py", '"key"', '"key", "wages"'),
    ("modes.py", '"weak"', '"weak", "jackpot"'),
    ("capsules/floor.py", "seconds=10, height=12", "seconds=3, height=5"),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """One copy has every change, since playing the pins takes most of the time."""
    return changed_copy(tmp_path_factory.mktemp("changed"), "breakout", FILES, EDITS)


def test_a_new_piece_is_one_file_and_its_id_in_a_mode(source):
    run_in(source, TRY_NEW)


def test_a_retuned_piece_changes_its_mode(source):
    run_in(source, TRY_RETUNED)


@pytest.mark.slow
def test_none_of_that_changes_a_pinned_game(source):
    run_in(source, 'from tests import pinned; assert pinned.changed("breakout") == []')
