"""The input with which a player picks a card: keys, a pad, the mouse or a finger."""

from collections.abc import Sequence

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import choice
from tricade.kit import Event
from tricade.kit.window import Context, SeatInput

IGNORE_INPUT_SECONDS = 0.35
"""How long input is ignored as cards appear, so that a key meant for the ball takes none."""
DRUMMING_SECONDS = 0.8
"""The pause after which a press with no card in focus is deliberate, and focuses the middle one."""
NEW_CARDS = (EventKind.OFFER, EventKind.REDRAW, EventKind.UPGRADE_TAKEN)
CARD = "card {}"
"""The action of a card, by its place."""
SKIP_CARDS = "skip cards"
"""The action of the button that skips the cards. The focus reaches it after the last card."""


class UpgradeCardPicker:
    """The card that has the focus, and the input that moves the focus or takes the card."""

    def __init__(self) -> None:
        self.focus: int | None = None
        """The place of the focused card. An offer opens with none, so no stray press takes one."""
        self.is_confirmed = False
        self._ticks = self._pressed_tick = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind in NEW_CARDS for event in events):
            self.focus, self._ticks, self._pressed_tick = None, 0, 0

    def command(self, game: RunState, pressed: SeatInput, context: Context) -> Command:
        actions, before = list(map(CARD.format, range(len(game.run.offer)))), self.focus
        actions += [SKIP_CARDS] * (choice.redraws_for_skipping(game) > 0)
        is_confirmed, self.is_confirmed = pressed.take("launch") or self.is_confirmed, False
        clicked = [place for place, action in enumerate(actions) if pressed.take(action)]
        self._ticks += 1
        is_deliberate = self._ticks - self._pressed_tick > game.ticks(DRUMMING_SECONDS)
        self._pressed_tick = self._ticks if is_confirmed else self._pressed_tick
        if self._ticks < game.ticks(IGNORE_INPUT_SECONDS):
            return Command()
        if pressed.take("skip"):
            return Command(redraw=True)
        if (place := clicked[0] if clicked else self.focus if is_confirmed else None) is not None:
            return Command(skip=True) if actions[place] == SKIP_CARDS else Command(choose=place)
        steps = pressed.presses.count("right") - pressed.presses.count("left")
        if pressed.pointer_moved and pressed.hovered in actions:
            self.focus = actions.index(pressed.hovered)
        elif steps or (is_confirmed and is_deliberate):
            start = len(game.run.offer) // 2 if self.focus is None else self.focus
            self.focus = max(0, min(start + steps, len(actions) - 1))
        if self.focus != before:
            context.sound("card")
        return Command()
