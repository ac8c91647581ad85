"""The JSON lines that a bot in any language reads and writes. See docs/any-language.md."""

import dataclasses
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

import msgspec

from tricade.core.commands import cleaned
from tricade.core.content import Content
from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.match import Match
from tricade.core.rng import Rng
from tricade.session import catalog

FORMAT = 1
HIDDEN_FIELDS = ("rng", "events")


def state_line(match: Match, seat: int, **more: object) -> bytes:
    snapshot = match.rule_set.snapshot
    line = {
        "format": FORMAT,
        "game": match.spec.name,
        "mode": match.mode,
        "seed": catalog.private_seed(match.seed, seat),
        "tick": match.ticks,
        "seat": seat,
        "scores": match.scores,
        "state": snapshot(match.game, seat) if snapshot else to_json_types(match.game),
    }
    return msgspec.json.encode(line | more, enc_hook=to_json_types)


def parse_command(line: bytes, command_type: Any) -> Any:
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
    try:
        return cleaned(command_type, command_type(**fields))
    except OverflowError:
        raise BadInput("a number is far too large") from None


def to_json_types(value: Any, within: tuple[int, ...] = ()) -> Any:
    """Convert any state to JSON's types. `within` holds its containers' ids, to break cycles."""
    if isinstance(value, Enum):
        return to_json_types(value.value)
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Content):
        return value.id
    if id(value) in within or callable(value) or isinstance(value, Rng):
        return None
    within = (*within, id(value))
    if (fields := _fields_of(value)) is not None:
        return {name: to_json_types(item, within) for name, item in fields.items()}
    if isinstance(value, Mapping):
        return [to_json_types(pair, within) for pair in value.items()]
    if isinstance(value, set | frozenset):
        return sorted((to_json_types(item, within) for item in value), key=repr)
    if isinstance(value, Iterable):
        return [to_json_types(item, within) for item in value]
    return None


def _fields_of(value: Any) -> Mapping[str, Any] | None:
    if isinstance(value, Mapping):
        return value if all(isinstance(key, str) for key in value) else None
    if dataclasses.is_dataclass(value):
        names: Iterable[str] = [field.name for field in dataclasses.fields(value)]
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        names = value._fields
    elif hasattr(value, "__dict__"):
        names = vars(value)
    else:
        return None
    return {
        name: getattr(value, name) for name in names if name not in HIDDEN_FIELDS and name[0] != "_"
    }
