"""A learner's steps in seat 0, with bots in any others. One environment or a batch plays them."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from tricade.core.history import Ready
from tricade.core.match import Match
from tricade.envs.agent import Agent, Plan
from tricade.envs.sights import Observation
from tricade.session.lineup import Lineup

OPPONENTS_SECONDS: Final = 60
"""Of game time. An opponent whose turn lasts longer is hurried."""


@mypyc_attr(serializable=True)
class Episode:
    def __init__(self, agent: Agent, match: Match, rivals: Lineup | None) -> None:
        self.agent, self.game, self.rivals = agent, match.game, rivals
        self.steps = 0
        task = agent.task
        self._match, self._history = match, match.history
        self._merit_of, self._lives_of = task.senses.merit, task.senses.lives
        self._ends_on_lost_life = task.ends_on_lost_life
        self._ready: dict[object, Ready] = {}
        """With no rival, a command always makes the same move, which need be checked only once."""
        self._patience = 0
        """Ticks that rivals may yet take before the agent's next one."""
        self._full_patience: int = round(OPPONENTS_SECONDS * task.tick_rate)
        self._hurry = task.senses.hurry

        self.terminated = not self._await_turn(None)
        agent.begin(self.game, match.seed)
        self._merit = float(self._merit_of(self.game, 0))

    def step(self, plan: Plan, screen: Any) -> float:
        """Play until the agent must choose again, and give its reward."""
        self.steps += 1
        if self.terminated:
            return 0.0
        game = self.game
        lives = self._lives() if self._ends_on_lost_life else 0
        for command in plan:
            self._tick(command, screen)
            if not self._await_turn(screen) or (lives and self._lives() < lives):
                self.terminated = True
                break
        before, self._merit = self._merit, float(self._merit_of(game, 0))
        return self._merit - before

    def _await_turn(self, screen: Any) -> bool:
        """Play the ticks that do not need the agent, and say whether it is still in the game."""
        game = self.game
        self._patience = self._full_patience
        while game.outcome is None:
            if 0 in game.acting:
                return True
            if not self._lives():
                break
            self._tick(None, screen)
        return False

    def _lives(self) -> int:
        return int(self._lives_of(self.game, 0)) if self._lives_of else 1

    def _tick(self, command: object, screen: Any) -> None:
        move = self._ready.get(command) or self._prepare(command)
        if screen is None:
            self._history.play(self.game, move)
        else:
            screen.before_tick()
            screen.after_tick(self._history.play(self.game, move))

    def _prepare(self, command: object) -> Ready:
        acting, commands = self.game.acting, {0: command}
        if self.rivals is None:
            self._ready[command] = move = self._history.prepare(acting, commands)
            return move
        for seat in acting:
            if seat != 0:
                commands[seat] = self.rivals.command(self._match, seat)
                if self._hurry is not None and self._patience <= 0:
                    commands[seat] = self._hurry
                self._patience -= 1
        return self._history.prepare(acting, commands)


def plan_all(episodes: list[Episode], actions: list[Any], resting: list[int]) -> list[Plan]:
    """For a batch, which checks every action before it plays any. Those that rest get no plan."""
    return [
        [] if place in resting else episode.agent.plan(actions[place], episode.game)
        for place, episode in enumerate(episodes)
    ]


def step_all(
    episodes: list[Episode], plans: list[Plan], screens: list[Any] | None, max_steps: int
) -> tuple[list[Observation], list[float], list[int]]:
    """The observations and rewards of a batch's step, and the places that have ended."""
    observations, rewards, ended = [], [], []
    for place, episode in enumerate(episodes):
        plan, screen = plans[place], screens[place] if screens else None
        rewards.append(episode.step(plan, screen) if plan else 0.0)
        observations.append(episode.agent.observe(episode.game))
        if episode.terminated or episode.steps >= max_steps:
            ended.append(place)
    return observations, rewards, ended
