"""Puts a line's parts in their order on screen, since Arabic and Hebrew run from right to left.

It is the little of Unicode's bidirectional algorithm that a name in an English sentence needs.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

# Each of Unicode's classes as one letter: Left, Right, Number, Mark, Space; "." is the rest.
KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "NSM": "M", "WS": "S"}
RTL_WORDS = re.compile(r"^[^L]*R[^L]*$|R(?:[^L]*R)?M*")
"""A right-to-left run: a whole line with no other letters, or else its first letter to its last."""
NUMBER_OR_NOT = re.compile(r"N+(?:\.N+)*|[^N]+")
"""A number or the text between numbers. 1,200 or 3:45 is read from the left in any script."""


class BidiRun(NamedTuple):
    text: str
    """The run's characters, in the order in which they are read."""
    is_rtl: bool


def bidi_runs(text: str) -> Iterator[BidiRun]:
    """Yield a line's runs of one direction, from left to right on screen. Some may be empty."""
    kinds = "".join(KINDS.get(unicodedata.bidirectional(letter), ".") for letter in text)
    done = 0
    for words in RTL_WORDS.finditer(kinds):
        yield BidiRun(text[done : words.start()], is_rtl=False)
        for part in reversed(list(NUMBER_OR_NOT.finditer(kinds, *words.span()))):
            yield BidiRun(text[part.start() : part.end()], is_rtl="N" not in part[0])
        done = words.end()
    yield BidiRun(text[done:], is_rtl=False)
