"""What Run's upgrades, worlds and bosses are made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from typing import Any, Self, TypeVar

from tricade.games.breakout.rules import Might, Region, Rules, Steps
from tricade.games.breakout.state import State
from tricade.games.breakout.state.run import Attack, Cause, Fight, Missile, Powers
from tricade.games.breakout.state.things import Ball, Surface
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box, Content, NumbersT, nothing
from tricade.kit.art import Canvas, Colour, Pen, mix, theme

StepsT = TypeVar("StepsT", bound=Steps)
RegionT = TypeVar("RegionT", bound=Region)
LEAST_AMOUNT, MOST_AMOUNT = 0.0, 1000.0


class Family(Enum):
    """Each value is its colour."""

    FIRE = theme.CORAL
    SPARK = theme.SKY
    SWARM = theme.MINT
    WEIGHT = theme.PINK
    PADDLE = theme.VIOLET
    GAMBLE = theme.AMBER


class Thing(StrEnum):
    """What one upgrade makes, and another can use. Cards tell of combinations from these."""

    BURNING = "burning"
    BOLT = "bolt"
    SMALL_BALL = "small ball"
    BLAST = "blast"
    SHOT = "shot"
    BROKEN_BRICK = "broken brick"
    HARD_HIT = "hard hit"
    LONG_COMBO = "long combo"
    LOST_HEART = "lost heart"


@dataclass(frozen=True)
class RunContent(Content[NumbersT]):
    def suits(self, rules: Rules) -> bool:
        return rules.course is not None


@dataclass(frozen=True, kw_only=True)
class Upgrade(RunContent[StepsT]):
    """Its hooks never hurt a brick themselves: they send blows, by systems/run/forces.py."""

    family: Family
    makes: tuple[Thing, ...] = ()
    uses: Mapping[Thing, str] = field(default_factory=dict, hash=False)
    """For each, a few words on what it does with that."""
    needs: Thing | None = None
    """It is offered only to a player who can make this."""
    on_offer: Callable[[State], bool] = lambda game: True

    on_take: Callable[[State, StepsT], None] = nothing
    on_powers: Callable[[Powers, StepsT], Powers] = lambda powers, numbers: powers
    on_stage: Callable[[State, StepsT], None] = nothing
    on_tick: Callable[[State, StepsT], None] = nothing
    """Before the balls move."""
    on_return: Callable[[State, Ball, StepsT], None] = nothing
    on_bounce: Callable[[State, Ball, Surface, StepsT], None] = nothing
    """Any ball, off a side or the ceiling."""
    on_hit: Callable[[State, Ball, Brick, StepsT], int | None] = nothing
    """A ball's hit, or a small ball's first. It may return damage to add."""
    on_pierce: Callable[[State, Ball, Brick, StepsT], bool | None] = nothing
    """Whether a ball flies on through a brick that it is about to break."""
    on_damage: Callable[[State, Brick, Cause, StepsT], None] = nothing
    """For a brick that still stands."""
    on_break: Callable[[State, Brick, Cause, StepsT], None] = nothing
    on_pop: Callable[[State, Ball, StepsT], None] = nothing
    """A small ball has used up its hits."""
    on_storm: Callable[[State, StepsT], None] = nothing
    on_land: Callable[[State, Missile, Brick, StepsT], None] = nothing
    """A missile of its own has met a brick."""

    bot_worth: float = 1
    paint_missile: Callable[[Pen, Colour], None] = nothing
    """On a pen 12 wide."""
    draw_held: Callable[[Canvas, State, Box, StepsT], None] = nothing
    """It is given the paddle as that is drawn."""
    ball_colour: Colour | None = None
    """Of the trail."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", self.family.value)

    @property
    def sentence(self) -> str:
        """`{s}` in it is the ending of a plural."""
        return self.about.format(**self.record.numbers, s="" if self.numbers.amount == 1 else "s")

    @property
    def is_at_top(self) -> bool:
        return self.numbers.level >= self.numbers.levels

    def raised(self) -> Self:
        """At its next level."""
        amount = max(LEAST_AMOUNT, min(self.numbers.amount + self.numbers.step, MOST_AMOUNT))
        numbers = replace(self.numbers, amount=amount, level=self.numbers.level + 1)
        return replace(self, numbers=numbers)

    def combines(self, other: "Upgrade[Any]") -> str:
        """What the two do together, or an empty string."""
        words = [self.uses.get(thing) for thing in other.makes]
        words += [other.uses.get(thing) for thing in self.makes]
        return "" if other.id == self.id else next(filter(None, words), "")

    def paint(self, pen: Pen) -> None:
        """Its icon in a frame."""
        side, rim = pen.width, 0.05 * pen.width
        pen.rect(-side / 2, -side / 2, side, side, self.colour, 0.22 * side)
        inside = side - 2 * rim
        fill = mix(theme.WELL, self.colour, 0.12)
        pen.rect(-inside / 2, -inside / 2, inside, inside, fill, 0.22 * side - rim)
        super().paint(pen.zoomed(side, share=0.68))


@dataclass(frozen=True, kw_only=True)
class World(RunContent[RegionT]):
    on_stage: Callable[[State, RegionT], None]
    """Its wall or its boss has just been put up."""
    on_tick: Callable[[State, RegionT], None]

    # Canvases are in the field's units, and a brick's pen is 24 by 12.
    palette: tuple[Colour, Colour, Colour, Colour]
    """Of its plain bricks."""
    paint_backdrop: Callable[[Canvas], None]
    paint_brick: Callable[[Pen, Colour], None]
    draw_life: Callable[[Canvas, State, float], None]
    """What moves behind the balls, after so many seconds."""
    draw_creature: Callable[[Canvas, Brick, float], None] = nothing


@dataclass(frozen=True, kw_only=True)
class Boss(RunContent[Might]):
    home: str
    """The id of its world."""
    guards: tuple[int, int, int]
    """How many it has in each phase."""
    on_pose: Callable[[float, float], list[Box]]
    """From a fight's angle and rage: its body, its weak point, and a place for every guard."""
    on_attack: Callable[[State, Fight], None]

    draw_body: Callable[[Canvas, State, Fight, list[Box], bool], None]
    """It is given its pose, and whether it has just been hurt."""
    draw_attack: Callable[[Canvas, Attack, float, float], None]
    """And the paddle's y, and how much of its warning has passed, from 0 to 1."""
