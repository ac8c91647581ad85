"""A new weapon is one file and its id in a mode, and neither it nor a retune changes a pin."""

from tests.modding import changed_copy, run_in

ANVIL = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.state import Weapon
from tricade.kit import bounds

GREEN = (0, 255, 0)


@dataclass(frozen=True)
class Numbers:
    speed: Annotated[float, bounds(0, 900)] = 300


def plunge(game, shell, numbers):
    shell.vx, shell.vy = 0.0, numbers.speed
    game.announce("plunge", shell.x, shell.y)


def icon(pen, colour):
    unit = pen.width / 24
    pen.rect(-11 * unit, -8 * unit, 22 * unit, 7 * unit, GREEN)
    pen.polygon([(0, -4 * unit), (-8 * unit, 9 * unit), (8 * unit, 9 * unit)], GREEN)


ANVIL = Weapon(
    "anvil",
    "Anvil",
    "Stops at the top, and drops at {speed:g}.",
    numbers=Numbers(),
    on_apex=plunge,
    icon=icon,
    sound="bump",
)
"""

WITH_THE_ANVIL = """
import contextlib, io, json
import pygame
import tricade
from tests import pinned
from tests.arcade import Arcade
from tests.artillery.helpers import arena, bot_turn, miss
from tests.playing import recorded
from tricade import cli
from tricade.core import replay
from tricade.core.playback import verify
from tricade.draw.canvas import Canvas
from tricade.games.artillery import predict

def green(picture):
    return pygame.mask.from_threshold(picture, (0, 255, 0), (30, 30, 30, 255)).get_bounding_rects()

with Arcade(["artillery"], size=(1280, 720)) as arcade:
    arcade.start("artillery", "arsenal", 3, ("human", "human"), max_wind=0, blocks=False)
    game, view, heard, written = arcade.match.game, arcade.play.stage.view, [], []
    seat, tank = game.turn, game.tanks[game.turn]
    view.context.sound = lambda name, pan, step: heard.append(name)
    arcade.press(*"EEEEEE")
    assert (tank.shell, type(tank.shell)) == ("anvil", str)
    assert any(spot.y < 176 for spot in green(arcade.picture()))  # Its button.
    predicted = predict(game, seat, 50, 60, "anvil")
    arcade.press("SPACE")
    arcade.until(lambda: not game.shells[0].rising, frame=0.05)
    (shell,) = game.shells
    assert shell.vx == 0 and 300 <= shell.vy < 330
    assert "bump" in heard and view.effects.particles
    arcade.wait(0.25, frame=0.05)
    place = shell.x * 4 / 3, shell.y * 4 / 3
    assert any(spot.inflate(16, 16).collidepoint(place) for spot in green(arcade.picture()))
    arcade.until(lambda: game.acting)
    assert (tank.last_shot.landing, tank.stock["anvil"]) == (predicted, 0)
    assert predicted.x == shell.x != predict(game, seat, 50, 60).x

    text = Canvas.text
    Canvas.text = lambda canvas, line, *a, **k: written.append(line) or text(canvas, line, *a, **k)
    view.draw_help(arcade.app.window.canvas())
    assert {"Anvil", "Stops at the top, and drops at 300."} <= set(written)
    stored = replay.encode(recorded(arcade.match))
    assert verify(replay.decode(stored, [arcade.match.spec])).game == game

match = arena("arsenal")
match.game.tanks[1].x = 700
before = match.copy().game
commands, events = bot_turn(match, tricade.new_bot("artillery", "best", 1))
tank = match.game.tanks[0]
assert (tank.last_shot.kind, match.scores) == ("anvil", [1, 0])
assert tank.last_shot.landing == predict(before, 0, tank.elevation, tank.strength, "anvil")

with contextlib.redirect_stdout(io.StringIO()) as printed:
    cli.main(["games", "--json"])
listed = json.loads(printed.getvalue())[2]["content"]["weapon"]
assert {"id": "anvil", "title": "Anvil", "about": "Stops at the top, and drops at 300."} in listed
assert pinned.changed("artillery") == []
"""

WITH_A_WIDER_BLAST = """
from tests import pinned
from tests.artillery.helpers import arena, shoot
from tricade.games.artillery import predict

match = arena("arsenal")
match.game.tanks[1].x = predict(match.game, 0, 60, 50).x + 24 + 80
shoot(match, 60, 50, "blast")
assert match.scores == [1, 0]
assert pinned.changed("artillery") == []
"""


def test_a_new_weapon_is_one_file_and_its_id_in_a_mode(tmp_path):
    listed = ("modes.py", '"wall")', '"wall", "anvil")')
    source = changed_copy(tmp_path, "artillery", {"weapons/anvil.py": ANVIL}, [listed])
    run_in(source, WITH_THE_ANVIL)


def test_a_retuned_weapon_changes_the_mode_and_no_pin(tmp_path):
    source = changed_copy(tmp_path, "artillery", {}, [("weapons/blast.py", "= 44", "= 90")])
    run_in(source, WITH_A_WIDER_BLAST)
