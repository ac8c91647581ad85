"""Plays a tune from tunes/ into one stereo loop."""

import functools
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from . import notation
from .instruments import INSTRUMENTS
from .mastering import loudness
from .waves import RATE, Wave, band, convolve, hall

TUNES = Path(__file__).resolve().parent / "tunes"
HALL_SECONDS = 1.7
ECHO_BEATS = 0.75
SOFT_STROKE = 0.45
OFF_BEAT = 0.85
UNEVENNESS = 0.06
"""No player hits two notes equally hard."""


class Part(msgspec.Struct, forbid_unknown_fields=True):
    instrument: str
    level: float
    """Decibels against the other parts, where it plays loudest."""
    lowest: str = "C4"
    pan: float = 0
    reverb: float = 0
    echo: float = 0


class Song(msgspec.Struct, forbid_unknown_fields=True):
    tempo: float
    form: list[str]
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]
    """Each has `chords` and a line for each part that plays, or takes them from a `like`."""
    beats: int = 4
    """How many there are to a bar."""
    swing: float = 0
    """The share of a beat by which its second half comes late."""

    def section(self, name: str) -> dict[str, str]:
        if name not in self.sections:
            raise ValueError(f"there is no section called {name}")
        lines = dict(self.sections[name])
        lines = self.section(lines.pop("like")) | lines if "like" in lines else lines
        if unknown := lines.keys() - self.parts.keys() - {"chords"}:
            raise ValueError(f"section {name}: there is no part called {min(unknown)}")
        if "chords" not in lines:
            raise ValueError(f"section {name} has no chords")
        return lines

    @property
    def bars(self) -> int:
        return sum(notation.count_bars(self.section(name)["chords"]) for name in self.form)

    def seconds(self, bars: float) -> float:
        beat, within = divmod(bars * self.beats, 1)
        swung = np.interp(within, (0, 0.5, 1), (0, 0.5 + self.swing, 1))
        return float(beat + swung) * 60 / self.tempo


class Note(NamedTuple):
    key: int
    start: float
    length: float
    strength: float


def tunes_of(bank: str) -> dict[str, Path]:
    """Sources by the file each becomes: BANK is "music", and BANK-NAME is "music-NAME"."""
    paths = [TUNES / f"{bank}.toml", *sorted(TUNES.glob(f"{bank}-*.toml"))]
    return {"music" + path.stem.removeprefix(bank): path for path in paths}


def read(path: Path) -> Song:
    song = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Song)
    if unknown := {part.instrument for part in song.parts.values()} - INSTRUMENTS.keys():
        raise ValueError(f"there is no instrument called {min(unknown)}")
    return song


def notes(song: Song, part: str) -> Iterator[Note]:
    """All that one part plays, timed in bars. A line shorter than its section repeats."""
    lowest, first_bar = notation.key_of(song.parts[part].lowest), 0
    for name in song.form:
        lines = song.section(name)
        chords, bars = list(notation.signs(lines["chords"])), notation.count_bars(lines["chords"])
        text = lines.get(part, ".")
        repeats, left_over = divmod(bars, notation.count_bars(text))
        if left_over:
            raise ValueError(f"section {name}: the line for {part} does not fit {bars} bars")
        for sign, start, length in notation.signs("|".join([text] * repeats)):
            chord = [chord for chord in chords if chord.start <= start][-1]
            on_beat = round(start * song.beats, 6).is_integer()
            strength = SOFT_STROKE if sign == "o" else 1 if on_beat else OFF_BEAT
            for key in notation.keys_of(sign, chord.text, lowest):
                yield Note(key, first_bar + start, length, strength)
        first_bar += bars


def play_part(song: Song, name: str) -> Wave:
    """One part alone. What rings past the end comes round to the start, so the loop has no seam."""
    part = song.parts[name]
    instrument = functools.cache(INSTRUMENTS[part.instrument])
    track = np.zeros(round(song.seconds(song.bars) * RATE))
    chance = np.random.default_rng(list(name.encode()))
    for note in notes(song, name):
        start, end = song.seconds(note.start), song.seconds(note.start + note.length)
        wave = instrument(notation.hertz(note.key), round(end - start, 3))
        places = (round(start * RATE) + np.arange(len(wave))) % len(track)
        track[places] += wave * note.strength * (1 + chance.uniform(-UNEVENNESS, UNEVENNESS))
    return track * 10 ** ((part.level - loudness(track, seconds=2)) / 20) if track.any() else track


def render(song: Song) -> Wave:
    """Samples in rows of left and right."""
    length = round(song.seconds(song.bars) * RATE)
    sides, to_hall, to_echo = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for name, part in song.parts.items():
        track = play_part(song, name)
        sides += np.outer(np.sqrt([1 - part.pan, 1 + part.pan]), track)
        to_hall += part.reverb * track
        to_echo += part.echo * track
    to_echo, delay = band(to_echo, 300, 3000), round(ECHO_BEATS * 60 / song.tempo * RATE)
    for bounce in range(4):  # From side to side, and half as loud each time.
        sides[bounce % 2] += np.roll(to_echo, (bounce + 1) * delay) / 2**bounce
    for side in range(2):
        sides[side] += convolve(to_hall, hall(HALL_SECONDS, seed=side), length)
    return sides.T
