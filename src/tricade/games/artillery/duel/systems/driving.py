"""The commands that only a duel handles: driving on level ground, and the practice dials."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.tanks import drive_distance, finish_drive
from tricade.games.artillery.duel.state import State
from tricade.kit import maths


def drive(game: State, throttle: float) -> None:
    tank = game.tanks[game.turn]
    if not throttle:
        tank.vx, tank.ticks_driving = 0.0, 0
        return
    wanted_x = tank.x + drive_distance(game, tank, throttle)
    left, right = game.drive_limits(game.turn)
    new_x = wanted_x if left <= wanted_x <= right else maths.clamp(wanted_x, left, right)
    finish_drive(game, tank, new_x, is_stopped=wanted_x != new_x)


def turn_dials(game: State, command: Command) -> None:
    """Apply a command's gravity, damping and wind, but only on the practice range."""
    if not game.rules.practice:
        return
    before = game.gravity, game.damping, game.wind
    if command.gravity is not None:
        game.gravity = command.gravity
    if command.damping is not None:
        game.damping = command.damping
    if command.wind is not None:
        game.wind = max(-game.rules.max_wind, min(command.wind, game.rules.max_wind))
    if before != (game.gravity, game.damping, game.wind):
        game.announce(EventKind.AIM, *game.tanks[game.turn].pivot)
