"""The one error that a user is meant to read."""

from collections.abc import Iterable


class BadInput(ValueError):
    """Something that a user gave us is wrong. The message is one line and names the cause."""


def unknown(kind: str, name: object, allowed: Iterable[str]) -> BadInput:
    """The error for a name that is not on a list, with the nearest spelling that is."""
    import difflib  # Late: only a mistake needs it.

    names = list(allowed)
    nearest = difflib.get_close_matches(str(name).lower(), names, n=1)
    hint = f" (did you mean {nearest[0]!r}?)" if nearest else ""
    return BadInput(f"unknown {kind} {quoted(name)}{hint}; choose from: {', '.join(names)}")


def quoted(value: object, limit: int = 60) -> str:
    """A user's value as part of a message: on one line, and not endless."""
    text = " ".join(repr(value).split())
    return text if len(text) <= limit else text[: limit - 3] + "..."
