"""Keys, pads, the mouse and fingers, turned into a Command for each tick of a person's turn."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from tricade.games.artillery.ballistics.aim import nearest_strength
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION, MIN_ELEVATION, TICK_SECONDS
from tricade.games.artillery.ballistics.flight import BattleT
from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.ballistics.things import Tank
from tricade.games.artillery.ballistics.view.layout import SCALE
from tricade.kit import Box
from tricade.kit.window import CLICK, Action, Point, SeatInput

ACTIONS = (
    Action("left", "Drive left", ("LEFT",), ("DPAD_LEFT", "STICK_LEFT")),
    Action("right", "Drive right", ("RIGHT",), ("DPAD_RIGHT", "STICK_RIGHT")),
    Action("raise", "Raise the barrel", ("UP",), ("DPAD_UP", "STICK_UP")),
    Action("lower", "Lower the barrel", ("DOWN",), ("DPAD_DOWN", "STICK_DOWN")),
    Action("stronger", "More strength", ("W",), ("RIGHTSHOULDER", "RSTICK_UP")),
    Action("weaker", "Less strength", ("S",), ("LEFTSHOULDER", "RSTICK_DOWN")),
    Action("fire", "Fire, or hold to hurry", ("SPACE",), ("A",)),
    Action("shell", "Next weapon", ("E",), ("X",)),
    Action("dial", "Last weapon, or next dial", ("Q",), ("Y",)),
    Action("dial_down", "Turn left, or dial down", ("A",), ("LEFTTRIGGER",)),
    Action("dial_up", "Turn right, or dial up", ("D",), ("RIGHTTRIGGER",)),
)
DRIVE_BY_TOUCH = {"left": "Drive ←", "right": "Drive →"}
FIRE_BY_TOUCH = {"stronger": "Power +", "weaker": "Power −", "shell": "Weapon", "fire": "Fire"}

TAP_SECONDS = 0.25
"""The longest key press that still counts as exactly one step."""
SWEEP_SECONDS = 2.5
SWEEP_STEPS = MAX_ELEVATION - MIN_ELEVATION
SLOW_START = 0.35
"""The speed at which a held key starts to repeat, as a share of its average speed."""
DRAG_THRESHOLD = 8
"""The distance, in screen units, that turns a mouse click into a drag."""
DOUBLE_CLICK_SECONDS = 0.25
"""The wait before a click can fire, so that a double click on Start or Resume costs no turn."""
REACH_PER_STRENGTH = 3.0
"""The game units of dragging, away from the barrel's pivot, that add one step of strength."""


class AimKeyRepeat:
    """Two keys that step a number: once for each tap, and ever faster while one is held."""

    def __init__(self, less: str, more: str) -> None:
        self.less, self.more = less, more
        self._direction = 0
        self._seconds_held = 0.0

    def steps(self, pressed: SeatInput) -> int:
        """Return the steps by which the two keys change their number in this tick."""
        way = pressed.held(self.more) - pressed.held(self.less)
        taps = pressed.presses.count(self.more) - pressed.presses.count(self.less)
        if taps or way != self._direction:
            self._direction, self._seconds_held = way, 0.0
            return taps
        before = _steps_after(self._seconds_held)
        self._seconds_held += TICK_SECONDS
        return way * (_steps_after(self._seconds_held) - before)


def _steps_after(seconds: float) -> int:
    """Return the steps that holding a key for some seconds adds to its first step."""
    share = max(0.0, seconds - TAP_SECONDS) / (SWEEP_SECONDS - TAP_SECONDS)
    return math.ceil((SWEEP_STEPS - 1) * share * (SLOW_START + (1 - SLOW_START) * share))


def drop_stale_input(pressed: SeatInput) -> None:
    """Drop all but fresh presses. Input piles up while a seat waits, even other players' input."""
    pressed.presses = [name for name in pressed.presses if pressed.take(name)]
    pressed.wheel, pressed.pointer_moved = 0, False


class BaseTankControls(ABC, Generic[BattleT]):
    """The base class of each rule set's controls. One serves all seats, as they take turns."""

    drive_buttons: Mapping[int, Box]

    def __init__(self) -> None:
        self.mouse_was_last = False
        self.pointer: Point | None = None
        self.reset()

    def reset(self) -> None:
        """Cancel any drag and key repeat, because the turn is over or the game is paused."""
        self.dragging = False
        self._pressed_at: Point | None = None
        self._elevation = AimKeyRepeat("lower", "raise")
        self._strength = AimKeyRepeat("weaker", "stronger")
        self._dial = AimKeyRepeat("dial_down", "dial_up")
        self._ticks = 0
        self._may_fire = False

    def command(self, game: BattleT, seat: int, pressed: SeatInput) -> Command:
        if self._ticks == 0:
            drop_stale_input(pressed)
        self._ticks += 1
        self.note_device(pressed)
        command = self._from_mouse(game, self._from_buttons(game, seat, pressed), seat, pressed)
        if command.fire:
            self.reset()
        return command

    def note_device(self, pressed: SeatInput) -> None:
        self.pointer = pressed.pointer
        if any(name != CLICK for name in pressed.presses):
            self.mouse_was_last = False
        elif pressed.presses or pressed.pointer_moved:
            self.mouse_was_last = not pressed.by_finger

    def _drive_aim_and_fire(self, tank: Tank, pressed: SeatInput, degrees: int) -> Command:
        """Return the command for the keys that every mode has, turning the barrel by `degrees`."""
        strength = self._strength.steps(pressed) + pressed.wheel
        return Command(
            drive=pressed.held("right") - pressed.held("left"),
            elevation=tank.elevation + degrees if degrees else None,
            strength=tank.strength + strength if strength else None,
            fire="fire" in pressed.presses,
        )

    def _from_mouse(
        self, game: BattleT, command: Command, seat: int, pressed: SeatInput
    ) -> Command:
        """Add the mouse to a command: a drag aims, and a click presses a button or fires.

        A finger's tap never fires, since one is too easily made while aiming.
        """
        pointer = pressed.pointer
        if pointer and CLICK in pressed.presses:
            if clicked := self._click_button(game, command, seat, pointer):
                return clicked
            self._pressed_at, self.dragging = pointer, False
            is_too_soon = self._ticks * TICK_SECONDS < DOUBLE_CLICK_SECONDS
            self._may_fire = self._is_field(*pointer) and not (is_too_soon or pressed.by_finger)
        if pointer is None or self._pressed_at is None:
            return command

        origin, is_down = self._pressed_at, pressed.held(CLICK)
        if not is_down:
            self._pressed_at = None
        for way, button in self.drive_buttons.items():
            if button.contains(*origin) and not pressed.by_finger:
                return command._replace(drive=way * is_down)
        if self.dragging or math.dist(origin, pointer) > DRAG_THRESHOLD:
            self.dragging = is_down
            return _aimed_at(game, command, pointer)
        return command._replace(fire=command.fire or (self._may_fire and not is_down))

    @abstractmethod
    def _from_buttons(self, game: BattleT, seat: int, pressed: SeatInput) -> Command: ...

    @abstractmethod
    def _click_button(
        self, game: BattleT, command: Command, seat: int, pointer: Point
    ) -> Command | None:
        """Return the command after a click on the button at `pointer`, or None if none is there."""

    @abstractmethod
    def _is_field(self, x: float, y: float) -> bool:
        """Return whether a click at a screen position fires the gun."""


def _aimed_at(game: BattleState, command: Command, pointer: Point) -> Command:
    """Aim a command at the pointer. The further away the pointer is, the stronger the shot."""
    tank = game.tanks[game.turn]
    x, y = tank.pivot
    ahead, up = (pointer[0] / SCALE - x) * tank.facing, y - pointer[1] / SCALE
    ahead = ahead if game.cached_rules.max_elevation > MAX_ELEVATION else max(ahead, 0)
    elevation = math.degrees(math.atan2(max(up, 0), ahead))
    strength = nearest_strength(math.hypot(ahead, up) / REACH_PER_STRENGTH)
    return command._replace(elevation=round(elevation), strength=strength)
