"""Reading TOML that a person has edited: one bad line must not cost all the others."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any

MAX_BAD_LINES = 12
MAX_VALUE_LINES = 30
"""How far above the place where parsing fails a bad value may have begun."""


def parse_mending(lines: list[str]) -> tuple[dict[str, Any] | None, list[int]]:
    """Parse TOML, changing in place the lines that are none. Also gives those that were skipped.

    A bare word (`fullscreen = On`) is put in quotes. Any other bad line becomes a comment.
    """
    skipped: list[int] = []
    while len(skipped) <= MAX_BAD_LINES:
        try:
            return tomllib.loads("\n".join(lines) + "\n"), skipped
        except (ValueError, RecursionError):
            index = _first_bad_line(lines)
        if quoted := _with_value_quoted(lines[index]):
            lines[index] = quoted
        else:
            lines[index] = "# " + "".join(c for c in lines[index] if c.isprintable())
            skipped.append(index + 1)
    return None, skipped


def _with_value_quoted(line: str) -> str | None:
    setting, mark, comment = line.partition("#")
    name, _, value = setting.partition("=")
    word = value.strip()
    if re.fullmatch(r"[\w-]+", name.strip()) and re.fullmatch(r"[\w%,. +-]+", word):
        before, _, after = value.partition(word)
        return f'{name}={before}"{word}"{after}{mark}{comment}'
    return None


def _first_bad_line(lines: Sequence[str]) -> int:
    """The line after the longest start that parses. The parser's own guess is often too late."""
    guess = min(len(lines), _parsers_guess(lines)) - 1
    for count in range(guess, max(-1, guess - MAX_VALUE_LINES), -1):
        if _parsers_guess(lines[:count]) < 0:
            return count
    return guess


def _parsers_guess(lines: Sequence[str]) -> int:
    """The number of the line at which parsing fails, or -1."""
    try:
        tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        return int(found[1]) if found else len(lines)
    return -1
