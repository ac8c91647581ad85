"""Quick copies of plain data, from which a game builds its own `copy`."""

import dataclasses
import functools
from collections import deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar, cast

T = TypeVar("T")
K = TypeVar("K")


class ReadOnlyDict(dict[K, T]):
    """A table that many games share, so that one bot's slip must not change it for the others."""

    def _refuse(self, *arguments: Any, **keywords: Any) -> Any:
        raise TypeError("this table is shared, so it cannot be changed; change its .copy() instead")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (self.copy(),)


def shallow_copy(thing: T) -> T:
    """A dataclass with the very same fields. The caller then replaces those that can change."""
    kind: Any = type(thing)
    read, keywords = _fields_reader(kind), _keyword_fields(kind)
    if not keywords:
        return cast(T, kind(*read(thing)))
    return cast(T, kind(*read(thing), **{name: getattr(thing, name) for name in keywords}))


def picked(thing: object, names: str) -> dict[str, Any]:
    """Some of its attributes by name, for a `snapshot`."""
    return {name: getattr(thing, name) for name in names.split()}


def deep_copy(value: T) -> T:
    """For data whose shape the caller does not know. It shares tuples and frozen dataclasses."""
    kind: Any = type(value)
    twin: Any = value
    if kind is list or kind is deque:
        twin = kind(map(deep_copy, twin))
    elif kind is dict:
        twin = {key: deep_copy(part) for key, part in twin.items()}
    elif kind is set:
        twin = set(twin)
    elif _can_change(kind):
        named = {name: deep_copy(getattr(value, name)) for name in _keyword_fields(kind)}
        twin = kind(*map(deep_copy, _fields_reader(kind)(value)), **named)
    return twin  # type: ignore[no-any-return]


@functools.cache
def _fields_reader(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    """Reads the fields that the class takes by place."""
    names = [field.name for field in dataclasses.fields(kind) if not field.kw_only]
    if len(names) > 1:
        return attrgetter(*names)
    return lambda thing: tuple(getattr(thing, name) for name in names)


@functools.cache
def _keyword_fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.kw_only]


@functools.cache
def _can_change(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen  # type: ignore[union-attr]
