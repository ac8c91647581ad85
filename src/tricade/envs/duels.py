"""The PettingZoo environments, whose every seat has an agent that sees and acts as in Gymnasium."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import error, spaces
from gymnasium.vector.utils import batch_space
from pettingzoo import AECEnv, ParallelEnv

from tricade.core.errors import BadInput, quoted
from tricade.envs.agent import AgentSeat
from tricade.envs.base import Info, MatchEnv, random_seed
from tricade.envs.config import EnvConfig, whole_number
from tricade.envs.observers import Observation
from tricade.session import catalog

Space = spaces.Space[Any]
NOT_PLAYING = "the episode is over, or has not begun: call reset()"


class PettingZooEnv(MatchEnv):
    """The base class of the duels, which has the spaces and an agent for each seat."""

    def __init__(
        self, game: str, max_cycles: int, render_mode: str | None = None, **keywords: Any
    ) -> None:
        super().__init__(config := EnvConfig(game, **keywords), render_mode)
        if config.seats < 2:
            raise BadInput(
                f"a duel needs two players, and the mode {config.mode!r} seats one here: "
                "use gymnasium.make"
            )
        self.metadata["name"] = f"{game}_duel_v0"
        self.max_cycles = whole_number("max_cycles", max_cycles)
        self._agents = {f"player_{seat}": AgentSeat(config, seat) for seat in range(config.seats)}
        self.possible_agents = list(self._agents)
        self.agents: list[str] = []
        self.observation_spaces = {name: config.observation_space() for name in self._agents}
        self.action_spaces = {name: config.action_space() for name in self._agents}
        self.state_space = batch_space(config.observation_space(), config.seats)
        self._rng = np.random.default_rng()

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return self._agents[agent].observe(self.match.game).copy()

    def state(self) -> Observation:
        """Return every seat's observation, stacked in order, including seats that are out."""
        if not hasattr(self, "match"):
            raise error.ResetNeeded(NOT_PLAYING)
        return np.array([self.observe(name) for name in self._agents])

    def _reset(self, seed: int | None, options: Info | None) -> None:
        if seed is None:
            seed = random_seed(self._rng)
        else:
            self._rng = np.random.default_rng(seed := catalog.choose_seed(seed))
        self._start(*self._config.rules_for(options), seed)
        for agent in self._agents.values():
            agent.begin(self.match.game, self.match.seed)
        self.agents = self.possible_agents[:]
        self._steps = 0

    def _advance(self, commands: dict[int, Any]) -> None:
        """Play one tick, and then any ticks that need no seat's command."""
        game, renderer = self.match.game, self.renderer() if self.render_mode else None
        while game.outcome is None:
            if renderer:
                renderer.before_tick()
            events = self.match.step(commands)
            if renderer:
                renderer.after_tick(events)
            if game.acting:
                return

    def _merit(self, name: str) -> float:
        return float(self._config.senses.merit(self.match.game, self._agents[name].seat))

    def _last_info(self, name: str) -> Info:
        return self._agents[name].last_info(self.match.game)


class ParallelDuelEnv(PettingZooEnv, ParallelEnv):  # type: ignore[misc]
    """A duel in which all agents step at once.

    A step lasts until any seat must act. The action for a seat that is not acting is ignored.
    """

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        self._reset(seed, options)
        return {name: self.observe(name) for name in self.agents}, {n: {} for n in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        if not hasattr(self, "match"):
            raise error.ResetNeeded(NOT_PLAYING)
        playing = self.agents
        before = {name: (self._merit(name), self._lives(name)) for name in playing}
        self._move(actions)
        self.agents = []  # A new list, since the caller may hold the old one.
        rewards, terminations, truncations, infos = {}, {}, {}, {}
        for name, (merit, lives) in before.items():
            rewards[name] = self._merit(name) - merit
            needed = lives if self._config.ends_on_lost_life else 1
            terminations[name] = over = bool(self.match.outcome) or self._lives(name) < needed
            truncations[name] = not over and self._steps >= self.max_cycles
            infos[name] = self._last_info(name) if over or truncations[name] else {}
            if not infos[name]:
                self.agents.append(name)
        observations = {name: self.observe(name) for name in playing}
        return observations, rewards, terminations, truncations, infos

    def _move(self, actions: Mapping[str, Any]) -> None:
        if not isinstance(actions, Mapping):
            raise BadInput(f"actions are a dictionary by agent, not {quoted(actions)}")
        if missing := [name for name in self.agents if name not in actions]:
            raise BadInput(f"there is no action for {missing[0]}")
        seats, game = [self._agents[name].seat for name in self.agents], self.match.game
        per_seat = [self._agents[name].commands_for(actions[name], game) for name in self.agents]
        self._steps += 1
        for commands in zip(*per_seat, strict=True):
            self._advance(dict(zip(seats, commands, strict=True)))

    def _lives(self, name: str) -> int:
        return self._agents[name].lives(self.match.game)


class TurnDuelEnv(PettingZooEnv, AECEnv):  # type: ignore[misc]
    """A duel in which two agents take turns, and a step is one turn."""

    def __init__(self, game: str, max_cycles: int, **keywords: Any) -> None:
        super().__init__(game, max_cycles, **keywords)
        if self._config.frameskip != 1:
            raise BadInput("frameskip must be 1 here: after each step it is the other's turn")
        self.metadata["is_parallelizable"] = False

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._reset(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Info] = {name: {} for name in self.agents}
        self.agent_selection = self.possible_agents[self.match.acting[0]]

    def step(self, action: Any) -> None:
        if not self.agents:
            raise error.ResetNeeded(NOT_PLAYING)
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        agent, before = self._agents[mover], {name: self._merit(name) for name in self._agents}
        for command in agent.commands_for(action, self.match.game):
            self._advance({agent.seat: command})
        self._steps += 1
        over = self.match.outcome is not None
        for name, merit in before.items():
            self.rewards[name] = self._merit(name) - merit
            self.terminations[name] = over
            self.truncations[name] = not over and self._steps >= 2 * self.max_cycles
            self.infos[name] = self._last_info(name) if over or self.truncations[name] else {}
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[1 - agent.seat]
