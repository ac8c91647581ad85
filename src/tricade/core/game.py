"""The types that define a game, which is a pure function of its rules, a seed and commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from tricade.core import options
from tricade.core.challenges import Challenge, DailySpec, Series
from tricade.core.content import Catalogue
from tricade.core.errors import BadInput, unknown
from tricade.core.options import Option, Value
from tricade.core.revisions import StoredRules, revision_of

HUMAN = "human"
"""The name of a seat's player when that is a person and not a bot."""


class Event(NamedTuple):
    """Something that happened in a tick, for sounds and effects. Drawing needs only the state."""

    kind: str
    x: float = 0.0
    y: float = 0.0
    seat: int = 0
    value: int = 0
    detail: str = ""


@dataclass(frozen=True)
class Outcome:
    """The end of a game: its reason, and the seats that won (none after a loss or a draw)."""

    reason: str
    winners: tuple[int, ...] = ()


class Game(Protocol):
    """A game's whole state as plain data, its random generator included."""

    @property
    def tick_rate(self) -> float:
        """The number of ticks in a second of game time. It never changes during a game."""

    @property
    def acting(self) -> Sequence[int]:
        """The seats whose commands the next tick needs."""

    @property
    def scores(self) -> Sequence[int]:
        """One score for each seat."""

    @property
    def outcome(self) -> Outcome | None:
        """The game's result, or None until the game has ended."""

    def step(self, commands: Mapping[int, Any]) -> list[Event]:
        """Play one tick, given a command for each acting seat."""


Bot = Callable[[Any, int], Any]
"""A function `bot(game, seat)` that returns the seat's command, and leaves the game unchanged."""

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
    teams: Callable[[GameT], Sequence[int]] | None = None
    """Return each seat's team, so that a team loses together if one of its bots forfeits."""
    conceal: Callable[[GameT], None] | None = None
    """Change a copy of the state so that it hides what has been drawn, but not yet shown."""
    choosing_in_secret: Callable[[GameT], Sequence[int]] | None = None
    """Return the seats that have yet to finish a secret choice, which lasts until `turn` changes.

    Meanwhile nobody is sent another seat's commands. So what a seat's commands do must depend
    neither on the others' commands, nor on the ticks in which they are given.
    """
    seen_by: Callable[[GameT, int], GameT] | None = None
    """Return the game as a seat may see it. In a secret choice, it alone acts in that game."""
    why_ignored: Callable[[GameT, int, Any], str] | None = None
    """Say why a seat's command, or part of it, will do nothing in the coming tick. Else ""."""
    why_lost: Callable[[GameT, int], str] | None = None
    """Say how a seat lost, as a clause such as "it hit a wall". "" leaves it to the scores."""
    why_too_costly: Callable[[RulesT], str] | None = None
    """Say what to change in rules with which one tick could hold up a server. Else ""."""
    rematch: Callable[[RulesT, GameT], RulesT] | None = None
    """Return the rules for "play again", from the player's rules and the game that has ended."""


@dataclass(frozen=True)
class Contest:
    """The default settings of a class's bot contest in one game. A teacher can override them."""

    mode: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seconds: float = 300
    """The limit on each game, in seconds of game time. At the limit, the higher score wins."""
    seeds: int = 3
    move_ms: int = 50


@dataclass(frozen=True)
class Mode(Generic[RulesT]):
    """A named value of a game's rules. Rules code never sees the name."""

    title: str
    summary: str
    rules: RulesT
    menu: tuple[str, ...] = ()
    """The options that the setup menu offers, in order. `--set` reaches all of them."""
    menu_limits: Mapping[str, int] = field(default_factory=dict)
    """The menu's maximum for some options, by name, where it is lower than the option's own."""
    rival: str = HUMAN
    """The default player of each seat after the first: HUMAN or a bot's name."""
    ranks: bool = True
    """Whether the mode has a leaderboard."""
    _: KW_ONLY
    picks: str = ""
    """The name of a list option whose page the mode's card opens, instead of starting a game."""
    rule_set: RuleSet[Any, RulesT] | None = None
    """The rule set that plays the mode, if that is not the game's own `GameSpec`."""
    earlier_options: Mapping[int, Mapping[str, Value]] = field(default_factory=dict)
    """The options' earlier defaults, each set listed under the last revision that had it."""
    contest: Contest | None = None
    """The settings of a contest in this mode, if the game's own do not suit it."""
    is_listed: bool = True
    """Whether the menus offer the mode. If not, players meet it only in challenges."""

    def chosen_options(self, rules: RulesT) -> dict[str, Value]:
        """Return the options of some rules that differ from the defaults of their revision."""
        return options.changed_options(rules, self.usual_options(rules))

    def usual_options(self, rules: RulesT) -> dict[str, Value]:
        """Return the default of each option, in the revision of some rules."""
        usual = options.option_values(self.rules)
        for last, values in sorted(self.earlier_options.items(), reverse=True):
            if revision_of(rules) <= last:
                usual |= values
        return usual


@dataclass(frozen=True)
class LevelFiles(Generic[RulesT]):
    """The functions with which a game loads the level file of `--levels FILE`."""

    mode: str
    """The name of the mode in which a level file is played."""
    load: Callable[[RulesT, Path], RulesT]
    """Return the rules with a file's levels inside them. Raise BadInput for a bad file."""
    name_field: str
    """The field of the rules that holds the file's name. It is empty for the game's own levels."""
    fields: tuple[str, ...] = ()
    """The fields besides options that `load` sets. A server then checks the rest of the rules."""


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

    def challenge_played(self, name: str, mode: str) -> Challenge | None:
        """Return a stored game's challenge, unless its id now belongs to one in another mode."""
        found = self.challenges.get(name)
        return found if found and found.mode == mode else None

    def series_played_by(self, mode: str) -> Series | None:
        return next((each for each in self.series if each.is_mode == mode), None)

    def series_of(self, challenge: Challenge) -> Series:
        return next(each for each in self.series if challenge in each.challenges)

    def rule_set(self, mode: str) -> RuleSet[Any, Any]:
        return self.mode(mode).rule_set or self

    def revision(self, mode: str) -> int:
        """Return the revision of the rules under which a new game of a mode is played."""
        return revision_of(self.mode(mode).rules)

    @property
    def catalogues(self) -> list[Catalogue[Any]]:
        """The catalogues of all the game's rule sets, each listed once."""
        return list(dict.fromkeys(c for mode in self.modes for c in self.rule_set(mode).content))

    @property
    def options(self) -> Mapping[str, Option]:
        """The options of the default mode."""
        return self.options_in(self.default_mode)

    def options_in(self, mode: str) -> Mapping[str, Option]:
        return options.options_of(self.mode(mode).rules, self.rule_set(mode).content)

    def players_options(self, mode: str, rules: RulesT) -> dict[str, Value]:
        """Return a mode's chosen options, less any list that differs only in locked content."""
        chosen = self.modes[mode].chosen_options(rules)
        usual = self.modes[mode].usual_options(rules)
        for name, value in list(chosen.items()):
            option, default = self.options_in(mode)[name], usual[name]
            if not (isinstance(value, tuple) and isinstance(default, tuple) and option.ranks):
                continue
            if all(option.catalogue[key].feat for key in set(value) ^ set(default)):
                del chosen[name]
        return chosen

    def with_options(self, mode: str, rules: Any, values: Mapping[str, object]) -> Any:
        """Return a copy of a mode's rules, with some options changed."""
        for name in values:
            offering = [other for other in self.modes if name in self.options_in(other)]
            if offering and mode not in offering:
                noun = "mode" if len(offering) == 1 else "modes"
                raise BadInput(f"{name} can be changed only in the {noun} {', '.join(offering)}")
        content = self.rule_set(mode).content
        return options.with_options(rules, values, content, self.modes[mode].rules)

    @property
    def listed_modes(self) -> list[str]:
        return [name for name, mode in self.modes.items() if mode.is_listed]

    @property
    def default_mode(self) -> str:
        return next(iter(self.modes))

    def mode(self, name: str) -> Mode[Any]:
        if name not in self.modes:
            raise unknown(f"{self.name} mode", name, self.modes)
        return self.modes[name]
