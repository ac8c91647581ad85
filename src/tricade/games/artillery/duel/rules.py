"""The duel's options and tuning numbers. Those of ballistics are in its base class."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import MAX_WIND, WIDTH
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.kit import BadInput, Record, bounds, option


@dataclass(frozen=True)
class Arsenal:
    """The mark of a mode that is made for special shells. Their numbers are in `weapons/`."""

    stock: Annotated[int, bounds(0, 9)] = 1
    """How many of each a side starts with. Without an arsenal, it is one."""


@dataclass(frozen=True)
class Practice:
    """One tank, balloons to pop, and air that can be changed between shots."""

    targets: Annotated[int, bounds(1, 9)] = 5
    target_radius: Annotated[int, bounds(4, 30)] = 14
    from_x: Annotated[int, bounds(0, WIDTH)] = 290
    to_x: Annotated[int, bounds(0, WIDTH)] = 930
    """The balloons are spread between these two."""
    min_clearance: Annotated[int, bounds(0, 200)] = 10
    max_clearance: Annotated[int, bounds(0, 200)] = 110
    """The least and the most air under a balloon."""


@dataclass(frozen=True)
class Stalemate:
    """After so many turns in a row the duel ends: in a draw, unless one side leads."""

    turns_out_of_range: Annotated[int, bounds(1, 1000)] = 12
    turns_without_point: Annotated[int, bounds(1, 10_000)] = 1000


@dataclass(frozen=True, kw_only=True)
class Rules(BattleRules):
    score_limit: Annotated[
        int, option("Score limit", 1, 20, about="Points that win the match.")
    ] = 3

    revision: Annotated[int, bounds(1, 1000)] = 1
    """It goes up when these rules play differently. See docs/compatibility.md."""
    arsenal: Arsenal | None = None
    practice: Practice | None = None
    stalemate: Stalemate | None = None

    start_x: Annotated[int, bounds(24, 168)] = 80
    """From a tank's centre to its own edge of the area."""
    rest_seconds_after_point: Annotated[float, bounds(0, 3)] = 0.8
    first_wind: Annotated[int, bounds(0, MAX_WIND)] = 4
    """The strongest wind that a match may open with."""
    fresh_wind_after_point: bool = True
    """Or else the shot that has just hit would simply be fired again."""

    half_hill_columns: Annotated[int, bounds(6, 10)] = 9
    lowest_peak: Annotated[int, bounds(1, 10)] = 5
    highest_peak: Annotated[int, bounds(1, 10)] = 10
    max_rise: Annotated[int, bounds(2, 5)] = 2
    """Blocks from one column to the next. A tank can always shoot over such a slope."""
    max_drop_past_peak: Annotated[int, bounds(0, 5)] = 2
    max_rise_past_peak: Annotated[int, bounds(0, 5)] = 1

    def __post_init__(self) -> None:
        if self.lowest_peak > self.highest_peak:
            raise BadInput("lowest_peak must not be above highest_peak")
        if self.practice and self.stalemate:
            raise BadInput("a stalemate needs a rival, and practice has none")
        self.put_first(Record(ShellKind.PLAIN.value))
