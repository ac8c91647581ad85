"""Keys, pads, the mouse and fingers, turned into a Command for each tick of a person's turn."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from tricade.games.artillery.ballistics.aim import nearest_strength
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import MAX_ELEVATION, MIN_ELEVATION, TICK_SECONDS
from tricade.games.artillery.ballistics.flight import BattleT
from tricade.games.artillery.ballistics.things import Tank
from tricade.kit import Box
from tricade.kit.window import CLICK, Action, Camera, Point, SeatInput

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
LOAD, LOOK, HURRY = "load {}", "look", "hurry"
"""The actions that only the HUD's buttons have: a weapon by its id, the map, and hurrying."""

TAP_SECONDS = 0.25
"""The longest key press that still counts as exactly one step."""
SWEEP_SECONDS = 2.5
SWEEP_STEPS = MAX_ELEVATION - MIN_ELEVATION
SLOW_START = 0.35
"""The speed at which a held key starts to repeat, as a share of its average speed."""
DRAG_THRESHOLD = 10
"""The distance, in screen units, that turns a click or a tap into a drag."""
NO_FIRE_MARGIN = 24
"""The margin inside the sky where no click fires, so that a near miss of a button costs no turn."""
DOUBLE_CLICK_SECONDS = 0.25
"""The wait before a click can fire, so that a double click on Start or Resume costs no turn."""
FINGER_GAIN = 0.7
"""The game units by which the aim moves for each screen unit of a finger's drag, at any zoom."""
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

    def __init__(self, camera: Camera) -> None:
        self.mouse_was_last = False
        self.has_aimed = False
        self.sky = Box(0, 0, 0, 0)
        """The part of the screen in which a press aims."""
        self._camera = camera
        self.reset()

    def reset(self) -> None:
        """Cancel any drag and key repeat, because the turn is over or the game is paused."""
        self.dragging = False
        self._pressed_at: Point | None = None
        self._grip: Point = (0, 0)
        """The point of the field that the tank aimed at when the drag began."""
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
        command = self._from_pointer(game, self._from_buttons(game, seat, pressed), pressed)
        self.has_aimed |= command.elevation is not None or command.strength is not None
        if command.fire:
            self.reset()
        return command

    def note_device(self, pressed: SeatInput) -> None:
        self.mouse_was_last = pressed.by_pointer and not pressed.by_finger

    def _drive_aim_and_fire(self, tank: Tank, pressed: SeatInput, degrees: int) -> Command:
        """Return the command for the keys that every mode has, turning the barrel by `degrees`."""
        strength = self._strength.steps(pressed) + pressed.wheel
        return Command(
            drive=pressed.held("right") - pressed.held("left"),
            elevation=tank.elevation + degrees if degrees else None,
            strength=tank.strength + strength if strength else None,
            fire="fire" in pressed.presses,
        )

    def _from_pointer(self, game: BattleT, command: Command, pressed: SeatInput) -> Command:
        """Add the pointer to a command: a drag aims, and a click of the mouse fires.

        A finger's tap does nothing, and its drag moves the aim from where it is. So a finger need
        not cover the tank, and never throws an aim away.
        """
        pointer = pressed.pointer
        if pointer and CLICK in pressed.presses and self.sky.contains(*pointer):
            self._pressed_at, self.dragging = pointer, False
            is_too_soon = self._ticks * TICK_SECONDS < DOUBLE_CLICK_SECONDS
            is_clear = self.sky.grown(-NO_FIRE_MARGIN).contains(*pointer)
            self._may_fire = is_clear and not (is_too_soon or pressed.by_finger)
        if pointer is None or self._pressed_at is None:
            return command
        origin, is_down = self._pressed_at, pressed.held(CLICK)
        if not is_down:
            self._pressed_at = None
        if not (self.dragging or math.dist(origin, pointer) > DRAG_THRESHOLD):
            return command._replace(fire=command.fire or (self._may_fire and not is_down))
        if not self.dragging:
            self._grip = self._aim_point(game)
        self.dragging = is_down
        x, y = self._camera.to_field(*pointer)
        if pressed.by_finger:
            x = self._grip[0] + FINGER_GAIN * (pointer[0] - origin[0])
            y = self._grip[1] + FINGER_GAIN * (pointer[1] - origin[1])
        return self._aimed_at(game, command, x, y)

    def _aim_point(self, game: BattleT) -> Point:
        """Return the point of the field at which a drag would give a tank the aim that it has."""
        tank = game.tanks[game.turn]
        (x, y), (along_x, along_y) = tank.pivot, tank.direction(tank.elevation)
        reach = tank.strength * REACH_PER_STRENGTH
        return x + along_x * reach, y + along_y * reach

    def _aimed_at(self, game: BattleT, command: Command, at_x: float, at_y: float) -> Command:
        """Aim a command at a point. The further away the point is, the stronger the shot."""
        tank = game.tanks[game.turn]
        x, y = tank.pivot
        ahead, up = (at_x - x) * tank.facing, y - at_y
        ahead = ahead if game.cached_rules.max_elevation > MAX_ELEVATION else max(ahead, 0)
        elevation = math.degrees(math.atan2(max(up, 0), ahead))
        strength = nearest_strength(math.hypot(ahead, up) / REACH_PER_STRENGTH)
        return command._replace(elevation=round(elevation), strength=strength)

    @abstractmethod
    def _from_buttons(self, game: BattleT, seat: int, pressed: SeatInput) -> Command: ...


def picked_item(pressed: SeatInput, ids: Iterable[str]) -> str:
    """Return the id of the weapon whose button has just been pressed, or ""."""
    return next((each for each in ids if LOAD.format(each) in pressed.presses), "")
