"""A pad's sticks and triggers, which count as buttons when they are pushed far enough."""

from dataclasses import dataclass, field

AXES = {
    "LEFTX": ("left stick", "STICK_LEFT", "STICK_RIGHT"),
    "LEFTY": ("left stick", "STICK_UP", "STICK_DOWN"),
    "RIGHTX": ("right stick", "RSTICK_LEFT", "RSTICK_RIGHT"),
    "RIGHTY": ("right stick", "RSTICK_UP", "RSTICK_DOWN"),
    "TRIGGERLEFT": ("left trigger", "", "LEFTTRIGGER"),
    "TRIGGERRIGHT": ("right trigger", "", "RIGHTTRIGGER"),
}
MIN_PRESS_TILT = 0.3
"""The share of the way from dead zone to rim that a stick must go to count as a press."""
HELD_BONUS = 0.15
"""The extra tilt that a pressed direction counts for, so that a trembling thumb keeps it."""


@dataclass
class GamepadState:
    tilts: dict[str, float] = field(default_factory=dict)
    """How far each stick leans each way, from 0 at the dead zone's edge to 1."""
    pressed: dict[str, str] = field(default_factory=dict)
    """The direction in which each stick counts as pressed."""

    def move_axis(self, axis: str, value: float, dead_zone: float) -> list[tuple[str, bool]]:
        """Note an axis's value. Return the buttons that change, each with whether it is down."""
        stick, negative, positive = AXES[axis]
        for way, reach in ((negative, -value), (positive, value)):
            self.tilts[way] = min(1.0, max(0.0, (reach - dead_zone) / (1 - dead_zone)))

        # Only the strongest direction is pressed, or a diagonal would turn a snake twice.
        before = self.pressed.get(stick, "")
        ways = [way for name, *pair in AXES.values() if name == stick for way in pair if way]
        pulls = {way: self.tilts.get(way, 0) + HELD_BONUS * (way == before) for way in ways}
        strongest = max(ways, key=pulls.__getitem__)
        now = self.pressed[stick] = strongest if pulls[strongest] >= MIN_PRESS_TILT else ""
        changes = [(before, False), (now, True)]
        return [change for change in changes if change[0] and now != before]


Pads = dict[int, GamepadState]
"""The pads that are plugged in, by number."""
