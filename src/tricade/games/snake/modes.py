"""The four modes. Each is only a value of `Rules`, with the rows that its menu shows."""

from tricade.games.snake.levels.maze_file import own_mazes
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.rules import Ends, PowerUps, Rules
from tricade.games.snake.twists import TWISTS
from tricade.kit import Mode

USUAL_POWER_UPS = POWER_UPS.records("speed", "shield", "bonus", "penalty")
"""Those that come once the option `powerups` is on."""

MODES = {
    "arcade": Mode(
        "Arcade",
        "Alone or in a duel, by rules that you choose.",
        Rules(power_up_kinds=USUAL_POWER_UPS),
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
        ends_in_menu=True,
    ),
    "classic": Mode(
        "Classic",
        "One snake, one apple, one life.",
        Rules(start_length=1, speed=5, power_up_kinds=USUAL_POWER_UPS),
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
            powerups=PowerUps(),
            power_up_kinds=USUAL_POWER_UPS,
            ends=Ends.DECIDED,
            apples=3,
        ),
        menu=("snakes", "speed", "lives", "poison", "powerups", "wrap"),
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
            mazes=own_mazes(),
            power_up_kinds=USUAL_POWER_UPS,
        ),
        menu=("level", "snakes", "speed", "lives", "powerups"),
        menu_limits={"snakes": 2},
    ),
}
