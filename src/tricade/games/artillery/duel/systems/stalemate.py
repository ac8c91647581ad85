"""The rule that ends a duel in which nobody can score."""

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import LONG_RANGE_ELEVATIONS, MAX_STRENGTH
from tricade.games.artillery.duel.rules import StalemateRules
from tricade.games.artillery.duel.state import State
from tricade.kit import Outcome

OUT_OF_RANGE, NO_HITS = "out_of_range", "no_hits"


def check(game: State, limits: StalemateRules) -> Outcome | None:
    """Count a finished turn, and return any stalemate. A tank with fuel is never out of range."""
    stuck = not game.scored and not game.rules.fuel and not is_in_range(game, game.turn)
    game.turns_out_of_range = game.turns_out_of_range + 1 if stuck else 0
    game.turns_without_point = 0 if game.scored else game.turns_without_point + 1
    leaders = tuple(seat for seat, points in enumerate(game.scores) if points > min(game.scores))
    if game.turns_out_of_range >= limits.turns_out_of_range:
        return Outcome(OUT_OF_RANGE, leaders)
    if game.turns_without_point >= limits.turns_without_point:
        return Outcome(NO_HITS, leaders)
    return None


def is_in_range(game: State, seat: int) -> bool:
    """Return whether a plain shell could reach the rival in this wind, ignoring blocks."""
    tank, hull = game.tanks[seat], game.tanks[1 - seat].box
    near_side = hull.x if tank.facing > 0 else hull.right
    for elevation in LONG_RANGE_ELEVATIONS:
        shell = flight.launch(game, seat, elevation, MAX_STRENGTH, ShellKind.PLAIN)
        while shell.vy < 0 or shell.y < hull.bottom:
            flight.move_through_air(game, shell)
        if (shell.x - near_side) * tank.facing + shell.radius >= 0:
            return True
    return False
