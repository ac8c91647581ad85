"""The options and tuning numbers that both rule sets have."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import fixed
from tricade.kit import BadInput, ContentRecord, Records, bounds, content_option, option


@dataclass(frozen=True, kw_only=True)
class BattleRules:
    """The base class of each Artillery rule set's `Rules`."""

    gravity: Annotated[
        int,
        option(
            "Gravity",
            fixed.MIN_GRAVITY,
            fixed.MAX_GRAVITY,
            step=fixed.GRAVITY_STEP,
            about="How hard a shell is pulled down.",
        ),
    ] = 400
    damping: Annotated[
        float,
        option(
            "Damping",
            fixed.MIN_DAMPING,
            fixed.MAX_DAMPING,
            step=fixed.DAMPING_STEP,
            about="The share of its speed that a shell keeps each second.",
        ),
    ] = 0.85
    max_wind: Annotated[
        int,
        option(
            "Strongest wind", 0, fixed.MAX_WIND, labels={0: "Calm"}, about="How hard it may blow."
        ),
    ] = fixed.MAX_WIND
    blocks: Annotated[bool, option("Blocks", about="A hill between the tanks.")] = True
    falling_blocks: Annotated[
        bool, option("Falling blocks", about="Blocks drop when those under them are gone.")
    ] = True
    fuel: Annotated[
        int,
        option(
            "Fuel",
            0,
            fixed.UNLIMITED_FUEL,
            step=60,
            labels={0: "None", fixed.UNLIMITED_FUEL: "Unlimited"},
            about="How far a tank may drive in one turn.",
        ),
    ] = 60
    weapons: Annotated[
        Records,
        content_option(
            "Weapons", "weapon", about="What may be fired. The plain shell is always on."
        ),
    ] = ()

    first_seat: Annotated[int, bounds(0, 1)] | None = None
    """The seat that takes the first turn. None leaves it to chance."""
    first_elevation: Annotated[int, bounds(0, fixed.MAX_ELEVATION)] = 50
    first_strength: Annotated[int, bounds(fixed.MIN_STRENGTH, fixed.MAX_STRENGTH)] = 60
    drive_speed: Annotated[float, bounds(1, 600)] = 60
    shell_mass: Annotated[float, bounds(0.1, 100)] = 2
    speed_per_strength: Annotated[float, bounds(1, 20)] = 9
    max_flight_seconds: Annotated[float, bounds(1, 10)] = 10
    rest_seconds: Annotated[float, bounds(0, 3)] = 0.4
    """The minimum time from the end of a shell's flight to the next turn."""
    force_per_wind_level: Annotated[float, bounds(0, 100)] = 10
    wind_shift: Annotated[int, bounds(0, 2 * fixed.MAX_WIND)] = 3
    turns_per_wind: Annotated[int, bounds(1, 100)] = 2
    block_gravity: Annotated[float, bounds(100, 5000)] = 900
    """The gravity on falling blocks. It is separate, so that a low `gravity` slows no collapse."""

    def put_first(self, default_shell: ContentRecord) -> None:
        """Put the shell that never runs out first in `weapons`, and check that list."""
        special = [record for record in self.weapons if record.id != default_shell.id]
        object.__setattr__(self, "weapons", (default_shell, *special))
        has_repeats = len({record.id for record in special}) < len(special)
        if len(special) > fixed.MAX_WEAPONS or has_repeats:
            raise BadInput(f"weapons may list up to {fixed.MAX_WEAPONS} special shells, each once")
