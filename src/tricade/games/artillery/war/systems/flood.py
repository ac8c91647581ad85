"""The water or lava that rises until a round has ended."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FLOOD, Tank
from tricade.games.artillery.war.systems import harm


def turns_until_rise(game: State) -> int:
    """Return how many more volleys or turns end before the flood rises. At 0, this is the last."""
    dry_turns = game.rules.sudden_death.dry_turns if game.is_sudden_death else game.rules.dry_turns
    left = [max(0, dry_turns - game.seat_stats[it.seat].turns) for it in harm.living_tanks(game)]
    return max(0, (max(left, default=0) if game.in_volleys else sum(left)) - 1)  # whole numbers


def end_turn(game: State, rises: bool) -> None:
    turns = len(game.turn_takers())
    _note_who_sank(game, is_by_rise=False)
    if rises:  # Start at the deepest hollow, so that the first rise can be seen.
        deepest = max(game.ground.levels)
        game.flood_y = max(0.0, min(game.flood_y, deepest) - game.rules.flood_rise * turns)
        game.announce(WarEventKind.FLOOD, WIDTH / 2, game.flood_y)
        _note_who_sank(game, is_by_rise=True)
    for tank in harm.living_tanks(game):
        if is_submerged(game, tank):
            by = game.blamed_for_flood(tank.seat)
            harm.hurt(game, tank, game.world_numbers.flood_damage * turns, FLOOD, by)


def _note_who_sank(game: State, is_by_rise: bool) -> None:
    """Blame a seat for each tank that is newly in the flood. If that rose, each blames itself."""
    for tank, stats in zip(game.tanks, game.seat_stats, strict=True):
        if not is_submerged(game, tank):
            stats.sunk_by = None
        elif stats.sunk_by is None:
            stats.sunk_by = tank.seat if is_by_rise else game.blamed_for_mishap(tank.seat)


def is_submerged(game: State, tank: Tank) -> bool:
    return tank.y > game.flood_y + game.rules.footing.wading_depth
