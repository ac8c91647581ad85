"""Telling Gymnasium of a game."""

from pathlib import Path
from typing import Any

import gymnasium
from gymnasium.envs.registration import EnvSpec, WrapperSpec

from tricade.core.errors import BadInput
from tricade.envs.task import id_of, senses_of
from tricade.kit.senses import Dials
from tricade.session import catalog

SINGLE = "tricade.envs.single"


def register(game: catalog.PathLike) -> str:
    """Make the game in a folder an environment, and give its id: `./pong` is `tricade/Pong-v0`."""
    spec = catalog.find_game(game)
    senses, env_id = senses_of(spec), id_of(spec)
    where = spec.name if spec.name in catalog.BUILT_IN else str(Path(game).resolve())
    if known := gymnasium.registry.get(env_id):
        if known.kwargs.get("game") != where:
            raise BadInput(f"{env_id} is registered already, for {known.kwargs.get('game')}")
        return env_id
    in_turns = isinstance(senses.actions, Dials)
    gymnasium.register(
        env_id,
        f"{SINGLE}:{'TurnEnv' if in_turns else 'GameEnv'}",
        vector_entry_point="tricade.envs.batch:Batch",
        max_episode_steps=senses.max_steps,
        additional_wrappers=(WrapperSpec("LastInfo", f"{SINGLE}:LastInfo", {}),),
        # A quick environment checks its own use, since these wrappers would slow its step.
        order_enforce=in_turns,
        disable_env_checker=not in_turns,
    )
    registered = gymnasium.spec(env_id)
    registered.kwargs = Keywords(game=where)
    registered.kwargs.spec = registered
    return env_id


class Keywords(dict[str, Any]):
    """An id's keywords. They choose between our batch and Gymnasium's, which it cannot do itself.

    `make_vec` refuses to use an id's own batch together with any wrapper or `vector_kwargs`, where
    it could use "sync", as programs written for 1.0 count on. But it first offers each of its
    arguments to `pop`, on a copy of the spec. So there we take away whichever cannot be had.
    """

    spec: EnvSpec
    wants_sync = False

    def pop(self, name: str, /, *given: Any) -> Any:
        value = super().pop(name, *given)
        if name == "vectorization_mode":
            self.wants_sync = getattr(value, "value", value) in ("sync", "async")
        elif name in ("vector_kwargs", "wrappers") and value:
            self.wants_sync, self.spec.vector_entry_point = True, None
        elif name == "wrappers" and not self.wants_sync:
            self.spec.additional_wrappers = ()  # The batch gives the last info itself.
        return value
