"""The public `predict` function for bots. It is never compiled, so it takes any kind of number."""

from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.ballistics.flight import simulate_shot
from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.ballistics.things import ShellLanding
from tricade.kit import BadInput, cleaned, quoted, unknown


def predict(
    game: BattleState, seat: int, elevation: int, strength: int, shell: str | None = None
) -> ShellLanding:
    """Return where a seat's shot would land if it fired now. The game is left as it was.

    The arguments mean what they do in a `Command`, but `shell` may be any weapon in play. The
    answer has `x`, `y`, `on` ("tank", "target", "block", "ground" or "air") and `seat` (of the
    tank that is hit, or None).
    """
    if seat not in range(len(game.tanks)):
        raise BadInput(f"seat must be from 0 to {len(game.tanks) - 1}, not {quoted(seat)}")
    game = game.seen_by(int(seat))
    tank = game.tanks[seat]
    known = dict.fromkeys([*([] if game.war else ShellKind), *(each.id for each in game.weapons)])
    if shell is not None and str(shell) not in known:
        raise unknown("shell", shell, known)
    order = cleaned(Command, Command(elevation=elevation, strength=strength))
    elevation = tank.elevation if order.elevation is None else order.elevation
    elevation = min(elevation, game.cached_rules.max_elevation)
    strength = tank.strength if order.strength is None else order.strength
    kind = game.weapon(shell).id if shell and tank.has(shell) else tank.shell
    return simulate_shot(game, int(seat), elevation, strength, kind).landing
