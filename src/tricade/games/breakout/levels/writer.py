"""Writing a level set in the strict form that LBreakoutHD loads."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.kit import BadInput, printable
from tricade.kit.files import write_atomically

MAX_WRITTEN_TEXT = 30
"""The most bytes of a level's name or author that LBreakoutHD keeps."""

# Unicode knows that é is e with an accent, but has no plain spelling for these.
SPELLINGS = str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
    | {"’": "'", "“": '"', "”": '"', "–": "-", "—": "-"}
)


def write_set(path: Path, levels: Sequence[Level]) -> None:
    """Save levels to a file. A failure raises BadInput, and leaves the file as it was."""
    try:
        write_atomically(path, format_set(levels).encode("ascii"))
    except OSError as error:
        raise BadInput(f"{path}: cannot save: {error.strerror}") from None


def format_set(levels: Sequence[Level]) -> str:
    lines = ["Version: 1.00"]
    for level in levels:
        lines += ["Level:", as_written(level.author), as_written(level.name)]
        lines += ["Bricks:", *level.bricks, "Bonus:", *level.capsules]
    return "\n".join(lines) + "\n"


def as_written(text: str) -> str:
    """Return a name as a file can hold it: short, and in ASCII with "?" for other characters."""
    in_ascii = without_accents(printable(text).strip()).encode("ascii", errors="replace").decode()
    return in_ascii[:MAX_WRITTEN_TEXT].strip()


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.translate(SPELLINGS))
    return "".join(part for part in parts if not unicodedata.combining(part))
