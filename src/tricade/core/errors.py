"""The errors for a user's mistakes, and helpers that word their messages."""

from collections.abc import Iterable
from typing import Any


class BadInput(ValueError):
    """An error in what a user gave. The message is one line and names the cause."""


class GameMistake(Exception):
    """A mistake in the code of a user's own game, with its place there. Line 0 is no line."""

    def __init__(self, file: str, line: int, cause: str, callers: str = "") -> None:
        super().__init__(file, line, cause, callers)
        self.file, self.line, self.cause = file, line, cause
        self.callers = callers
        """A sentence that names the user's lines that led there, if any did."""

    @classmethod
    def of(cls, function: Any, cause: str) -> "GameMistake":
        """Return a mistake at the first line of a function or a method."""
        code = getattr(function, "__code__", None)
        return cls(code.co_filename, code.co_firstlineno, cause) if code else cls("", 0, cause)


def did_you_mean(name: object, known: Iterable[str]) -> str:
    """Return " (did you mean 'x'?)" for the known name nearest to a wrong one, or else ""."""
    import difflib  # Imported late, since only a mistake needs it.

    by_lower = {each.lower(): each for each in known if each != name}
    nearest = difflib.get_close_matches(str(name).lower(), by_lower, n=1)
    return f" (did you mean {by_lower[nearest[0]]!r}?)" if nearest else ""


def unknown(kind: str, name: object, allowed: Iterable[str]) -> BadInput:
    """Return the error for a name that is not allowed, which suggests the nearest one that is."""
    names = list(allowed)
    hint = did_you_mean(name, names)
    return BadInput(f"unknown {kind} {quoted(name)}{hint}; choose from: {', '.join(names)}")


def quoted(value: object, limit: int = 60) -> str:
    """Return a value's repr for a message: on one line, and cut to `limit` characters."""
    text = " ".join(repr(value).split())
    return text if len(text) <= limit else text[: limit - 3] + "..."


def as_sentence(problem: object) -> str:
    """Return an error's message with a capital and, unless it ends in an address, a full stop."""
    text = str(problem)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('/', '?', '.')) else '.'}"
