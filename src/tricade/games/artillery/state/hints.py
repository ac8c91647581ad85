"""What the computer knows when it asks a weapon's hints."""

from typing import NamedTuple

from tricade.games.artillery.state.things import Surface, Tank


class Situation(NamedTuple):
    """As it chooses a shell in a duel."""

    plain_elevation: int | None
    """Of the plain shot that would hit. None if there is no such shot."""
    missed_by: float | None
    """From its last shot to the rival's hull: 0 for a hit, and None if there is nothing to tell."""
    fell_short_on: Surface | None
    """What its last shot came down on, if that was short."""
    is_sure_to_hit: bool
    is_ahead: bool
    is_under_fire: bool
    has_match_point: bool


class Outlook(NamedTuple):
    """As it tries a weapon in War. The tanks are as they were before the trial."""

    own: Tank
    target: Tank
    doubt: float
    """How far off it expects its guess at the range to be, in steps of strength."""
    is_in_danger: bool
    """Whether it stands somewhere that it should leave."""
    is_under_fire: bool
