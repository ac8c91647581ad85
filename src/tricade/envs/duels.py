"""Snake and Artillery for PettingZoo: an agent in every seat, who sees as in Gymnasium."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import error, spaces
from pettingzoo import AECEnv, ParallelEnv

from tricade.core.errors import BadInput, quoted
from tricade.envs import artillery, snake
from tricade.envs.actions import command_for
from tricade.envs.base import FILM, FILM_RATE, RENDER_MODES, Info, MatchEnv, Observation
from tricade.games.artillery import senses as artillery_senses
from tricade.games.snake import senses as snake_senses

Space = spaces.Space[Any]


class Duel(MatchEnv):
    observation_spaces: dict[str, Space]
    action_spaces: dict[str, Space]

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def _seat_agents(self, count: int, max_cycles: int) -> None:
        if count < 2:
            raise BadInput("a duel needs two players; for one, use gymnasium.make")
        if not isinstance(max_cycles, int) or max_cycles < 1:
            raise BadInput(f"max_cycles must be 1 or more, not {quoted(max_cycles)}")
        self.max_cycles = max_cycles
        self._seats = {f"player_{seat}": seat for seat in range(count)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self._chance = np.random.default_rng()

    def _reset(self, seed: int | None, options: Info | None) -> None:
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self._start(seed, self._chance, options)
        self.agents = self.possible_agents[:]
        self._steps = 0


class SnakeDuel(snake.SnakeMatchEnv, Duel, ParallelEnv):  # type: ignore[misc]
    """A step lasts until any snake's next move. One that does not move in it is not steered."""

    def __init__(
        self, mode: str | None, max_cycles: int, render_mode: str | None = None, **options: Any
    ) -> None:
        if mode != "party":
            options.setdefault("snakes", 2)
        super().__init__("snake", mode, render_mode, options)
        self._seat_agents(self._rules.snakes, max_cycles)
        fps = self._rules.speed
        self.metadata = {"name": "snake_duel_v0", "render_modes": RENDER_MODES, "render_fps": fps}
        self._sights = {
            agent: snake_senses.Sight(self._rules, seat) for agent, seat in self._seats.items()
        }
        self.observation_spaces = {
            agent: snake.observation_space(sight) for agent, sight in self._sights.items()
        }
        self.action_spaces = {
            agent: spaces.Discrete(len(snake_senses.ACTIONS)) for agent in self._seats
        }

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        self._reset(seed, options)
        for sight in self._sights.values():
            sight.redraw(self.match.game)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        game, seats = self.match.game, {agent: self._seats[agent] for agent in self.agents}
        before = {agent: snake_senses.merit(game, seat) for agent, seat in seats.items()}
        if missing := [agent for agent in seats if agent not in actions]:
            raise BadInput(f"there is no action for {missing[0]}")
        if seats:
            self._move(
                {seats[who]: command_for(actions[who], snake_senses.ACTIONS) for who in seats}
            )
        observations = self._observations()
        rewards, terminations, truncations, infos = {}, {}, {}, {}
        for agent, seat in seats.items():
            rewards[agent] = float(snake_senses.merit(game, seat) - before[agent])
            terminations[agent] = over = snake_senses.is_out(game, seat)
            truncations[agent] = not over and self._steps >= self.max_cycles
            infos[agent] = self.last_info(seat) if over or truncations[agent] else {}
            if over or truncations[agent]:
                self.agents.remove(agent)
        return observations, rewards, terminations, truncations, infos

    def _move(self, commands: Mapping[int, Any]) -> None:
        game, step = self.match.game, self._stepper()
        self._steps += 1
        self.agents = self.agents[:]  # The caller may hold the list that `step` is to shorten.
        while True:
            step(commands)
            for agent in self.agents:
                self._sights[agent].follow(game)
            if game.acting or game.outcome:
                return

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._sights[agent].array.copy() for agent in self.agents}


class ArtilleryDuel(artillery.ArtilleryMatchEnv, Duel, AECEnv):  # type: ignore[misc]
    def __init__(
        self, mode: str | None, max_cycles: int, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__("artillery", mode, render_mode, options)
        rules = self._rules
        self._seat_agents(1 if rules.practice else 2, max_cycles)
        self.metadata = {
            "name": "artillery_duel_v0",
            "render_modes": self.render_modes,
            "render_fps": FILM_RATE if render_mode == FILM else 1,
            "is_parallelizable": False,
        }
        self.observation_spaces = {who: artillery.observation_space(rules) for who in self._seats}
        self.action_spaces = {agent: artillery.action_space(rules) for agent in self._seats}

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._reset(seed, options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Info] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.match.game.turn]

    def observe(self, agent: str) -> Observation:
        return artillery_senses.observe(self.match.game, self._seats[agent])

    def step(self, action: Any) -> None:
        if not self.agents:
            raise error.ResetNeeded("the episode is over, or has not begun: call reset()")
        mover, game = self.agent_selection, self.match.game
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        before = {agent: artillery_senses.merit(game, seat) for agent, seat in self._seats.items()}
        artillery_senses.take_turn(game, self._stepper(), action)
        self._steps += 1
        over = game.outcome is not None
        for agent, seat in self._seats.items():
            self.rewards[agent] = float(artillery_senses.merit(game, seat) - before[agent])
            self.terminations[agent] = over
            self.truncations[agent] = not over and self._steps >= 2 * self.max_cycles
            self.infos[agent] = self.last_info(seat) if over or self.truncations[agent] else {}
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[1 - self._seats[mover]]
