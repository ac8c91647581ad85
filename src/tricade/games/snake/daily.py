"""The day's game: two minutes and three lives on a new board, under two twists."""

from dataclasses import replace

from tricade.games.snake.levels.generator import generated
from tricade.games.snake.modes import MODES
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Daily, Day, Rng

POOL = """
    runaway twins in_order rot crates keys stones ice fuse ring fog swap mirror shed hunger
    rush hunter
"""
LOOKS = ("garden", "dunes", "tundra", "cavern", "forge")


def make(rng: Rng) -> Day:
    board, ids = generated(rng, rng.choice(LOOKS)), TWISTS.roll(rng, 2, POOL.split())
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
    return Day("remix", rules, f"{WORLDS[board.world].title}, with {names}. Two minutes.")


DAILY = Daily(make, par_bot="casual")
