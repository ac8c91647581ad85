"""Commands, made fit for `step`: checked, held to their bounds and rounded.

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
"""Finer than a hand can steer, and coarse enough that a replay holds few distinct commands."""


@functools.cache
def fields_of(command_type: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(command_type)
    assert isinstance(info, inspect.NamedTupleType), "Command must be a NamedTuple"
    return info.fields


def cleaned(command_type: Any, command: object) -> Any:
    """The command that the game will see. A number past its bounds counts as the bound."""
    # By its fields, not its class: a user's script may have imported their game a second time.
    if not isinstance(command, tuple) or getattr(command, "_fields", 0) != command_type._fields:
        raise BadInput(f"expected this game's Command, not {quoted(command)}")
    try:
        return _remembered(command_type, *command)
    except TypeError:  # A value that cannot be hashed.
        return _from_values(command_type, *command)


def _from_values(command_type: type, *values: object) -> Any:
    fields = zip(fields_of(command_type), values, strict=True)
    return command_type(*(_clean(field.name, field.type, value) for field, value in fields))


_remembered = functools.lru_cache(maxsize=4096, typed=True)(_from_values)
"""Short games would spend much of their time in checking the same few commands."""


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
                return bool(value)  # By name, to take numpy's too without importing it.
            expected = "True or False"
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            if isinstance(value, numbers.Real) and value == value:  # NaN alone is not itself.
                floor = -math.inf if low is None else low
                held = float(min(max(value, floor), math.inf if high is None else high))
                whole = isinstance(declared, inspect.IntType)
                return round(held) if whole else round(held, DECIMALS) + 0.0  # No minus zero.
            expected = "a number"
        case _:
            raise TypeError(f"Command.{name} must be a bool, a StrEnum or a bounded number")
    raise BadInput(f"Command.{name} must be {expected}, not {quoted(value)}{hint}")
