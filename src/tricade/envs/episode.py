"""A learner's steps in seat 0, with bots in any others. One environment or a batch plays them."""

from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from tricade.core.history import CommandHistory, Ready
from tricade.core.match import Match
from tricade.envs.agent import AgentSeat, Plan
from tricade.envs.config import EnvConfig
from tricade.envs.observers import Observation
from tricade.session.lineup import Lineup

Step = tuple[Observation, float, bool, bool, dict[str, Any]]

OPPONENTS_SECONDS: Final = 60
"""Of game time. An opponent whose turn lasts longer is hurried."""


@mypyc_attr(serializable=True)
class Episode:
    """The one that an environment is in. Each starts with `begin`."""

    def __init__(self, task: EnvConfig) -> None:
        self.agent = AgentSeat(task, seat=0)
        self.has_begun = False
        self._merit_of, self._lives_of = task.senses.merit, task.senses.lives
        self._ends_on_lost_life = task.ends_on_lost_life
        self._hurry = task.senses.hurry
        self._patience_ticks: int = round(OPPONENTS_SECONDS * task.tick_rate)
        # To check a command takes as long as to play it, so the usual ones are checked only once.
        self._usual = CommandHistory(task.game.command, task.game.facts, checkpoint_ticks=1)
        self._ready: dict[object, Ready] = {None: self._usual.prepare([], {})}
        """By the agent's command, the move of a tick in which no rival acts."""
        for plan in self.agent.buttons:
            self._ready[plan[0]] = self._usual.prepare([0], {0: plan[0]})

    def begin(self, match: Match, rivals: Lineup | None) -> None:
        self.match, self.game, self.rivals = match, match.game, rivals
        self._history = match.history
        self._history.expect(self._usual)
        self._acting: Sequence[int] = ()
        # Most ticks are like the one before: here are the last alone, and the last with rivals.
        self._command: object = None
        self._all_commands: dict[int, object] = {}
        self._move = self._all_move = self._ready[None]
        self.steps, self.has_begun = 0, True
        self.terminated = not self._await_turn(None)
        self.agent.begin(self.game, match.seed)
        self._merit: float = self._merit_of(self.game, 0)

    def step(self, action: Any, screen: Any) -> Step:
        """As Gymnasium defines it. A screen, if there is one, is told of every tick."""
        agent, game = self.agent, self.game
        reward = self.play(agent.plan(action, game), screen)
        info = agent.last_info(game) if self.terminated else {}
        return agent.observe(game).copy(), reward, self.terminated, False, info

    def play(self, plan: Plan, screen: Any) -> float:
        """Play until the agent must choose again, and give its reward."""
        self.steps += 1
        if self.terminated:
            return 0.0
        lives = self._lives() if self._ends_on_lost_life else 0
        for command in plan:
            self._tick(command, screen, hurried=False)
            if not self._await_turn(screen) or (lives and self._lives() < lives):
                self.terminated = True
                break
        before, self._merit = self._merit, self._merit_of(self.game, 0)
        return float(self._merit - before)

    def _await_turn(self, screen: Any) -> bool:
        """Play the ticks that do not need the agent, and say whether it is still in the game."""
        game, waited = self.game, 0
        while game.outcome is None:
            self._acting = game.acting
            if 0 in self._acting:
                return True
            if not self._lives():
                break
            self._tick(None, screen, hurried=waited >= self._patience_ticks)
            if len(self._acting):
                waited += 1
        return False

    def _lives(self) -> int:
        return 1 if self._lives_of is None else int(self._lives_of(self.game, 0))

    def _tick(self, command: object, screen: Any, hurried: bool) -> None:
        if self.rivals is not None and len(self._acting) > (command is not None):
            move = self._with_rivals(self.rivals, command, hurried)
        elif command is self._command:
            move = self._move
        else:
            move = self._ready.get(command) or self._history.prepare([0], {0: command})
            self._command, self._move = command, move
        if screen is None:
            self._history.play(self.game, move)
        else:
            screen.before_tick()
            screen.after_tick(self._history.play(self.game, move))

    def _with_rivals(self, rivals: Lineup, command: object, hurried: bool) -> Ready:
        commands = {0: command}
        for seat in self._acting:
            if seat != 0:
                commands[seat] = rivals.seats[seat].command(self.match)
                if hurried and self._hurry is not None:
                    commands[seat] = self._hurry
        if commands != self._all_commands:
            self._all_commands = commands
            self._all_move = self._history.prepare(self._acting, commands)
        return self._all_move


def plan_all(episodes: list[Episode], actions: list[Any], resting: list[int]) -> list[Plan]:
    """For a batch, which checks every action before it plays any. Those that rest get no plan."""
    return [
        [] if place in resting else episode.agent.plan(actions[place], episode.game)
        for place, episode in enumerate(episodes)
    ]


def step_all(
    episodes: list[Episode], plans: list[Plan], screens: list[Any], rewards: Any, max_steps: int
) -> tuple[list[Observation], list[int]]:
    """Fill in an array of zero rewards, and give the observations and the places that ended."""
    observations, ended = [], []
    for place, episode in enumerate(episodes):
        if plans[place] and (reward := episode.play(plans[place], screens[place])):
            rewards[place] = reward
        observations.append(episode.agent.observe(episode.game))
        if episode.terminated or episode.steps >= max_steps:
            ended.append(place)
    return observations, ended
