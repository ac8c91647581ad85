"""The daily challenge: two minutes and three lives on a generated board, under two twists."""

from dataclasses import replace

from tricade.games.snake.levels.generator import generate_maze
from tricade.games.snake.modes import MODES
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import DailyGame, DailySpec, Rng

TWIST_IDS = """
    runaway twins in_order rot crates keys stones ice fuse ring fog swap mirror shed hunger
    rush hunter
"""
WORLD_IDS = ("garden", "dunes", "tundra", "cavern", "forge")


def make_day(rng: Rng) -> DailyGame:
    board, ids = generate_maze(rng, rng.choice(WORLD_IDS)), TWISTS.roll(rng, 2, TWIST_IDS.split())
    rules = replace(
        MODES["remix"].rules,
        width=MODES["arcade"].rules.width,
        height=MODES["arcade"].rules.height,
        boards=(board,),
        world=(),
        twists=TWISTS.records(*ids),
        seconds=120,
    )
    names = " and ".join(f"“{TWISTS[key].title}”" for key in ids)
    return DailyGame("remix", rules, f"{WORLDS[board.world].title}, with {names}. Two minutes.")


DAILY = DailySpec(make_day, par_bot="casual")
