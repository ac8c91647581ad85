"""Reads note text, such as "C5 - E5 G5 | A5 - . .".

`|` ends a bar, and the signs in a bar share its time equally.

    C5 F#4 Bb3   a note; C4 is middle C
    -  .         hold the note before; rest
    1 3 5 7      that note of the chord of the moment; 8 is the root an octave up
    3' 5,        the same, an octave up or down
    *            the whole chord
    x  o         a drum's stroke, loud or soft
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .instruments import Instrument
from .waves import Wave, after, layer

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}
"""Semitones above the root."""
OCTAVE = 12


class Sign(NamedTuple):
    """Its start and length are in bars."""

    text: str
    start: float
    length: float


def count_bars(text: str) -> int:
    return text.count("|") + 1


def signs(text: str) -> Iterator[Sign]:
    """All that sounds in a line, with holds joined on and rests left out."""
    found: list[Sign] = []
    for number, bar in enumerate(text.split("|")):
        words = bar.split()
        if not words:
            raise ValueError(f"bar {number + 1} is empty; write . for a bar's rest")
        for place, word in enumerate(words):
            if word == "-" and found:
                found[-1] = found[-1]._replace(length=found[-1].length + 1 / len(words))
            else:
                found.append(Sign(word, number + place / len(words), 1 / len(words)))
    return (sign for sign in found if sign.text != ".")


def key_of(note: str) -> int:
    """A note's number in semitones, as MIDI counts them."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not match:
        raise ValueError(f"{note!r} is not a note")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + OCTAVE * (int(match[3]) + 1)


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - key_of("A4")) / OCTAVE)


def pitch(note: str) -> float:
    return hertz(key_of(note))


def keys_of(sign: str, chord: str, lowest: int) -> list[int]:
    """What a sign means over a chord, for a part whose chords start at or above `lowest`."""
    match = re.fullmatch(r"([A-G][#b]?)(.*)", chord)
    if not match or match[2] not in CHORDS:
        raise ValueError(f"{chord!r} is not a chord")
    root, steps = lowest + (key_of(f"{match[1]}4") - lowest) % OCTAVE, CHORDS[match[2]]
    if sign in ("x", "o"):
        return [lowest]
    if sign == "*":  # Folded into one octave, so that each voice moves little between chords.
        return [lowest + (root + step - lowest) % OCTAVE for step in steps]
    if degree := re.fullmatch(r"([13578])([',]?)", sign):
        step = (*steps, OCTAVE, OCTAVE)["13578".index(degree[1])]
        return [root + step + {"": 0, "'": OCTAVE, ",": -OCTAVE}[degree[2]]]
    return [key_of(sign)]


def phrase(instrument: Instrument, text: str, seconds_a_bar: float) -> Wave:
    """A line of plain notes, played once."""
    return layer(
        *(
            after(start * seconds_a_bar, instrument(pitch(note), length * seconds_a_bar))
            for note, start, length in signs(text)
        )
    )
