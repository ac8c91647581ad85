"""All that War adds to a game's state, and what a world is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mypy_extensions import mypyc_attr

from tricade.games.artillery.rules import Climate, Rules, Warfare
from tricade.games.artillery.state.ground import Ground
from tricade.games.artillery.state.looks import Scenery
from tricade.games.artillery.state.things import Remnant
from tricade.kit import Content, NumbersT, Rng, shallow_copy

FALL, FLOOD = "fall", "flood"
"""Causes of damage. Any other is a weapon's id, or a wreck's burst."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class WarContent(Content[NumbersT]):
    def suits(self, rules: Rules) -> bool:
        return rules.war is not None


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class World(WarContent[Climate]):
    on_round: Callable[[Rng], list[float]]
    """Shape a new landscape: the y of each column."""
    scenery: Scenery


@dataclass(slots=True)
class Tally:
    """One seat's deeds."""

    dealt: dict[str, int]
    """Health taken from rivals, by its cause."""
    bought: dict[str, int]
    taken: int = 0
    kills: int = 0
    turns_in_all: int = 0
    turns: int = 0
    """In this round, like the next two."""
    earned: int = 0
    attacker: int | None = None
    """The rival who hurt it last."""

    @property
    def damage(self) -> int:
        return sum(self.dealt.values())  # whole numbers

    def copy(self) -> "Tally":
        twin = shallow_copy(self)
        twin.dealt, twin.bought = self.dealt.copy(), self.bought.copy()
        return twin


class RoundResult(NamedTuple):
    winners: tuple[int, ...]
    turns: int
    ground_moved: float
    ended_by: str
    """The cause of the last wreck."""


@dataclass(slots=True)
class War:
    rules: Warfare
    worlds: tuple[World, ...] = field(repr=False)
    """In the order in which the rounds visit them."""
    gear: tuple[Any, ...] = field(repr=False)
    """Each is a `Gear`, in the order of the rules' list."""
    rivals: tuple[str, ...]
    """By seat: whose name and habits the computer would have there, or else an empty string."""
    first_seat: int
    tallies: list[Tally]
    ground: Ground
    fired: dict[str, int]
    results: tuple[RoundResult, ...] = ()
    round: int = 1
    turns: int = 0
    """In this round."""
    turn_ticks: int = 0
    """For which this tank has had its turn, or since its free shot."""
    flood_y: float = 0.0
    remnants: list[Remnant] = field(default_factory=list)
    stir_ticks: int = 0
    """For so long at most, things may still move. It is 0 when all is still."""
    keeps_turn: bool = False
    """Whether the same tank goes on when all is still."""
    last_wreck_by: str = ""
    offer: tuple[str, ...] = ()
    """The ids of what the shop sells now."""

    @property
    def world(self) -> World:
        return self.worlds[(self.round - 1) % len(self.worlds)]

    @property
    def climate(self) -> Climate:
        return self.world.numbers

    def copy(self) -> "War":
        twin = shallow_copy(self)
        twin.tallies = [tally.copy() for tally in self.tallies]
        twin.remnants = [shallow_copy(remnant) for remnant in self.remnants]
        twin.ground, twin.fired = self.ground.copy(), self.fired.copy()
        return twin
