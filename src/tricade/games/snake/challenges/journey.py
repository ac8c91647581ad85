"""The journey's challenges, world by world. Each has one idea, and a board in levels/journey/."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from tricade.games.snake.challenges import goals
from tricade.games.snake.challenges.trials import id_of
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.levels.maze_file import built_in_mazes
from tricade.games.snake.modes import MODES
from tricade.games.snake.twists import tuned
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Challenge, ContentRecord, Goal, Series, within

SPEEDS = {"garden": 6, "dunes": 7, "tundra": 7, "cavern": 8, "forge": 9}
"""The snake's speed in each world, in moves a second."""
BOARDS = built_in_mazes("journey")

BotNames = tuple[str, ...]


class ChallengeText(NamedTuple):
    """The text that the screen shows about one of the journey's challenges."""

    world: str
    number: int
    """The challenge's position within its world, from 1."""
    title: str
    idea: str

    @property
    def is_finale(self) -> bool:
        return self.number == len(GARDEN)

    @property
    def caption(self) -> str:
        return f"{self.world} · {'Finale' if self.is_finale else self.number}"


def design(
    idea: str, twists: list[ContentRecord], *extras: Goal, rivals: BotNames = (), **changes: Any
) -> Callable[[Maze], Challenge]:
    """Return a function that sets a challenge on its board. `changes` are fields of `Rules`."""

    def on_board(board: Maze) -> Challenge:
        rules = replace(MODES["journey"].rules, mazes=(board,), speed=SPEEDS[board.world])
        rules = replace(rules, snakes=1 + len(rivals), endless_lives=bool(rivals))
        rules = replace(rules, twists=tuple(twists), **changes)
        finish = f"Be the first to {board.apples}" if rivals else f"Eat {board.apples} apples"
        if any(record.id == "hunter" for record in twists):
            finish = f"Hold {board.apples} points"
        made = Challenge(id_of(board), board.name, "journey", rules, finish, (extras[0], extras[1]))
        return replace(made, rivals=rivals, about=idea, chapter=WORLDS[board.world].title)

    return on_board


GARDEN = [
    design("Turn twice quickly to go tightly round a hedge.", [], within(35), goals.turns(32)),
    design(
        "An apple runs straight away from you, so come at it from the open side.",
        [tuned("runaway")],
        within(42),
        goals.at_most(42, "hopped", "Let them hop {} times at most"),
    ),
    design(
        "These never tire. Drive them into a corner.",
        [tuned("runaway", hops=999, shy_cells=5)],
        within(36),
        goals.at_most(70, "hopped", "Let them hop {} times at most"),
        apples=3,
    ),
    design(
        "A dashed stone is only a warning. Cross it while you can.",
        [tuned("stones", every=1, seconds=3)],
        within(40),
        goals.at_least(4, "dared", "Cross {} dashed stones"),
    ),
    design(
        "Each apple turns to stone behind you. Take the outer ones first.",
        [tuned("stones", every=1, where_eaten=1)],
        within(36),
        goals.turns(48),
        apples=4,
    ),
    design(
        "Your rival chases the apples. Be where they run to.",
        [tuned("runaway"), tuned("stones", every=4), tuned("remains")],
        within(45),
        goals.UNHURT,
        apples=3,
        rivals=("easy",),
    ),
]

DUNES = [
    design(
        "The key first, and then back for the apple.",
        [tuned("keys")],
        within(42),
        goals.turns(54),
        letters_once=True,
    ),
    design(
        "Fetch three keys in one trip, and three apples in the next.",
        [tuned("keys")],
        within(48),
        goals.at_least(8, "all_unlocked", "Have all three free, {} times"),
        apples=3,
    ),
    design(
        "Line up behind the crate, and go straight through.",
        [tuned("crates")],
        within(38),
        goals.at_most(24, "pushed", "Push {} times at most"),
        letters_once=True,
    ),
    design(
        "To turn a crate, stop pushing and loop round it.",
        [tuned("crates", most_pushes=9)],
        within(36),
        goals.at_most(0, "crate_broken", "Break no crate"),
        letters_once=True,
    ),
    design(
        "Look for the next number before you eat this one.",
        [tuned("in_order", green=5)],
        within(44),
        goals.turns(50),
    ),
    design(
        "The numbers spiral in to the spring, and you have no move to waste.",
        [tuned("in_order", green=3), tuned("hunger", percent=24)],
        within(35),
        goals.at_most(26, "shrank", "Lose {} segments at most"),
        start_length=6,
    ),
]

TUNDRA = [
    design(
        "Choose your line before the ice. A turn waits for the far bank.",
        [tuned("ice")],
        within(36),
        goals.at_least(18, "slid", "Slide {} times"),
    ),
    design(
        "Hop from floe to floe. The edges lead round.",
        [tuned("ice")],
        within(42),
        goals.at_most(48, "slid", "Slide {} times at most"),
        wrap=True,
    ),
    design("As you eat, look at your tail.", [tuned("swap")], within(36), goals.ROOMY),
    design(
        "The next apple lies behind you. A straight tail is a short cut.",
        [tuned("swap")],
        within(36),
        goals.turns(38),
        start_length=12,
    ),
    design(
        "An apple keeps for the shortest way and little more. Often that is the ice.",
        [tuned("rot"), tuned("ice")],
        within(45),
        goals.at_most(1, "rotted", "Let one rot at most"),
    ),
    design(
        "The snow slides in from every side, and only eating holds it back.",
        [
            tuned("ring", first_seconds=3, gap_seconds=1.7, least_side=6, opens=1, snow=1),
            tuned("ice"),
        ],
        within(46),
        goals.at_most(0, "ring_deep", "Never let it lie four deep"),
    ),
]

CAVERN = [
    design("Learn the cave before the light goes.", [tuned("fog")], within(34), goals.ONLY_RIGHT),
    design(
        "Eat in one cave and wake in the other. Arrive facing the room.",
        [tuned("twins")],
        within(33),
        goals.ROOMY,
    ),
    design(
        "Keep to one side of the pool, and let your double have the other.",
        [tuned("mirror")],
        within(34),
        goals.at_least(15, "doubled", "Feed your double {} apples"),
        start_length=3,
    ),
    design(
        "Walls do not stop your double. Stay at home, and steer it to the apples.",
        [tuned("mirror")],
        within(32),
        goals.at_least(27, "doubled", "Feed your double all {}"),
        start_length=3,
    ),
    design(
        "It cuts corners to reach your tail. Run straight, or turn and ram it.",
        [tuned("hunter")],
        within(36),
        goals.at_most(1, "bitten", "Be bitten once at most"),
        start_length=8,
    ),
    design(
        "Now you hunt: ramming it wins three points. Your tail is the bait.",
        [tuned("hunter", bounty=3, rest_seconds=1.5), tuned("fog", head_cells=4.5)],
        within(36),
        goals.at_least(4, "rammed", "Ram it {} times"),
        start_length=7,
    ),
]

FORGE = [
    design(
        "After each apple, step off its row and its column.",
        [tuned("fuse", reach=24)],
        within(42),
        goals.at_most(60, "scorched", "At most {} moves in the heat"),
    ),
    design(
        "The way on is walled up, and every apple is a bomb.",
        [tuned("fuse", reach=8), tuned("stones", every=6)],
        within(45),
        goals.at_least(27, "blasted", "Blast {} stones"),
    ),
    design(
        "A straight skin is a fence, and a coiled one a mere lump.",
        [tuned("shed", every=2, seconds=14)],
        within(48),
        goals.turns(62),
    ),
    design(
        "Too fast to think? Find the lap that takes four turns, and keep to it.",
        [tuned("rush", most_apples=8)],
        within(36),
        goals.turns(54),
        speed=7,
    ),
    design(
        "They spoil at once. Boost down the straights, and let go before the bend.",
        [tuned("boost", moves_a_segment=12), tuned("rot", percent=100, spare_moves=3)],
        within(44),
        goals.at_most(0, "rotted", "Let none rot"),
        start_length=7,
    ),
    design(
        "Three rivals, and whoever crashes is a feast.",
        [tuned("remains", most=5), tuned("boost"), tuned("fuse", reach=3)],
        within(50),
        goals.CUT_OFF,
        apples=3,
        rivals=("easy", "easy", "easy"),
    ),
]

DESIGNS = [*GARDEN, *DUNES, *TUNDRA, *CAVERN, *FORGE]
JOURNEY = Series(
    "journey",
    "Journey",
    "Five worlds, and an idea at each stop.",
    tuple(on_board(board) for on_board, board in zip(DESIGNS, BOARDS, strict=True)),
    is_mode="journey",
)


def challenge_text(maze: Maze | None) -> ChallengeText | None:
    """Return the text of the challenge played on a maze, or None if it is not the journey's."""
    for place, each in enumerate(JOURNEY.challenges):
        if maze and maze.name == each.title:
            return ChallengeText(each.chapter, place % len(GARDEN) + 1, each.title, each.about)
    return None
