"""What a tank does on level ground before its shot, and the practice range's dials."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import Kind
from tricade.games.artillery.ballistics.tanks import roll_to, stride
from tricade.games.artillery.duel.state import State
from tricade.kit import maths


def drive(game: State, throttle: float) -> None:
    tank = game.tanks[game.turn]
    if not throttle:
        tank.vx, tank.ticks_rolling = 0.0, 0
        return
    wanted_x = tank.x + stride(game, tank, throttle)
    left, right = game.room_to_drive(game.turn)
    new_x = wanted_x if left <= wanted_x <= right else maths.clamp(wanted_x, left, right)
    roll_to(game, tank, new_x, is_stopped=wanted_x != new_x)


def turn_dials(game: State, command: Command) -> None:
    """Only the practice range has them."""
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
        game.announce(Kind.AIM, *game.tanks[game.turn].pivot)
