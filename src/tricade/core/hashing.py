"""A hash of any state by its value, so that two computers can tell whether they agree.

Equal numbers hash alike (300 and 300.0), and nothing depends on the version of Python, on where
objects lie in memory, or on the order of a set or a dictionary.
"""

import dataclasses
import functools
import hashlib
import numbers
from array import array
from collections import deque
from collections.abc import Iterable, Mapping
from enum import Enum
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from tricade.core.content import Content

DIGEST_BYTES = 16
SEQUENCES = (tuple, list, deque, array, bytes, bytearray, range)


def hash_by_value(thing: object, known: Iterable[tuple[object, str]] = ()) -> str:
    """Hash any object by value. `known` pairs constant parts with their hashes, to skip them."""
    text = _encode(thing, {id(part): digest for part, digest in known})
    return hashlib.blake2b(text.encode(), digest_size=DIGEST_BYTES).hexdigest()


def _encode(thing: Any, known: dict[int, str]) -> str:
    if type(thing) is int:  # The commonest case is first: a server hashes each room every second.
        return str(thing)
    if type(thing) is tuple:  # No cycle is made of tuples alone, so this skips the check for one.
        return _encode_parts(thing, known)
    if thing is None:
        return "-"
    if isinstance(thing, Enum):
        return _encode(thing.value, known)
    if isinstance(thing, int | float):
        return str(int(thing)) if thing % 1 == 0 else float(thing).hex()
    if isinstance(thing, str):
        return f"{len(thing)}'{thing.encode(errors='surrogatepass').hex()}"
    if id(thing) not in known:
        known[id(thing)] = f"^{len(known)}"  # A marker, for any part that refers back to it.
        try:
            return _encode_parts(thing, known)
        finally:
            del known[id(thing)]
    return known[id(thing)]


def _encode_parts(thing: Any, known: dict[int, str]) -> str:
    if isinstance(thing, SEQUENCES):
        return f"[{','.join([_encode(part, known) for part in thing])}]"
    if isinstance(thing, set | frozenset | Mapping):
        parts = thing.items() if isinstance(thing, Mapping) else thing
        return f"{{{','.join(sorted(_encode(part, known) for part in parts))}}}"
    return _encode(_value_of(thing), known)


@functools.cache
def _compared_fields(cls: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(cls) if field.compare]


def _value_of(thing: Any) -> object:
    if isinstance(thing, Content):
        return thing.record
    if isinstance(thing, type | FunctionType | BuiltinFunctionType | ModuleType):
        return thing.__name__
    if dataclasses.is_dataclass(thing):
        cls: Any = type(thing)
        return [getattr(thing, name) for name in _compared_fields(cls)]
    if isinstance(thing, numbers.Real):
        return int(thing) if isinstance(thing, numbers.Integral) else float(thing)
    _, arguments, *state = thing.__reduce_ex__(4)  # What a pickle would keep.
    return arguments, state[:1]
