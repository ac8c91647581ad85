"""The duel's own keys and buttons: its shells, and the dials of the practice range."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import DAMPING_STEP, GRAVITY_STEP, GROUND_Y
from tricade.games.artillery.ballistics.view.controls import BaseTankControls
from tricade.games.artillery.ballistics.view.layout import SCALE
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import layout
from tricade.kit.window import Point, SeatInput


class Controls(BaseTankControls[State]):
    drive_buttons = layout.DRIVE_BUTTONS
    dial = layout.DIALS[0]
    """The practice dial that is selected."""

    def _is_field(self, x: float, y: float) -> bool:
        # A click that just misses a button must not cost the turn.
        margins = [panel.grown(layout.NO_FIRE_MARGIN) for panel in layout.PANELS]
        return y < GROUND_Y * SCALE and not any(box.contains(x, y) for box in margins)

    def _from_buttons(self, game: State, seat: int, pressed: SeatInput) -> Command:
        tank, presses = game.tanks[seat], pressed.presses
        command = self._drive_aim_and_fire(tank, pressed, self._elevation.steps(pressed))
        if steps := presses.count("shell"):
            in_stock = [weapon.id for weapon in game.weapons if tank.has(weapon.id)]
            kind = in_stock[(in_stock.index(tank.shell) + steps) % len(in_stock)]
            command = command._replace(weapon=game.place_of(kind))
        if not game.rules.practice:
            return command
        place = layout.DIALS.index(self.dial) + presses.count("dial")
        self.dial = layout.DIALS[place % len(layout.DIALS)]
        return self._turn_dial(game, command, self._dial.steps(pressed))

    def _turn_dial(self, game: State, command: Command, steps: int) -> Command:
        if not steps:
            return command
        if self.dial == "gravity":
            return command._replace(gravity=game.gravity + steps * GRAVITY_STEP)
        if self.dial == "damping":
            return command._replace(damping=game.damping + steps * DAMPING_STEP)
        return command._replace(wind=game.wind + steps)

    def _click_button(
        self, game: State, command: Command, seat: int, pointer: Point
    ) -> Command | None:
        for button in layout.shell_buttons(game, seat):
            if button.box.contains(*pointer):
                return command._replace(weapon=button.place)
        if game.rules.practice:
            for dial in layout.DIALS:
                if layout.dial_row(dial).contains(*pointer):
                    self.dial = dial
                    up, down = (layout.dial_button(dial, way).contains(*pointer) for way in (1, -1))
                    return self._turn_dial(game, command, up - down)
        return None
