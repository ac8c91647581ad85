"""The settings of `SnakeTwists-v0`, a benchmark of combining twists. See docs/benchmark.md.

`snake_twists.json` fixes all of it for good: every number of the rules, the two lists of
combinations, and the scores by which results are normalised. `tools/twists_benchmark.py` wrote it.
"""

import functools
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.replay import decode_rules
from tricade.envs.config import TWISTS_ID, EnvConfig, unknown_keyword
from tricade.games.snake import SPEC, twist_senses
from tricade.games.snake.rules import Rules
from tricade.games.snake.twists import TWISTS
from tricade.kit.senses import Senses
from tricade.session import catalog

FILE = Path(__file__).with_suffix(".json")
MODE = "remix"
KEYWORDS = (
    "split",
    "twists",
    "obs_type",
    "frameskip",
    "repeat_action_probability",
    "terminal_on_life_loss",
)
RULE_KEYWORDS = ("mode", "levels", "opponent", *SPEC.options)
Combination = tuple[str, ...]
"""The ids of some twists, in alphabetical order."""


class Baselines(NamedTuple):
    """The mean scores of two built-in bots under one combination."""

    random: float
    hard: float


class BenchmarkFile(msgspec.Struct):
    rules: dict[str, Any]
    """The rules as a replay stores them, with every twist listed."""
    splits: dict[str, dict[str, Baselines]]
    """Each split's combinations, with a plus between the twists."""


_stored = msgspec.json.decode(FILE.read_bytes(), type=BenchmarkFile)
TWIST_SPLITS: dict[str, tuple[Combination, ...]] = {
    split: tuple(tuple(names.split("+")) for names in listed)
    for split, listed in _stored.splits.items()
}
"""The combinations of twists in the splits "train" and "test"."""
_baselines = {
    tuple(names.split("+")): scores
    for it in _stored.splits.values()
    for names, scores in it.items()
}


@functools.cache
def _rules_with_every_twist() -> Rules:
    rules: Rules = decode_rules(msgspec.Raw(msgspec.msgpack.encode(_stored.rules)), SPEC, MODE)
    return rules


@functools.lru_cache(maxsize=256)
def rules_with(twists: Combination) -> Rules:
    every = _rules_with_every_twist()
    records = {record.id: record for record in every.twists}
    for name in twists:
        if name not in records:
            raise unknown(f"twist of {TWISTS_ID}", name, records)
    rules = replace(every, twists=tuple(records[name] for name in twists))
    TWISTS.look_up_together(rules.twists)  # This refuses two that clash.
    return rules


class TwistsConfig(EnvConfig):
    def __init__(self, game: catalog.PathLike, split: str | None = None, **keywords: Any) -> None:
        if split is not None and "twists" in keywords:
            raise BadInput("give a split or some twists, and not both")
        if split not in (None, *TWIST_SPLITS):
            raise unknown("split", split, TWIST_SPLITS)
        twists = keywords.pop("twists", None)
        self._check_names({name: it for name, it in keywords.items() if name not in KEYWORDS})
        self._split = TWIST_SPLITS[split or "train"] if twists is None else ()
        listed = self._split or [_combination(twists)]
        self._every_rules = [rules_with(each) for each in listed]
        super().__init__(game, **keywords)

    def rules_of_episode(self, seed: int) -> Rules:
        """Take the combinations in turn, so that a run of seeds covers a split evenly."""
        return self._every_rules[seed % len(self._every_rules)]

    def seed_after(self, last: int, drawn: int) -> int:
        """Move a random seed to a nearby one that has the split's next combination."""
        count = len(self._every_rules)
        return drawn - drawn % count + (last + 1) % count

    def rules_for(self, options: dict[str, Any] | None) -> tuple[str, Rules | None]:
        others = dict(options or {})
        twists = others.pop("twists", None)
        for name in others:  # Libraries add options of their own, so an unknown one only warns.
            if name in (*KEYWORDS, *RULE_KEYWORDS):
                raise BadInput(f"reset() of {TWISTS_ID} takes only `twists`, and no {name!r}")
            warnings.warn(f"reset() ignores an {unknown('option', name, ['twists'])}", stacklevel=5)
        return MODE, None if twists is None else rules_with(_combination(twists))

    def scoring_info(self, game: Any) -> dict[str, float]:
        twists = tuple(twist.id for twist in game.twists)
        info: dict[str, float] = {}
        if twists in self._split:
            info["combination"] = self._split.index(twists)
        stepping = self.max_steps, self.frameskip, self.sticky_chance
        if stepping == (self.senses.max_steps, 1, 0) and (scores := _baselines.get(twists)):
            info["normalised"] = (game.scores[0] - scores.random) / (scores.hard - scores.random)
        return info

    def _identify(self) -> tuple[Senses, str]:
        return twist_senses.SENSES, TWISTS_ID

    def _who_can(self, rules: Any) -> str:
        if (rules.width, rules.height) != (self.rules.width, self.rules.height):
            return f"play with --set width={self.rules.width} --set height={self.rules.height}"
        return super()._who_can(rules)

    def _choose_rules(self, changes: dict[str, Any]) -> tuple[str, Rules]:
        return MODE, self._every_rules[0]

    def _check_names(self, options: dict[str, Any]) -> None:
        for name in options:
            if name in RULE_KEYWORDS:
                raise BadInput(f"{TWISTS_ID} has fixed rules, and so takes no {name!r}")
            raise unknown_keyword(name, KEYWORDS)


def _combination(twists: object) -> Combination:
    names = twists.split(",") if isinstance(twists, str) else twists
    if not isinstance(names, Sequence) or not all(isinstance(name, str) for name in names):
        raise BadInput(f"twists is a list of names, not {quoted(twists)}")
    return tuple(sorted(set(names)))


def new_config(game: catalog.PathLike, is_benchmark: bool = False, **keywords: Any) -> EnvConfig:
    """Return the settings for the keywords of any of our ids."""
    return TwistsConfig(game, **keywords) if is_benchmark else EnvConfig(game, **keywords)
