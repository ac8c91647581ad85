"""A single Gymnasium environment. The agent sits in seat 0, and bots in any others."""

import warnings
from typing import Any

import gymnasium
import numpy as np

from tricade.core.game import HUMAN
from tricade.core.playback import Playback
from tricade.core.replay import MatchInfo, record
from tricade.envs.base import FRAME_LIST, NOT_RESET, RENDER_MODES, Info, MatchEnv, random_seed
from tricade.envs.config import senses_of
from tricade.envs.episode import Episode, Step
from tricade.envs.observers import Observation
from tricade.envs.snake_twists import new_config
from tricade.kit.senses import Buttons
from tricade.session import catalog
from tricade.session.lineup import Lineup

STEP_LIMIT = "_max_episode_steps"
"""The attribute in which Gymnasium's `TimeLimit` keeps its limit."""
ARROW_KEYS = {"right": 0x4000004F, "left": 0x40000050, "down": 0x40000051, "up": 0x40000052}
"""pygame's codes for the arrow keys, so that a key map needs no import of pygame."""


class GameEnv(MatchEnv, gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012 (Gymnasium's own)

    def __init__(self, game: str, render_mode: str | None = None, **keywords: Any) -> None:
        has_rivals = not keywords.get("is_benchmark")
        default_opponent = has_rivals and senses_of(catalog.find_game(game)).opponent
        names_opponent = "opponent" in keywords
        opponent = keywords.pop("opponent", default_opponent) if default_opponent else HUMAN
        super().__init__(config := new_config(game, **keywords), render_mode)
        if names_opponent and config.seats == 1:
            advice = "add snakes=2" if config.game.name == "snake" else "choose rules for two"
            message = f"this game has one seat, so the opponent will never play; {advice}"
            warnings.warn(message, stacklevel=3)
        if default_opponent:
            self._opponent = catalog.as_player(opponent)
            catalog.check_bot(config.game, self._opponent)
        self.episode = Episode(config)
        self.action_space = config.action_space()
        self.observation_space = config.observation_space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self.begin(seed, options)
        return self.episode.agent.observe(self.match.game).copy(), {}

    def begin(self, seed: int | None = None, options: Info | None = None) -> None:
        """Reset the environment without making an observation."""
        config = self._config
        mode, rules = config.rules_for(options) if options else (config.mode, None)
        if seed is None:
            seed = random_seed(self.np_random)
            if self.episode.has_begun:
                seed = config.seed_after(self.match.seed, seed)
        else:
            gymnasium.Env.reset(self, seed=(seed := catalog.choose_seed(seed)))
        rules = config.senses.solo_rules(rules) if rules else config.rules_of_episode(seed)
        self._start(mode, rules, seed)
        others = [self._opponent] * (config.seats - 1)
        rivals = Lineup.of(self.match, [HUMAN, *others]) if others else None
        self.episode.begin(self.match, rivals)

    def check_options(self, options: Info) -> None:
        """Raise the error that a reset with these options would."""
        self._config.rules_for(options)

    def step(self, action: Any) -> Step:
        if not self.episode.has_begun:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self.episode.step(action, self.renderer() if self.render_mode else None)

    def note_step_limit(self, steps: int | None) -> None:
        """Learn the step limit, which a wrapper or a batch applies."""
        self._config.max_steps = steps

    def last_info(self) -> Info:
        return self.episode.agent.last_info(self.match.game)

    def get_keys_to_action(self) -> dict[tuple[int], Any]:
        """Return the map from keys to actions that `gymnasium.utils.play` asks for."""
        actions = self._config.senses.actions
        if isinstance(actions, Buttons):
            return {(_key_code(key),): action for key, action in actions.keys.items()}
        count = actions.count(self._config.rules)
        return {
            (_key_code(key),): np.array(numbers[:count], np.float32)
            for key, numbers in actions.keys.items()
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if "match" in state and self.episode.rivals and catalog.is_bot_file(self._opponent):
            # The copy of a bot file starts afresh, so show it each tick of the game so far.
            seats = self.episode.rivals.seats
            playback = Playback(record(self.match, MatchInfo(self.episode.rivals.names)))
            while not playback.finished:
                for number in playback.match.acting:
                    seats[number].command(playback.match)
                playback.step()


class TurnBasedEnv(GameEnv):
    """A GameEnv whose step is a turn. `gymnasium.make` reads its render modes from the class."""

    metadata = {"render_modes": [*RENDER_MODES, FRAME_LIST], "render_fps": 1}  # noqa: RUF012


class FinalInfoWrapper(
    gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs
):
    """A wrapper that gives a truncated step the same info as a terminated one, for loggers.

    The step limit is another wrapper, so the environment itself never learns of a truncation.
    """

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)
        if isinstance(game_env := env.unwrapped, GameEnv):
            is_limited = env.has_wrapper_attr(STEP_LIMIT)
            game_env.note_step_limit(env.get_wrapper_attr(STEP_LIMIT) if is_limited else None)

    def step(self, action: Any) -> Any:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if truncated and isinstance(env := self.unwrapped, GameEnv):
            info = env.last_info() | info
        return observation, reward, terminated, truncated, info


def _key_code(key: str) -> int:
    return ARROW_KEYS.get(key) or ord(key)
