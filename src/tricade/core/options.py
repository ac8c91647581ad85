"""A game's `Rules` dataclass, read as menu rows and `--set` values.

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
    """The range of a number, both ends included."""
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
    return Meta(
        title=title, ge=low, le=high, extra=extra | {"hotkey": hotkey, "progress": progress}
    )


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

    The field is a list of `Records`. Or else it is a switch for the one piece whose id is the
    field's name, and holds that piece's `NumbersByName` or None.
    `needs` names a switch without which the option does nothing: changing it then is refused.
    Unless the option `ranks`, a game in which it is changed has no top ten.
    A list may hold pieces that clash only if they are played `apart`, one at a time.
    """
    extra = {"of": of, "about": about, "hotkey": hotkey, "needs": needs}
    return Meta(title=title, extra=extra | {"ranks": ranks, "apart": apart})


@dataclass(frozen=True)
class Option:
    """One option, as users meet it. Values are plain: a part is a bool, an enum or an id a str."""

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
            return list_of(self.choices)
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
        """What a list holds."""
        return tuple(record.id for record in getattr(rules, self.name))

    def label(self, value: Value) -> str:
        """A value as a menu shows it."""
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
        """Check a value from Python, or text from the command line."""
        if self.kind == "list" and isinstance(given, Iterable):
            return self._parse_list(given)
        text = str(given).strip().lower()
        if self.kind == "switch" and text in SWITCH_WORDS:
            return SWITCH_WORDS[text]
        if self.kind == "choice":
            if text not in self.choices:
                raise unknown(self.name, given, self.choices)
            return text
        if self.kind in ("int", "float") and (number := _number(given)) is not None:
            if self.low <= number <= self.high and self.kind == "float":
                return number
            if self.low <= number <= self.high and number.is_integer():
                return int(number)
        raise BadInput(f"{self.name} must be {self.allowed}, not {quoted(given)}")

    def stored(self, given: object, rules: object) -> object:
        """What the rules' field holds for this value."""
        value, held = self.parse(given), getattr(rules, self.name)
        if isinstance(value, tuple):  # What is listed already keeps its numbers.
            listed = {record.id: record for record in held}
            records = tuple(listed.get(name) or self.catalogue[name].record for name in value)
            if not self.apart:
                self.catalogue.look_up_together(records)
            return records
        if self.of:
            return (held or self.catalogue[self.name].record.numbers) if value else None
        if self.part:
            return (held or self.part()) if value else None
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


def list_of(choices: Iterable[str]) -> str:
    """What a list option allows, in words."""
    return f"{EMPTY_LIST}, or a list with commas of {', '.join(choices)}"


def as_text(value: Value) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, tuple):
        return ",".join(value) or EMPTY_LIST
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _number(given: object) -> float | None:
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
            shape = _content_shape(meta.type) if "of" in meta.extra else _shape(meta.type)
            found[field.name] = Option(field.name, title, **meta.extra, **shape, content=content)
    return found


def _shape(declared: inspect.Type) -> dict[str, Any]:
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


def _content_shape(declared: inspect.Type) -> dict[str, Any]:
    match declared:
        case inspect.VarTupleType():
            return {"kind": "list"}
        case inspect.UnionType(types=(inspect.DictType(), inspect.NoneType())):
            return {"kind": "switch"}
    raise TypeError(f"an option of content is Records, or NumbersByName | None, not {declared}")


def options_of(rules: object, content: Catalogues = ()) -> Mapping[str, Option]:
    """The options that these rules declare, by name. To set a list takes the game's content."""
    return _options(type(rules), content)  # type: ignore[arg-type]


def with_options(rules: RulesT, values: Mapping[str, object], content: Catalogues = ()) -> RulesT:
    """A copy of the rules with some options changed."""
    options = options_of(rules, content)
    for name in values:
        if name not in options:
            raise unknown("option", name, options)
    changes = {name: options[name].stored(given, rules) for name, given in values.items()}
    changed: RulesT = dataclasses.replace(rules, **changes)  # type: ignore[type-var]
    for name in changed_options(changed, option_values(rules)):
        if (switch := options[name].needs) and not options[switch].value(changed):
            raise BadInput(f"{name} does nothing while {switch} is off; set {switch}=on too")
    return changed


def option_values(rules: object) -> dict[str, Value]:
    """Return the value of each option in some rules, by name."""
    return {name: declared.value(rules) for name, declared in options_of(rules).items()}


def changed_options(rules: object, usual: Mapping[str, Value]) -> dict[str, Value]:
    """Return the options of some rules that differ from the usual values, or have none."""
    return {name: value for name, value in option_values(rules).items() if value != usual.get(name)}
