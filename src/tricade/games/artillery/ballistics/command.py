"""What a player gives in one tick. Both rule sets take the same `Command`."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from tricade.games.artillery.ballistics.fixed import (
    FULL_ELEVATION,
    MAX_DAMPING,
    MAX_GRAVITY,
    MAX_STRENGTH,
    MAX_WEAPONS,
    MAX_WIND,
    MIN_DAMPING,
    MIN_ELEVATION,
    MIN_GRAVITY,
    MIN_STRENGTH,
    OFFER_SIZE,
)
from tricade.kit import bounds


class ShellKind(StrEnum):
    """The ids of the first six weapons. It never grows: a new weapon's id is a plain string."""

    PLAIN = "plain"
    BLAST = "blast"
    SPLIT = "split"
    BOUNCER = "bouncer"
    DIGGER = "digger"
    WALL = "wall"


class Command(NamedTuple):
    """One tick's orders. Values are absolute, and None leaves a setting as it is."""

    drive: Annotated[float, bounds(-1, 1)] = 0
    """Positive is to the right, for both tanks."""
    elevation: Annotated[int, bounds(MIN_ELEVATION, FULL_ELEVATION)] | None = None
    strength: Annotated[int, bounds(MIN_STRENGTH, MAX_STRENGTH)] | None = None
    fire: bool = False
    """In War's shop, it means that the seat is done."""
    shell: ShellKind | None = None
    """Ignored if the tank has none of that kind."""
    # The next three fields are read only on the practice range.
    gravity: Annotated[int, bounds(MIN_GRAVITY, MAX_GRAVITY)] | None = None
    damping: Annotated[float, bounds(MIN_DAMPING, MAX_DAMPING)] | None = None
    wind: Annotated[int, bounds(-MAX_WIND, MAX_WIND)] | None = None
    weapon: Annotated[int, bounds(0, MAX_WEAPONS)] | None = None
    """Like `shell`, but any weapon, by its place in `game.weapons`. Given both, `shell` counts."""
    # The next three fields are read only in War.
    use: Annotated[int, bounds(0, MAX_WEAPONS)] | None = None
    """Gear, by its place in `game.war.gear`."""
    buy: Annotated[int, bounds(0, OFFER_SIZE - 1)] | None = None
    """In the shop, by its place in `game.war.offer`."""
    restock: bool = False
    """In the shop: buy a sensible set."""
