"""A game's `Rules` dataclass, read as menu rows and `--set` values.

A field annotated with `option(...)` is an option. Any other field is a tuning number, which
`bounds(...)` keeps sane when it comes out of a stranger's replay:

    lives: Annotated[int, option("Lives", 1, 9)] = 3
    poison: Annotated[Poison | None, option("Poison apples", hotkey="P")] = None
    shield_seconds: Annotated[float, bounds(0, 60)] = 2.0

Rules that contradict each other raise BadInput from the dataclass's `__post_init__`.
"""

import dataclasses
import functools
import numbers
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, TypeVar

from msgspec import Meta, inspect

from tricade.core.errors import BadInput, quoted, unknown

RulesT = TypeVar("RulesT")
Value = bool | int | float | str

SWITCH_WORDS = {"on": True, "true": True, "yes": True, "1": True}
SWITCH_WORDS |= {"off": False, "false": False, "no": False, "0": False}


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
    focus: bool = False,
    progress: bool = False,
) -> Meta:
    """Declare an option: a number, a bool, a StrEnum, or an optional part that is on or off.

    `about` is a sentence for the menu, `step` what one key press adds, and `labels` names
    special values. A `hotkey` (a letter) cycles the value in the menu, and `focus` marks the row
    on which the menu opens. With `progress`, the menu offers only levels that were reached.
    """
    extra = {"about": about, "step": step, "labels": tuple((labels or {}).items())}
    extra |= {"hotkey": hotkey, "focus": focus, "progress": progress}
    return Meta(title=title, ge=low, le=high, extra=extra)


@dataclass(frozen=True)
class Option:
    """One option, as users meet it. Its values are plain: a part is a bool, an enum a string."""

    name: str
    title: str
    about: str
    step: float
    labels: tuple[tuple[Value, str], ...]
    hotkey: str
    focus: bool
    progress: bool
    kind: Literal["int", "float", "switch", "choice"]
    low: float = 0
    high: float = 0
    enum: type[Enum] | None = None
    part: type[Any] | None = None

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(member.value for member in self.enum or ())

    @property
    def allowed(self) -> str:
        if self.kind == "switch":
            return "on or off"
        if self.kind == "choice":
            return "one of " + ", ".join(self.choices)
        noun = "a whole number" if self.kind == "int" else "a number"
        return f"{noun} from {self.low} to {self.high}"

    def value(self, rules: object) -> Value:
        stored = getattr(rules, self.name)
        if self.part:
            return stored is not None
        plain: Value = stored.value if self.enum else stored
        return plain

    def label(self, value: Value) -> str:
        """A value as a menu shows it."""
        if special := dict(self.labels).get(value):
            return special
        if isinstance(value, bool):
            return "On" if value else "Off"
        if isinstance(value, str):
            return value.replace("_", " ").capitalize()
        return f"{value:,}" if isinstance(value, int) else f"{value:g}"

    def parse(self, given: object) -> Value:
        """Check a value from Python, or text from the command line."""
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
        value = self.parse(given)
        if self.part:
            return (getattr(rules, self.name) or self.part()) if value else None
        return self.enum(value) if self.enum else value


def _number(given: object) -> float | None:
    if isinstance(given, bool) or not isinstance(given, str | numbers.Real):
        return None
    try:
        return float(given)
    except (ValueError, OverflowError):
        return None


@functools.cache
def _options(rules_type: type) -> dict[str, Option]:
    info = inspect.type_info(rules_type)
    assert isinstance(info, inspect.DataclassType), "Rules must be a dataclass"
    found = {}
    for field in info.fields:
        meta = field.type
        if isinstance(meta, inspect.Metadata) and meta.extra_json_schema and meta.extra:
            title = meta.extra_json_schema["title"]
            found[field.name] = Option(field.name, title, **meta.extra, **_shape(meta.type))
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


def options_of(rules: object) -> Mapping[str, Option]:
    """The options that these rules declare, by name."""
    return _options(type(rules))  # type: ignore[arg-type]


def with_options(rules: RulesT, values: Mapping[str, object]) -> RulesT:
    """A copy of the rules with some options changed."""
    options = options_of(rules)
    for name in values:
        if name not in options:
            raise unknown("option", name, options)
    changes = {name: options[name].stored(given, rules) for name, given in values.items()}
    return dataclasses.replace(rules, **changes)  # type: ignore[type-var]


def changed_options(rules: object, standard: object) -> dict[str, Value]:
    """The options in which some rules differ from their mode's."""
    return {
        name: declared.value(rules)
        for name, declared in options_of(rules).items()
        if declared.value(rules) != declared.value(standard)
    }
