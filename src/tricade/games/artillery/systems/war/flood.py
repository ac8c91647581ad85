"""The water or lava that rises until a round has ended."""

from typing import Final

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import WIDTH
from tricade.games.artillery.state import State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import FLOOD, War
from tricade.games.artillery.systems.war import harm

WADING_DEPTH: Final = 6


def turns_until(game: State, war: War) -> int:
    """How many more turns will end before it rises. At 0, it rises after this one."""
    turns = 0
    for tank in harm.living(game):
        turns += max(0, war.rules.dry_turns - war.tallies[tank.seat].turns)
    return max(0, turns - 1)


def end_turn(game: State, war: War, rises: bool) -> None:
    if rises:  # From the deepest hollow, so that its first step can be seen.
        deepest = max(war.ground.levels)
        war.flood_y = max(0.0, min(war.flood_y, deepest) - war.rules.flood_rise)
        game.announce(Kind.FLOOD, WIDTH / 2, war.flood_y)
    for tank in harm.living(game):
        if is_in(war, tank):
            harm.hurt(game, tank, war.climate.flood_damage, FLOOD, tank.seat)


def is_in(war: War, tank: Tank) -> bool:
    return tank.y > war.flood_y + WADING_DEPTH
