"""Sending a game's state to a Python bot, with nothing in it that tells the future.

The bot never has the seed. In what it is sent, every `Rng` is replaced by an unrelated one, and
the rule set's `conceal` has hidden anything else that has been drawn but not yet shown. Its
`seen_by` hides what the other seats are choosing in secret.
"""

import dataclasses
import io
import pickle
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from tricade.core.copying import ReadOnlyDict
from tricade.core.errors import BadInput, quoted
from tricade.core.match import Match
from tricade.core.rng import Rng


class ConcealingPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """A pickler that replaces generators. Unlike Python's own, it also copes with a lambda."""

    def __init__(self, file: io.BytesIO, decoy: Rng) -> None:
        super().__init__(file)
        self._decoy = decoy

    def reducer_override(self, thing: object) -> Any:
        if type(thing) is Rng:
            return Rng, (self._decoy.bits(),)
        if type(thing) is ReadOnlyDict:
            return ReadOnlyDict, (dict(thing),)
        return super().reducer_override(thing)


class StateSender:
    """Packs one game's states, each time without the constant parts that it has sent before."""

    def __init__(self, decoy_seed: int) -> None:
        self._decoy = Rng.stream(decoy_seed, "decoy")
        self._sent: dict[str, object] | None = None

    def pack(self, match: Match, seat: int) -> bytes:
        rule_set = match.rule_set
        game = match.copy().game if rule_set.conceal else match.game
        if rule_set.seen_by:
            game = rule_set.seen_by(game, seat)
        if rule_set.conceal:
            rule_set.conceal(game)
        fields, sent = _fields_of(game), self._sent
        changed = {name: it for name, it in fields.items() if not _is_constant(it, sent, name)}
        self._sent, packed = fields, io.BytesIO()
        try:
            message = (None, changed) if sent and fields else (game, {})
            ConcealingPickler(packed, self._decoy).dump(message)
        except (pickle.PicklingError, TypeError) as error:
            cause = quoted(str(error), 100)
            raise BadInput(f"the state of {match.spec.name} is not plain data: {cause}") from None
        return packed.getvalue()


def unpack(data: bytes, game: Any) -> Any:
    """Return the state that was sent. The object stays the same, since a bot may have kept it."""
    whole, changed = pickle.loads(data)
    for name, value in changed.items():
        setattr(game, name, value)
    return game if whole is None else whole


def _fields_of(game: Any) -> dict[str, object]:
    if hasattr(game, "__dict__"):
        return dict(vars(game))
    fields = dataclasses.fields(game) if dataclasses.is_dataclass(game) else ()
    return {field.name: getattr(game, field.name) for field in fields}


def _is_constant(value: object, sent: dict[str, object] | None, name: str) -> bool:
    """Return whether a field still holds the frozen thing that it did, such as the rules."""
    options = getattr(value, "__dataclass_params__", None)
    return bool(sent and options and options.frozen and sent.get(name) is value)
