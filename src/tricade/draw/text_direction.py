"""Arabic and Hebrew are read from right to left. This puts a line's parts in the order seen.

It is the little of Unicode's bidirectional algorithm that a name in an English sentence needs.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

# Each of Unicode's classes as one letter: Left, Right, Number, Mark, Space; "." is the rest.
KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "NSM": "M", "WS": "S"}
LEFTWARD_WORDS = re.compile(r"^[^L]*R[^L]*$|R(?:[^L]*R)?M*")
"""A whole line that has no other letters; or else from the first such letter to the last."""
NUMBER_OR_NOT = re.compile(r"N+(?:\.N+)*|[^N]+")
"""A number, such as 1,200 or 3:45, is read from the left even among such words."""


class BidiRun(NamedTuple):
    text: str
    """In the order in which it is read."""
    leftward: bool


def stretches(text: str) -> Iterator[BidiRun]:
    """From left to right on the screen. Some may be empty."""
    kinds = "".join(KINDS.get(unicodedata.bidirectional(letter), ".") for letter in text)
    done = 0
    for words in LEFTWARD_WORDS.finditer(kinds):
        yield BidiRun(text[done : words.start()], leftward=False)
        for part in reversed(list(NUMBER_OR_NOT.finditer(kinds, *words.span()))):
            yield BidiRun(text[part.start() : part.end()], leftward="N" not in part[0])
        done = words.end()
    yield BidiRun(text[done:], leftward=False)
