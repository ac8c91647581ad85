"""The games as learning environments. Importing this registers them with Gymnasium.

>>> import gymnasium
>>> env = gymnasium.make("tricade/Snake-v0", width=8, height=8)

`snake_duel` and `artillery_duel` are for PettingZoo.
"""

from typing import Any

try:
    import gymnasium
    from gymnasium.envs.registration import WrapperSpec
except ModuleNotFoundError as missing:
    missing.add_note('tricade.envs needs the extra `rl`: in its clone, pip install ".[rl]"')
    raise

__all__ = ["artillery_duel", "snake_duel"]


def _register(game: str, max_steps: int, **wrappers: Any) -> None:
    entry_point = f"{__name__}.{game.lower()}:{game}Env"
    wrappers["additional_wrappers"] = (
        WrapperSpec("LastInfo", f"{__name__}.last_info:LastInfo", {}),
    )
    gymnasium.register(f"tricade/{game}-v0", entry_point, max_episode_steps=max_steps, **wrappers)


# Each limit leaves room for `best` to finish a game under the usual rules. The two quick
# environments check their own use, since Gymnasium's wrappers would add a tenth to a step.
_register("Breakout", 216_000, order_enforce=False, disable_env_checker=True)
_register("Snake", 50_000, order_enforce=False, disable_env_checker=True)
_register("Artillery", 200)


def snake_duel(mode: str | None = None, *, max_cycles: int = 50_000, **options: Any) -> Any:
    """A PettingZoo ParallelEnv of two snakes, or of as many as the mode or `snakes` asks for."""
    from tricade.envs.duels import SnakeDuel

    return SnakeDuel(mode, max_cycles, **options)


def artillery_duel(mode: str | None = None, *, max_cycles: int = 200, **options: Any) -> Any:
    """A PettingZoo AECEnv in which a step is one tank's turn."""
    from tricade.envs.duels import ArtilleryDuel

    return ArtilleryDuel(mode, max_cycles, **options)
