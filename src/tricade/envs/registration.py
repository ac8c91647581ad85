"""Registering a game with Gymnasium."""

import gymnasium
from gymnasium.envs.registration import WrapperSpec

from tricade.core.errors import BadInput
from tricade.envs.config import TWISTS_ID, id_of, senses_of
from tricade.games.snake import twist_senses
from tricade.kit.senses import ContinuousActions, Senses
from tricade.session import catalog

MODULE = "tricade.envs.single"


def register(game: catalog.PathLike) -> str:
    """Register a game's folder with Gymnasium and return its id: `./pong` is `tricade/Pong-v0`."""
    spec = catalog.find_game(game)
    return _register(id_of(spec), senses_of(spec), catalog.source_of(spec))


def register_benchmark() -> None:
    _register(TWISTS_ID, twist_senses.SENSES, "snake", is_benchmark=True)


def _register(env_id: str, senses: Senses, where: str, **keywords: object) -> str:
    if known := gymnasium.registry.get(env_id):
        if known.kwargs.get("game") != where:
            raise BadInput(f"{env_id} is registered already, for {known.kwargs.get('game')}")
        return env_id
    is_turn_based = isinstance(senses.actions, ContinuousActions)
    gymnasium.register(
        env_id,
        f"{MODULE}:{'TurnBasedEnv' if is_turn_based else 'GameEnv'}",
        vector_entry_point="tricade.envs.parallel_batch:new_batch",
        max_episode_steps=senses.max_steps,
        additional_wrappers=SingleEnvWrappers(
            [WrapperSpec("FinalInfoWrapper", f"{MODULE}:FinalInfoWrapper", {})]
        ),
        # A quick environment checks its own use, since these wrappers would slow its step.
        order_enforce=is_turn_based,
        disable_env_checker=not is_turn_based,
        kwargs={"game": where, **keywords},
    )
    return env_id


class SingleEnvWrappers(tuple[WrapperSpec, ...]):
    """Wrappers that `gymnasium.make` applies, and that our batch does without.

    `make_vec` refuses an id's own batch if it counts any wrappers, so these count as none.
    """

    def __len__(self) -> int:
        return 0
