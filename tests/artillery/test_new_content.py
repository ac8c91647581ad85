"""A new piece is one file and its id in a mode. Neither it nor a retune changes a stored game."""

import pytest

from tests.modding import changed_copy, run_in

ANVIL = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.duel.state import Weapon
from tricade.games.artillery.ballistics.looks import sparkle
from tricade.kit import Cue, bounds

GREEN = (0, 255, 0)


@dataclass(frozen=True)
class AnvilShellNumbers:
    speed: Annotated[float, bounds(0, 900)]


def plunge(game, shell, numbers):
    shell.vx, shell.vy = 0.0, numbers.speed
    game.announce("plunge", shell.x, shell.y)


def icon(pen, colour):
    pen.rect(-11, -8, 22, 7, GREEN)
    pen.polygon([(0, -4), (-8, 9), (8, 9)], GREEN)


ANVIL = Weapon(
    "anvil",
    "Anvil",
    "Stops at the top, and drops at {speed:g}.",
    numbers=AnvilShellNumbers(speed=300),
    on_apex=plunge,
    icon=icon,
    sound="wind",
    cues=(Cue("plunge", sparkle, sound="bump"),),
)
"""

TRY_NEW = """
import pygame
import tricade
from tests.arcade import Arcade
from tests.artillery.helpers import arena, bot_turn, miss
from tests.modding import assert_shown_and_stored
from tricade.games.artillery import ShellKind, predict

def green(picture):
    return pygame.mask.from_threshold(picture, (0, 255, 0), (30, 30, 30, 255)).get_bounding_rects()

with Arcade(["artillery"], size=(1280, 720)) as arcade:
    arcade.start("artillery", "arsenal", 3, ("human", "human"), max_wind=0, blocks=False)
    game, view, heard = arcade.match.game, arcade.play.presenter.view, []
    seat, tank = game.turn, game.tanks[game.turn]
    view.context.sound = lambda name, pan, step: heard.append(name)
    arcade.press(*"E" * game.place_of("anvil"))
    assert (tank.shell, type(tank.shell)) == ("anvil", str)
    assert any(spot.y > 600 for spot in green(arcade.picture()))  # Its button.
    predicted = predict(game, seat, 50, 60, "anvil")
    arcade.press("SPACE")
    arcade.until(lambda: not game.shells[0].rising, frame=0.05)
    (shell,) = game.shells
    assert shell.vx == 0 and 300 <= shell.vy < 330
    assert {"wind", "bump"} <= set(heard) and view.effects.bursts
    arcade.wait(0.25, frame=0.05)
    place = arcade.on_screen(shell.x, shell.y)
    assert any(spot.inflate(16, 16).collidepoint(place) for spot in green(arcade.picture()))
    arcade.until(lambda: game.acting)
    assert (tank.last_shot.landing, tank.stock["anvil"]) == (predicted, 0)
    assert predicted.x == shell.x != predict(game, seat, 50, 60).x

    sentences = {"anvil": "Stops at the top, and drops at 300."}
    assert_shown_and_stored(arcade.match, view, weapon=sentences)

match = arena("arsenal", weapons=[*map(str, ShellKind), "anvil"])
match.game.tanks[1].x = 700
before = match.copy().game
commands, events = bot_turn(match, tricade.new_bot("artillery", "best", 1))
tank = match.game.tanks[0]
assert (tank.last_shot.kind, match.scores) == ("anvil", [1, 0])
assert tank.last_shot.landing == predict(before, 0, tank.elevation, tank.strength, "anvil")
assert {(each.shell, each.weapon) for each in commands} == {(None, None), (None, len(ShellKind))}
"""

TRY_RETUNED = """
from tests.artillery.helpers import arena, shoot
from tricade.games.artillery import predict

match = arena("arsenal")
match.game.tanks[1].x = predict(match.game, 0, 60, 50).x + 24 + 80
shoot(match, 60, 50, "blast")
assert match.scores == [1, 0]
"""


FILES = {"duel/weapons/anvil.py": ANVIL}
EDITS = [
    ("duel/modes.py", "\nMENU = ", '\nSHELLS += WEAPONS.records("anvil")\nMENU = '),
    ("duel/weapons/blast.py", "radius=44", "radius=90"),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """One copy has every change, since playing the pins takes most of the time."""
    return changed_copy(tmp_path_factory.mktemp("changed"), "artillery", FILES, EDITS)


def test_a_new_piece_is_one_file_and_its_id_in_a_mode(source):
    run_in(source, TRY_NEW)


def test_a_retuned_piece_changes_its_mode(source):
    run_in(source, TRY_RETUNED)


@pytest.mark.slow
def test_none_of_that_changes_a_pinned_game(source):
    run_in(source, 'from tests import pinned; assert pinned.changed("artillery") == []')
