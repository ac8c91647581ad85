"""A new piece is one file and its id in a mode, and changes no stored game."""

from tests.modding import changed_copy, run_in

BRAMBLES = """
from dataclasses import dataclass, field
from typing import Annotated

from tricade.games.snake.state import Cue, Thing, Twist
from tricade.games.snake.state.looks import centre, paint_shape, star
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import bounds

GREEN = (0x11, 0xEE, 0x22)


@dataclass(frozen=True)
class Numbers:
    most: Annotated[int, bounds(1, 99)] = 6


@dataclass
class Thicket:
    cells: list = field(default_factory=list)


def grow(game, seat, thicket, numbers):
    if len(thicket.cells) == numbers.most:
        del game.things[thicket.cells.pop(0)]
    if cell := random_free_cell(game, avoiding=near_heads(game, 3)):
        thicket.cells.append(cell)
        game.things[cell] = Thing("brambles", deadly=True)
        game.announce("bramble_grown", *cell)


def icon(pen, colour):
    paint_shape(pen, star(7, 0.5, 0.25), colour)


def draw(field, game, thicket, numbers):
    for cell in thicket.cells:
        field.stamp(icon, *centre(cell), 1, 1, GREEN)


BRAMBLES = Twist(
    "brambles",
    "Brambles",
    "Each apple leaves one, up to {most}.",
    numbers=Numbers(),
    colour=GREEN,
    icon=icon,
    on_new_board=lambda game, numbers: Thicket(),
    on_eat=grow,
    shun=lambda game, thicket, numbers: thicket.cells,
    draw=draw,
    epitaph="got scratched",
    cues=(Cue("bramble_grown", sound="vanish"),),
)
"""

DIET = """
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.state import PowerUp
from tricade.kit import bounds


@dataclass(frozen=True)
class Numbers:
    segments: Annotated[int, bounds(1, 99)] = 3


def slim(game, seat, numbers):
    snake = game.snakes[seat]
    snake.length = max(1, snake.length - numbers.segments)
    while len(snake.body) > snake.length:
        snake.vacated = snake.body.pop()
        game.vacate(snake.vacated)


def icon(pen, ink):
    pen.rect(-0.3 * pen.width, -0.08 * pen.width, 0.6 * pen.width, 0.16 * pen.width, (1, 2, 250))


DIET = PowerUp(
    "diet", "Diet", "Lose {segments} segments.", numbers=Numbers(), icon=icon, on_take=slim
)
"""

MARATHON = """
from dataclasses import dataclass

from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import PowerUp


@dataclass(frozen=True)
class Numbers:
    seconds: Seconds = 1


def pay(game, seat, numbers):
    game.snakes[seat].score += 1


MARATHON = PowerUp(
    "marathon", "Marathon", "A point a move.", numbers=Numbers(), colour=(9, 250, 250), on_move=pay
)
"""

TRY_THEM = """
import contextlib, io, json
import gymnasium, pygame, pytest
from tests import pinned, sharing
from tests.playing import recorded
from tests.snake.helpers import DOWN, RIGHT, UP, bots, line, offer, run, staged, step
from tests.snake.test_view import Screen
from tricade import cli
from tricade.core import replay
from tricade.core.playback import verify
from tricade.games.snake.senses import Sight

def lone(length):
    return staged(line(RIGHT, 9, 5, length), mode="party", food=(10, 5))

# The twist: an apple leaves a bramble, which is drawn, heard, shunned and deadly.
screen = Screen(game := lone(3))
screen.step()
(x, y), = game.things
assert screen.sounds == ["eat", "vanish"]
screen.view.effects.clear()
assert screen.draw().colour(x + 0.5, y + 0.5) == (0x11, 0xEE, 0x22)
game.twists[1].own.cells[:], game.things = [(11, 5)], {(11, 5): game.things[x, y]}
game.food = [(12, 5), (13, 5), (14, 5)]
assert all(bot(game, 0).turn in (UP, DOWN) for bot in bots("easy", "normal", "hard", "best"))
assert sharing.faults_of_copy(game, game.copy(), game.rules) == []
assert "brambles" in run(game, 3) and game.poison is None
assert "It got scratched" in screen.texts(pytest.MonkeyPatch())

# A power-up that acts at once. A learner sees what it did.
screen, sight = Screen(game := lone(8)), Sight(game.rules, 0)
game.food = [(0, 0)]
offer(game, "diet", (10, 5))
assert screen.draw().colour(10.5, 5.5) == (1, 2, 250)
sight.redraw(game)
screen.step()
sight.follow(game)
assert game.snakes[0].length == len(game.occupied) == sight.array[:, :, 0].sum() == 5
assert screen.sounds and "Diet" in screen.texts(pytest.MonkeyPatch())

# A timed one, whose bar in the panel runs down.
screen, lit = Screen(game := lone(3)), []
game.food = [(0, 0), (0, 1), (0, 2)]
offer(game, "marathon", (10, 5))
for _ in range(2):
    run(game, 9)
    panel = screen.draw().canvas.surface.subsurface(0, 0, 180, 400)
    lit.append(pygame.mask.from_threshold(panel, (9, 250, 250), (2, 2, 2, 255)).count())
assert lit[0] > lit[1] > 0
assert "power_ended" in run(game, 12) and game.scores == [8]

texts = set()
with pytest.MonkeyPatch.context() as patch:
    patch.setattr(type(screen.canvas), "text", lambda _, text, *rest, **__: texts.add(text))
    screen.view.draw_help(screen.canvas)
assert {"Brambles", "Each apple leaves one, up to 6.", "Diet", "Marathon"} <= texts

with contextlib.redirect_stdout(io.StringIO()) as printed:
    cli.main(["games", "--json"])
(content,) = [each["content"] for each in json.loads(printed.getvalue()) if each["name"] == "snake"]
ids = {each["id"] for kind in content.values() for each in kind}
assert {"brambles", "diet", "marathon"} <= ids

match, players = tricade.new_match("snake", "party", 1), bots(*["normal"] * 4)
while match.ticks < 300:
    match.step({seat: players[seat](match.game, seat) for seat in match.acting})
assert len(match.game.things) >= 6
again = verify(replay.decode(replay.encode(recorded(match)), [match.spec]))
assert again.state_hash() == match.state_hash()

for options, twists in (({}, 1), ({"twists": ["brambles"]}, 2)):
    env = gymnasium.make("tricade/Snake-v0", mode="party", **options)
    env.reset(seed=1)
    assert len(env.unwrapped.match.game.twists) == twists

assert pinned.changed("snake") == []
"""

TRY_RETUNED = """
from tests import pinned
from tests.snake.helpers import RIGHT, circle, line, offer, staged, step

game = staged(line(RIGHT, 5, 5, 1), mode="party")
offer(game, "shield", (6, 5))
step(game)
assert game.snakes[0].shield_until == 1 + 2 * 24
assert "poison_shown" in [kind for _ in range(2 * 24) for kind in circle(game)]
assert pinned.changed("snake") == []
"""


def test_a_new_twist_and_new_power_ups_are_a_file_each_and_an_id_in_a_mode(tmp_path):
    files = {
        "twists/brambles.py": BRAMBLES,
        "power_ups/diet.py": DIET,
        "power_ups/marathon.py": MARATHON,
    }
    edits = [
        ("modes.py", "twists=TWISTS.records()", 'twists=TWISTS.records("brambles")'),
        ("modes.py", '"penalty"', '"penalty", "diet", "marathon"'),
    ]
    run_in(changed_copy(tmp_path, "snake", files, edits), TRY_THEM)


def test_retuning_a_piece_changes_the_modes_and_no_stored_game(tmp_path):
    edits = [
        ("power_ups/shield.py", "Seconds = 7", "Seconds = 2"),
        ("twists/poison.py", "min_seconds: Seconds = 10", "min_seconds: Seconds = 1"),
        ("twists/poison.py", "max_seconds: Seconds = 20", "max_seconds: Seconds = 2"),
    ]
    run_in(changed_copy(tmp_path, "snake", {}, edits), TRY_RETUNED)
