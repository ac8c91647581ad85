"""Registering a game with Gymnasium."""

import gymnasium
from gymnasium.envs.registration import WrapperSpec

from tricade.core.errors import BadInput
from tricade.envs.config import id_of, senses_of
from tricade.kit.senses import ContinuousActions
from tricade.session import catalog

MODULE = "tricade.envs.single"


def register(game: catalog.PathLike) -> str:
    """Register a game's folder with Gymnasium and return its id: `./pong` is `tricade/Pong-v0`."""
    spec = catalog.find_game(game)
    senses, env_id = senses_of(spec), id_of(spec)
    where = catalog.source_of(spec)
    if known := gymnasium.registry.get(env_id):
        if known.kwargs.get("game") != where:
            raise BadInput(f"{env_id} is registered already, for {known.kwargs.get('game')}")
        return env_id
    is_turn_based = isinstance(senses.actions, ContinuousActions)
    gymnasium.register(
        env_id,
        f"{MODULE}:{'TurnBasedEnv' if is_turn_based else 'GameEnv'}",
        vector_entry_point="tricade.envs.batch:BatchEnv",
        max_episode_steps=senses.max_steps,
        additional_wrappers=SingleEnvWrappers(
            [WrapperSpec("FinalInfoWrapper", f"{MODULE}:FinalInfoWrapper", {})]
        ),
        # A quick environment checks its own use, since these wrappers would slow its step.
        order_enforce=is_turn_based,
        disable_env_checker=not is_turn_based,
        kwargs={"game": where},
    )
    return env_id


class SingleEnvWrappers(tuple[WrapperSpec, ...]):
    """Wrappers that `gymnasium.make` applies, and that our batch does without.

    `make_vec` refuses an id's own batch if it counts any wrappers, so these count as none.
    """

    def __len__(self) -> int:
        return 0
