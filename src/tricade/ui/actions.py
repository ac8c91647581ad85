"""Named actions, the keys and pad buttons that are bound to them, and what those are called.

Keys are bound by place (scancode), under their names on a US keyboard: "W", "LEFT", "SPACE".
What the screen calls them follows the player's layout.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from tricade.storage.settings import SettingsFile

KEY_CODES = {n.removeprefix("KSCAN_"): getattr(pygame, n) for n in dir(pygame) if "KSCAN_" in n}
for _twin in ("UNKNOWN", "LMETA", "RMETA", "LSUPER", "RSUPER", "BREAK", "PRINT", "EURO"):
    del KEY_CODES[_twin]
KEY_NAMES = {code: name for name, code in KEY_CODES.items()}
KEY_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "RETURN": "Enter", "ESCAPE": "Esc"}
KEY_LABELS |= {"PAGEUP": "PgUp", "PAGEDOWN": "PgDn", "LSHIFT": "Shift", "LCTRL": "Ctrl"}
LAYOUT_LETTERS = (*range(0x21, 0x7F), *range(0xA1, 0x180), *range(0x3B1, 0x460))

PAD_LABELS = {"A": "A", "B": "B", "X": "X", "Y": "Y", "START": "Start", "BACK": "Back"}
PAD_LABELS |= {"LEFTSHOULDER": "LB", "RIGHTSHOULDER": "RB", "LEFTSTICK": "L3", "RIGHTSTICK": "R3"}
PAD_LABELS |= {"LEFTTRIGGER": "LT", "RIGHTTRIGGER": "RT"}
for _way in ("LEFT", "RIGHT", "UP", "DOWN"):
    PAD_LABELS[f"DPAD_{_way}"] = KEY_LABELS[_way]
    PAD_LABELS[f"STICK_{_way}"] = f"L{KEY_LABELS[_way]}"
    PAD_LABELS[f"RSTICK_{_way}"] = f"R{KEY_LABELS[_way]}"


@dataclass(frozen=True)
class Action:
    """Something that a player can do, with its default keys and pad buttons (see PAD_LABELS).

    Where several people share the keyboard, declare the action once for each `player` (from 0).
    A lone player gets every set, and pad buttons belong on the first.
    """

    name: str
    title: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    player: int | None = None

    @property
    def setting(self) -> str:
        """Its name in the settings file."""
        return self.name if self.player is None else f"{self.name}_{self.player + 1}"

    @property
    def full_title(self) -> str:
        return self.title if self.player is None else f"Player {self.player + 1}: {self.title}"


MENU_ACTIONS = (
    Action("up", "Up", ("UP",), ("DPAD_UP", "STICK_UP")),
    Action("down", "Down", ("DOWN",), ("DPAD_DOWN", "STICK_DOWN")),
    Action("left", "Left", ("LEFT",), ("DPAD_LEFT", "STICK_LEFT")),
    Action("right", "Right", ("RIGHT",), ("DPAD_RIGHT", "STICK_RIGHT")),
    Action("confirm", "Confirm", ("RETURN", "KP_ENTER", "SPACE"), ("A",)),
    Action("back", "Back", ("ESCAPE",), ("B",)),
    Action("switch", "To the buttons", ("TAB",), ("Y",)),
)
ARCADE_ACTIONS = (
    Action("pause", "Pause", ("ESCAPE", "PAUSE"), ("START",)),
    Action("fullscreen", "Full screen", ("F11",)),
    Action("freeze", "Inspector: freeze", ("F5",)),
    Action("step", "Inspector: one tick", ("F6",)),
    Action("slow", "Inspector: slow motion", ("F7",)),
    Action("inspect", "Inspector: show or hide", ("F8",)),
)
"""These work during play, so no game's action may share a key with them."""


class Keymap:
    """A group of actions (a game's, or the menus'), with the player's own bindings applied."""

    def __init__(
        self, group: str, actions: Sequence[Action], settings: SettingsFile | None = None
    ) -> None:
        self.group = group
        self.actions = actions
        self._settings = settings
        self._named = {(action.name, action.player): action for action in actions}

    def bound(self, action: Action, pad: bool) -> Sequence[str]:
        default = action.buttons if pad else action.keys
        if self._settings is None or not self._settings.bindings:
            return default
        known = PAD_LABELS if pad else KEY_CODES
        return self._settings.binding(pad, self.group, action.setting, known) or default

    def find(self, name: str, pad: bool) -> Action | None:
        """The action that a key or a pad's button is bound to."""
        return next((action for action in self.actions if name in self.bound(action, pad)), None)

    def label(self, *names: str, pad: bool = False, player: int = 0) -> str:
        """What to press for some actions, as one key cap: "← →"."""
        labels = []
        for name in names:
            action = self._named.get((name, None)) or self._named.get((name, 0 if pad else player))
            if action and (bound := self.bound(action, pad)):
                labels.append(label_of(bound[0], pad))
        return " ".join(labels)


def label_of(name: str, pad: bool) -> str:
    if pad:
        return PAD_LABELS[name]
    if name in KEY_LABELS:
        return KEY_LABELS[name]
    if name.startswith("KP"):
        return "Num " + name.removeprefix("KP").lstrip("_").title()
    return layout().get(KEY_CODES[name], name.title())


@functools.cache
def layout() -> dict[int, str]:
    """The character on each key. The app clears this cache when the layout changes."""
    if not pygame.display.get_init():
        return {}
    # pygame has no call for this, but the sequence that `get_pressed` returns looks its index up
    # in the layout. Filled with 0, 1, 2..., it turns a character into a scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {scancode_of[letter]: chr(letter).upper()[0] for letter in LAYOUT_LETTERS}
