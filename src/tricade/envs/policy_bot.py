"""A trained policy as a bot, for the window, `tricade sim` and `opponent`."""

import random
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.game import Bot
from tricade.envs.agent import AgentSeat
from tricade.envs.config import EnvConfig, id_of
from tricade.envs.observers import Observation

Policy = Callable[[Observation], Any]
NOT_THE_BOTS = ("opponent", "render_mode", "max_episode_steps", "disable_env_checker")
"""Keywords of `gymnasium.make` that change nothing of what an agent sees or does."""
MAX_GAMES = 4096
"""That one bot keeps track of at once. A game that is left unfinished never says so."""


def as_bot(env_id: str, policy: Policy, /, **keywords: Any) -> Bot:
    """A `play(game, seat)` that shows `policy` what the environment would, and acts as it would.

    The keywords are those that `gymnasium.make` was given in training.
    """
    ours = [name for name, spec in gymnasium.registry.items() if spec.namespace == "tricade"]
    if env_id not in ours:
        raise unknown("environment", env_id, ours)
    if not callable(policy):
        raise BadInput(f"a policy is a function of an observation, not {quoted(policy)}")
    wanted = {name: value for name, value in keywords.items() if name not in NOT_THE_BOTS}
    return PolicyBot(EnvConfig(**gymnasium.spec(env_id).kwargs | wanted), policy)


class PolicyState(NamedTuple):
    """One seat of one game, and the commands that are left of its last action."""

    game: Any
    agent: AgentSeat
    commands: deque[Any]


class PolicyBot:
    """One may play in many games at once, as the opponent in a batch does."""

    def __init__(self, task: EnvConfig, policy: Policy) -> None:
        self.__name__ = "policy"
        self._task, self._policy = task, policy
        self._shape = task.observation_space().shape
        self._kind_of_game = type(task.game.new_game(task.rules, 0))
        self._sittings: dict[tuple[int, int], PolicyState] = {}

    def __call__(self, game: Any, seat: int) -> Any:
        _, agent, commands = self._sittings.get((id(game), seat)) or self._sit_down(game, seat)
        if not commands:
            commands += agent.plan(self._policy(agent.observe(game).copy()), game)
        return commands.popleft()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The games of a copy lie elsewhere in memory."""
        self.__dict__.update(state)
        self._sittings = {(id(it.game), seat): it for (_, seat), it in self._sittings.items()}

    def _sit_down(self, game: Any, seat: int) -> PolicyState:
        name = id_of(self._task.game)
        if not isinstance(game, self._kind_of_game):
            raise BadInput(f"this policy is for {name}, and cannot play another game")
        agent = AgentSeat(self._task, seat)
        if (shape := agent.observe(game).shape) != self._shape:
            raise BadInput(
                f"this policy sees the shape {self._shape}, and this game has {shape}: "
                f"play with the mode and options that as_bot({name!r}, ...) was given"
            )
        agent.begin(game, random.getrandbits(32) if self._task.stickiness else 0)
        going = [(key, it) for key, it in self._sittings.items() if it.game.outcome is None]
        self._sittings = dict(going[-MAX_GAMES:])
        self._sittings[id(game), seat] = sitting = PolicyState(game, agent, deque())
        return sitting
