"""What weapons leave on the field. What each does is in its weapon's file."""

from tricade.games.artillery.state import State, war_of
from tricade.games.artillery.state.things import Remnant, Shell
from tricade.games.artillery.state.war import War


def leave(game: State, shell: Shell, turns: int = 0) -> Remnant:
    """On the ground under a shell."""
    war = war_of(game)
    remnant = Remnant(shell.kind, shell.x, war.ground.y_at(shell.x), game.turn, turns)
    war.remnants.append(remnant)
    return remnant


def remove(game: State, remnant: Remnant) -> None:
    war = war_of(game)
    war.remnants = [other for other in war.remnants if other is not remnant]


def stay_on_ground(game: State, remnant: Remnant, numbers: object) -> None:
    """An `on_stir` for what lies on the surface."""
    remnant.y = war_of(game).ground.y_at(remnant.x)


def left_by(game: State, kind: str) -> list[Remnant]:
    return [remnant for remnant in war_of(game).remnants if remnant.kind == kind]


def push(game: State, war: War, shell: Shell) -> None:
    for remnant in war.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_pass(remnant, shell, weapon.numbers)


def stir(game: State, war: War) -> None:
    for remnant in war.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_stir(game, remnant, weapon.numbers)


def end_turn(game: State, war: War) -> None:
    for remnant in war.remnants:
        weapon = game.weapon(remnant.kind)
        weapon.on_turn_end(game, remnant, weapon.numbers)
