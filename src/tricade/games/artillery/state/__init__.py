"""All that there is to know about a game, as plain data; and what a weapon is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from tricade.games.artillery.rules import TANK_TOP, TANK_WIDTH, TICK_RATE, WIDTH, Rules
from tricade.games.artillery.state.advice import Fireworks, Hint
from tricade.games.artillery.state.landscape import Landscape
from tricade.games.artillery.state.things import Shell, Shot, Tank, Target, Touch
from tricade.kit import Content, Event, NumbersT, Outcome, Rng, shallow_copy
from tricade.kit.art import ERASE, INK, Colour, Pen, mix


@dataclass(frozen=True, kw_only=True)
class Weapon(Content[NumbersT]):
    """With no hooks, it does what a plain shell does. Its `sound` goes with all it announces."""

    on_apex: Callable[["State", Shell, NumbersT], None] | None = None
    """The shell has just passed the top of its arc."""
    on_contact: Callable[["State", Shell, Touch, NumbersT], bool] | None = None
    """It touches something. Return True to fly on, or False to hit that and end there."""
    on_landing: Callable[["State", Shell, Touch, NumbersT], None] | None = None
    """It has hit that thing, and ended."""
    feedback: Callable[[Fireworks, Event], None] | None = None
    """Shows an event that it announced. Without this, there are sparks in its colour."""
    falling_icon: Callable[[Pen, Colour], None] | None = None
    """Its look after the top of its arc, if that is not `icon`."""
    hint: Hint = field(default_factory=Hint)

    def paint_shell(self, pen: Pen, colour: Colour, falling: bool = False) -> None:
        """Its bare shape, for its button and in flight."""
        icon = self.falling_icon if falling and self.falling_icon else self.icon
        Content.paint(replace(self, icon=icon, colour=colour), pen)

    def paint(self, pen: Pen) -> None:
        """Its shape in a ring, for menus."""
        pen.circle(0, 0, 0.5 * pen.width, mix(self.colour, INK, 0.5))
        pen.circle(0, 0, 0.45 * pen.width, ERASE)
        pen.shrink(0.66)
        self.paint_shell(pen, self.colour)


class Phase(StrEnum):
    AIMING = "aiming"
    FLYING = "flying"
    SETTLING = "settling"
    OVER = "over"


@dataclass(slots=True)
class State:
    rules: Rules
    weapons: tuple[Weapon[Any], ...] = field(repr=False)
    """Those that the rules list, in their order. The first is the plain shell."""
    rng: Rng
    gravity: int
    damping: float
    wind: int
    tanks: list[Tank]
    blocks: Landscape
    targets: list[Target]
    turn: int
    """The seat that is aiming, or whose shot is in the air."""
    scores: list[int]
    shots: list[int]
    hits: list[int]
    phase: Phase = Phase.AIMING
    shells: list[Shell] = field(default_factory=list)
    shot: Shot | None = None
    """This turn's shot, from the moment of firing until all is still."""
    scored: bool = False
    """Whether this turn has given its point."""
    ticks_resting: int = 0
    turns_in_this_wind: int = 0
    turns_out_of_range: int = 0
    turns_without_point: int = 0
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    @property
    def tick_rate(self) -> float:
        return TICK_RATE

    @property
    def acting(self) -> Sequence[int]:
        return (self.turn,) if self.phase is Phase.AIMING else ()

    def announce(
        self,
        kind: str,
        x: float,
        y: float,
        value: int = 0,
        detail: str = "",
        seat: int | None = None,
    ) -> None:
        """Report an event of this tick. Unless a seat is named, it is the one whose turn it is."""
        self.events.append(Event(kind, x, y, self.turn if seat is None else seat, value, detail))

    def place_of(self, kind: str) -> int:
        """Of a weapon in play, by its id: what `Command.weapon` takes."""
        return [weapon.id for weapon in self.weapons].index(kind)

    def weapon(self, kind: str) -> Weapon[Any]:
        return self.weapons[self.place_of(kind)]

    def room_to_drive(self, seat: int) -> tuple[float, float]:
        """The least and greatest x that a tank can reach before something stops it."""
        tank = self.tanks[seat]
        in_the_way = [other.box for other in self.tanks if other is not tank]
        lowest = [column[0].box for column in self.blocks.columns if column]
        in_the_way += [box for box in lowest if box.bottom > TANK_TOP]
        left = max((box.right for box in in_the_way if box.x < tank.x), default=0)
        right = min((box.x for box in in_the_way if box.x >= tank.x), default=WIDTH)
        return left + TANK_WIDTH / 2, right - TANK_WIDTH / 2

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
