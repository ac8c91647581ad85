"""A TOML parser for files that people edit, in which one bad line does not cost the others."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any

MAX_BAD_LINES = 12
MAX_VALUE_LINES = 30
"""How many lines above a parse error the bad value may have begun."""
MAX_REPARSED_CHARACTERS = 500_000
"""The limit on the work of quoting bare words, since each has the whole text parsed again."""
MAX_KEY_DOTS = 100
"""The most dots in a key such as `keys.menu`. The parser's memory grows with their square."""


def parse_leniently(lines: list[str]) -> tuple[dict[str, Any] | None, list[int]]:
    """Parse TOML, repairing `lines` in place. Return the data and the skipped lines' numbers.

    A bare word (`fullscreen = On`) is put in quotes. Any other bad line becomes a comment. The data
    is None if too many lines are bad.
    """
    skipped: list[int] = []
    if any(map(_has_endless_key, lines)):
        return None, skipped
    more_tries = MAX_REPARSED_CHARACTERS // (1 + len("\n".join(lines)))
    for _ in range(1 + MAX_BAD_LINES + more_tries):
        try:
            return tomllib.loads("\n".join(lines) + "\n"), skipped
        except (ValueError, RecursionError):
            index = _first_bad_line(lines)
        if quoted := _with_value_quoted(lines[index]):
            lines[index] = quoted
        else:
            lines[index] = "# " + "".join(c for c in lines[index] if c.isprintable())
            skipped.append(index + 1)
        if len(skipped) > MAX_BAD_LINES:
            break
    return None, skipped


def _has_endless_key(line: str) -> bool:
    is_comment = line.lstrip().startswith("#")
    return not is_comment and len(re.findall(r"""\.[ \t]*[\w"'-]""", line)) > MAX_KEY_DOTS


def _with_value_quoted(line: str) -> str | None:
    setting, mark, comment = line.partition("#")
    name, _, value = setting.partition("=")
    word = value.strip()
    if re.fullmatch(r"[\w-]+", name.strip()) and re.fullmatch(r"[\w%,. +-]+", word):
        before, _, after = value.partition(word)
        return f'{name}={before}"{word}"{after}{mark}{comment}'
    return None


def _first_bad_line(lines: Sequence[str]) -> int:
    """Return the index after the longest prefix that parses. The parser often reports too late."""
    guess = min(len(lines), _error_line(lines) or len(lines)) - 1
    for count in range(guess, max(-1, guess - MAX_VALUE_LINES), -1):
        if _error_line(lines[:count]) is None:
            return count
    return guess


def _error_line(lines: Sequence[str]) -> int | None:
    """Return the number of the line at which parsing fails, or None if it succeeds."""
    try:
        tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        return int(found[1]) if found else len(lines)
    return None
