"""The `keys` that a game in one file is given, and the command and actions that lie behind them."""

import string
from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

from tricade.core.errors import BadInput, did_you_mean, quoted
from tricade.core.options import bounds
from tricade.draw import theme
from tricade.draw.actions import Action

MOUSE = "mouse"
ARROWS = ("up", "left", "down", "right")
LETTERS_AND_DIGITS = (*string.ascii_lowercase, *string.digits)
KEY_NAMES = (MOUSE, *ARROWS, "space", "shift", "enter", "tab", "backspace", *LETTERS_AND_DIGITS)
"""The keys in the order of their bits in a command. Replays store those, so add only at the end."""
BITS = {name: 1 << place for place, name in enumerate(KEY_NAMES)}
OTHER_NAMES = {"return": "enter", " ": "space", "click": MOUSE}
REAL_KEYS = {"enter": ("RETURN", "KP_ENTER"), "shift": ("LSHIFT", "RSHIFT")}
TWO_PLAYER_KEYS = {
    "up": ("W", "UP"),
    "left": ("A", "LEFT"),
    "down": ("S", "DOWN"),
    "right": ("D", "RIGHT"),
    "space": ("SPACE", "RETURN"),
    "shift": ("LSHIFT", "RSHIFT"),
}
"""The keys that each of two players has, and the real ones that stand for them at one keyboard."""


class Command(NamedTuple):
    """One player's keys in one tick, as bits, and the place of the pointer."""

    held: Annotated[int, bounds(0, 1 << 52)] = 0
    pressed: Annotated[int, bounds(0, 1 << 52)] = 0
    x: Annotated[int, bounds(0, theme.WIDTH)] = theme.WIDTH // 2
    y: Annotated[int, bounds(0, theme.HEIGHT)] = theme.HEIGHT // 2


class Keys:
    """What one player is pressing now."""

    __slots__ = ("_command", "_named")

    def __init__(self, command: Command, named: Collection[str]) -> None:
        self._command, self._named = command, named

    def held(self, key: str) -> bool:
        """Return whether a key is down."""
        return bool(self._command.held & self._bit(key))

    def pressed(self, key: str) -> bool:
        """Return whether a key has gone down since the last update."""
        return bool(self._command.pressed & self._bit(key))

    @property
    def clicked(self) -> bool:
        """Whether the mouse was clicked, or the picture tapped, since the last update."""
        return bool(self._command.pressed & BITS[MOUSE])

    @property
    def pointer(self) -> tuple[int, int]:
        return self._command.x, self._command.y

    def _bit(self, key: str) -> int:
        if (name := key if key in BITS else key_name(key)) not in self._named:
            raise BadInput(f"write {name!r} in quotes somewhere, so that the key is listened for")
        return BITS[name]


def spelt(key: object) -> str:
    """Return our spelling of what may be a key's name."""
    return OTHER_NAMES.get(str(key).lower(), str(key).lower())


def key_name(key: object, players: int = 1) -> str:
    """Return a key's proper name, or raise BadInput if the game cannot have such a key."""
    name = spelt(key)
    if players > 1 and name not in (*TWO_PLAYER_KEYS, MOUSE):
        raise BadInput(f"with two players, each has only the keys {', '.join(TWO_PLAYER_KEYS)}")
    if name in BITS:
        return name
    if name in ("escape", "esc"):
        raise BadInput("Escape pauses every game, so choose another key")
    others = ", ".join(KEY_NAMES[: -len(LETTERS_AND_DIGITS)])
    hint = did_you_mean(name, BITS) or f"; choose a letter, a digit, or one of: {others}"
    raise BadInput(f"no key is called {quoted(key)}{hint}")


def actions(named: Sequence[str], players: int) -> list[Action]:
    """Return an action for each key, so that it can be rebound, and gets a pad's button."""
    names = [name for name in named if name != MOUSE]
    steering = ARROWS if set(names) & set(ARROWS) else tuple("wasd")
    ways = {name: way.upper() for name, way in zip(steering, ARROWS, strict=True)}
    buttons: dict[str, tuple[str, ...]] = {
        name: (f"DPAD_{way}", f"STICK_{way}") for name, way in ways.items()
    }
    others = [name for name in names if name not in ways]
    buttons |= {name: (button,) for name, button in zip(others, "ABXY", strict=False)}
    if players == 1:
        return [
            Action(name, name.title(), REAL_KEYS.get(name, (name,)), buttons.get(name, ()))
            for name in names
        ]
    return [
        Action(name, name.title(), (TWO_PLAYER_KEYS[name][n],), () if n else buttons[name], n)
        for n in range(players)
        for name in names
    ]
