"""Game pads, through SDL's controller API, which gives every make the same buttons."""

import contextlib
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from tricade.ui.actions import PAD_LABELS

BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name}"): name
    for name in PAD_LABELS
    if hasattr(pygame, f"CONTROLLER_BUTTON_{name}")
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left stick", "STICK_LEFT", "STICK_RIGHT"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left stick", "STICK_UP", "STICK_DOWN"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right stick", "RSTICK_LEFT", "RSTICK_RIGHT"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right stick", "RSTICK_UP", "RSTICK_DOWN"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left trigger", "", "LEFTTRIGGER"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right trigger", "", "RIGHTTRIGGER"),
}
AXIS_RANGE = 32767
PRESS_TILT = 0.3
"""How far from the dead zone to its rim a stick must go to count as a press."""
HELD_BONUS = 0.15
"""A direction that is pressed counts this much more, so that a trembling thumb does not chatter."""

Change = tuple[int, str, bool]
"""A pad's number, a button's name, and whether it is now down."""


@dataclass
class Pad:
    device: controller.Controller
    instance: int
    tilts: dict[str, float] = field(default_factory=dict)
    """How far each stick leans each way, from 0 at the dead zone's edge to 1."""
    pressed: dict[str, str] = field(default_factory=dict)
    """The direction in which each stick counts as pressed."""


class Pads:
    """The pads plugged in, by number. A new one takes the lowest free number, and so that seat."""

    def __init__(self) -> None:
        self.plugged: dict[int, Pad] = {}

    def start(self) -> None:
        """Look for pads. Those already plugged in then arrive as events, like later ones."""
        with contextlib.suppress(pygame.error):  # Without pad support, the keyboard still works.
            controller.init()

    def translate(self, event: pygame.Event, dead_zone: float) -> list[Change]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug(event.device_index)
        instance = getattr(event, "instance_id", None)
        number = next((n for n, pad in self.plugged.items() if pad.instance == instance), None)
        if number is None:
            return []
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                self.plugged.pop(number).device.quit()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                return [(number, BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._lean(number, event.axis, event.value / AXIS_RANGE, dead_zone)
        return []

    def rumble(self, number: int, strength: float, seconds: float) -> None:
        with contextlib.suppress(pygame.error):  # It may have been pulled out this very frame.
            self.plugged[number].device.rumble(strength, strength, round(1000 * seconds))

    def _plug(self, index: int) -> None:
        try:
            device = controller.Controller(index)
            instance = device.as_joystick().get_instance_id()
        except (pygame.error, IndexError):
            return  # Gone again already.
        if all(pad.instance != instance for pad in self.plugged.values()):
            free = min(set(range(len(self.plugged) + 1)) - set(self.plugged))
            self.plugged[free] = Pad(device, instance)

    def _lean(self, number: int, axis: int, value: float, dead_zone: float) -> list[Change]:
        pad = self.plugged[number]
        stick, negative, positive = AXES[axis]
        for way, reach in ((negative, -value), (positive, value)):
            pad.tilts[way] = min(1.0, max(0.0, (reach - dead_zone) / (1 - dead_zone)))

        # Only the strongest direction is pressed, or a diagonal would turn a snake twice.
        before = pad.pressed.get(stick, "")
        ways = [way for name, *pair in AXES.values() if name == stick for way in pair if way]
        pulls = {way: pad.tilts.get(way, 0) + HELD_BONUS * (way == before) for way in ways}
        strongest = max(ways, key=pulls.__getitem__)
        now = pad.pressed[stick] = strongest if pulls[strongest] >= PRESS_TILT else ""
        changes = [(number, before, False), (number, now, True)]
        return [change for change in changes if change[1] and now != before]
