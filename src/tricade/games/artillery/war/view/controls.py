"""The keys, pad buttons and mouse clicks of a person's turn in War."""

from collections.abc import Sequence

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION
from tricade.games.artillery.ballistics.view.controls import BaseTankControls, picked_item
from tricade.games.artillery.war.state import ShopItem, State
from tricade.kit import Event
from tricade.kit.window import SeatInput


def inventory(game: State, seat: int) -> list[ShopItem]:
    """Return all the items that a tank has: its weapons, and then its gear."""
    items: list[ShopItem] = [*game.weapons, *game.gear]
    return [item for item in items if game.tanks[seat].has(item.id)]


class Controls(BaseTankControls[State]):
    gear = ""
    """The id of the selected gear, which the fire key then uses. Empty for a weapon."""
    _upward = 1

    def chosen(self, game: State) -> str:
        return game.shot.kind if game.shot else self.gear or game.tanks[game.turn].shell

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is EventKind.TURN for event in events):  # A mine can end a turn early.
            self.reset()
            self.gear = ""

    def command(self, game: State, seat: int, pressed: SeatInput) -> Command:
        command = super().command(game, seat, pressed)
        if not (command.fire and self.gear):
            return command
        place = [gear.id for gear in game.gear].index(self.gear)
        self.gear = ""
        return command._replace(fire=False, use=place)

    def _from_buttons(self, game: State, seat: int, pressed: SeatInput) -> Command:
        tank, presses = game.tanks[seat], pressed.presses
        # Decide which way is up only on a new press, so that a held key goes over the top.
        if "raise" in presses or "lower" in presses:
            self._upward = 1 if tank.elevation <= MAX_ELEVATION else -1
        turn = self._upward * self._elevation.steps(pressed) - self._dial.steps(pressed)
        command = self._drive_aim_and_fire(tank, pressed, turn)
        if kind := picked_item(pressed, (item.id for item in inventory(game, seat))):
            return self._choose(game, command, kind)
        onward = presses.count("shell") - presses.count("dial")
        return self._cycle_item(game, command, onward) if onward else command

    def _cycle_item(self, game: State, command: Command, steps: int) -> Command:
        ids = [item.id for item in inventory(game, game.turn)]
        place = ids.index(self.chosen(game)) if self.chosen(game) in ids else 0
        return self._choose(game, command, ids[(place + steps) % len(ids)])

    def _choose(self, game: State, command: Command, kind: str) -> Command:
        """Select a weapon or gear. Gear loads the plain shell, so that no special one is wasted."""
        is_gear = any(gear.id == kind for gear in game.gear)
        self.gear = kind if is_gear else ""
        return command._replace(weapon=0 if is_gear else game.place_of(kind))
