"""Snake's modes. Each is only a value of `Rules`, with the options that its menu shows."""

from tricade.games.snake.levels.maze_file import built_in_mazes
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import EndCondition, PowerUpRules, Rules
from tricade.games.snake.twists import TWISTS, tuned
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Mode

DEFAULT_POWER_UPS = POWER_UPS.records("speed", "shield", "bonus", "penalty")
"""The power-ups that can appear when the option `powerups` is on."""
EVERY_WORLD = WORLDS.records("garden", "dunes", "tundra", "cavern", "forge")
SHOWDOWN_RING = tuned("ring", first_seconds=12, gap_seconds=0.75, least_side=0, hurry_moves=1)
SHOWDOWN_TWISTS = "stones ice fuse shed rush boost swap twins fog hunger hunter rot keys runaway"

MODES = {
    "arcade": Mode(
        "Arcade",
        "Alone or in a duel, by rules that you choose.",
        Rules(power_up_kinds=DEFAULT_POWER_UPS),
        menu=(
            "start_length",
            "snakes",
            "poison",
            "speed",
            "width",
            "height",
            "wrap",
            "lives",
            "powerups",
            "ends",
            "solid_tail",
        ),
        menu_limits={"snakes": 2},
    ),
    "remix": Mode(
        "Remix",
        "Pick any twists, or roll three. Alone or with others.",
        Rules(
            width=24,
            height=14,
            speed=7,
            lives=3,
            ends=EndCondition.DECIDED,
            twists=TWISTS.records("runaway", "stones", "twins"),
            world=EVERY_WORLD,
            power_up_kinds=DEFAULT_POWER_UPS,
        ),
        menu=("twists", "snakes", "speed", "lives", "seconds", "world", "width", "height", "wrap"),
        rival="normal",
        picks="twists",
    ),
    "showdown": Mode(
        "Showdown",
        "The last alive takes the round. First to three.",
        Rules(
            snakes=4,
            start_length=12,
            apples=4,
            rounds=3,
            revision=2,
            tally_seconds=2.3,
            new_maze_seconds=2,
            boards=built_in_mazes("showdown"),
            twists=(SHOWDOWN_RING,),
            round_twists=TWISTS.records(*SHOWDOWN_TWISTS.split()),
            power_up_kinds=DEFAULT_POWER_UPS,
        ),
        menu=("snakes", "rounds", "speed", "round_twists"),
        menu_limits={"snakes": 4},
        rival="normal",
        earlier_options={1: {"rounds": 5}},
    ),
    "classic": Mode(
        "Classic",
        "One snake, one apple, one life.",
        Rules(start_length=1, speed=5, power_up_kinds=DEFAULT_POWER_UPS),
    ),
    "party": Mode(
        "Party",
        "Rival snakes, three lives each, power-ups and poison.",
        Rules(
            snakes=4,
            width=32,
            lives=3,
            poison=TWISTS["poison"].record.numbers,
            twists=TWISTS.records(),
            powerups=PowerUpRules(),
            power_up_kinds=DEFAULT_POWER_UPS,
            ends=EndCondition.DECIDED,
            apples=3,
        ),
        menu=("snakes", "speed", "lives", "poison", "powerups", "wrap"),
        menu_limits={"snakes": 4},
        rival="easy",
    ),
    "maze": Mode(
        "Maze",
        "Twelve boards of walls and portals. Apples open the next.",
        Rules(
            start_length=4,
            speed=7,
            wrap=True,
            lives=5,
            mazes=built_in_mazes("mazes"),
            power_up_kinds=DEFAULT_POWER_UPS,
        ),
        menu=("level", "snakes", "speed", "lives", "powerups"),
        menu_limits={"snakes": 2},
    ),
    "journey": Mode(
        "Journey",
        "Errands, puzzles and bosses in five worlds.",
        Rules(
            start_length=4,
            speed=6,
            mazes=built_in_mazes("journey")[:1],
            race=True,
            power_up_kinds=DEFAULT_POWER_UPS,
        ),
        ranks=False,
    ),
}
