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
from tricade.storage.save_queue import SaveQueue

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_NAME_LENGTH = 16
BINDING_TABLES = ("keys", "buttons")
"""The TOML tables for the keyboard and for pads, in that order so that `pad` is an index."""

KeyPath = tuple[str, ...]
"""The names that lead through the file's tables to one value."""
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

    def __init__(self, path: Path, messages: StorageMessages, queue: SaveQueue) -> None:
        self.path = path
        self.values = Settings()
        self.bindings: dict[Binding, tuple[str, ...]] = {}
        self._messages = messages
        self._queue = queue
        self._stamp = files.stamp(path)
        """The file's stamp when it was last read."""
        self._unsaved: dict[KeyPath, object] = {}
        """The changes that the file has yet to take, oldest first. None removes a table."""
        if read := self._read():
            self._load(read[1])

    def follow_file(self) -> bool:
        """Take up what another window or an editor has saved. Return whether anything changed."""
        if files.stamp(self.path) == self._stamp:
            return False
        self._queue.wait()
        before, self._stamp = (self.values, self.bindings), files.stamp(self.path)
        if (read := self._read()) and read[1] and not self._unsaved:
            self.values, self.bindings = Settings(), {}
            self._load(read[1])
            self.values = dataclasses.replace(self.values, fullscreen=before[0].fullscreen)
        return (self.values, self.bindings) != before

    def change(self, **values: Any) -> None:
        self.values = dataclasses.replace(self.values, **values)
        self._write({(name,): value for name, value in values.items()})

    def binding(self, pad: bool, group: str, action: str, known: Collection[str]) -> list[str]:
        """Return the keys or buttons that the player has bound to an action, of those `known`."""
        names = self.bindings.get((BINDING_TABLES[pad], group, action), ())
        return [name for name in names if name in known]

    def bind(self, pad: bool, group: str, action: str, names: Sequence[str]) -> None:
        self.bind_all({(BINDING_TABLES[pad], group, action): tuple(names)})

    def bind_all(self, bindings: Mapping[Binding, tuple[str, ...]]) -> None:
        self.bindings.update(bindings)
        self._write({key_path: list(names) for key_path, names in bindings.items()})

    def unbind(self, pad: bool, group: str) -> None:
        """Restore a group's default keys, or its default buttons."""
        key_path = (BINDING_TABLES[pad], group)
        self.bindings = {key: names for key, names in self.bindings.items() if key[:2] != key_path}
        self._write({key_path: None})

    def warn(self, problem: object) -> None:
        self._messages.add(f"{self.path.name}: {problem}")

    def _load(self, contents: Mapping[str, object]) -> None:
        for name, value in contents.items():
            self._load_value(name.lower(), value)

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
        except (ValueError, RecursionError):  # `str` refuses an endless number or nesting.
            self.warn(f"the value of {quoted(name)} is far too large")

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

    def _write(self, changes: Mapping[KeyPath, object]) -> None:
        self._queue.wait()  # A retry may be reading the changes.
        earlier = {key: value for key, value in self._unsaved.items() if key not in changes}
        self._unsaved = earlier | dict(changes)
        self._queue.add(self.path, self._write_unsaved)
        self._queue.wait()

    def _write_unsaved(self) -> bool:
        """Apply the changes to the file as it is now, since another program may have saved it."""
        import tomlkit  # Imported late, since it is slow. Unlike tomllib it keeps comments.

        with locked(self.path.parent):
            if (read := self._read()) is None or _is_newer(read[1]):
                return True  # The player has been told, and trying again would not help.
            try:
                document = tomlkit.parse(read[0] if read[0].strip() else _template(self.values))
                for key_path, value in self._unsaved.items():
                    _set(document, key_path, value)
            except tomlkit.exceptions.TOMLKitError as error:
                self._messages.cannot_save(error)
                return False
            data = tomlkit.dumps(document).encode()
            if len(data) <= MAX_BYTES:
                files.write_atomically(self.path, data)
            else:  # It could not be read again, and every setting would be lost.
                self.warn("it has no room for the last change, which lasts only until you quit")
            self._unsaved = {}
            return True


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
