"""Named actions, the keys and pad buttons that are bound to them, and the labels of those.

Keys are bound by place (scancode), under their names on a US keyboard: "W", "LEFT", "SPACE".
What the screen calls them follows the player's layout.
"""

import string
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tricade.core.errors import BadInput, did_you_mean, quoted
from tricade.storage.settings import SettingsFile

_NAMED_KEYS = """
    UP DOWN LEFT RIGHT RETURN ESCAPE SPACE TAB BACKSPACE DELETE INSERT HOME END PAGEUP PAGEDOWN
    LSHIFT RSHIFT LCTRL RCTRL LALT RALT LGUI RGUI MODE MENU CAPSLOCK NUMLOCK NUMLOCKCLEAR SCROLLLOCK
    SCROLLOCK PAUSE PRINTSCREEN SYSREQ HELP CLEAR POWER AC_BACK CURRENCYUNIT CURRENCYSUBUNIT
    APOSTROPHE BACKSLASH COMMA EQUALS GRAVE LEFTBRACKET RIGHTBRACKET MINUS PERIOD SEMICOLON SLASH
    NONUSBACKSLASH NONUSHASH KP_DIVIDE KP_ENTER KP_EQUALS KP_MINUS KP_MULTIPLY KP_PERIOD KP_PLUS
"""
KEYS = {*string.ascii_uppercase, *string.digits, *_NAMED_KEYS.split()}
KEYS |= {f"F{number}" for number in range(1, 16)}
KEYS |= {f"{pad}{digit}" for pad in ("KP", "KP_") for digit in range(10)}
KEYS |= {f"{extra}{digit}" for extra in ("INTERNATIONAL", "LANG") for digit in range(1, 10)}
KEY_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "RETURN": "Enter", "ESCAPE": "Esc"}
KEY_LABELS |= {"PAGEUP": "PgUp", "PAGEDOWN": "PgDn", "LSHIFT": "Shift", "LCTRL": "Ctrl"}

PAD_LABELS = {"A": "A", "B": "B", "X": "X", "Y": "Y", "START": "Start", "BACK": "Back"}
PAD_LABELS |= {"LEFTSHOULDER": "LB", "RIGHTSHOULDER": "RB", "LEFTSTICK": "L3", "RIGHTSTICK": "R3"}
PAD_LABELS |= {"LEFTTRIGGER": "LT", "RIGHTTRIGGER": "RT"}
for _way in ("LEFT", "RIGHT", "UP", "DOWN"):
    PAD_LABELS[f"DPAD_{_way}"] = KEY_LABELS[_way]
    PAD_LABELS[f"STICK_{_way}"] = f"L{KEY_LABELS[_way]}"
    PAD_LABELS[f"RSTICK_{_way}"] = f"R{KEY_LABELS[_way]}"


OTHER_NAMES = {label.upper(): name for name, label in KEY_LABELS.items()} | {" ": "SPACE"}
"""What else people call some keys, such as ENTER for RETURN."""


def _names(kind: str, given: str | Sequence[str], known: Collection[str]) -> tuple[str, ...]:
    """Return the proper names of some keys, in whatever case they came. `("A")` is one, too."""
    names = []
    for each in [given] if isinstance(given, str) else given:
        names.append(name := OTHER_NAMES.get(str(each).upper(), str(each).upper()))
        if name not in known:
            raise BadInput(f"no {kind} is called {quoted(each)}{did_you_mean(name, known)}")
    return tuple(names)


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
    yields: bool = False
    """Whether its default keys give way to a player's own, as those of a newer action must."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "keys", _names("key", self.keys, KEYS))
        object.__setattr__(self, "buttons", _names("pad's button", self.buttons, PAD_LABELS))

    @property
    def setting(self) -> str:
        """The action's name in the settings file."""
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
"""The actions that work during any game, so no game's action may share a key with them."""


class Keymap:
    """A group of actions (a game's, or the menus'), with the player's own bindings applied."""

    def __init__(
        self,
        group: str,
        actions: Sequence[Action],
        settings: SettingsFile | None = None,
        letters: Mapping[str, str] | None = None,
        reserved_keys: frozenset[str] = frozenset(),
    ) -> None:
        self.group = group
        self.actions = actions
        self._settings = settings
        self._letters = {} if letters is None else letters
        self._free_keys = KEYS - reserved_keys
        self._reserved_keys = reserved_keys
        self._by_name = {(action.name, action.player): action for action in actions}

    def bound(self, action: Action, pad: bool) -> Sequence[str]:
        default = action.buttons if pad else action.keys
        if not self._reserved_keys.isdisjoint(default):
            default = tuple(name for name in default if name not in self._reserved_keys)
        if self._settings is None or not self._settings.bindings:
            return default
        known = PAD_LABELS if pad else self._free_keys
        if action.yields:
            own = [
                self._settings.binding(pad, self.group, it.setting, known) for it in self.actions
            ]
            default = tuple(name for name in default if not any(name in names for names in own))
        return self._settings.binding(pad, self.group, action.setting, known) or default

    def find(self, name: str, pad: bool) -> Action | None:
        """Return the action that a key or a pad's button is bound to, if there is one."""
        return next((action for action in self.actions if name in self.bound(action, pad)), None)

    def key(self, name: str) -> str:
        """Return the first key that is bound to the action of this name, or "" if none is."""
        return self._first_binding(name, pad=False, player=0)

    def label(self, *names: str, pad: bool = False, player: int = 0) -> str:
        """Return what to press for some actions, as the text of one key cap: "← →"."""
        keys = (self._first_binding(name, pad, 0 if pad else player) for name in names)
        return " ".join(self.label_of(key, pad) for key in keys if key)

    def label_of(self, name: str, pad: bool) -> str:
        """Return the label that the screen shows for one key or pad button."""
        if pad:
            return PAD_LABELS[name]
        if name in KEY_LABELS:
            return KEY_LABELS[name]
        if name.startswith("KP"):
            return "Num " + name.removeprefix("KP").lstrip("_").title()
        return self._letters.get(name, name.title())

    def _first_binding(self, name: str, pad: bool, player: int) -> str:
        action = self._by_name.get((name, None)) or self._by_name.get((name, player))
        return next(iter(self.bound(action, pad)), "") if action else ""
