"""`settings.toml`: the player's preferences, in a file that is fit for editing by hand."""

import dataclasses
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.options import option, options_of, with_options
from tricade.storage import files
from tricade.storage.lenient_toml import parse_mending
from tricade.storage.lock import locked
from tricade.storage.messages import StorageMessages

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_NAME_LENGTH = 16
BINDING_TABLES = ("keys", "buttons")
"""For the keyboard and for pads, so that `pad` indexes it."""

Binding = tuple[str, str, str]
"""The table, the group (a game, "menu" or "arcade") and the action."""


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
    """A bad line or value is named and skipped. Saving rewrites only what has changed."""

    def __init__(self, path: Path, messages: StorageMessages) -> None:
        self.path = path
        self.values = Settings()
        self.bindings: dict[Binding, tuple[str, ...]] = {}
        self._messages = messages
        if read := self._read():
            for name, value in read[1].items():
                self._take(name.lower(), value)

    def change(self, **values: Any) -> None:
        self.values = dataclasses.replace(self.values, **values)
        self._write({(name,): value for name, value in values.items()})

    def binding(self, pad: bool, group: str, action: str, known: Collection[str]) -> list[str]:
        """What the player has bound to an action. Empty if that is nothing that exists."""
        names = self.bindings.get((BINDING_TABLES[pad], group, action), ())
        return [name for name in names if name in known]

    def bind(self, pad: bool, group: str, action: str, names: Sequence[str]) -> None:
        place = (BINDING_TABLES[pad], group, action)
        self.bindings[place] = tuple(names)
        self._write({place: list(names)})

    def unbind(self, pad: bool, group: str) -> None:
        """Back to a group's default keys, or its default buttons."""
        place = (BINDING_TABLES[pad], group)
        self.bindings = {at: names for at, names in self.bindings.items() if at[:2] != place}
        self._write({place: None})

    def complain(self, problem: object) -> None:
        self._messages.say(f"{self.path.name}: {problem}")

    def _take(self, name: str, value: object) -> None:
        try:
            if name in BINDING_TABLES:
                self._take_bindings(name, value)
            elif name == "name" and isinstance(value, str | int):
                text = unicodedata.normalize("NFC", str(value))  # An accent is not a letter more.
                self.values = dataclasses.replace(self.values, name=text[:MAX_NAME_LENGTH])
            elif name == "name":
                raise BadInput(f"name must be text, not {quoted(value)}")
            elif name in options_of(self.values):
                self.values = with_options(self.values, {name: str(value).removesuffix("%")})
            elif name != "version":
                raise unknown("setting", name, [*options_of(self.values), "name"])
        except BadInput as problem:
            self.complain(problem)

    def _take_bindings(self, table: str, groups: object) -> None:
        for group, actions in groups.items() if isinstance(groups, dict) else [("", groups)]:
            if not isinstance(actions, dict):
                self.complain(f"{table} go under a heading such as [{table}.menu]")
                continue
            for action, names in actions.items():
                listed = names if isinstance(names, list) else [names]
                place = (table, group.lower(), action.lower())
                self.bindings[place] = tuple(str(name).strip().upper() for name in listed)

    def _read(self) -> tuple[str, dict[str, Any]] | None:
        """The file's text, mended, and its contents. None if it must not be touched."""
        if not files.exists(self.path):
            return "", {}
        try:
            lines = files.text_lines(files.read_bytes(self.path, MAX_BYTES))
        except BadInput as problem:
            self._messages.say(f"{problem}. Settings will not be saved.")
            return None
        contents, skipped = parse_mending(lines)
        if contents is None or (skipped and not contents):
            return ("", {}) if files.set_aside(self.path, self._messages) else None
        if _is_newer(contents):
            self.complain("it belongs to a newer Tricade, so changes last only until you quit")
        for number in skipped:
            self.complain(f"skipped line {number}, {quoted(lines[number - 1][2:])}")
        return "\n".join(lines) + "\n", contents

    def _write(self, changes: Mapping[tuple[str, ...], object]) -> None:
        with locked(self.path.parent):
            self._rewrite(changes)

    def _rewrite(self, changes: Mapping[tuple[str, ...], object]) -> None:
        """Change the file as it is now: another copy, or an editor, may have saved it."""
        import tomlkit  # Late, for it is slow to import. Unlike tomllib it keeps comments.

        if (read := self._read()) is None:
            return
        text, contents = read
        if _is_newer(contents):
            return
        try:
            document = tomlkit.parse(text if text.strip() else _template(self.values))
            for place, value in changes.items():
                _set(document, place, value)
            files.write_atomically(self.path, tomlkit.dumps(document).encode())
        except (OSError, tomlkit.exceptions.TOMLKitError) as error:
            self._messages.cannot_save(error)


def _is_newer(contents: Mapping[str, Any]) -> bool:
    version = contents.get("version")
    return isinstance(version, int) and version > VERSION


def _set(table: Any, place: Sequence[str], value: object) -> None:
    """Set a value in nested tables, or remove it with None. Names match in any case."""
    name = next((key for key in table if key.lower() == place[0]), place[0])
    if len(place) == 1 and value is None:
        table.pop(name, None)
    elif len(place) == 1:
        table[name] = value
    elif isinstance(table.get(name), dict):
        _set(table[name], place[1:], value)
    elif value is not None:
        for inner in reversed(place[1:]):
            value = {inner: value}
        table[name] = value


def _template(values: Settings) -> str:
    import tomlkit

    def lines() -> Iterable[str]:
        yield "# Tricade's settings. A bad value is named at the next start; the rest still count."
        yield '# To bind keys, add a table such as [keys.menu], with lines like: back = ["Q"]'
        yield f"version = {VERSION}"
        for name, declared in options_of(values).items():
            allowed = "true or false" if declared.kind == "switch" else declared.allowed
            yield f"{name} = {str(declared.value(values)).lower()}  # {allowed}"
        yield tomlkit.dumps({"name": values.name})

    return "\n".join(lines())
