"""The games as learning environments. Importing this registers them with Gymnasium.

>>> import gymnasium
>>> env = gymnasium.make("tricade/Snake-v0", width=8, height=8)

`snake_duel` and `artillery_duel` are for PettingZoo.
"""

from typing import Any

try:
    import gymnasium
except ModuleNotFoundError as missing:
    missing.add_note("tricade.envs needs the extra `rl`: pip install 'tricade[rl]'")
    raise

__all__ = ["artillery_duel", "snake_duel"]

# Each limit leaves room for `best` to finish a game under the usual rules.
gymnasium.register(
    "tricade/Breakout-v0", f"{__name__}.breakout:BreakoutEnv", max_episode_steps=216_000
)
gymnasium.register("tricade/Snake-v0", f"{__name__}.snake:SnakeEnv", max_episode_steps=50_000)
gymnasium.register(
    "tricade/Artillery-v0", f"{__name__}.artillery:ArtilleryEnv", max_episode_steps=200
)


def snake_duel(mode: str | None = None, *, max_cycles: int = 50_000, **options: Any) -> Any:
    """A PettingZoo ParallelEnv of two snakes, or of as many as the mode or `snakes` asks for."""
    from tricade.envs.duels import SnakeDuel

    return SnakeDuel(mode, max_cycles, **options)


def artillery_duel(mode: str | None = None, *, max_cycles: int = 200, **options: Any) -> Any:
    """A PettingZoo AECEnv in which a step is one tank's turn."""
    from tricade.envs.duels import ArtilleryDuel

    return ArtilleryDuel(mode, max_cycles, **options)
