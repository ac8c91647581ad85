"""A player's input for one tick. Both rule sets take the same `Command`."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from tricade.games.artillery.ballistics import fixed
from tricade.kit import bounds


class ShellKind(StrEnum):
    """The ids of the shells of release 1.0. Never add one: a new weapon's id is a plain string."""

    PLAIN = "plain"
    BLAST = "blast"
    SPLIT = "split"
    BOUNCER = "bouncer"
    DIGGER = "digger"
    WALL = "wall"


class Command(NamedTuple):
    """A player's input for one tick. Values are absolute, and None leaves a setting as it is."""

    drive: Annotated[float, bounds(-1, 1)] = 0
    """The throttle, from -1 (left) to 1 (right), whichever way the tank faces."""
    elevation: Annotated[int, bounds(fixed.MIN_ELEVATION, fixed.FULL_ELEVATION)] | None = None
    strength: Annotated[int, bounds(fixed.MIN_STRENGTH, fixed.MAX_STRENGTH)] | None = None
    fire: bool = False
    """Whether to fire the gun or, in War's shop, to leave the shop."""
    shell: ShellKind | None = None
    """The shell to load. The field is ignored if the tank has none of that kind."""
    # The next three fields are read only on the practice range.
    gravity: Annotated[int, bounds(fixed.MIN_GRAVITY, fixed.MAX_GRAVITY)] | None = None
    damping: Annotated[float, bounds(fixed.MIN_DAMPING, fixed.MAX_DAMPING)] | None = None
    wind: Annotated[int, bounds(-fixed.MAX_WIND, fixed.MAX_WIND)] | None = None
    weapon: Annotated[int, bounds(0, fixed.MAX_WEAPONS)] | None = None
    """The weapon to load, as an index into `game.weapons`. `shell` wins if both are given."""
    # The next three fields are read only in War.
    use: Annotated[int, bounds(0, fixed.MAX_WEAPONS)] | None = None
    """The gear to use, as an index into `game.war.gear`."""
    buy: Annotated[int, bounds(0, fixed.OFFER_SIZE - 1)] | None = None
    """The item to buy in the shop, as an index into `game.war.offer`."""
    restock: bool = False
    """Whether to buy one pack of each item in the shop, as far as the money goes."""
