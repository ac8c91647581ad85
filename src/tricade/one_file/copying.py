"""Copying a game's variables, by way of a pickle that never leaves this process.

Unlike `copy.deepcopy`, this copies closures too, and follows a long chain of objects (as in a maze
whose cells know their neighbours) without recursion. The bytes also show whether anything changed.
"""

import contextlib
import io
import pickle
from collections.abc import Mapping
from types import CellType, FunctionType, ModuleType, NoneType
from typing import Any, NamedTuple, TypeVar

from tricade.one_file.sets import OrderedSet
from tricade.storage.assets import Assets

SHARED = type | ModuleType | io.IOBase | Assets | TypeVar
"""The kinds of thing that a copy shares with its original."""
HASHES_BY_IDENTITY: tuple[object, ...] = (None, object.__hash__)


class PackedVariables(NamedTuple):
    data: bytes
    shared: list[object]
    """The things that `data` refers to by their places here."""

    def unpack(self) -> Any:
        unpickler = _VariablesUnpickler(io.BytesIO(self.data), self.shared)
        variables = unpickler.load()
        while fillings := unpickler.load():
            for thing, filling in fillings:
                if type(thing) is CellType:
                    thing.cell_contents = filling
                else:
                    vars(thing).update(filling)
        return variables


def pack(variables: object, namespace: Mapping[str, Any], generator: object) -> PackedVariables:
    """Pack a namespace's variables, but share its random generator. It may raise anything."""
    pickler = _VariablesPickler(data := io.BytesIO(), namespace, generator)
    pickler.dump(variables)
    while pickler.fillings:
        fillings, pickler.fillings = pickler.fillings, []
        pickler.dump(fillings)
    pickler.dump([])
    return PackedVariables(data.getvalue(), pickler.shared)


def shared(place: int) -> object:
    """Stand, in a pickle, for the function that looks up a shared thing. It is never called."""
    raise NotImplementedError


class _VariablesPickler(pickle.Pickler):
    """A pickler that writes the game's objects empty, and leaves what fills them for later."""

    def __init__(self, file: io.BytesIO, namespace: Mapping[str, Any], generator: object) -> None:
        super().__init__(file)
        self.shared: list[object] = []
        self.fillings: list[tuple[object, object]] = []
        self._namespace, self._generator = namespace, generator
        self._is_plain: dict[type, bool] = {}

    def reducer_override(self, thing: Any) -> Any:
        kind = type(thing)
        if kind not in self._is_plain:
            self._is_plain[kind] = _is_plain(kind, self._namespace["__name__"])
        if self._is_plain[kind]:
            self.fillings.append((thing, vars(thing)))
            return object.__new__, (kind,)
        if thing is shared:
            return NotImplemented
        if kind is CellType:
            with contextlib.suppress(ValueError):  # The cell is empty.
                self.fillings.append((thing, thing.cell_contents))
            return CellType, ()
        if kind is FunctionType and thing.__globals__ is self._namespace and _remembers(thing):

            def make(*details: Any) -> FunctionType:
                return FunctionType(thing.__code__, thing.__globals__, *details)

            details = thing.__name__, thing.__defaults__, thing.__closure__
            return make, details, (vars(thing), {"__kwdefaults__": thing.__kwdefaults__})
        if isinstance(thing, SHARED) or thing is self._generator or _is_fixed(thing):
            self.shared.append(thing)
            return shared, (len(self.shared) - 1,)
        return NotImplemented


class _VariablesUnpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, things: list[object]) -> None:
        super().__init__(file)
        self._things = things

    def find_class(self, module: str, name: str) -> Any:
        """Return the look-up that `shared` stands for, which is the only name in the pickle."""
        return self._things.__getitem__


def _is_plain(kind: type, module: str) -> bool:
    """Return whether a class is the game's own, and its objects are only their attributes."""
    if kind is OrderedSet:
        return True
    is_own = all(base.__module__ == module for base in kind.__mro__[:-1])
    has_slots = any("__slots__" in vars(base) for base in kind.__mro__)
    return is_own and kind is not object and not has_slots and kind.__hash__ in HASHES_BY_IDENTITY


def _remembers(function: FunctionType) -> bool:
    return bool(function.__closure__ or function.__defaults__ or vars(function))


def _is_fixed(thing: object) -> bool:
    """Return whether something is a function of a module or a class, and of no one object."""
    is_function = callable(thing) and hasattr(thing, "__name__")
    return is_function and isinstance(getattr(thing, "__self__", None), SHARED | NoneType)
