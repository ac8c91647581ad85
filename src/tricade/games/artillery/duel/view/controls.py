"""The duel's own keys and buttons: its shells, and the dials of the practice range."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import DAMPING_STEP, GRAVITY_STEP
from tricade.games.artillery.ballistics.things import Tank
from tricade.games.artillery.ballistics.view.controls import Hands
from tricade.games.artillery.duel.state import State
from tricade.games.artillery.duel.view import layout
from tricade.kit.window import Point, SeatInput


class Controls(Hands[State]):
    drive_buttons = layout.DRIVE_BUTTONS

    def __init__(self) -> None:
        super().__init__()
        self.dial = layout.DIALS[0]

    def _is_field(self, x: float, y: float) -> bool:
        return layout.is_field(x, y)

    def _from_buttons(self, game: State, seat: int, pressed: SeatInput) -> Command:
        tank, presses = game.tanks[seat], pressed.presses
        elevation = self._elevation.steps(pressed)
        strength = self._strength.steps(pressed) + pressed.wheel
        command = _next_weapon(game, tank, presses.count("shell"))._replace(
            drive=pressed.held("right") - pressed.held("left"),
            elevation=tank.elevation + elevation if elevation else None,
            strength=tank.strength + strength if strength else None,
            fire="fire" in presses,
        )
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
                load = game.loading(game.weapons[button.place].id)
                return command._replace(shell=load.shell, weapon=load.weapon)
        if game.rules.practice:
            for dial in layout.DIALS:
                if layout.dial_row(dial).contains(*pointer):
                    self.dial = dial
                    up, down = (layout.dial_button(dial, way).contains(*pointer) for way in (1, -1))
                    return self._turn_dial(game, command, up - down)
        return None


def _next_weapon(game: State, tank: Tank, presses: int) -> Command:
    if not presses:
        return Command()
    in_stock = [weapon.id for weapon in game.weapons if tank.has(weapon.id)]
    return game.loading(in_stock[(in_stock.index(tank.shell) + presses) % len(in_stock)])
