"""The objects that weapons leave on the field. The behaviour of each is in its weapon's file."""

from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank, WeaponRemnant


def place(game: State, shell: Shell, turns: int = 0) -> WeaponRemnant:
    """Add a remnant on the ground under a shell, and return it."""
    remnant = WeaponRemnant(shell.kind, shell.x, game.ground.y_at(shell.x), game.turn, turns)
    game.remnants.append(remnant)
    return remnant


def remove(game: State, remnant: WeaponRemnant) -> None:
    game.remnants = [other for other in game.remnants if other is not remnant]


def stay_on_ground(game: State, remnant: WeaponRemnant, numbers: object) -> None:
    """Keep a remnant on the ground's surface. A weapon may use this as its `on_motion`."""
    remnant.y = game.ground.y_at(remnant.x)


def of_kind(game: State, kind: str) -> list[WeaponRemnant]:
    return [remnant for remnant in game.remnants if remnant.kind == kind]


def notify_motion(game: State) -> None:
    """Let each remnant react to motion. In a draft none does, as a mine's blast is no secret."""
    for remnant in [] if game.is_draft else game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_motion(game, remnant, weapon.numbers)


def holds(game: State, tank: Tank) -> bool:
    """Return whether a tank in a draft has touched something that will act on it in the volley."""
    weapons = [game.weapon(remnant.kind) for remnant in game.remnants] if game.is_draft else []
    pairs = zip(weapons, game.remnants, strict=False)
    return any(weapon.holds_tank(remnant, tank, weapon.numbers) for weapon, remnant in pairs)


def end_turn(game: State) -> None:
    for remnant in game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_turn_end(game, remnant, weapon.numbers)
