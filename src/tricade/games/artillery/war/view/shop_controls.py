"""The input with which a player shops: keys, a pad, the mouse or a finger."""

from collections.abc import Sequence

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.ballistics.view.controls import BaseTankControls, drop_stale_input
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.systems import shop
from tricade.kit import Event
from tricade.kit.window import SeatInput

INPUT_DELAY_TICKS = TICK_RATE // 3
"""The ticks for which a new shop ignores input, so that a key meant for the battle buys nothing."""
RESTOCK, LEAVE = -2, -1
"""The values of the shop's focus for its two buttons. Values from 0 up are cards."""
CHOOSE = "choose {}"
"""The action of a card or a button, by its value of the focus."""


class ShopControls:
    """The input handling of War's shop, with the card or button that has the focus."""

    def __init__(self, tank_controls: BaseTankControls[State]) -> None:
        self.tank_controls = tank_controls
        self.focus: int | None = None
        """The focused card or button. A shop opens with none, so that no stray press buys."""
        self.is_confirmed = False
        self._ticks = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is WarEventKind.SHOP for event in events):
            self.focus, self._ticks = None, 0

    def command(self, game: State, pressed: SeatInput) -> Command:
        is_confirmed, self.is_confirmed = self.is_confirmed, False
        self._ticks += 1
        if self._ticks < INPUT_DELAY_TICKS:
            drop_stale_input(pressed)
            return Command()
        self.tank_controls.note_device(pressed)
        count, presses = len(game.offer), pressed.presses
        for action in presses:
            self._move(action, count)
        for place in range(RESTOCK, count):
            is_clicked = CHOOSE.format(place) in presses
            if is_clicked or (pressed.pointer_moved and pressed.hovered == CHOOSE.format(place)):
                self.focus, is_confirmed = place, is_confirmed or is_clicked
        is_confirmed |= "fire" in presses
        if "shell" in presses or (is_confirmed and self.focus == RESTOCK):
            self.focus = LEAVE
            return Command(restock=True)
        if not is_confirmed or self.focus is None:
            return Command()
        if self.focus >= 0 and not shop.sensible_set(game, game.tanks[game.turn]):
            self.focus = LEAVE  # The tank can afford nothing.
            return Command()
        if self.focus != LEAVE:
            return Command(buy=self.focus)
        self.focus, self._ticks = None, 0  # The next person starts afresh.
        return Command(fire=True)

    def _move(self, action: str, count: int) -> None:
        across = {"left": -1, "right": 1}.get(action, 0)
        if action == "lower":
            self.focus = LEAVE
        elif self.focus is None:
            self.focus = 0 if across or action == "raise" else None
        elif action == "raise" and self.focus < 0:
            self.focus = 0
        elif across and self.focus < 0:
            self.focus = RESTOCK if across < 0 else LEAVE
        elif across and count:
            self.focus = (self.focus + across) % count
