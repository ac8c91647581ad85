"""A game for Gymnasium. The agent sits in seat 0, and bots in any others."""

from typing import Any

import gymnasium
import numpy as np

from tricade.core.game import HUMAN
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.envs.base import FILM, NOT_RESET, RENDER_MODES, Info, MatchEnv
from tricade.envs.config import EnvConfig, senses_of
from tricade.envs.episode import Episode, Step
from tricade.envs.observers import Observation
from tricade.kit.senses import Buttons
from tricade.session import catalog
from tricade.session.lineup import Lineup

ARROW_KEYS = {"right": 0x4000004F, "left": 0x40000050, "down": 0x40000051, "up": 0x40000052}
"""pygame's codes, so that a key map can be had without importing it."""


class GameEnv(MatchEnv, gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012 (Gymnasium's own)

    def __init__(self, game: str, render_mode: str | None = None, **keywords: Any) -> None:
        usual = senses_of(catalog.find_game(game)).opponent
        opponent = keywords.pop("opponent", usual) if usual else HUMAN
        super().__init__(task := EnvConfig(game, **keywords), render_mode)
        if usual:
            self._opponent = catalog.as_player(opponent)
            catalog.check_bot(task.game, self._opponent)
        self.episode = Episode(task)
        self._usual_rules = task.senses.solo_rules(task.rules)
        self.action_space = task.action_space()
        self.observation_space = task.observation_space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self.begin(seed, options)
        return self.episode.agent.observe(self.match.game).copy(), {}

    def begin(self, seed: int | None = None, options: Info | None = None) -> None:
        """A reset, but for the observation."""
        task = self._task
        mode, rules = task.mode, self._usual_rules
        if options:
            mode, rules = task.rules_for(options)
            rules = task.senses.solo_rules(rules)
        if seed is not None:
            seed = catalog.choose_seed(seed)
            gymnasium.Env.reset(self, seed=seed)
        self._start(mode, rules, seed, self.np_random)
        others = [self._opponent] * (task.seats - 1)
        rivals = Lineup.of(self.match, [HUMAN, *others]) if others else None
        self.episode.begin(self.match, rivals)

    def step(self, action: Any) -> Step:
        if not self.episode.has_begun:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self.episode.step(action, self._watching() if self.render_mode else None)

    def last_info(self) -> Info:
        return self.episode.agent.last_info(self.match.game)

    def get_keys_to_action(self) -> dict[tuple[int], Any]:
        """For `gymnasium.utils.play`."""
        actions = self._task.senses.actions
        if isinstance(actions, Buttons):
            return {(_key_code(key),): action for key, action in actions.keys.items()}
        count = actions.count(self._task.rules)
        return {
            (_key_code(key),): np.array(numbers[:count], np.float32)
            for key, numbers in actions.keys.items()
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if "match" in state and self.episode.rivals and catalog.is_bot_file(self._opponent):
            # The copy of a bot file starts afresh, so it must think through the game so far.
            seats = self.episode.rivals.seats
            playback = Playback(record(self.match, MatchInfo(self.episode.rivals.names)))
            while not playback.finished:
                for number in playback.match.acting:
                    seats[number].command(playback.match)
                playback.step()


class TurnBasedEnv(GameEnv):
    """`gymnasium.make` asks the class whether it films itself, before there is an environment."""

    metadata = {"render_modes": [*RENDER_MODES, FILM], "render_fps": 1}  # noqa: RUF012


class FinalInfoWrapper(
    gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs
):
    """Gives a truncated step the info that a terminated one has. Loggers read it there.

    The step limit is a wrapper outside an environment, which never learns that it has struck.
    """

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def step(self, action: Any) -> Any:
        result = self.env.step(action)
        if result[3] and isinstance(game := self.unwrapped, GameEnv):
            return *result[:4], game.last_info() | result[4]
        return result


def _key_code(key: str) -> int:
    return ARROW_KEYS.get(key) or ord(key)
