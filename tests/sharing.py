"""Finding what two objects have in common that either of them could change."""

import dataclasses
import gc
from collections import deque
from enum import Enum
from types import FunctionType, ModuleType

from tricade.core.content import Content, ContentRecord


def parts(thing, path):
    if dataclasses.is_dataclass(thing):
        frozen = thing.__dataclass_params__.frozen  # Its tables, which are not compared, are fixed.
        names = [field.name for field in dataclasses.fields(thing) if field.compare or not frozen]
        return {f"{path}.{name}": getattr(thing, name) for name in names}
    if isinstance(thing, dict):
        return {f"{path}[{key!r}]": value for key, value in thing.items()}
    if isinstance(thing, list | tuple | deque):
        return {f"{path}[{place}]": value for place, value in enumerate(thing)}
    return {}


def can_change(thing):
    if dataclasses.is_dataclass(thing):
        return not thing.__dataclass_params__.frozen
    return not isinstance(thing, int | float | str | bytes | tuple | frozenset | Enum | None)


def walk(thing, rules, path="game"):
    """Every part of a state, with its path. Rules and content are never changed, so not entered."""
    if thing is not rules and not isinstance(thing, Content | ContentRecord):
        yield path, thing
        for inner, part in parts(thing, path).items():
            yield from walk(part, rules, inner)


def faults_of_copy(game, twin, rules):
    ours, theirs = dict(walk(game, rules)), dict(walk(twin, rules))
    found = [f"{path} is forgotten" for path in ours.keys() ^ theirs.keys()]
    for path in ours.keys() & theirs.keys():
        if ours[path] is theirs[path] and can_change(ours[path]):
            found.append(f"{path} is shared")
        elif not parts(ours[path], path) and ours[path] != theirs[path]:
            found.append(f"{path} is forgotten")
    return sorted(found)


def held_by(holder, game, rules):
    """The changeable parts of a state that can be reached from some object."""
    wanted = {id(part): path for path, part in walk(game, rules) if can_change(part)}
    seen, queue = {id(holder), id(rules)}, [holder]
    for thing in queue:
        is_code = isinstance(thing, FunctionType)
        for part in (thing.__closure__ or ()) if is_code else gc.get_referents(thing):
            if id(part) not in seen and not isinstance(part, type | ModuleType):
                seen.add(id(part))
                queue.append(part)
    return sorted(wanted[key] for key in wanted.keys() & seen)
