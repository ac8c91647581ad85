"""Options: the fields of a game's `Rules` that players change in menus and with `--set`.

A field annotated with `option(...)` is an option. Any other field is a tuning number, which
`bounds(...)` keeps sane when it comes out of a stranger's replay:

    lives: Annotated[int, option("Lives", 1, 9)] = 3
    wind: Annotated[Wind | None, option("Wind", hotkey="W")] = None
    twists: Annotated[Records, content_option("Twists", "twist")] = ()
    shield_seconds: Annotated[float, bounds(0, 60)] = 2.0

Rules that contradict each other raise BadInput from the dataclass's `__post_init__`.
"""

import dataclasses
import functools
import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, TypeVar

from msgspec import Meta, inspect

from tricade.core.content import Catalogue
from tricade.core.errors import BadInput, quoted, unknown

RulesT = TypeVar("RulesT")
Value = bool | int | float | str | tuple[str, ...]
Catalogues = tuple[Catalogue[Any], ...]

SWITCH_WORDS = {"on": True, "true": True, "yes": True, "1": True}
SWITCH_WORDS |= {"off": False, "false": False, "no": False, "0": False}
EMPTY_LIST = "none"


def bounds(low: float, high: float) -> Meta:
    """Declare the range of a number, both ends included."""
    return Meta(ge=low, le=high)


def option(
    title: str,
    low: float | None = None,
    high: float | None = None,
    *,
    about: str = "",
    step: float = 1,
    labels: Mapping[Value, str] | None = None,
    hotkey: str = "",
    progress: bool = False,
) -> Meta:
    """Declare an option: a number, a bool, a StrEnum, or an optional part that is on or off.

    `about` is a sentence for the menu, `step` what one key press adds, and `labels` names
    special values. A `hotkey` (a letter) cycles the value in the menu. With `progress`, the menu
    offers only the levels that the player has reached.
    """
    extra = {"about": about, "step": step, "labels": tuple((labels or {}).items())}
    extra |= {"hotkey": hotkey, "progress": progress}
    return Meta(title=title, ge=low, le=high, extra=extra)


def content_option(
    title: str,
    of: str,
    *,
    about: str = "",
    hotkey: str = "",
    needs: str = "",
    ranks: bool = True,
    apart: bool = False,
) -> Meta:
    """Declare an option that chooses pieces `of` one kind of content, such as "weapon".

    The field is either a list of `Records`, or a switch for the piece whose id is the field's name,
    which holds that piece's `NumbersByName` or None. `needs` names a switch that must be on for the
    option to be changed. With `ranks=False`, a game that changes the option has no leaderboard.
    With `apart`, the pieces are played one at a time, so they may clash.
    """
    extra = {"of": of, "about": about, "hotkey": hotkey, "needs": needs}
    return Meta(title=title, extra=extra | {"ranks": ranks, "apart": apart})


@dataclass(frozen=True)
class Option:
    """One option of some rules. Its values are plain: a part is a bool, an enum or an id a str."""

    name: str
    title: str
    kind: Literal["int", "float", "switch", "choice", "list"]
    about: str = ""
    step: float = 1
    labels: tuple[tuple[Value, str], ...] = ()
    hotkey: str = ""
    progress: bool = False
    of: str = ""
    needs: str = ""
    ranks: bool = True
    apart: bool = False
    low: float = 0
    high: float = 0
    enum: type[Enum] | None = None
    part: type[Any] | None = None
    content: Catalogues = ()

    @property
    def catalogue(self) -> Catalogue[Any]:
        for catalogue in self.content:
            if catalogue.kind == self.of:
                return catalogue
        raise BadInput(f"{self.name} is an option of {self.of!r}, which SPEC.content does not have")

    @property
    def choices(self) -> tuple[str, ...]:
        if self.kind == "list":
            return tuple(str(piece.id) for piece in self.catalogue)
        return tuple(member.value for member in self.enum or ())

    @property
    def allowed(self) -> str:
        if self.kind == "switch":
            return "on or off"
        if self.kind == "choice":
            return "one of " + ", ".join(self.choices)
        if self.kind == "list":
            return list_help(self.choices)
        noun = "a whole number" if self.kind == "int" else "a number"
        return f"{noun} from {self.low} to {self.high}"

    def value(self, rules: object) -> Value:
        stored = getattr(rules, self.name)
        if self.kind == "list":
            return self.ids(rules)
        if self.part or self.of:
            return stored is not None
        plain: Value = stored.value if self.enum else stored
        return plain

    def ids(self, rules: object) -> tuple[str, ...]:
        """Return the ids of the pieces that a list option holds in some rules."""
        return tuple(record.id for record in getattr(rules, self.name))

    def label(self, value: Value) -> str:
        """Return a value's text for a menu."""
        if special := dict(self.labels).get(value):
            return special
        if isinstance(value, bool):
            return "On" if value else "Off"
        if isinstance(value, tuple):
            if len(value) == 1:
                return str(self.catalogue[value[0]].title)
            return f"{len(value)} of {len(self.choices)}" if value else "None"
        if isinstance(value, str):
            return value.replace("_", " ").capitalize()
        return f"{value:,}" if isinstance(value, int) else f"{value:g}"

    def parse(self, given: object) -> Value:
        """Validate a value from Python or text from the command line, and return a plain value."""
        if self.kind == "list" and isinstance(given, Iterable):
            return self._parse_list(given)
        text = str(given).strip().lower()
        if self.kind == "switch" and text in SWITCH_WORDS:
            return SWITCH_WORDS[text]
        if self.kind == "choice":
            if text not in self.choices:
                raise unknown(self.name, given, self.choices)
            return text
        if (number := _as_number(given)) is not None and self.low <= number <= self.high:
            if self.kind == "float":
                return number
            if self.kind == "int" and number.is_integer():
                return int(number)
        raise BadInput(f"{self.name} must be {self.allowed}, not {quoted(given)}")

    def field_value(self, given: object, rules: object, usual: object = None) -> object:
        """Validate a value, and convert it to what the option's field holds in the rules."""
        value, current = self.parse(given), getattr(rules, self.name)
        if isinstance(value, tuple):  # A piece keeps its numbers, or gets those of `usual` back.
            listed = {record.id: record for record in (*getattr(usual, self.name, ()), *current)}
            records = tuple(listed.get(name) or self.catalogue[name].record for name in value)
            if not self.apart:
                self.catalogue.look_up_together(records)
            return records
        if self.of:
            return (current or self.catalogue[self.name].record.numbers) if value else None
        if self.part:
            return (current or self.part()) if value else None
        return self.enum(value) if self.enum else value

    def _parse_list(self, given: Iterable[object]) -> tuple[str, ...]:
        parts = given.replace(",", " ").split() if isinstance(given, str) else given
        names = [str(part).strip().lower() for part in parts]
        if isinstance(given, set | frozenset):
            names.sort()  # The order matters to a game, and a set's differs from run to run.
        if names == [EMPTY_LIST]:
            return ()
        for name in names:
            if name not in self.catalogue:
                raise unknown(self.of.replace("_", "-"), name, self.choices or [EMPTY_LIST])
        return tuple(dict.fromkeys(names))


def list_help(choices: Iterable[str]) -> str:
    """Describe in words what a list option with these choices allows."""
    return f"{EMPTY_LIST}, or a list with commas of {', '.join(choices)}"


def as_text(value: Value) -> str:
    """Format an option's value as `--set` takes it."""
    if isinstance(value, tuple):
        return ",".join(value) or EMPTY_LIST
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _as_number(given: object) -> float | None:
    if isinstance(given, bool) or not isinstance(given, str | numbers.Real):
        return None
    try:
        return float(given)
    except (ValueError, OverflowError):
        return None


@functools.cache
def _options(rules_type: type, content: Catalogues) -> dict[str, Option]:
    info = inspect.type_info(rules_type)
    assert isinstance(info, inspect.DataclassType), "Rules must be a dataclass"
    found = {}
    for field in info.fields:
        meta = field.type
        if isinstance(meta, inspect.Metadata) and meta.extra_json_schema and meta.extra:
            title = meta.extra_json_schema["title"]
            kind = _content_kind(meta.type) if "of" in meta.extra else _plain_kind(meta.type)
            found[field.name] = Option(field.name, title, **meta.extra, **kind, content=content)
    return found


def _plain_kind(declared: inspect.Type) -> dict[str, Any]:
    match declared:
        case inspect.BoolType():
            return {"kind": "switch"}
        case inspect.IntType(ge=int(low), le=int(high)):
            return {"kind": "int", "low": low, "high": high}
        case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
            return {"kind": "float", "low": low, "high": high}
        case inspect.EnumType(cls=enum):
            return {"kind": "choice", "enum": enum}
        case inspect.UnionType(types=(inspect.DataclassType(cls=part), inspect.NoneType())):
            return {"kind": "switch", "part": part}
    raise TypeError(f"an option is a bounded number, a bool, a StrEnum or a part, not {declared}")


def _content_kind(declared: inspect.Type) -> dict[str, Any]:
    match declared:
        case inspect.VarTupleType():
            return {"kind": "list"}
        case inspect.UnionType(types=(inspect.DictType(), inspect.NoneType())):
            return {"kind": "switch"}
    raise TypeError(f"an option of content is Records, or NumbersByName | None, not {declared}")


def options_of(rules: object, content: Catalogues = ()) -> Mapping[str, Option]:
    """Return the options of some rules, by name. List options need the game's `content`."""
    return _options(type(rules), content)  # type: ignore[arg-type]


def with_options(
    rules: RulesT, values: Mapping[str, object], content: Catalogues = (), usual: object = None
) -> RulesT:
    """Return a copy of some rules with some options changed. `usual` are their mode's own rules."""
    options = options_of(rules, content)
    for name in values:
        if name not in options:
            raise unknown("option", name, options)
    changes = {
        name: options[name].field_value(given, rules, usual) for name, given in values.items()
    }
    changed: RulesT = dataclasses.replace(rules, **changes)  # type: ignore[type-var]
    for name in changed_options(changed, option_values(rules)):
        if (switch := options[name].needs) and not options[switch].value(changed):
            advice = _turning_on(options[switch], changed)
            raise BadInput(f"{name} does nothing while {switch} is off{advice}")
    return changed


def _turning_on(switch: Option, rules: Any) -> str:
    """Return the end of a message that says how to turn an option on, or why that is refused."""
    value = "on" if switch.kind == "switch" else "1"
    try:
        dataclasses.replace(rules, **{switch.name: switch.field_value(value, rules)})
    except BadInput as refusal:
        return f", and {refusal}"
    return f"; set {switch.name}={value} too"


def option_values(rules: object) -> dict[str, Value]:
    """Return the value of each option in some rules, by name."""
    return {name: declared.value(rules) for name, declared in options_of(rules).items()}


def changed_options(rules: object, usual: Mapping[str, Value]) -> dict[str, Value]:
    """Return the options of some rules that differ from the usual values, or have none."""
    return {name: value for name, value in option_values(rules).items() if value != usual.get(name)}
