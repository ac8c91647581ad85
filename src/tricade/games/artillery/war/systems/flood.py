"""The water or lava that rises until a round has ended."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FLOOD, Tank
from tricade.games.artillery.war.systems import harm


def turns_until_rise(game: State) -> int:
    """Return how many more turns end before the flood rises. At 0, it rises after this one."""
    turns = 0
    for tank in harm.living_tanks(game):
        turns += max(0, game.rules.dry_turns - game.seat_stats[tank.seat].turns)
    return max(0, turns - 1)


def end_turn(game: State, rises: bool) -> None:
    _note_who_sank(game, game.turn)
    if rises:  # Start at the deepest hollow, so that the first rise can be seen.
        deepest = max(game.ground.levels)
        game.flood_y = max(0.0, min(game.flood_y, deepest) - game.rules.flood_rise)
        game.announce(WarEventKind.FLOOD, WIDTH / 2, game.flood_y)
        _note_who_sank(game, None)
    for tank in harm.living_tanks(game):
        if is_submerged(game, tank):
            by = game.blamed_for_flood(tank.seat)
            harm.hurt(game, tank, game.world_numbers.flood_damage, FLOOD, by)


def _note_who_sank(game: State, by: int | None) -> None:
    """Blame a seat for each tank that is newly in the flood. With None, each blames itself."""
    for tank, stats in zip(game.tanks, game.seat_stats, strict=True):
        if not is_submerged(game, tank):
            stats.sunk_by = None
        elif stats.sunk_by is None:
            stats.sunk_by = tank.seat if by is None else by


def is_submerged(game: State, tank: Tank) -> bool:
    return tank.y > game.flood_y + game.rules.footing.wading_depth
