"""A trained policy as a bot, for the window, `tricade sim` and `opponent`."""

import random
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.game import Bot
from tricade.envs.agent import AgentSeat
from tricade.envs.config import EnvConfig
from tricade.envs.observers import Observation
from tricade.envs.snake_twists import new_config

Policy = Callable[[Observation], Any]
IGNORED_KEYWORDS = (
    "opponent",
    "render_mode",
    "max_episode_steps",
    "workers",
    "disable_env_checker",
)
"""The keywords of `gymnasium.make` that change nothing of what an agent sees or does."""
MAX_GAMES = 4096
"""The most games that one bot remembers. It is never told that a game has been abandoned."""


def as_bot(env_id: str, policy: Policy, /, **keywords: Any) -> Bot:
    """Make a `play(game, seat)` in which `policy` observes and acts as in the environment.

    The keywords are those that `gymnasium.make` was given in training.
    """
    ours = [name for name, spec in gymnasium.registry.items() if spec.namespace == "tricade"]
    if env_id not in ours:
        raise unknown("environment", env_id, ours)
    if not callable(policy):
        raise BadInput(f"a policy is a function of an observation, not {quoted(policy)}")
    wanted = {name: value for name, value in keywords.items() if name not in IGNORED_KEYWORDS}
    return PolicyBot(new_config(**gymnasium.spec(env_id).kwargs | wanted), policy)


class PolicyState(NamedTuple):
    """One seat of one game, and the commands that are left of its last action."""

    game: Any
    agent: AgentSeat
    commands: deque[Any]


class PolicyBot:
    """A bot that follows a policy. It can play many games at once, as a batch's opponent does."""

    def __init__(self, config: EnvConfig, policy: Policy) -> None:
        self.__name__ = "policy"
        self._config, self._policy = config, policy
        self._shape = config.observation_space().shape
        self._game_type = type(config.game.new_game(config.rules, 0))
        self._states: dict[tuple[int, int], PolicyState] = {}

    def __call__(self, game: Any, seat: int) -> Any:
        _, agent, commands = self._states.get((id(game), seat)) or self._new_state(game, seat)
        if not commands:
            commands += agent.commands_for(self._policy(agent.observe(game).copy()), game)
        return commands.popleft()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Key a copy's states afresh, since its games have other ids."""
        self.__dict__.update(state)
        self._states = {(id(it.game), seat): it for (_, seat), it in self._states.items()}

    def _new_state(self, game: Any, seat: int) -> PolicyState:
        name = self._config.id
        if not isinstance(game, self._game_type):
            raise BadInput(f"this policy is for {name}, and cannot play another game")
        if rules := getattr(game, "rules", None):
            self._config.check_shown(rules)
        agent = AgentSeat(self._config, seat)
        if (shape := agent.observe(game).shape) != self._shape:
            raise BadInput(
                f"this policy sees the shape {self._shape}, and this game has {shape}: "
                f"play with the mode and options that as_bot({name!r}, ...) was given"
            )
        agent.begin(game, random.getrandbits(32) if self._config.sticky_chance else 0)
        unfinished = [(key, it) for key, it in self._states.items() if it.game.outcome is None]
        self._states = dict(unfinished[-MAX_GAMES:])
        self._states[id(game), seat] = state = PolicyState(game, agent, deque())
        return state
