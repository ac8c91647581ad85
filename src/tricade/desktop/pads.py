"""Game pads, through SDL's controller API, which gives every make the same buttons."""

import contextlib
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from tricade.draw.actions import PAD_LABELS
from tricade.draw.input_events import AxisEvent, ButtonEvent, InputEvent, PadPlugEvent
from tricade.draw.pads import AXES

BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name}"): name
    for name in PAD_LABELS
    if hasattr(pygame, f"CONTROLLER_BUTTON_{name}")
}
AXIS_NAMES = {getattr(pygame, f"CONTROLLER_AXIS_{name}"): name for name in AXES}
AXIS_RANGE = 32767


class ConnectedPad(NamedTuple):
    device: controller.Controller
    instance: int


class GameControllers:
    """The pads that are plugged in, by number. A new one takes the lowest free number and seat."""

    def __init__(self) -> None:
        self.plugged: dict[int, ConnectedPad] = {}

    def start(self) -> None:
        """Look for pads. Those already plugged in then arrive as events, like later ones."""
        with contextlib.suppress(pygame.error):  # Without pad support, the keyboard still works.
            controller.init()

    def translate(self, event: pygame.Event) -> InputEvent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return self._plug(event.device_index)
        instance = getattr(event, "instance_id", None)
        number = next((n for n, pad in self.plugged.items() if pad.instance == instance), None)
        if number is None:
            return None
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                self.plugged.pop(number).device.quit()
                return PadPlugEvent(number, plugged=False)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return ButtonEvent(BUTTONS[event.button], down, number)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXIS_NAMES:
                return AxisEvent(number, AXIS_NAMES[event.axis], event.value / AXIS_RANGE)
        return None

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        with contextlib.suppress(pygame.error):  # The pad may have been unplugged in this frame.
            self.plugged[number].device.rumble(strength, strength, round(1000 * seconds))

    def _plug(self, index: int) -> PadPlugEvent | None:
        try:
            device = controller.Controller(index)
            instance = device.as_joystick().get_instance_id()
        except (pygame.error, IndexError):
            return None  # The pad has been unplugged again already.
        if any(pad.instance == instance for pad in self.plugged.values()):
            return None
        free = min(set(range(len(self.plugged) + 1)) - set(self.plugged))
        self.plugged[free] = ConnectedPad(device, instance)
        return PadPlugEvent(free, plugged=True)
