"""A new piece is one file and its id in a mode. Neither it nor a retune changes a stored game."""

import pytest

from tests.modding import changed_copy, run_in

BRAMBLES = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.state import Twist
from tricade.games.snake.looks import sparkle
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import Cue, bounds
from tricade.kit.art import star


@dataclass(frozen=True)
class Numbers:
    most: Annotated[int, bounds(1, 99)]


def grow(game, meal, numbers):
    thicket = game.kept["brambles"]
    if len(thicket) == numbers.most:
        del game.things[thicket.pop(0)]
    if cell := random_free_cell(game, avoiding=near_heads(game, 3)):
        thicket.append(cell)
        game.things[cell] = TwistObject("brambles", deadly=True)
        game.announce("bramble_grown", *cell)


BRAMBLES = Twist(
    "brambles",
    "Brambles",
    "Each apple leaves one, up to {most}.",
    numbers=Numbers(most=6),
    colour=(0x11, 0xEE, 0x22),
    icon=lambda pen, colour: pen.polygon(star(7, 12, 6), colour),
    on_start=lambda game, numbers: [],
    on_eat=grow,
    death_text="got scratched",
    cues=(Cue("bramble_grown", sparkle, sound="vanish"),),
)
"""

DIET = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.state import PowerUp
from tricade.kit import bounds


@dataclass(frozen=True)
class Numbers:
    segments: Annotated[int, bounds(1, 99)]


def slim(game, seat, numbers):
    snake = game.snakes[seat]
    snake.length = max(1, snake.length - numbers.segments)
    while len(snake.body) > snake.length:
        snake.vacated = snake.body.pop()
        game.vacate(snake.vacated)


def icon(pen, colour):
    pen.rect(-7, -2, 14, 4, (1, 2, 250))


DIET = PowerUp(
    "diet", "Diet", "Lose {segments} segments.", numbers=Numbers(3), icon=icon, on_take=slim
)
"""

MARATHON = """
from tricade.games.snake.rules import TimedPowerUpNumbers
from tricade.games.snake.state import PowerUp


def pay(game, seat, numbers):
    game.snakes[seat].score += 1


MARATHON = PowerUp(
    "marathon",
    "Marathon",
    "A point a move.",
    numbers=TimedPowerUpNumbers(1),
    colour=(9, 250, 250),
    on_move=pay,
)
"""

TRY_NEW = """
import gymnasium, pygame, pytest
import tricade.envs
from tests import sharing
from tests.modding import assert_shown_and_stored
from tests.snake.helpers import DOWN, RIGHT, UP, bots, line, offer, run, staged, step
from tests.snake.test_view import Screen
from tricade.games.snake.senses import SnakeObserver

def lone(length):
    return staged(line(RIGHT, 9, 5, length), mode="party", food=(10, 5))

# The twist: an apple leaves a bramble, which is drawn, heard, shunned and deadly.
screen = Screen(game := lone(3))
screen.step()
(x, y), = game.things
assert screen.sounds == ["eat", "vanish"]
screen.view.effects.clear()
assert screen.draw().colour(x + 0.5, y + 0.5) == (0x11, 0xEE, 0x22)
game.kept["brambles"], game.things = [(11, 5)], {(11, 5): game.things[x, y]}
game.food = [(12, 5), (13, 5), (14, 5)]
assert all(bot(game, 0).turn in (UP, DOWN) for bot in bots("easy", "normal", "hard", "best"))
assert sharing.faults_of_copy(game, game.copy(), game.rules) == []
assert "brambles" in run(game, 3) and game.poison is None
assert "It got scratched" in screen.texts(pytest.MonkeyPatch())

# A power-up that acts at once. A learner sees what it did.
screen, sight = Screen(game := lone(8)), SnakeObserver()
game.food = [(0, 0)]
offer(game, "diet", (10, 5))
assert screen.draw().colour(10.5, 5.5) == (1, 2, 250)
sight(game, 0)
screen.step()
assert game.snakes[0].length == len(game.occupied) == sight(game, 0)[:, :, 0].sum() == 5
assert screen.sounds and "Diet" in screen.texts(pytest.MonkeyPatch())

# A timed one, whose bar in the panel runs down.
screen, lit = Screen(game := lone(3)), []
game.food = [(0, 0), (0, 1), (0, 2)]
offer(game, "marathon", (10, 5))
for _ in range(2):
    run(game, 9)
    panel = screen.draw().canvas.surface.subsurface(screen.view.layout.seats)
    lit.append(pygame.mask.from_threshold(panel, (9, 250, 250), (2, 2, 2, 255)).count())
assert lit[0] > lit[1] > 0
assert "power_ended" in run(game, 12) and game.scores == [8]

match, players = tricade.new_match("snake", "party", 1), bots(*["normal"] * 4)
while match.ticks < 300:
    match.step({seat: players[seat](match.game, seat) for seat in match.acting})
assert len(match.game.things) >= 6
twists = {"brambles": "Each apple leaves one, up to 6."}
power_ups = {"diet": "Lose 3 segments.", "marathon": "A point a move."}
assert_shown_and_stored(match, screen.view, twist=twists, power_up=power_ups)

env = gymnasium.make("tricade/Snake-v0", mode="party")
env.reset(seed=1)
assert len(env.unwrapped.match.game.twists) == 1
for options in ({"twists": ["brambles"]}, {"power_up_kinds": ["diet"]}):
    with pytest.raises(tricade.BadInput, match="cannot show the .*'(brambles|diet)'; no id can"):
        gymnasium.make("tricade/Snake-v0", mode="party", **options)

"""

TRY_RETUNED = """
from tests.snake.helpers import RIGHT, circle, line, offer, staged, step

game = staged(line(RIGHT, 5, 5, 1), mode="party")
offer(game, "shield", (6, 5))
step(game)
assert game.snakes[0].shield_until == 1 + 2 * 24
assert "poison_shown" in [kind for _ in range(2 * 24) for kind in circle(game)]
"""


FILES = {
    "twists/brambles.py": BRAMBLES,
    "power_ups/diet.py": DIET,
    "power_ups/marathon.py": MARATHON,
}
PARTY_TWISTS = 'TWISTS["poison"].record.numbers,\n            twists=TWISTS.records('
EDITS = [
    ("modes.py", PARTY_TWISTS, PARTY_TWISTS + '"brambles", '),
    ("modes.py", '"penalty"', '"penalty", "diet", "marathon"'),
    ("power_ups/shield.py", "seconds=7", "seconds=2"),
    ("twists/poison.py", "min_seconds=10, max_seconds=20", "min_seconds=1, max_seconds=2"),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """One copy has every change, since playing the pins takes most of the time."""
    return changed_copy(tmp_path_factory.mktemp("changed"), "snake", FILES, EDITS)


def test_a_new_piece_is_one_file_and_its_id_in_a_mode(source):
    run_in(source, TRY_NEW)


def test_a_retuned_piece_changes_its_mode(source):
    run_in(source, TRY_RETUNED)


@pytest.mark.slow
def test_none_of_that_changes_a_pinned_game(source):
    run_in(source, 'from tests import pinned; assert pinned.changed("snake") == []')
