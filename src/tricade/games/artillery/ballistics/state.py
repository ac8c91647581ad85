"""The state that both rule sets share, and the hooks that every weapon has."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from mypy_extensions import mypyc_attr

from tricade.games.artillery.ballistics import things
from tricade.games.artillery.ballistics.blocks import BlockTerrain
from tricade.games.artillery.ballistics.fixed import GROUND_Y, TICK_RATE
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.kit import Content, Event, EventEmitter, NumbersT, Outcome, Rng, nothing, shallow_copy
from tricade.kit.art import Colour, Pen

GameT = TypeVar("GameT")


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class BaseWeapon(Content[NumbersT], Generic[GameT, NumbersT]):
    """The base class of each rule set's `Weapon`. A weapon with no hooks is a plain shell."""

    on_apex: Callable[[GameT, things.Shell, NumbersT], None] = nothing
    """The hook called when a shell has just passed the top of its arc."""
    on_contact: Callable[[GameT, things.Shell, things.ShellTouch, NumbersT], bool | None] = nothing
    """The hook called when a shell touches something. Return True to fly on, or False to land."""
    on_landing: Callable[[GameT, things.Shell, things.ShellTouch, NumbersT], None] = nothing
    """The hook called when a shell has hit something and ended."""

    falling_icon: Callable[[Pen, Colour], None] | None = None
    """The painter of a shell that is past the top of its arc. None uses `icon`."""


@dataclass(slots=True)
class BattleState(EventEmitter):
    """The base class of each Artillery rule set's `State`."""

    rules: BattleRules
    weapons: tuple[BaseWeapon[Any, Any], ...] = field(repr=False)
    """The weapons in play, in the order of the rules' list. The first is the plain shell."""
    cached_rules: things.CachedBattleRules = field(repr=False)
    rng: Rng
    gravity: int
    damping: float
    tanks: list[things.Tank]
    blocks: BlockTerrain
    scores: list[int]
    shots: list[int]
    hits: list[int]
    targets: list[things.BalloonTarget] = field(default_factory=list)
    wind: int = 0
    turns_in_this_wind: int = 0
    turn: int = 0
    """The seat that is to act, or whose shell is being moved."""
    shells: list[things.Shell] = field(default_factory=list)
    volley: dict[int, things.ShotRecord] = field(default_factory=dict)
    """The shot of each seat that has fired, from the moment of firing until all is still."""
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
    def shot(self) -> things.ShotRecord | None:
        return self.volley.get(self.turn)

    @property
    def war(self) -> "BattleState | None":
        """Return None, so that a bot can tell a duel from War, whose state returns itself."""
        return None

    def place_of(self, kind: str) -> int:
        """Return the index in `weapons` of the weapon with an id, as `Command.weapon` takes it."""
        for place, weapon in enumerate(self.weapons):
            if weapon.id == kind:
                return place
        raise ValueError(f"no weapon {kind!r} is in play")

    def weapon(self, kind: str) -> BaseWeapon[Any, Any]:
        return self.weapons[self.place_of(kind)]

    def seen_by(self, seat: int) -> Self:
        """Return the game as a seat may see it. Do not change what is returned."""
        return self

    def copy(self) -> Self:
        """Return an independent copy of the game, which shares only what never changes."""
        clone = shallow_copy(self)
        clone.rng = Rng(self.rng.state)
        clone.tanks = [tank.copy() for tank in self.tanks]
        clone.blocks = BlockTerrain(self.blocks.columns[:])
        clone.shells = [shallow_copy(shell) for shell in self.shells]
        clone.volley = {seat: shot.copy() for seat, shot in self.volley.items()}
        clone.scores, clone.shots, clone.hits = self.scores[:], self.shots[:], self.hits[:]
        clone.targets, clone.events = self.targets[:], self.events[:]
        return clone

    # The code in flight.py calls the methods below, which each rule set may override.
    def first_touch(
        self, x: float, y: float, dx: float, dy: float, ignoring: things.Tank | None = None
    ) -> things.ShellTouch | None:
        """Return the first touch anywhere on a shell's move from (x, y) by (dx, dy), or None."""
        raise NotImplementedError

    def floor_under(self, column: int) -> float:
        """Return the y on which a column of blocks stands."""
        return GROUND_Y

    def kind_to_fire(self, tank: things.Tank) -> str:
        return tank.shell

    def on_fire(self, shell: things.Shell) -> None:
        """React to a shell that has just left the gun."""

    def steer(self, shell: things.Shell) -> bool | None:
        """Move a shell specially and return whether it goes on, or return None to let it fly."""
        return None

    def add_forces(self, shell: things.Shell) -> None:
        """Add any force on a shell besides gravity and the wind."""

    def on_hit(self, thing: things.Obstacle) -> None:
        """React to a shell's hit on a thing."""

    def after_shells(self) -> None:
        """Move everything other than shells for one tick of a flight."""
