"""What a program in any language reads and answers. docs/any-language.md describes the format."""

import dataclasses
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

import msgspec

from tricade.core.commands import cleaned
from tricade.core.content import Content
from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.match import Match
from tricade.session import catalog

FORMAT = 1
NOT_SHOWN = ("rng", "events")


def question(match: Match, seat: int, **more: object) -> bytes:
    snapshot = match.rule_set.snapshot
    line = {
        "format": FORMAT,
        "game": match.spec.name,
        "mode": match.mode,
        "seed": catalog.seat_seed(match.seed, seat),
        "tick": match.ticks,
        "seat": seat,
        "scores": match.scores,
        "state": snapshot(match.game, seat) if snapshot else plain(match.game),
    }
    return msgspec.json.encode(line | more, enc_hook=plain)


def command_in(line: bytes, command_type: Any) -> Any:
    text, _, more = line.decode("utf-8-sig", errors="replace").strip().partition("\n")
    text = text.strip()
    try:
        fields = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(f"{quoted(text)} is no JSON object; print notes to standard error") from None
    if more:
        raise BadInput("it answered with more than one line")
    for name in fields:
        if name not in command_type._fields:
            raise unknown("field", name, command_type._fields)
    return cleaned(command_type, command_type(**fields))


def plain(thing: Any, within: tuple[int, ...] = ()) -> Any:
    """Any state as JSON can hold it, for a game that has no `snapshot`."""
    if isinstance(thing, Enum):
        return plain(thing.value)
    if thing is None or isinstance(thing, int | float | str):
        return thing
    if isinstance(thing, Content):
        return thing.id
    if id(thing) in within or callable(thing):
        return None
    within = (*within, id(thing))
    if (fields := _fields_of(thing)) is not None:
        return {name: plain(part, within) for name, part in fields.items()}
    if isinstance(thing, Mapping):
        return [plain(pair, within) for pair in thing.items()]
    if isinstance(thing, set | frozenset):
        return sorted((plain(part, within) for part in thing), key=repr)
    if isinstance(thing, Iterable):
        return [plain(part, within) for part in thing]
    return None


def _fields_of(thing: Any) -> Mapping[str, Any] | None:
    if isinstance(thing, Mapping):
        return thing if all(isinstance(key, str) for key in thing) else None
    if dataclasses.is_dataclass(thing):
        names: Iterable[str] = [field.name for field in dataclasses.fields(thing)]
    elif isinstance(thing, tuple) and hasattr(thing, "_fields"):
        names = thing._fields
    elif hasattr(thing, "__dict__"):
        names = vars(thing)
    else:
        return None
    return {
        name: getattr(thing, name) for name in names if name not in NOT_SHOWN and name[0] != "_"
    }
