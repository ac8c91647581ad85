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
    """A read-only dict for data that games share, so that no bot can change it for the others."""

    def _refuse(self, *arguments: Any, **keywords: Any) -> Any:
        raise TypeError("this table is shared, so it cannot be changed; change its .copy() instead")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (self.copy(),)


def shallow_copy(instance: T) -> T:
    """Copy a dataclass, sharing its fields' values. The caller then replaces the mutable ones."""
    cls: Any = type(instance)
    read, keywords = _fields_reader(cls), _keyword_fields(cls)
    if not keywords:
        return cast(T, cls(*read(instance)))
    return cast(T, cls(*read(instance), **{name: getattr(instance, name) for name in keywords}))


def picked(instance: object, names: str) -> dict[str, Any]:
    """Return the attributes with these space-separated names, as a dict for a `snapshot`."""
    return {name: getattr(instance, name) for name in names.split()}


def deep_copy(value: T) -> T:
    """Copy nested lists, deques, dicts, sets and dataclasses. Tuples and frozen ones are shared."""
    cls: Any = type(value)
    copied: Any = value
    if cls is list or cls is deque:
        copied = cls(map(deep_copy, copied))
    elif cls is dict:
        copied = {key: deep_copy(part) for key, part in copied.items()}
    elif cls is set:
        copied = set(copied)
    elif _is_mutable_dataclass(cls):
        named = {name: deep_copy(getattr(value, name)) for name in _keyword_fields(cls)}
        copied = cls(*map(deep_copy, _fields_reader(cls)(value)), **named)
    return copied  # type: ignore[no-any-return]


@functools.cache
def _fields_reader(cls: Any) -> Callable[[Any], tuple[Any, ...]]:
    """Return a function that reads the positional fields of a dataclass's instance."""
    names = [field.name for field in dataclasses.fields(cls) if not field.kw_only]
    if len(names) > 1:
        return attrgetter(*names)
    return lambda instance: tuple(getattr(instance, name) for name in names)


@functools.cache
def _keyword_fields(cls: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(cls) if field.kw_only]


@functools.cache
def _is_mutable_dataclass(cls: Any) -> bool:
    return dataclasses.is_dataclass(cls) and not cls.__dataclass_params__.frozen  # type: ignore[union-attr]
