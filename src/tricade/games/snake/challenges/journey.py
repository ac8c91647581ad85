"""Thirty challenges in five worlds. Each has one idea, and its board in levels/journey/."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tricade.games.snake.challenges.goals import (
    CUT_OFF,
    ONLY_RIGHT,
    ROOMY,
    UNHURT,
    at_least,
    at_most,
    turns,
)
from tricade.games.snake.challenges.trials import id_of
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.levels.maze_file import own_mazes
from tricade.games.snake.modes import MODES
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Challenge, Goal, Record, Series, within

SPEEDS = {"garden": 6, "dunes": 7, "tundra": 7, "cavern": 8, "forge": 9}
"""Moves in a second."""
BOARDS = own_mazes("journey")


class Stop(NamedTuple):
    """What the screen tells of a challenge."""

    world: str
    number: int
    """Within its world."""
    title: str
    idea: str

    @property
    def is_finale(self) -> bool:
        return self.number == len(GARDEN)

    @property
    def caption(self) -> str:
        return f"{self.world} · {'Finale' if self.is_finale else self.number}"


class Plan(NamedTuple):
    idea: str
    twists: list[Record]
    extras: tuple[Goal, Goal]
    changes: dict[str, Any]


def twist(name: str, **numbers: float) -> Record:
    return Record(name, TWISTS[name].record.numbers | numbers)


def plan(idea: str, twists: list[Record], *extras: Goal, **changes: Any) -> Plan:
    """`changes` are to the mode's rules, but for `rivals`: a bot's name for each."""
    return Plan(idea, twists, (extras[0], extras[1]), changes)


GARDEN = [
    plan(
        "Two quick presses make a tight turn round a hedge.",
        [],
        within(35),
        turns(32),
    ),
    plan(
        "An apple runs straight away from you, so come at it from the open side.",
        [twist("runaway")],
        within(42),
        at_most(42, "hopped", "Let them hop {} times at most"),
    ),
    plan(
        "These never tire. Drive them into a corner.",
        [twist("runaway", hops=999, shy_cells=5)],
        within(36),
        at_most(70, "hopped", "Let them hop {} times at most"),
        apples=3,
    ),
    plan(
        "A dashed stone is only a warning. Cross it while you can.",
        [twist("stones", every=1, seconds=3)],
        within(40),
        at_least(4, "dared", "Cross {} dashed stones"),
    ),
    plan(
        "Each apple turns to stone behind you. Take the outer ones first.",
        [twist("stones", every=1, where_eaten=1)],
        within(36),
        turns(48),
        apples=4,
    ),
    plan(
        "Your rival chases the apples. Be where they run to.",
        [twist("runaway"), twist("stones", every=4), twist("remains")],
        within(45),
        UNHURT,
        apples=3,
        rivals=("easy",),
    ),
]

DUNES = [
    plan(
        "The key first, and then back for the apple.",
        [twist("keys")],
        within(42),
        turns(54),
        letters_once=True,
    ),
    plan(
        "Fetch three keys in one trip, and three apples in the next.",
        [twist("keys")],
        within(48),
        at_least(8, "all_unlocked", "Have all three free, {} times"),
        apples=3,
    ),
    plan(
        "Line up behind the crate, and go straight through.",
        [twist("crates")],
        within(38),
        at_most(24, "pushed", "Push {} times at most"),
        letters_once=True,
    ),
    plan(
        "To turn a crate, stop pushing and loop round it.",
        [twist("crates", most_pushes=9)],
        within(36),
        at_most(0, "crate_broken", "Break no crate"),
        letters_once=True,
    ),
    plan(
        "Look for the next number before you eat this one.",
        [twist("in_order", green=5)],
        within(44),
        turns(50),
    ),
    plan(
        "The numbers spiral in to the spring, and you have no move to waste.",
        [twist("in_order", green=3), twist("hunger", percent=24)],
        within(35),
        at_most(26, "shrank", "Lose {} segments at most"),
        start_length=6,
    ),
]

TUNDRA = [
    plan(
        "Choose your line before the ice. A turn waits for the far bank.",
        [twist("ice")],
        within(36),
        at_least(18, "slid", "Slide {} times"),
    ),
    plan(
        "Hop from floe to floe. The edges lead round.",
        [twist("ice")],
        within(42),
        at_most(48, "slid", "Slide {} times at most"),
        wrap=True,
    ),
    plan("As you eat, look at your tail.", [twist("swap")], within(36), ROOMY),
    plan(
        "The next apple lies behind you. A straight tail is a short cut.",
        [twist("swap")],
        within(36),
        turns(38),
        start_length=12,
    ),
    plan(
        "An apple keeps for the shortest way and little more. Often that is the ice.",
        [twist("rot"), twist("ice")],
        within(45),
        at_most(1, "rotted", "Let one rot at most"),
    ),
    plan(
        "The snow slides in from every side, and only eating holds it back.",
        [
            twist("ring", first_seconds=3, gap_seconds=1.7, least_side=6, opens=1, snow=1),
            twist("ice"),
        ],
        within(46),
        at_most(0, "ring_deep", "Never let it lie four deep"),
    ),
]

CAVERN = [
    plan("Learn the cave before the light goes.", [twist("fog")], within(34), ONLY_RIGHT),
    plan(
        "Eat in one cave and wake in the other. Arrive facing the room.",
        [twist("twins")],
        within(33),
        ROOMY,
    ),
    plan(
        "Keep to one side of the pool, and let your double have the other.",
        [twist("mirror")],
        within(34),
        at_least(15, "doubled", "Feed your double {} apples"),
        start_length=3,
    ),
    plan(
        "Walls do not stop your double. Stay at home, and steer it to the apples.",
        [twist("mirror")],
        within(32),
        at_least(27, "doubled", "Feed your double all {}"),
        start_length=3,
    ),
    plan(
        "It cuts corners to reach your tail. Run straight, or turn and ram it.",
        [twist("hunter")],
        within(36),
        at_most(1, "bitten", "Be bitten once at most"),
        start_length=8,
    ),
    plan(
        "Now you hunt: ramming it wins three points. Your tail is the bait.",
        [twist("hunter", bounty=3, rest_seconds=1.5), twist("fog", head_cells=4.5)],
        within(36),
        at_least(4, "rammed", "Ram it {} times"),
        start_length=7,
    ),
]

FORGE = [
    plan(
        "After each apple, step off its row and its column.",
        [twist("fuse", reach=24)],
        within(42),
        at_most(60, "scorched", "At most {} moves in the heat"),
    ),
    plan(
        "The way on is walled up, and every apple is a bomb.",
        [twist("fuse", reach=8), twist("stones", every=6)],
        within(45),
        at_least(27, "blasted", "Blast {} stones"),
    ),
    plan(
        "A straight skin is a fence, and a coiled one a mere lump.",
        [twist("shed", every=2, seconds=14)],
        within(48),
        turns(62),
    ),
    plan(
        "Too fast to think? Find the lap that takes four turns, and keep to it.",
        [twist("rush", most_apples=8)],
        within(36),
        turns(54),
        speed=7,
    ),
    plan(
        "They spoil at once. Boost down the straights, and let go before the bend.",
        [twist("boost", moves_a_segment=12), twist("rot", percent=100, spare_moves=3)],
        within(44),
        at_most(0, "rotted", "Let none rot"),
        start_length=7,
    ),
    plan(
        "Three rivals, and whoever crashes is a feast.",
        [twist("remains", most=5), twist("boost"), twist("fuse", reach=3)],
        within(50),
        CUT_OFF,
        apples=3,
        rivals=("easy", "easy", "easy"),
    ),
]


def _challenges() -> Iterator[Challenge]:
    for board, each in zip(BOARDS, [*GARDEN, *DUNES, *TUNDRA, *CAVERN, *FORGE], strict=True):
        changes = {"speed": SPEEDS[board.world]} | each.changes
        rivals: Any = changes.pop("rivals", ())
        rules = replace(MODES["journey"].rules, mazes=(board,), twists=tuple(each.twists))
        rules = replace(rules, snakes=1 + len(rivals), endless_lives=bool(rivals), **changes)  # type: ignore[arg-type]
        finish = f"Be the first to {board.apples}" if rivals else f"Eat {board.apples} apples"
        if any(record.id == "hunter" for record in each.twists):
            finish = f"Hold {board.apples} points"
        challenge = Challenge(id_of(board), board.name, "journey", rules, finish, each.extras)
        yield replace(challenge, rivals=rivals, about=each.idea, chapter=WORLDS[board.world].title)


JOURNEY = Series(
    "journey",
    "Journey",
    "Five worlds, and an idea at each stop.",
    tuple(_challenges()),
    is_mode="journey",
)


def stop_of(maze: Maze | None) -> Stop | None:
    """None for a board that is not the journey's."""
    for place, each in enumerate(JOURNEY.challenges):
        if maze and maze.name == each.title:
            return Stop(each.chapter, place % len(GARDEN) + 1, each.title, each.about)
    return None
