"""What weapons leave on the field. What each does is in its weapon's file."""

from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Remnant


def leave(game: State, shell: Shell, turns: int = 0) -> Remnant:
    """On the ground under a shell."""
    remnant = Remnant(shell.kind, shell.x, game.ground.y_at(shell.x), game.turn, turns)
    game.remnants.append(remnant)
    return remnant


def remove(game: State, remnant: Remnant) -> None:
    game.remnants = [other for other in game.remnants if other is not remnant]


def stay_on_ground(game: State, remnant: Remnant, numbers: object) -> None:
    """An `on_stir` for what lies on the surface."""
    remnant.y = game.ground.y_at(remnant.x)


def left_by(game: State, kind: str) -> list[Remnant]:
    return [remnant for remnant in game.remnants if remnant.kind == kind]


def push(game: State, shell: Shell) -> None:
    for remnant in game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_pass(remnant, shell, weapon.numbers)


def stir(game: State) -> None:
    for remnant in game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_stir(game, remnant, weapon.numbers)


def end_turn(game: State) -> None:
    for remnant in game.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_turn_end(game, remnant, weapon.numbers)
