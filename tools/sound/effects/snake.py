"""Snake: a garden of wood, bubbles and bites."""

import numpy as np

from ..instruments import bell, brass, flute, marimba, pluck, round_bass, vibes
from ..mastering import FAINT, LOUD, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import (
    SAW,
    TRIANGLE,
    Wave,
    after,
    fade,
    glide,
    in_room,
    layer,
    line,
    noise,
    phase,
    ring,
    struck,
    swell,
    tone,
    wobble,
)
from . import expedition, twists
from .common import blip, bubble, crackle, gust, scale, thud

BITES = "D4 E4 G4 A4 C5 D5 E5 G5"
OPEN_MOUTH = ((1000, 260, 1.0), (1550, 300, 0.8), (2950, 380, 0.4), (4000, 500, 0.15))
"""The resonances of "ah": each one's frequency, width and strength."""


def effects() -> Bank:
    return deaths() | board() | powers() | endings() | twists.effects() | expedition.effects()


def deaths() -> Bank:
    return {
        "wall": (LOUD - 2, breaking_glass()),
        "body": (LOUD, layer(thud(0.35, 105), 0.5 * blip(0.22, 330, 150))),
        "poison": (LOUD - 1, in_room(scream(), 0.3)),
        "vanish": (QUIET - 2, struck(noise(0.35, 400, 1800), attack=0.04)),
        "respawn": (
            QUIET + 2,
            layer(phrase(marimba, "D5 A5 D6", 0.24), 0.3 * gust(0.3, 500, 2000)),
        ),
    }


def board() -> Bank:
    queasy = [after(0.08 * n, bubble(hertz, 0.14)) for n, hertz in enumerate((170, 240, 150, 210))]
    warp = swell(tone(glide(0.3, 300, 1300, 700) * wobble(0.3, 30, 0.06)))
    return {
        **scale("eat", NORMAL - 1, [crunch(pitch(note)) for note in BITES.split()]),
        "portal": (QUIET + 1, layer(gust(0.3, 500, 2600, 1200), 0.25 * warp)),
        "poison_shown": (QUIET, layer(*queasy)),
        "poison_hidden": (
            FAINT + 1,
            layer(blip(0.12, 420, 200), after(0.08, blip(0.14, 300, 140))),
        ),
        "pickup_shown": (QUIET - 1, in_room(phrase(bell, "A6 E6 G6 D7", 0.24))),
        "pickup_hidden": (FAINT, phrase(bell, "G6 D6 A5", 0.2)),
    }


def powers() -> Bank:
    revving = tone(glide(0.4, 220, 500, 1500) * wobble(0.4, 28, 0.07), SAW, 0.65)
    hum = swell(tone(glide(0.7, pitch("D4")), TRIANGLE) * wobble(0.7, 12, 0.5))
    return {
        "speed": (NORMAL - 1, layer(fade(revving, 0.01, 0.18), 0.6 * gust(0.45, 900, 4500))),
        "shield": (NORMAL, layer(phrase(vibes, "D5 A5 D6 E6 - - - -", 0.45), 0.6 * hum)),
        "bonus": (NORMAL, in_room(phrase(bell, "G5 C6 G6 C6 G6 - -", 0.35))),
        "penalty": (NORMAL, layer(phrase(pluck, "A4 G#4 D4 -", 0.36), 0.5 * thud(0.15, 140))),
        "power_ended": (QUIET - 1, blip(0.35, 880, 600, 290)),
    }


def endings() -> Bank:
    cleared = layer(
        phrase(marimba, "D5 G5 B5 D6 . B5 D6 -", 0.7), 0.6 * phrase(flute, "G5 - A5 B5 - -", 0.9)
    )
    won = layer(
        phrase(flute, "G5 . G5 A5 | B5 G5 A5 B5 | D6", 0.55),
        0.8 * phrase(marimba, "B4 D5 B4 C5 | D5 B4 C5 D5 | B5 G5 B5 G5", 0.55),
        0.8 * phrase(round_bass, "G2 | D3 | G2", 0.55),
    )
    return {
        "maze_cleared": (NORMAL + 1, in_room(cleared)),
        "won": (LOUD, in_room(won)),
        "lost": (LOUD - 1, in_room(sad_trombone())),
    }


def crunch(hertz: float) -> Wave:
    """The skin snaps, the flesh gives, and the jaw closes. Under it is a note, to count by."""
    seed = round(hertz)
    return layer(
        crackle(0.05, 1800, 7000, 22, seed),
        after(0.06, 0.8 * crackle(0.13, 900, 4800, 38, seed + 1)),
        0.25 * struck(noise(0.2, 1200, 5000, seed)),
        0.4 * thud(0.07, 170),
        0.35 * marimba(hertz, 0),
    )


def breaking_glass() -> Wave:
    """One crash, and then shards that ring as they land, ever fewer and fainter."""
    chance = np.random.default_rng(7)
    shards = []
    for share in chance.uniform(0, 1, 70) ** 2.2:
        partials = ((1, 1), (chance.uniform(1.4, 1.7), 0.6), (chance.uniform(2.2, 2.9), 0.4))
        shard = ring(chance.uniform(1900, 6200), chance.uniform(0.05, 0.25), partials)
        shards.append(after(0.7 * share, chance.uniform(0.08, 0.3) * (1 - 0.8 * share) * shard))
    crash = struck(noise(0.3, 2000, 9000), attack=0.001)
    return layer(crash, 0.6 * thud(0.08, 220), 0.7 * crackle(0.25, 2500, 9000, 30), *shards)


def scream() -> Wave:
    """A rough, wavering voice that leaps up and falls away, heard through an open mouth."""
    seconds = 0.95
    contour = glide(seconds, 470, 790, 830, 820, 780, 700, 560, 370)
    voice = contour * wobble(seconds, 7.5, 0.02) * (1 + 0.025 * noise(seconds, 15, 90))
    wave = np.zeros(len(voice))
    for overtone in range(1, 10):
        hertz = overtone * voice
        gain = sum(peak / (1 + ((hertz - at) / width) ** 2) for at, width, peak in OPEN_MOUTH)
        wave += gain * np.sin(phase(hertz))
    rasp = wobble(seconds, 70, 0.25) + 0.25 * noise(seconds, 40, 200, seed=1)
    breath = 0.12 * noise(seconds, 900, 3600)
    return fade((wave * rasp + breath) * line(seconds, 0.8, 1, 1, 0.8, 0.35), 0.025, 0.15)


def sad_trombone() -> Wave:
    """Four notes down by semitones, the last of which sags."""
    sag = glide(0.95, pitch("A3"), pitch("A3"), pitch("A3"), pitch("G#3")) * wobble(0.95, 6, 0.018)
    mute = line(0.95, 0.6, 0.9, 0.85, 0.75, 0.5) * wobble(0.95, 6, 0.07)
    last = fade(tone(sag, SAW, mute) * line(0.95, 1, 0.9, 0.5), 0.03, 0.3)
    return layer(phrase(brass, "C4 - - . B3 - - . Bb3 - - .", 1.05), after(1.05, last))
