"""`predict`, for bots. It is never compiled, so it takes any kind of number."""

from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.ballistics.flight import rehearse
from tricade.games.artillery.ballistics.state import Battle
from tricade.games.artillery.ballistics.things import Landing
from tricade.kit import BadInput, cleaned, quoted, unknown


def predict(
    game: Battle, seat: int, elevation: int, strength: int, shell: str | None = None
) -> Landing:
    """Where this seat's shot would land if it fired now. The game is left as it was.

    The arguments mean what they do in a `Command`, but `shell` may be any weapon in play. The
    answer has `x`, `y`, `on` ("tank", "target", "block", "ground" or "air") and `seat` (of the
    tank that is hit, or None).
    """
    if seat not in range(len(game.tanks)):
        raise BadInput(f"seat must be from 0 to {len(game.tanks) - 1}, not {quoted(seat)}")
    tank = game.tanks[seat]
    known = dict.fromkeys([*([] if game.war else ShellKind), *(each.id for each in game.weapons)])
    if shell is not None and str(shell) not in known:
        raise unknown("shell", shell, known)
    order = cleaned(Command, Command(elevation=elevation, strength=strength))
    elevation = tank.elevation if order.elevation is None else order.elevation
    elevation = min(elevation, game.measures.max_elevation)
    strength = tank.strength if order.strength is None else order.strength
    kind = game.weapon(shell).id if shell and tank.has(shell) else tank.shell
    return rehearse(game, int(seat), elevation, strength, kind).landing
