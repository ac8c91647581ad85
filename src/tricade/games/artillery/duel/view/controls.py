"""The duel's own keys and buttons: its shells, and the dials of the practice range."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import DAMPING_STEP, GRAVITY_STEP
from tricade.games.artillery.ballistics.view.controls import BaseTankControls, picked_item
from tricade.games.artillery.duel.state import State
from tricade.kit.window import SeatInput

DIALS = ("gravity", "damping", "wind")


class Controls(BaseTankControls[State]):
    dial = DIALS[0]
    """The practice dial that is selected."""

    def _from_buttons(self, game: State, seat: int, pressed: SeatInput) -> Command:
        tank, presses = game.tanks[seat], pressed.presses
        command = self._drive_aim_and_fire(tank, pressed, self._elevation.steps(pressed))
        if steps := presses.count("shell"):
            in_stock = [weapon.id for weapon in game.weapons if tank.has(weapon.id)]
            kind = in_stock[(in_stock.index(tank.shell) + steps) % len(in_stock)]
            command = command._replace(weapon=game.place_of(kind))
        if kind := picked_item(pressed, (weapon.id for weapon in game.weapons)):
            command = command._replace(weapon=game.place_of(kind))
        if not game.rules.practice:
            return command
        place = DIALS.index(self.dial) + presses.count("dial")
        self.dial = DIALS[place % len(DIALS)]
        return self._turn_dial(game, command, self._dial.steps(pressed))

    def _turn_dial(self, game: State, command: Command, steps: int) -> Command:
        if not steps:
            return command
        if self.dial == "gravity":
            return command._replace(gravity=game.gravity + steps * GRAVITY_STEP)
        if self.dial == "damping":
            return command._replace(damping=game.damping + steps * DAMPING_STEP)
        return command._replace(wind=game.wind + steps)
