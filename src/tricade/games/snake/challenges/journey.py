"""The Journey's stops, world by world. Each has one idea, and a board in levels/.

Stars are stored under a stop's id. So a puzzle or a lair has the id of the errand that it replaced.
"""

from tricade.games.snake.challenges import goals
from tricade.games.snake.challenges.stops import JourneyStop, errand, lair, puzzle
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.twists import tuned
from tricade.games.snake.twists.coil import COILED
from tricade.kit import Series, within

GARDEN = [
    errand(
        "Windfalls",
        "Eat the apples. Once you are long, you can catch one by going right round it.",
        [tuned("coil", apple_worth=1)],
        (within(35), goals.at_least(2, COILED, "Coil round {} apples")),
    ),
    errand(
        "Catch me",
        "An apple runs straight away from you, so come at it from the open side.",
        [tuned("runaway")],
        (within(42), goals.at_most(42, "hopped", "Let them hop {} times at most")),
    ),
    puzzle(
        "rockery",
        "Rockery",
        23,
        "Take your time: nothing kills. You may follow your tail, and cross the shut burrow.",
        "Only a short snake can turn round in the nook, so its apple comes first.",
    ),
    errand(
        "Harvest race",
        "Your rival chases the apples. Be where they run to.",
        [tuned("runaway"), tuned("stones", every=4), tuned("remains")],
        (within(45), goals.UNHURT),
        apples=3,
        rivals=("easy",),
    ),
    puzzle(
        "sheepfold",
        "Sheepfold",
        24,
        "Close your body round a caged apple to eat it. Touching at a corner closes the coil.",
        "A coil takes seven segments, so grow before you go round.",
    ),
    lair(
        "stepping_stones",
        "The stag's lawn",
        "Lay your body across its charge. Then coil it while it is dazed.",
        "stag",
        length=24,
        seconds=45,
        cast=("beetle", "beetle"),
        health=3,
    ),
]

DUNES = [
    errand(
        "The tomb key",
        "The key first, and then back for the apple.",
        [tuned("keys")],
        (within(46), within(40)),
        letters_once=True,
    ),
    puzzle(
        "three_locks",
        "The back door",
        30,
        "A crate can be pushed. In a hole, it makes new floor.",
        "Spend the crate on a back door to the dead end, and not on the short cut.",
    ),
    errand(
        "Special delivery",
        "Line up behind the crate, and go straight through.",
        [tuned("crates")],
        (within(38), goals.at_most(24, "pushed", "Push {} times at most")),
        letters_once=True,
    ),
    puzzle(
        "caravan",
        "Pendulum",
        24,
        "At an apple with arrows, your head and your tail change places.",
        "A dead end is safe if your tail is left facing the way out.",
    ),
    errand(
        "Count the steps",
        "Look for the next number before you eat this one.",
        [tuned("in_order", green=5)],
        (within(44), goals.ONLY_LEFT),
    ),
    lair(
        "the_long_thirst",
        "The dry well",
        "It goes round the well. Get ahead of it, and coil each piece that breaks off.",
        "centipede",
        length=40,
        seconds=50,
        health=5,
        tier=0,
    ),
]

TUNDRA = [
    errand(
        "Thin ice",
        "Choose your line before the ice. A turn waits for the far bank.",
        [tuned("ice")],
        (within(36), goals.at_least(18, "slid", "Slide {} times")),
    ),
    errand(
        "Floes",
        "Slide from island to island. The edges lead round.",
        [tuned("ice")],
        (within(42), goals.at_most(48, "slid", "Slide {} times at most")),
        wrap=True,
    ),
    errand(
        "Heads or tails",
        "As you eat, look at your tail.",
        [tuned("swap")],
        (within(36), goals.ROOMY),
    ),
    puzzle(
        "pendulum",
        "The doorman",
        23,
        "Your head can enter the gate while something lies on every plate.",
        "Grow just long enough, and lie over the furthest plate first.",
    ),
    puzzle(
        "thaw",
        "Paperweight",
        33,
        "As you eat a mushroom, your tail's tip snaps off and stays. The plate works the gate.",
        "Leave the tip of your tail on the plate, and it holds the gate for good.",
    ),
    lair(
        "avalanche",
        "The frozen lake",
        "You cannot turn on the ice, so meet it on the bank. Your coil freezes all that is near.",
        "stag",
        length=36,
        seconds=55,
        twists=(tuned("ice"),),
        cast=("hopper", "hopper", "scorpion"),
        gifts=("frost",),
        tier=1,
        dazed_seconds=5.5,
    ),
]

CAVERN = [
    errand(
        "Lights out",
        "Learn the cave before the light goes.",
        [tuned("fog")],
        (within(34), goals.ONLY_RIGHT),
    ),
    puzzle(
        "two_caves",
        "The rink",
        16,
        "On ice you slide on, until you reach an island or anything is in the way.",
        "Where no wall will stop you, lay your own body there as a brake.",
    ),
    errand(
        "Send your double",
        "Walls do not stop your double. Stay at home, and steer it to the apples.",
        [tuned("mirror")],
        (within(32), goals.at_least(27, "doubled", "Feed your double all {}")),
        start_length=3,
    ),
    puzzle(
        "looking_pool",
        "Two jobs",
        46,
        "A crate can hold down the gate's plate, or fill a hole.",
        "The one crate must do both jobs, and the hole has to be the last.",
    ),
    errand(
        "Something behind you",
        "It cuts corners to reach your tail. Run straight, or turn and ram it.",
        [tuned("hunter")],
        (within(36), goals.at_most(1, "bitten", "Be bitten once at most")),
        start_length=8,
    ),
    lair(
        "the_den",
        "The den",
        "Coil the knots of its web, but not the spider. When it falls, coil it too.",
        "spider",
        length=48,
        seconds=65,
        cast=("beetle", "firebug"),
        tier=1,
    ),
]

FORGE = [
    errand(
        "Short fuse",
        "After each apple, step off its row and its column.",
        [tuned("fuse", reach=24)],
        (within(42), goals.at_most(60, "scorched", "At most {} moves in the heat")),
    ),
    errand(
        "Demolition",
        "The way on is walled up, and every apple is a bomb.",
        [tuned("fuse", reach=8), tuned("stones", every=6)],
        (within(45), goals.at_least(27, "blasted", "Blast {} stones")),
    ),
    puzzle(
        "cast_offs",
        "Burnt bridges",
        30,
        "Cracked floor falls in behind your tail. A crate fills a hole, but an apple stops it.",
        "Make a hole on purpose, so that the crate sinks out of your way.",
    ),
    errand(
        "Strike while it is hot",
        "They spoil at once. Boost down the straights, and let go before the bend.",
        [tuned("boost", moves_a_segment=12), tuned("rot", percent=100, spare_moves=3)],
        (within(44), goals.at_most(0, "rotted", "Let none rot")),
        start_length=7,
    ),
    puzzle(
        "flywheel",
        "Hot feet",
        34,
        "At most half of your segments may be over lava, rounded down.",
        "Only an even length adds reach, so take just enough apples before the far corner.",
    ),
    lair(
        "the_crucible",
        "The crucible",
        "Your body blocks the beams, and your coil sends lightning. Coil every piece.",
        "centipede",
        length=56,
        seconds=70,
        twists=(tuned("beams"),),
        gifts=("static",),
        tier=1,
        step_moves=3,
    ),
]

STOPS = [*GARDEN, *DUNES, *TUNDRA, *CAVERN, *FORGE]
JOURNEY = Series(
    "journey",
    "Journey",
    "Five worlds of errands, puzzles and bosses.",
    tuple(stop.challenge for stop in STOPS),
    is_mode="journey",
)


def stop_on(maze: Maze | None) -> JourneyStop | None:
    """Return the stop that is played on a maze, or None if that is not one of the Journey's."""
    return next((stop for stop in STOPS if stop.board == maze), None)


def caption(stop: JourneyStop) -> str:
    """Return a stop's world and its place there, such as "Garden · 2"."""
    number = STOPS.index(stop) % len(GARDEN) + 1
    return f"{stop.challenge.chapter} · {'Boss' if stop.challenge.emblem else number}"
