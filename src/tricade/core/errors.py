"""The error for a user's mistake, and helpers that word its message."""

from collections.abc import Iterable


class BadInput(ValueError):
    """An error in what a user gave. The message is one line and names the cause."""


def unknown(kind: str, name: object, allowed: Iterable[str]) -> BadInput:
    """Return the error for a name that is not allowed, which suggests the nearest one that is."""
    import difflib  # Imported late, since only a mistake needs it.

    names = list(allowed)
    nearest = difflib.get_close_matches(str(name).lower(), names, n=1)
    hint = f" (did you mean {nearest[0]!r}?)" if nearest else ""
    return BadInput(f"unknown {kind} {quoted(name)}{hint}; choose from: {', '.join(names)}")


def quoted(value: object, limit: int = 60) -> str:
    """Return a value's repr for a message: on one line, and cut to `limit` characters."""
    text = " ".join(repr(value).split())
    return text if len(text) <= limit else text[: limit - 3] + "..."


def as_sentence(problem: object) -> str:
    """Return an error's message with a capital and, unless it ends in an address, a full stop."""
    text = str(problem)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('/', '?', '.')) else '.'}"
