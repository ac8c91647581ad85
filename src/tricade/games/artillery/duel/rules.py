"""The duel's options and tuning numbers. The shared ones are in the base class, `BattleRules`."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import MAX_WIND, WIDTH
from tricade.games.artillery.ballistics.rules import BattleRules
from tricade.kit import BadInput, ContentRecord, bounds, option


@dataclass(frozen=True)
class ArsenalRules:
    """The rules of a mode that is made for special shells. Their own numbers are in weapons/."""

    stock: Annotated[int, bounds(0, 9)] = 1
    """The number of each special shell that a tank starts with. Other modes give one."""


@dataclass(frozen=True)
class PracticeRules:
    """The rules of the practice range: one tank, balloons, and air that the player can change."""

    targets: Annotated[int, bounds(1, 9)] = 5
    target_radius: Annotated[int, bounds(4, 30)] = 14
    from_x: Annotated[int, bounds(0, WIDTH)] = 290
    to_x: Annotated[int, bounds(0, WIDTH)] = 930
    """The balloons are spread between `from_x` and `to_x`."""
    min_clearance: Annotated[int, bounds(0, 200)] = 10
    max_clearance: Annotated[int, bounds(0, 200)] = 110
    """The gap under a balloon is between `min_clearance` and `max_clearance` units."""


@dataclass(frozen=True)
class StalemateRules:
    """The numbers of turns in a row that end a stuck duel: in a draw, unless one side leads."""

    turns_out_of_range: Annotated[int, bounds(1, 1000)] = 12
    turns_without_point: Annotated[int, bounds(1, 10_000)] = 1000


@dataclass(frozen=True, kw_only=True)
class Rules(BattleRules):
    score_limit: Annotated[
        int, option("Score limit", 1, 20, about="Points that win the match.")
    ] = 3

    revision: Annotated[int, bounds(1, 1000)] = 1
    """The version of these rules, raised when they play differently. See docs/compatibility.md."""
    arsenal: ArsenalRules | None = None
    practice: PracticeRules | None = None
    stalemate: StalemateRules | None = None

    start_x: Annotated[int, bounds(24, 168)] = 80
    """The starting distance, in units, from a tank's centre to its own edge of the field."""
    rest_seconds_after_point: Annotated[float, bounds(0, 3)] = 0.8
    first_wind: Annotated[int, bounds(0, MAX_WIND)] = 4
    """The strongest wind that a match may open with."""
    fresh_wind_after_point: bool = True
    """Whether a point brings a new wind, so that the shot which hit cannot just be repeated."""

    half_hill_columns: Annotated[int, bounds(6, 10)] = 9
    lowest_peak: Annotated[int, bounds(1, 10)] = 5
    highest_peak: Annotated[int, bounds(1, 10)] = 10
    max_rise: Annotated[int, bounds(2, 5)] = 2
    """The most blocks by which a column exceeds the last. A tank can shoot over such a slope."""
    max_drop_past_peak: Annotated[int, bounds(0, 5)] = 2
    max_rise_past_peak: Annotated[int, bounds(0, 5)] = 1

    def __post_init__(self) -> None:
        if self.lowest_peak > self.highest_peak:
            raise BadInput("lowest_peak must not be above highest_peak")
        if self.practice and self.stalemate:
            raise BadInput("a stalemate needs a rival, and practice has none")
        self.put_first(ContentRecord(ShellKind.PLAIN.value))
