"""What a game is: a pure function of its rules, a seed and the players' commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from tricade.core.challenges import Challenge, DailySpec, Series
from tricade.core.content import Catalogue
from tricade.core.errors import BadInput, unknown
from tricade.core.options import (
    Option,
    Value,
    changed_options,
    option_values,
    options_of,
    with_options,
)
from tricade.core.revisions import StoredRules, revision_of

HUMAN = "human"
"""The name of a seat's player when that is a person and not a bot."""


class Event(NamedTuple):
    """Something that happened in a tick. It is for sound and effects: never needed to draw."""

    kind: str
    x: float = 0.0
    y: float = 0.0
    seat: int = 0
    value: int = 0
    detail: str = ""


@dataclass(frozen=True)
class Outcome:
    """Why a game ended, and the seats that won it (none after a loss or a draw)."""

    reason: str
    winners: tuple[int, ...] = ()


class Game(Protocol):
    """A game's whole state as plain data, its random generator included."""

    @property
    def tick_rate(self) -> float:
        """Ticks in a second of game time. It never changes during a game."""

    @property
    def acting(self) -> Sequence[int]:
        """The seats whose commands the next tick needs."""

    @property
    def scores(self) -> Sequence[int]:
        """One score for each seat."""

    @property
    def outcome(self) -> Outcome | None:
        """None until the game has ended."""

    def step(self, commands: Mapping[int, Any]) -> list[Event]:
        """Play one tick, given a command for each acting seat."""


Bot = Callable[[Any, int], Any]
"""`bot(game, seat)` returns that seat's command, and leaves the game as it was."""

GameT = TypeVar("GameT", bound=Game)
RulesT = TypeVar("RulesT")


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[GameT, RulesT]):
    """The functions that play one kind of `Rules`. War is a rule set, and so is the duel.

    Define them at the top level of a module, so that a match can be pickled.
    """

    new_game: Callable[[RulesT, int], GameT]
    """Make a game's first state from its rules and a seed."""
    facts: Callable[[GameT], object]
    """Return the few numbers that a replay's checkpoints digest. Changing them breaks replays."""
    stats: Callable[[GameT], dict[str, Any]]
    """Return the statistics that `sim --json` reports."""
    content: tuple[Catalogue[Any], ...] = ()
    """The catalogues of weapons, power-ups and the like. See `tricade.core.content`."""
    copy: Callable[[GameT], GameT] | None = None
    """Copy a state more quickly than `copy.deepcopy` does. See `tricade.core.copying`."""
    snapshot: Callable[[GameT, int], object] | None = None
    """Return what a bot in another language is sent in a seat. By default, the whole state."""
    migrate: Callable[[StoredRules], StoredRules] | None = None
    """Bring an earlier release's rules into today's shape. See `tricade.core.revisions`."""
    turn: Callable[[GameT], object] | None = None
    """Return a value that changes when a turn begins, so that turns can be timed."""
    alive: Callable[[GameT], Sequence[bool]] | None = None
    """Say for each seat whether it lives, so that online play never shows a predicted death."""
    reached: Callable[[GameT], int] | None = None
    """Return the level that a game has come to, for the option with `progress=True`."""
    rematch: Callable[[RulesT, GameT], RulesT] | None = None
    """Return the rules for "play again", from the player's rules and the game that has ended."""


@dataclass(frozen=True)
class Mode(Generic[RulesT]):
    """A named value of a game's rules. Rules code never sees the name."""

    title: str
    summary: str
    rules: RulesT
    menu: tuple[str, ...] = ()
    """The options that the setup menu offers, in order. `--set` reaches all of them."""
    menu_limits: Mapping[str, int] = field(default_factory=dict)
    """For some options, a highest value in the menu that is lower than their own."""
    rival: str = HUMAN
    """Who the menu seats after the first player."""
    ranks: bool = True
    """Whether it has a top ten."""
    picks: str = ""
    """A list option whose page its card opens, in place of playing at once."""
    rule_set: RuleSet[Any, RulesT] | None = None
    """What plays these rules, if that is not the game's own `GameSpec`."""
    earlier_options: Mapping[int, Mapping[str, Value]] = field(default_factory=dict)
    """By revision, the usual values of options up to and including it, if they may differ now."""

    def chosen_options(self, rules: RulesT) -> dict[str, Value]:
        """The options that someone changed from what was usual in these rules' revision."""
        usual = option_values(self.rules)
        for last, values in sorted(self.earlier_options.items(), reverse=True):
            if revision_of(rules) <= last:
                usual |= values
        return changed_options(rules, usual)


@dataclass(frozen=True)
class LevelFiles(Generic[RulesT]):
    """How a game takes `--levels FILE`."""

    mode: str
    """The mode that a level file implies."""
    load: Callable[[RulesT, Path], RulesT]
    """The rules with that file's levels inside them. Raises BadInput for a bad file."""
    name: Callable[[RulesT], str]
    """The name of the file that these rules came from; empty for the game's own levels."""
    rename: Callable[[RulesT, str], RulesT] | None = None
    """The rules under another such name, so that two files of one name can rank apart."""


@dataclass(frozen=True)
class Contest:
    """What makes a fair contest of a game, unless the teacher asks for something else."""

    mode: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seconds: float = 300
    """Of game time. Then the higher score wins."""
    seeds: int = 3
    move_ms: int = 50


@dataclass(frozen=True)
class GameSpec(RuleSet[GameT, RulesT]):
    """All that the arcade knows of a game: its usual rule set, its modes, bots and challenges.

    A game's package exports one as `SPEC`.
    """

    name: str
    title: str
    tagline: str
    package: str
    """The name of the game's package, whose `view` module is imported when a window opens."""
    modes: Mapping[str, Mode[Any]]
    """The game's modes by name. The first is the default."""
    _: KW_ONLY
    command: type[Any]
    """The game's `Command`: a NamedTuple whose defaults do nothing. See `tricade.core.commands`."""
    bots: Mapping[str, Callable[[int], Bot]]
    """The functions that make each bot from a seed, by name. `random` and `best` are required."""
    levels: LevelFiles[RulesT] | None = None
    series: tuple[Series, ...] = ()
    """The game's series of challenges. See `tricade.core.challenges`."""
    daily: DailySpec = field(default_factory=DailySpec)
    contest: Contest = Contest()
    debug_rules: Callable[[RulesT], RulesT] | None = None
    """Return the rules as `--debug` changes them."""

    def __post_init__(self) -> None:
        if len(self.challenges) < sum(len(each.challenges) for each in self.series):
            raise BadInput(f"{self.name}: two challenges have the same id")
        for challenge in self.challenges.values():
            self.mode(challenge.mode)

    @property
    def challenges(self) -> Mapping[str, Challenge]:
        return {each.id: each for series in self.series for each in series.challenges}

    def challenge(self, name: str) -> Challenge:
        if not self.series:
            raise BadInput(f"{self.name} has no challenges")
        if name not in self.challenges:
            raise unknown(f"{self.name} challenge", name, self.challenges)
        return self.challenges[name]

    def series_played_by(self, mode: str) -> Series | None:
        return next((each for each in self.series if each.is_mode == mode), None)

    def series_of(self, challenge: Challenge) -> Series:
        return next(each for each in self.series if challenge in each.challenges)

    def rule_set(self, mode: str) -> RuleSet[Any, Any]:
        """The functions and the content that play a mode."""
        return self.mode(mode).rule_set or self

    def revision(self, mode: str) -> int:
        """The revision under which a new game of this mode is played."""
        return revision_of(self.mode(mode).rules)

    @property
    def catalogues(self) -> list[Catalogue[Any]]:
        """The content of all its rule sets, each catalogue once."""
        return list(dict.fromkeys(it for mode in self.modes for it in self.rule_set(mode).content))

    @property
    def options(self) -> Mapping[str, Option]:
        """The options of the default mode."""
        return self.options_in(self.default_mode)

    def options_in(self, mode: str) -> Mapping[str, Option]:
        return options_of(self.mode(mode).rules, self.rule_set(mode).content)

    def with_options(self, mode: str, rules: Any, values: Mapping[str, object]) -> Any:
        """A copy of some rules of this mode, with some options changed."""
        for name in values:
            having = [other for other in self.modes if name in self.options_in(other)]
            if having and mode not in having:
                modes = f"mode {having[0]}" if len(having) == 1 else f"modes {', '.join(having)}"
                raise BadInput(f"{name} can be changed only in the {modes}")
        return with_options(rules, values, self.rule_set(mode).content)

    @property
    def default_mode(self) -> str:
        return next(iter(self.modes))

    def mode(self, name: str) -> Mode[Any]:
        if name not in self.modes:
            raise unknown(f"{self.name} mode", name, self.modes)
        return self.modes[name]
