"""`settings.toml`: the player's preferences, in a file that is fit for editing by hand."""

import dataclasses
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.options import option, options_of, with_options
from tricade.storage import files
from tricade.storage.lenient_toml import parse_leniently
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_NAME_LENGTH = 16
BINDING_TABLES = ("keys", "buttons")
"""The TOML tables for the keyboard and for pads, in that order so that `pad` is an index."""

Binding = tuple[str, str, str]
"""The key of a binding: its table, its group (a game, "menu" or "arcade") and its action."""


@dataclass(frozen=True)
class Settings:
    effects_volume: Annotated[
        int, option("Effects volume", 0, 100, step=10, about="Bounces, crunches and shots.")
    ] = 80
    music_volume: Annotated[
        int, option("Music volume", 0, 100, step=10, about="Each game has a tune of its own.")
    ] = 60
    fullscreen: Annotated[bool, option("Full screen", about="Use the whole screen.")] = False
    game_speed: Annotated[
        int, option("Game speed", 50, 100, step=10, about="Scores from slowed games are marked.")
    ] = 100
    reduced_motion: Annotated[
        bool, option("Reduced motion", about="Turns off shaking and flashes.")
    ] = False
    dead_zone: Annotated[
        int, option("Stick dead zone", 0, 80, step=2, about="Raise it if a stick drifts.")
    ] = 24
    stick_sensitivity: Annotated[
        int,
        option("Stick sensitivity", 50, 200, step=10, about="How much a slight tilt counts for."),
    ] = 100
    mouse_sensitivity: Annotated[
        int,
        option("Mouse sensitivity", 70, 300, step=10, about="How far the mouse moves a paddle."),
    ] = 100
    rumble: Annotated[bool, option("Pad rumble", about="Pads shake at big moments.")] = True
    name: str = "Player"


class SettingsFile:
    """The settings file. A bad line is reported and skipped, and saving rewrites only changes."""

    def __init__(self, path: Path, messages: StorageMessages) -> None:
        self.path = path
        self.values = Settings()
        self.bindings: dict[Binding, tuple[str, ...]] = {}
        self._messages = messages
        if read := self._read():
            for name, value in read[1].items():
                self._load_value(name.lower(), value)

    def change(self, **values: Any) -> None:
        self.values = dataclasses.replace(self.values, **values)
        self._write({(name,): value for name, value in values.items()})

    def binding(self, pad: bool, group: str, action: str, known: Collection[str]) -> list[str]:
        """Return the keys or buttons that the player has bound to an action, of those `known`."""
        names = self.bindings.get((BINDING_TABLES[pad], group, action), ())
        return [name for name in names if name in known]

    def bind(self, pad: bool, group: str, action: str, names: Sequence[str]) -> None:
        key_path = (BINDING_TABLES[pad], group, action)
        self.bindings[key_path] = tuple(names)
        self._write({key_path: list(names)})

    def unbind(self, pad: bool, group: str) -> None:
        """Restore a group's default keys, or its default buttons."""
        key_path = (BINDING_TABLES[pad], group)
        self.bindings = {key: names for key, names in self.bindings.items() if key[:2] != key_path}
        self._write({key_path: None})

    def warn(self, problem: object) -> None:
        self._messages.add(f"{self.path.name}: {problem}")

    def _load_value(self, name: str, value: object) -> None:
        try:
            if name in BINDING_TABLES:
                self._load_bindings(name, value)
            elif name == "name" and isinstance(value, str | int):
                text = unicodedata.normalize("NFC", str(value))  # An accented letter counts as one.
                self.values = dataclasses.replace(self.values, name=text[:MAX_NAME_LENGTH])
            elif name == "name":
                raise BadInput(f"name must be text, not {quoted(value)}")
            elif name in options_of(self.values):
                self.values = with_options(self.values, {name: str(value).removesuffix("%")})
            elif name != "version":
                raise unknown("setting", name, [*options_of(self.values), "name"])
        except BadInput as problem:
            self.warn(problem)

    def _load_bindings(self, table: str, groups: object) -> None:
        for group, actions in groups.items() if isinstance(groups, dict) else [("", groups)]:
            if not isinstance(actions, dict):
                self.warn(f"{table} go under a heading such as [{table}.menu]")
                continue
            for action, names in actions.items():
                listed = names if isinstance(names, list) else [names]
                key_path = (table, group.lower(), action.lower())
                self.bindings[key_path] = tuple(str(name).strip().upper() for name in listed)

    def _read(self) -> tuple[str, dict[str, Any]] | None:
        """Return the file's repaired text and its data, or None if it must not be touched."""
        if not files.exists(self.path):
            return "", {}
        try:
            lines = files.text_lines(files.read_bytes(self.path, MAX_BYTES))
        except BadInput as problem:
            self._messages.add(f"{problem}. Settings will not be saved.")
            return None
        contents, skipped = parse_leniently(lines)
        if contents is None or (skipped and not contents):
            return ("", {}) if files.set_aside(self.path, self._messages) else None
        if _is_newer(contents):
            self.warn("it belongs to a newer Tricade, so changes last only until you quit")
        for number in skipped:
            self.warn(f"skipped line {number}, {quoted(lines[number - 1][2:])}")
        return "\n".join(lines) + "\n", contents

    def _write(self, changes: Mapping[tuple[str, ...], object]) -> None:
        """Apply changes to the file as it is now, since another program may have saved it."""
        import tomlkit  # Imported late, since it is slow. Unlike tomllib it keeps comments.

        with locked(self.path.parent):
            if (read := self._read()) is None:
                return
            text, contents = read
            if _is_newer(contents):
                return
            try:
                document = tomlkit.parse(text if text.strip() else _template(self.values))
                for key_path, value in changes.items():
                    _set(document, key_path, value)
                files.write_atomically(self.path, tomlkit.dumps(document).encode())
            except (OSError, tomlkit.exceptions.TOMLKitError) as error:
                self._messages.cannot_save(error)


def _is_newer(contents: Mapping[str, Any]) -> bool:
    version = contents.get("version")
    return isinstance(version, int) and version > VERSION


def _set(table: Any, key_path: Sequence[str], value: object) -> None:
    """Set a value in nested tables, or remove it with None. Names match in any case."""
    name = next((key for key in table if key.lower() == key_path[0]), key_path[0])
    if len(key_path) == 1 and value is None:
        table.pop(name, None)
    elif len(key_path) == 1:
        table[name] = value
    elif isinstance(table.get(name), dict):
        _set(table[name], key_path[1:], value)
    elif value is not None:
        for inner in reversed(key_path[1:]):
            value = {inner: value}
        table[name] = value


def _template(values: Settings) -> str:
    import tomlkit

    lines = [
        "# Tricade's settings. A bad value is named at the next start; the rest still count.",
        '# To bind keys, add a table such as [keys.menu], with lines like: back = ["Q"]',
        f"version = {VERSION}",
    ]
    for name, declared in options_of(values).items():
        allowed = "true or false" if declared.kind == "switch" else declared.allowed
        lines.append(f"{name} = {str(declared.value(values)).lower()}  # {allowed}")
    return "\n".join([*lines, tomlkit.dumps({"name": values.name})])
