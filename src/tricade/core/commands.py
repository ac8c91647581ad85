"""Validation of players' commands: each is type-checked, clamped and rounded before `step`.

A game's `Command` is a NamedTuple of bools, StrEnums and bounded numbers, each of which may be
optional. Replays store its fields in order, so a new field goes at the end, with a default:

    class Command(NamedTuple):
        move: Annotated[float, bounds(-1, 1)] = 0
        angle: Annotated[int, bounds(0, 90)] | None = None
        fire: bool = False
"""

import functools
import math
import numbers
from typing import Any

from msgspec import inspect

from tricade.core.errors import BadInput, quoted

DECIMALS = 2
"""The decimal places kept in a command: finer than a hand steers, yet few distinct commands."""


@functools.cache
def fields_of(command_type: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(command_type)
    assert isinstance(info, inspect.NamedTupleType), "Command must be a NamedTuple"
    return info.fields


def cleaned(command_type: Any, command: object) -> Any:
    """Return a command with its numbers clamped and rounded. Raise BadInput if it is invalid."""
    # Compare the fields, not the class: a user's script may have imported their game twice.
    if not isinstance(command, tuple) or getattr(command, "_fields", 0) != command_type._fields:
        raise BadInput(f"expected this game's Command, not {quoted(command)}")
    try:
        return _from_values_cached(command_type, *command)
    except TypeError:  # A value that cannot be hashed.
        return _from_values(command_type, *command)


def _from_values(command_type: type, *values: object) -> Any:
    fields = zip(fields_of(command_type), values, strict=True)
    return command_type(*(_clean(field.name, field.type, value) for field, value in fields))


_from_values_cached = functools.lru_cache(maxsize=4096, typed=True)(_from_values)
"""A cache of validated commands. Short games would spend much time on checking the same few."""


def _clean(name: str, declared: inspect.Type, value: Any) -> object:
    hint = ""
    match declared:
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return None if value is None else _clean(name, inner, value)
        case inspect.EnumType(cls=enum):
            if isinstance(value, str) and any(value == member.value for member in enum):
                return enum(value)
            expected, hint = f"a {enum.__name__}", f"; choose from: {', '.join(enum)}"
        case inspect.BoolType():
            if isinstance(value, numbers.Integral) or type(value).__name__ in ("bool", "bool_"):
                return bool(value)  # The name finds numpy's bool without importing numpy.
            expected = "True or False"
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            if isinstance(value, numbers.Real) and value == value:  # Only NaN differs from itself.
                floor = -math.inf if low is None else low
                clamped = float(min(max(value, floor), math.inf if high is None else high))
                if isinstance(declared, inspect.IntType):
                    return round(clamped)
                return round(clamped, DECIMALS) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
            expected = "a number"
        case _:
            raise TypeError(f"Command.{name} must be a bool, a StrEnum or a bounded number")
    raise BadInput(f"Command.{name} must be {expected}, not {quoted(value)}{hint}")
