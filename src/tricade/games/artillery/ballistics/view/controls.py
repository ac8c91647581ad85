"""Keys, pads, the mouse and fingers, turned into a Command for each tick of a person's turn."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import (
    MAX_ELEVATION,
    MAX_STRENGTH,
    MIN_ELEVATION,
    MIN_STRENGTH,
    TICK_SECONDS,
)
from tricade.games.artillery.ballistics.flight import BattleT
from tricade.games.artillery.ballistics.state import Battle
from tricade.games.artillery.ballistics.things import Tank
from tricade.games.artillery.ballistics.view.layout import SCALE
from tricade.kit import Box, maths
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
"""A press shorter than this is exactly one step."""
SWEEP_SECONDS = 2.5
SWEEP_STEPS = MAX_ELEVATION - MIN_ELEVATION
SLOW_START = 0.35
"""The pace at which a held key sets off, as a share of its average pace."""
DRAG_THRESHOLD = 8
"""A mouse that moves further than this, in screen units, with its button down is not clicking."""
DOUBLE_CLICK_SECONDS = 0.25
"""No click fires so soon, or a double click on Start or Resume would cost a turn."""
REACH_PER_STRENGTH = 3.0
"""The distance from the barrel's pivot to the pointer, in the game's units, for each step."""


class Ramp:
    """Two keys that step a number: once for each tap, and ever faster while one is held."""

    def __init__(self, less: str, more: str) -> None:
        self.less, self.more = less, more
        self._way = 0
        self._seconds_held = 0.0

    def steps(self, pressed: SeatInput) -> int:
        """How far the number moves in this tick."""
        way = pressed.held(self.more) - pressed.held(self.less)
        taps = pressed.presses.count(self.more) - pressed.presses.count(self.less)
        if taps or way != self._way:
            self._way, self._seconds_held = way, 0.0
            return taps
        before = _steps_after(self._seconds_held)
        self._seconds_held += TICK_SECONDS
        return way * (_steps_after(self._seconds_held) - before)


def _steps_after(seconds: float) -> int:
    """The steps that holding a key for so long adds to its first."""
    share = max(0.0, seconds - TAP_SECONDS) / (SWEEP_SECONDS - TAP_SECONDS)
    return math.ceil((SWEEP_STEPS - 1) * share * (SLOW_START + (1 - SLOW_START) * share))


def drop_stale(pressed: SeatInput) -> None:
    """Input piles up while a seat waits, the other players' too. Only fresh presses count."""
    pressed.presses = [name for name in pressed.presses if pressed.take(name)]
    pressed.wheel, pressed.pointer_moved = 0, False


class Hands(ABC, Generic[BattleT]):
    """What any mode's controls share. One set serves everybody, as one tank acts at a time."""

    drive_buttons: Mapping[int, Box]

    def __init__(self) -> None:
        self.mouse_was_last = False
        self.pointer: Point | None = None
        self.forget()

    def forget(self) -> None:
        """Drop all that is under way: the turn is over, or the game is paused."""
        self.dragging = False
        self._pressed_at: Point | None = None
        self._elevation = Ramp("lower", "raise")
        self._strength = Ramp("weaker", "stronger")
        self._dial = Ramp("dial_down", "dial_up")
        self._ticks = 0
        self._may_fire = False

    def command(self, game: BattleT, seat: int, pressed: SeatInput) -> Command:
        if self._ticks == 0:
            drop_stale(pressed)
        self._ticks += 1
        self.note_device(pressed)
        command = self._from_mouse(game, self._from_buttons(game, seat, pressed), seat, pressed)
        if command.fire:
            self.forget()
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
        """Dragging aims. A click on a button works it, and a click anywhere on the field fires.

        A tap does not: it is too easily made in aiming.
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
        """None if there is no button there."""

    @abstractmethod
    def _is_field(self, x: float, y: float) -> bool:
        """Whether a click there fires."""


def _aimed_at(game: Battle, command: Command, pointer: Point) -> Command:
    """The barrel points at the mouse, and the further away that is, the stronger the shot."""
    tank = game.tanks[game.turn]
    x, y = tank.pivot
    ahead, up = (pointer[0] / SCALE - x) * tank.facing, y - pointer[1] / SCALE
    ahead = ahead if game.measures.max_elevation > MAX_ELEVATION else max(ahead, 0)
    elevation = math.degrees(math.atan2(max(up, 0), ahead))
    strength = maths.clamp(math.hypot(ahead, up) / REACH_PER_STRENGTH, MIN_STRENGTH, MAX_STRENGTH)
    return command._replace(elevation=round(elevation), strength=round(strength))
