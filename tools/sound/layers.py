"""What a game adds to a tune: two looping layers of drums, and two stingers in its key."""

from msgspec.structs import replace

from . import mastering, notation
from .song import Part, Song, play_part
from .waves import Wave, in_room

BARS = 2
"""The length of a layer. The game counts on it, to bring layers in as a bar begins."""
KITS = {
    "breakout": {"low": "kick", "middle": "clap", "high": "hat", "roll": "snare"},
    "snake": {"low": "bongo", "middle": "rim", "high": "shaker", "roll": "woodblock"},
    "artillery": {"low": "taiko", "middle": "rim", "high": "hat", "roll": "snare"},
}
LAYERS = {
    "drive": {"low": ("x . . .",), "high": (". . x .",), "middle": (". . . .", "x . . .")},
    "storm": {"low": (". . o x", ". x . o"), "high": ("o o . o",), "roll": (". . . o", ". o x x")},
}
"""For each drum, the strokes of one beat after another. They repeat until the bar is full."""
LEVELS = {"low": 0, "middle": -4, "high": -7, "roll": -3}
PITCHES = {"low": "D3", "roll": "A4"}
STINGERS = {"triumph": "1 3 5 8 5 8 3' -", "disaster": "8 . 5 . 3 1 - -"}
STINGER_TEMPO, STINGER_LOUDNESS = 190, mastering.NORMAL - 2


def layer(song: Song, kit: str, name: str) -> Wave:
    parts, lines = {}, {"chords": "|".join([_home_chord(song)] * BARS)}
    for drum, beats in LAYERS[name].items():
        parts[drum] = Part(KITS[kit][drum], LEVELS[drum])
        line = " ".join(beats[beat % len(beats)] for beat in range(song.beats))
        is_tuned = KITS[kit][drum] in ("bongo", "taiko", "woodblock")
        lines[drum] = (
            line.replace("x", PITCHES[drum]).replace("o", PITCHES[drum]) if is_tuned else line
        )
    loop = replace(song, form=["loop"], parts=parts, sections={"loop": lines})
    return mastering.finish_layer(sum(play_part(loop, drum) for drum in parts))


def stinger(song: Song, name: str) -> Wave:
    """Play a flourish on the tune's first chord, on its first instrument over a harp and a drum."""
    lowest = "C4" if name == "triumph" else "C3"
    parts = {
        "lead": Part(next(iter(song.parts.values())).instrument, 0, lowest),
        "harp": Part("harp", -3, lowest),
        "drum": Part("timpani", -4, "E2"),
    }
    chord, notes = _home_chord(song), f"{STINGERS[name]} | ."
    lines = {"chords": f"{chord} | {chord}", "lead": notes, "harp": notes, "drum": "1 . . 1 | ."}
    phrase = Song(STINGER_TEMPO, ["phrase"], parts, {"phrase": lines})
    wave = sum(play_part(phrase, part) for part in parts)
    return mastering.finish_effect(in_room(wave), STINGER_LOUDNESS)


def _home_chord(song: Song) -> str:
    return next(iter(notation.signs(song.section(song.form[0])["chords"]))).text
