"""A virtual gamepad, attached through the same SDL library that pygame has loaded."""

import ctypes
from pathlib import Path

import pygame
import pytest

GAME_CONTROLLER = 1
AXES, BUTTONS = 6, 15


def sdl():
    package = Path(pygame.__file__).parent
    patterns = ["../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"]
    found = [path for pattern in patterns for path in package.glob(pattern)]
    if not found:
        pytest.skip("pygame's own SDL library was not found")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, arcade):
        self.arcade, self.sdl = arcade, sdl()
        index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.instance = self.sdl.SDL_JoystickInstanceID(self.handle)
        for trigger in ("TRIGGERLEFT", "TRIGGERRIGHT"):
            self.tilt(trigger, -1)
        arcade.frames(2)

    def button(self, name, down):
        number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, int(down))
        self.arcade.frames()

    def press(self, *names):
        for name in names:
            self.button(name, True)
            self.button(name, False)

    def tilt(self, axis, share):
        number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, number, ctypes.c_int16(int(share * 32767)))
        self.arcade.frames()

    def detach(self):
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                self.sdl.SDL_JoystickDetachVirtual(index)
