"""The input of each person at this computer, as a game's named actions."""

from collections.abc import Hashable, Sequence

from tricade.core.errors import unknown
from tricade.draw.actions import Keymap
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.pads import Pads
from tricade.draw.parts import Target

INPUT_BUFFER_SECONDS = 0.08
"""How long a press that came too early still counts for."""
MAX_PRESSES = 32
CLICK = "click"
"""The left mouse button, as an action. The right one pauses."""


class SeatInput:
    """One seat's input. A view's `command` reads it on each tick in which that seat acts."""

    def __init__(self, known: Sequence[str] = ()) -> None:
        """Start with nothing pressed. If `known` names the actions, any other name is an error."""
        self._known = known
        self.presses: list[str] = []
        """The actions pressed since this seat's last command, in order."""
        self.pointer: tuple[float, float] | None = None
        """The mouse's position, in the logical screen's units, or None until it has moved."""
        self.pointer_moved = False
        """Whether the pointer has moved since this seat's last command."""
        self.wheel = 0
        """Notches scrolled since this seat's last command: positive is up."""
        self.by_finger = False
        """Whether the pointer is a finger."""
        self.by_pointer = False
        """Whether the mouse or a finger was used last, and not a key or a pad."""
        self.hovered = ""
        """The action of the HUD's button that the pointer is on, if any."""
        self.button_x = 0.0
        """How far across the screen the last press on one of the HUD's buttons is."""
        self.slide = 0.0
        """How far a sliding finger has gone to the right since this seat's last command."""
        self.is_touching = False
        """Whether a sliding finger is down."""
        self.tilts: dict[str, float] = {}
        self._holders: dict[Hashable, str] = {}
        self._ages: dict[str, float] = {}

    def held(self, action: str) -> bool:
        """Return whether an action is down, or was at any moment since the last command."""
        return action in self.presses or self.is_down(action)

    def is_down(self, action: str) -> bool:
        """Return whether an action is down at this moment."""
        self._check(action)
        return action in self._holders.values()

    def axis(self, negative: str, positive: str) -> float:
        """Return two opposite actions as a number from -1 to 1. Only a stick gives fractions."""
        less, more = (self.tilts.get(name) or self.held(name) for name in (negative, positive))
        return float(more - less)

    def take(self, action: str) -> bool:
        """Return whether an action was pressed just now or a moment ago, and use up that press.

        Ask only when the action can work: that is what lets an early press wait for its moment.
        """
        self._check(action)
        return self._ages.pop(action, None) is not None

    def change(self, action: str, holder: Hashable, down: bool) -> None:
        """Press or release an action. Several keys may hold it, so `holder` says which does."""
        if down:
            self._holders[holder] = action
            self._ages[action] = 0.0
            self.presses = [*self.presses[1 - MAX_PRESSES :], action]
        else:
            self._holders.pop(holder, None)

    def ticked(self, seconds: float, acted: bool) -> None:
        """Age the waiting presses by a tick. If the seat acted, clear what its command used."""
        aged = ((action, age + seconds) for action, age in self._ages.items())
        self._ages = {action: age for action, age in aged if age <= INPUT_BUFFER_SECONDS}
        if acted:
            self.presses, self.pointer_moved, self.wheel, self.slide = [], False, 0, 0.0

    def _check(self, action: str) -> None:
        if self._known and action not in self._known:
            raise unknown("action", action, self._known)


class InputRouter:
    """Shares the keyboard, the mouse and the pads among the people who are playing."""

    def __init__(
        self, humans: Sequence[int], keymap: Keymap, pads: Pads, checks_names: bool = False
    ) -> None:
        self._humans = humans
        self._keymap = keymap
        self._pads = pads
        names = dict.fromkeys(action.name for action in keymap.actions)
        self._known = (*names, CLICK) if checks_names else ()
        self.forget()

    def forget(self) -> None:
        """Drop all that is pressed or held, so that nothing from before a pause acts after it."""
        self.inputs = {seat: SeatInput(self._known) for seat in self._humans}

    def on_button(self, button: ButtonEvent) -> None:
        action = self._keymap.find(button.name, button.pad is not None)
        if action is None or button.repeats:
            return
        seats = (
            self._seats_of_player(action.player) if button.pad is None else self.of_pad(button.pad)
        )
        for seat in seats:
            self.inputs[seat].change(action.name, (button.pad, button.name), button.down)
            self.inputs[seat].by_pointer = False

    def on_target(self, target: Target, pointer: PointerEvent, down: bool) -> None:
        """Press or release the action of one of the HUD's buttons."""
        for seat in self._seats_of_player(target.player):
            self.inputs[seat].change(target.action, ("target", pointer.finger), down)
            self.inputs[seat].by_pointer = True
            self.inputs[seat].by_finger = pointer.finger is not None
        self.on_drag(pointer)

    def on_drag(self, pointer: PointerEvent) -> None:
        """Note where a held button is pressed. The pointer stays: another finger may be aiming."""
        for seat_input in self.inputs.values():
            seat_input.button_x = pointer.x

    def on_pointer(self, pointer: PointerEvent, hovered: str = "") -> None:
        for seat_input in self.inputs.values():
            seat_input.hovered, seat_input.by_pointer = hovered, True
            seat_input.pointer = (pointer.x, pointer.y)
            seat_input.by_finger = pointer.finger is not None
            seat_input.pointer_moved |= pointer.kind == "move"
            seat_input.wheel += pointer.wheel
            if pointer.kind in ("down", "up") and not pointer.right:
                seat_input.change(CLICK, CLICK, pointer.kind == "down")

    def read_sticks(self, sensitivity: float = 1) -> None:
        """Give each seat its sticks' tilts. At any sensitivity, a stick at its rim gives 1."""
        for seat_input in self.inputs.values():
            seat_input.tilts = {}
        for number, pad in self._pads.items():
            for direction, tilt in pad.tilts.items():
                if tilt and (action := self._keymap.find(direction, pad=True)):
                    for seat in self.of_pad(number):
                        self.inputs[seat].tilts[action.name] = tilt ** (1 / sensitivity)

    def of_pad(self, number: int) -> Sequence[int]:
        """Return the seats that a pad controls. People who take turns may share one pad."""
        take_turns = all(action.player is None for action in self._keymap.actions)
        if take_turns and len(self._pads) < len(self._humans):
            return self._humans
        return self._seats_of_player(number)

    def _seats_of_player(self, player: int | None) -> Sequence[int]:
        if player is None or len(self._humans) == 1:
            return self._humans
        return self._humans[player : player + 1]
