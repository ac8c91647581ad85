"""The games as learning environments. Importing this registers them with Gymnasium.

>>> import gymnasium
>>> env = gymnasium.make("tricade/Snake-v0", width=8, height=8)

`register` adds a game of your own, and `as_bot` takes a trained policy into the arcade.
`snake_duel` and `artillery_duel` are for PettingZoo. `TWIST_SPLITS` lists the combinations of
`tricade/SnakeTwists-v0`.
"""

from typing import Any

try:
    from tricade.envs.policy_bot import as_bot
    from tricade.envs.registration import register, register_benchmark
    from tricade.envs.snake_twists import TWIST_SPLITS
except ModuleNotFoundError as missing:
    missing.add_note('tricade.envs needs the extra `rl`: in its clone, pip install ".[rl]"')
    raise
from tricade.session.catalog import BUILT_IN

__all__ = ["TWIST_SPLITS", "artillery_duel", "as_bot", "register", "snake_duel"]

for _game in BUILT_IN:
    register(_game)
register_benchmark()


def snake_duel(mode: str | None = None, *, max_cycles: int = 50_000, **options: Any) -> Any:
    """Make a PettingZoo ParallelEnv of two snakes, or as many as the mode or `snakes` asks for."""
    from tricade.envs.duels import ParallelDuelEnv

    if mode != "party":
        options.setdefault("snakes", 2)
    return ParallelDuelEnv("snake", max_cycles, mode=mode, **options)


def artillery_duel(mode: str | None = None, *, max_cycles: int = 200, **options: Any) -> Any:
    """Make a PettingZoo AECEnv in which a step is one tank's turn."""
    from tricade.envs.duels import TurnDuelEnv

    return TurnDuelEnv("artillery", max_cycles, mode=mode, **options)
