"""The steps of an agent in seat 0, with bots in any other seats, for one environment or a batch."""

from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from tricade.core.history import CommandHistory, PreparedMove
from tricade.core.match import Match
from tricade.envs.agent import AgentSeat, Commands
from tricade.envs.config import EnvConfig
from tricade.envs.observers import Observation
from tricade.session.lineup import Lineup

Step = tuple[Observation, float, bool, bool, dict[str, Any]]

MAX_OPPONENT_TURN_SECONDS: Final = 60
"""The game time after which an opponent's turn is ended for it, by the game's `hurry` command."""


@mypyc_attr(serializable=True)
class Episode:
    """An environment's current episode. One object serves them all: `begin` starts the next."""

    def __init__(self, config: EnvConfig) -> None:
        self.agent = AgentSeat(config, seat=0)
        self.has_begun = False
        self._merit_of = config.senses.merit
        self._ends_on_lost_life = config.ends_on_lost_life
        self._hurry = config.senses.hurry
        self._max_turn_ticks: int = round(MAX_OPPONENT_TURN_SECONDS * config.tick_rate)
        # To check a command takes as long as to play it, so the usual ones are checked only once.
        self._checked = CommandHistory(config.game.command, config.game.facts, checkpoint_ticks=1)
        self._moves: dict[object, PreparedMove] = {None: self._checked.prepare([], {})}
        """The prepared move for each of the agent's commands, in a tick in which no rival acts."""
        for commands in self.agent.buttons:
            self._moves[commands[0]] = self._checked.prepare([0], {0: commands[0]})

    def begin(self, match: Match, rivals: Lineup | None) -> None:
        self.match, self.game, self.rivals = match, match.game, rivals
        self._history = match.history
        self._history.copy_moves_from(self._checked)
        self._acting: Sequence[int] = ()
        # Most ticks repeat the one before, so keep the last move without rivals, and with them.
        self._last_command: object = None
        self._last_joint_commands: dict[int, object] = {}
        self._last_move = self._last_joint_move = self._moves[None]
        self.steps, self.has_begun = 0, True
        self.terminated = not self._await_turn(None)
        self.agent.begin(self.game, match.seed)
        self._merit: float = self._merit_of(self.game, 0)

    def step(self, action: Any, renderer: Any) -> Step:
        """Play one step as Gymnasium defines it, and tell any renderer of every tick."""
        agent, game = self.agent, self.game
        reward = self.play(agent.commands_for(action, game), renderer)
        info = agent.last_info(game) if self.terminated else {}
        return agent.observe(game).copy(), reward, self.terminated, False, info

    def play(self, commands: Commands, renderer: Any) -> float:
        """Play until the agent must choose again, and return its reward."""
        self.steps += 1
        if self.terminated:
            return 0.0
        lives = self.agent.lives(self.game) if self._ends_on_lost_life else 0
        for command in commands:
            self._tick(command, renderer, hurried=False)
            if not self._await_turn(renderer) or (lives and self.agent.lives(self.game) < lives):
                self.terminated = True
                break
        before, self._merit = self._merit, self._merit_of(self.game, 0)
        return float(self._merit - before)

    def _await_turn(self, renderer: Any) -> bool:
        """Play the ticks that do not need the agent, and return whether it is still in the game."""
        game, waited = self.game, 0
        while game.outcome is None:
            self._acting = game.acting
            if 0 in self._acting:
                return True
            if not self.agent.lives(game):
                break
            self._tick(None, renderer, hurried=waited >= self._max_turn_ticks)
            if len(self._acting):
                waited += 1
        return False

    def _tick(self, command: object, renderer: Any, hurried: bool) -> None:
        if self.rivals is not None and len(self._acting) > (command is not None):
            move = self._with_rivals(self.rivals, command, hurried)
        elif command is self._last_command:
            move = self._last_move
        else:
            move = self._moves.get(command) or self._history.prepare([0], {0: command})
            self._last_command, self._last_move = command, move
        if renderer is None:
            self._history.play(self.game, move)
        else:
            renderer.before_tick()
            renderer.after_tick(self._history.play(self.game, move))

    def _with_rivals(self, rivals: Lineup, command: object, hurried: bool) -> PreparedMove:
        commands = {0: command}
        for seat in self._acting:
            if seat != 0:
                commands[seat] = rivals.seats[seat].command(self.match)
                if hurried and self._hurry is not None:
                    commands[seat] = self._hurry
        if commands != self._last_joint_commands:
            self._last_joint_commands = commands
            self._last_joint_move = self._history.prepare(self._acting, commands)
        return self._last_joint_move


def all_commands(episodes: list[Episode], actions: list[Any], ended: list[int]) -> list[Commands]:
    """Check all of a batch's actions, and return their commands. An ended episode gets none."""
    return [
        [] if index in ended else episode.agent.commands_for(actions[index], episode.game)
        for index, episode in enumerate(episodes)
    ]


def step_all(
    episodes: list[Episode],
    commands: list[Commands],
    renderers: list[Any],
    rewards: Any,
    max_steps: int,
) -> tuple[list[Observation], list[int]]:
    """Step a batch and fill in its zeroed `rewards`. Return the observations, and which ended."""
    observations, ended = [], []
    for index, episode in enumerate(episodes):
        renderer = renderers[index] if renderers else None
        if commands[index] and (reward := episode.play(commands[index], renderer)):
            rewards[index] = reward
        observations.append(episode.agent.observe(episode.game))
        if episode.terminated or episode.steps >= max_steps:
            ended.append(index)
    return observations, ended
