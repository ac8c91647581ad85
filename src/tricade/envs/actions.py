"""A discrete action space: a few commands, each known by its number."""

from collections.abc import Sequence
from operator import index
from typing import Any

from tricade.core.errors import BadInput, quoted


def command_for(action: Any, commands: Sequence[Any]) -> Any:
    """A learner may use any kind of integer."""
    try:
        number = index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(commands):
        allowed = f"a whole number from 0 to {len(commands) - 1}"
        raise BadInput(f"an action is {allowed}, not {quoted(action)}")
    return commands[number]
