"""An environment's checked settings: the game's rules, and how an agent observes and acts."""

import importlib
import numbers
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces

from tricade.core.errors import BadInput, quoted, unknown
from tricade.envs.observers import Observer, PixelObserver, VectorObserver
from tricade.games.snake.twist_senses.observer import SHOWN_TWISTS
from tricade.kit.senses import Buttons, Senses
from tricade.session import catalog

OBS_TYPES = ("state", "pixels")
KEYWORDS = ("mode", "levels", "render_mode", "obs_type", "frameskip", "repeat_action_probability")
MAX_FRAMESKIP = 1000
TWISTS_ID = "tricade/SnakeTwists-v0"


def senses_of(game: catalog.Spec) -> Senses:
    name = f"{game.package}.senses"
    try:
        senses = getattr(importlib.import_module(name), "SENSES", None)
    except ModuleNotFoundError as missing:
        if missing.name != name:
            raise
        senses = None
    if not isinstance(senses, Senses):
        raise BadInput(
            f"{game.name} needs a senses.py that defines SENSES, as `tricade new` writes one"
        )
    return senses


def id_of(game: catalog.Spec) -> str:
    return f"tricade/{game.name.title().replace('_', '')}-v0"


class EnvConfig:
    def __init__(
        self,
        game: catalog.PathLike,
        *,
        mode: str | None = None,
        obs_type: str = "state",
        frameskip: int = 1,
        repeat_action_probability: float = 0.0,
        terminal_on_life_loss: bool = False,
        **options: Any,
    ) -> None:
        self.game = catalog.find_game(game)
        self.senses, self.id = self._identify()
        if obs_type not in OBS_TYPES:
            raise unknown("obs_type", obs_type, OBS_TYPES)
        if obs_type == "pixels" and not self.senses.paint:
            raise BadInput(f"{self.game.name} has no pixels: its SENSES needs a `paint`")
        self.obs_type = obs_type
        self.frameskip = whole_number("frameskip", frameskip, MAX_FRAMESKIP)
        self.sticky_chance = _probability("repeat_action_probability", repeat_action_probability)
        self.ends_on_lost_life = self._checked_life_loss(terminal_on_life_loss)
        self.max_steps: int | None = self.senses.max_steps
        """The step limit. Whatever applies another one sets it here, for a benchmark's score."""
        self._check_names(options)
        self._asked_for = mode, options
        self.mode, self.rules = self._choose_rules({})

        sample = self.game.new_game(self.rules, 0)
        self.seats = len(sample.scores)
        self.tick_rate: float = sample.tick_rate
        self._layout = self._layout_of(sample, self.rules)
        self._solo_rules = self.senses.solo_rules(self.rules)

    def rules_of_episode(self, seed: int) -> Any:
        """Return the rules for a reset with no options. Only a benchmark's depend on the seed."""
        return self._solo_rules

    def seed_after(self, last: int, drawn: int) -> int:
        """Return the seed for a reset that was given none, from the last one and a random one."""
        return drawn

    def scoring_info(self, game: Any) -> dict[str, float]:
        """Return what a benchmark adds to the info of an episode's last step."""
        return {}

    def check_shown(self, rules: Any) -> None:
        """Refuse rules that have something which an agent could not see, or could not use."""
        if hidden := self.senses.cannot_show(rules):
            raise BadInput(f"{self.id} cannot show {hidden}; {self._who_can(rules)}")

    @property
    def held_ticks(self) -> int:
        """The number of ticks for which one discrete action repeats its command."""
        actions = self.senses.actions
        per_second = actions.per_second if isinstance(actions, Buttons) else None
        return max(1, round(self.tick_rate / per_second)) if per_second else 1

    @property
    def steps_per_second(self) -> int:
        fps = self.senses.render_fps
        steps = fps(self.rules) if fps else self.tick_rate / self.held_ticks
        return max(1, int(steps / self.frameskip))

    def new_observer(self) -> Observer:
        senses = self.senses
        if senses.paint and self.obs_type == "pixels":
            return PixelObserver(senses.paint)
        if isinstance(senses.observe, type):
            observer: Observer = senses.observe()
            return observer
        return VectorObserver(senses.observe, senses.limit)

    def observation_space(self) -> spaces.Box:
        shape, dtype, *_ = self._layout
        limit = self.senses.limit
        low, high = (0, 255) if self.obs_type == "pixels" else (-limit, limit)
        return spaces.Box(low, high, shape, dtype)

    def action_space(self) -> spaces.Space[Any]:
        actions = self.senses.actions
        if isinstance(actions, Buttons):
            return spaces.Discrete(len(actions.commands))
        return spaces.Box(-1, 1, (actions.count(self.rules),), np.float32)

    def rules_for(self, options: dict[str, Any] | None) -> tuple[str, Any]:
        """Return the mode and rules for `reset`. Libraries add options, so a wrong one warns."""
        if not options:
            return self.mode, self.rules
        known = [*self.game.options, "levels"]
        for name in options:
            if name not in (*known, "options"):  # PettingZoo's own check passes that one.
                warnings.warn(f"reset() ignores an {unknown('option', name, known)}", stacklevel=5)
        changes = {name: options[name] for name in options if name in known}
        mode, rules = self._choose_rules(changes)
        if self._layout_of(self.game.new_game(rules, 0), rules) != self._layout:
            raise BadInput(
                f"{', '.join(changes)} would change the spaces: make a new environment for that"
            )
        return mode, rules

    def _identify(self) -> tuple[Senses, str]:
        return senses_of(self.game), id_of(self.game)

    def _who_can(self, rules: Any) -> str:
        listed = (*rules.all_twists, *rules.round_twists) if self.id == "tricade/Snake-v0" else ()
        if (twists := {it.id for it in listed} - {"poison"}) and twists <= set(SHOWN_TWISTS):
            return f"{TWISTS_ID} can, for one snake"
        return "no id can, so write a bot that reads the game itself"

    def _layout_of(self, game: Any, rules: Any) -> tuple[Any, ...]:
        """Return an observation's shape and type, a continuous action's size, and the seats."""
        observed, actions = self.new_observer()(game, 0), self.senses.actions
        action_size = 0 if isinstance(actions, Buttons) else actions.count(rules)
        return observed.shape, observed.dtype.type, action_size, len(game.scores)

    def _choose_rules(self, changes: dict[str, Any]) -> tuple[str, Any]:
        mode, keywords = self._asked_for
        options = keywords | changes
        levels = options.pop("levels", None)
        mode, rules = catalog.choose_rules(self.game, mode, options, levels)
        if self.senses.modes is not None and mode not in self.senses.modes:
            allowed = ", ".join(self.senses.modes)
            refusal = f"{self.id} cannot play the mode {mode!r}; choose from: {allowed}"
            raise BadInput(f"{refusal}. For Remix, use {TWISTS_ID}" if mode == "remix" else refusal)
        lists_content = any(self.game.options[name].kind == "list" for name in options)
        rules = rules if lists_content else self.senses.fixed_rules(rules)
        self.check_shown(rules)
        return mode, rules

    def _check_names(self, options: dict[str, Any]) -> None:
        known = [name for mode in self.game.modes for name in self.game.options_in(mode)]
        known += KEYWORDS
        known += ["terminal_on_life_loss"] if self.senses.lives else []
        known += ["opponent"] if self.senses.opponent else []
        for name in options:
            if name == "opponent" and self.senses.opponent:
                raise BadInput("there is no opponent to name here: every seat is an agent's")
            if name not in known:
                raise unknown_keyword(name, known)

    def _checked_life_loss(self, ends: object) -> bool:
        if not isinstance(ends, bool | np.bool_):
            raise BadInput(f"terminal_on_life_loss must be True or False, not {quoted(ends)}")
        if ends and not self.senses.lives:
            raise BadInput(f"terminal_on_life_loss needs lives, and {self.game.name} has none")
        return bool(ends)


def unknown_keyword(name: str, known: Iterable[str]) -> BadInput:
    if name == "seed":
        return BadInput("a seed is for one episode, so give it to reset: env.reset(seed=1)")
    return unknown("option", name, dict.fromkeys(known))


def whole_number(name: str, given: object, high: int | None = None) -> int:
    if isinstance(given, numbers.Integral) and not isinstance(given, bool):
        number = int(given)
        if 1 <= number <= (high or number):
            return number
    allowed = f"a whole number from 1 to {high}" if high else "a whole number, 1 or more"
    raise BadInput(f"{name} must be {allowed}, not {quoted(given)}")


def _probability(name: str, given: object) -> float:
    if isinstance(given, numbers.Real) and 0 <= float(given) <= 1:
        return float(given)
    raise BadInput(f"{name} must be a number from 0 to 1, not {quoted(given)}")
