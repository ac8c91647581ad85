"""The state that ballistics needs, and the hooks that every weapon has."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, Generic, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.ballistics.landscape import Block, Landscape
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.games.artillery.ballistics.things import Measures, Shell, Shot, Tank, Target, Touch
from tricade.kit import Announcer, Content, Event, NumbersT, Outcome, Rng, nothing, shallow_copy
from tricade.kit.art import Colour, Pen

GameT = TypeVar("GameT")
FIRST_KINDS: Final = frozenset(ShellKind)


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class BaseWeapon(Content[NumbersT], Generic[GameT, NumbersT]):
    """The base of each rule set's own `Weapon`. With no hooks, it is a plain shell."""

    on_apex: Callable[[GameT, Shell, NumbersT], None] = nothing
    """The shell has just passed the top of its arc."""
    on_contact: Callable[[GameT, Shell, Touch, NumbersT], bool | None] = nothing
    """It touches something. Return True to fly on, or False to hit that and end there."""
    on_landing: Callable[[GameT, Shell, Touch, NumbersT], None] = nothing
    """It has hit that thing, and ended."""

    falling_icon: Callable[[Pen, Colour], None] | None = None
    """Its look after the top of its arc, if that is not `icon`."""


@dataclass(slots=True)
class Battle(Announcer):
    """The base of each rule set's own `State`."""

    rules: BattleRules
    weapons: tuple[BaseWeapon[Any, Any], ...] = field(repr=False)
    """Those that the rules list, in their order. The first is the plain shell."""
    measures: Measures = field(repr=False)
    rng: Rng
    gravity: int
    damping: float
    tanks: list[Tank]
    blocks: Landscape
    scores: list[int]
    shots: list[int]
    hits: list[int]
    targets: list[Target] = field(default_factory=list)
    wind: int = 0
    turns_in_this_wind: int = 0
    turn: int = 0
    """The seat that is to act, or whose shot is in the air."""
    shells: list[Shell] = field(default_factory=list)
    shot: Shot | None = None
    """This turn's shot, from the moment of firing until all is still."""
    scored: bool = False
    """Whether this turn's shot has counted as a hit."""
    ticks_resting: int = 0
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    @property
    def tick_rate(self) -> int:
        return TICK_RATE

    @property
    def usual_seat(self) -> int:
        return self.turn

    @property
    def war(self) -> "Battle | None":
        """A bot tells the two rule sets apart by whether `game.war` is None."""
        return None

    def place_of(self, kind: str) -> int:
        """Of a weapon in play, by its id: what `Command.weapon` takes."""
        for place, weapon in enumerate(self.weapons):
            if weapon.id == kind:
                return place
        raise ValueError(f"no weapon {kind!r} is in play")

    def loading(self, kind: str) -> Command:
        """The command that loads a weapon: by `shell` if `ShellKind` names it, as in 1.0."""
        if kind in FIRST_KINDS:
            return Command(shell=ShellKind(kind))
        return Command(weapon=self.place_of(kind))

    def weapon(self, kind: str) -> BaseWeapon[Any, Any]:
        return self.weapons[self.place_of(kind)]

    def copy(self) -> Self:
        """A game that goes on apart. It shares only what never changes."""
        twin = shallow_copy(self)
        twin.rng = Rng(self.rng.state)
        twin.tanks = [tank.copy() for tank in self.tanks]
        twin.blocks = Landscape(self.blocks.columns[:])
        twin.shells = [shallow_copy(shell) for shell in self.shells]
        twin.shot = self.shot and self.shot.copy()
        twin.scores, twin.shots, twin.hits = self.scores[:], self.shots[:], self.hits[:]
        twin.targets, twin.events = self.targets[:], self.events[:]
        return twin

    # The code in flight.py calls the methods below, which each rule set may override.
    def first_touch(
        self, x: float, y: float, dx: float, dy: float, ignoring: Tank | None = None
    ) -> Touch | None:
        """The earliest contact of a shell that moves from (x, y) by (dx, dy). It skips nothing."""
        raise NotImplementedError

    def floor_under(self, column: int) -> float:
        """The y on which a column of blocks stands."""
        raise NotImplementedError

    def on_fire(self, shell: Shell) -> None:
        """A shell has left the gun."""

    def steer(self, shell: Shell) -> bool | None:
        """None lets a shell fly. If this has moved it, say whether it goes on."""
        return None

    def add_forces(self, shell: Shell) -> None:
        """Add any force on a shell besides gravity and the wind."""

    def on_hit(self, thing: Tank | Target | Block | None) -> None:
        """A shell has hit this. None is the ground."""

    def after_shells(self) -> None:
        """Move whatever else moves during a flight."""
