"""Breakout: glassy and electronic, on the white keys like its tune."""

from ..instruments import bell, chip, lead, marimba, pluck, synth_bass
from ..mastering import FAINT, LOUD, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import (
    SAW,
    SQUARE,
    TRIANGLE,
    Wave,
    after,
    fade,
    glide,
    in_room,
    layer,
    line,
    ring,
    swell,
    tone,
    wobble,
)
from . import run as run_mode
from .common import blip, bubble, clang, crackle, explosion, gust, scale, thud, tick

RUN = "A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7"
"""A pentatonic scale: its notes agree with each other in any order."""


def effects() -> Bank:
    return balls() | bricks() | paddle() | pickups() | progress() | run_mode.effects()


def balls() -> Bank:
    return {
        "serve": (QUIET + 2, layer(blip(0.2, 330, 660, 880), 0.25 * gust(0.16, 900, 2600))),
        "paddle_hit": (NORMAL, layer(blip(0.2, 330, overtones=SQUARE[:7]), 0.7 * thud(0.09, 165))),
        "paddle_edge": (NORMAL - 2, layer(blip(0.13, 294, 220, overtones=SQUARE), 0.5 * tick())),
        "wall_hit": (QUIET - 1, layer(blip(0.09, 220, overtones=SQUARE[:5]), 0.2 * tick())),
        "ball_hit": (QUIET - 1, layer(ring(1760, 0.06, ((1, 1), (1.7, 0.5))), 0.5 * tick())),
        "ball_stuck": (QUIET + 1, layer(blip(0.14, 620, 190), after(0.05, 0.5 * bubble(200)))),
        "ball_returned": (QUIET, swell(tone(glide(0.35, 1320, 440) * wobble(0.35, 24, 0.08)))),
        "ball_lost": (QUIET + 1, blip(0.4, 520, 130)),
    }


def bricks() -> Bank:
    run = [pitch(note) for note in RUN.split()]
    return {
        **scale("brick_hit", QUIET + 2, [chipped(hertz / 2) for hertz in run]),
        **scale("brick_broken", NORMAL - 1, [broken(hertz) for hertz in run]),
        "brick_unharmed": (QUIET + 1, clang(620, 0.18)),
        "brick_unlocked": (
            NORMAL,
            layer(clang(900, 0.07), after(0.07, phrase(bell, "E5 A5 E6 A6 - -", 0.33))),
        ),
        "brick_grown": (QUIET - 1, layer(bubble(220, 0.12), after(0.06, bubble(330, 0.12)))),
        "brick_healed": (FAINT, swell(tone(glide(0.22, 587, 784), TRIANGLE))),
        "explosion": (LOUD, explosion(0.75, 75)),
    }


def chipped(hertz: float) -> Wave:
    return layer(ring(hertz, 0.14, ((1, 1), (2, 0.5), (4, 0.3))), 0.5 * tick(1000, 4000))


def broken(hertz: float) -> Wave:
    chime = ring(hertz, 0.32, ((1, 1), (2, 0.35), (3, 0.18), (4.2, 0.1)))
    return layer(chime, 0.3 * crackle(0.09, 1800, 6500, 9, seed=round(hertz)))


def paddle() -> Bank:
    sinking = tone(glide(0.8, 440, 330, 200, 82) * wobble(0.8, 11, 0.05), SAW, line(0.8, 0.9, 0.5))
    return {
        "life_lost": (LOUD, layer(fade(sinking * line(0.8, 1, 0.2), 0.005, 0.2), thud(0.35, 80))),
        "life_gained": (NORMAL, in_room(phrase(chip, "C5 G5 E5 C6 G5 E6 - -", 0.55))),
        "paddle_grew": (NORMAL - 1, stretch(196, 294, 392, 587)),
        "paddle_shrank": (NORMAL - 1, stretch(784, 523, 349, 220)),
        "shot_fired": (QUIET - 2, blip(0.11, 1900, 700, 380, overtones=SQUARE[:5])),
    }


def stretch(*hertz: float) -> Wave:
    rubber = tone(glide(0.34, *hertz) * wobble(0.34, 18, 0.05), SQUARE, 0.7)
    return fade(rubber * wobble(0.34, 18, 0.4), 0.008, 0.1)


def pickups() -> Bank:
    return {
        "power_up_appeared": (QUIET - 1, in_room(phrase(bell, "A5 E6 D6 A6", 0.24))),
        "power_up_caught": (NORMAL, in_room(phrase(chip, "C5 E5 G5 C6 E6 -", 0.27))),
        "key_gained": (
            NORMAL,
            layer(phrase(bell, "G5 D6 G6 - - -", 0.45), 0.3 * clang(2600, 0.2)),
        ),
        "capsule_caught": (NORMAL - 1, layer(0.7 * bubble(400), phrase(pluck, "E5 A5 E6 -", 0.2))),
        "bad_capsule_caught": (NORMAL - 1, phrase(synth_bass, "E4 Bb3 E3 -", 0.36)),
        "effect_ended": (QUIET - 2, phrase(marimba, "A5 E5 A4", 0.21)),
    }


def progress() -> Bank:
    return {
        "help_started": (QUIET, in_room(phrase(bell, "E5 G5 D6 -", 0.5))),
        "skip_offered": (QUIET, phrase(marimba, "G5 . G5 C6", 0.36)),
        "countdown": (QUIET, phrase(chip, "A5", 0.06)),
        "level_started": (
            NORMAL - 2,
            layer(phrase(pluck, "A3 E4 A4 C5 E5 A5 -", 0.42), 0.25 * gust(0.45, 500, 3500)),
        ),
        "level_cleared": (
            LOUD,
            trio("G4 C5 E5 G5 . E5 G5 C6 - - - -", ". . . E5 . C5 E5 G5 - - - -", "C3 G2 C3", 1),
        ),
        "won": (
            LOUD,
            trio(
                "E5 G5 C6 - | F5 A5 C6 - | G5 B5 D6 - | E6",
                "C5 E5 G5 - | C5 F5 A5 - | D5 G5 B5 - | C6",
                "C3 | F2 | G2 | C3",
                0.42,
            ),
        ),
        "game_over": (
            LOUD - 1,
            trio("E5 D5 | C5 B4 | A4", "C5 A4 | A4 G#4 | E4", "F2 | E2 | A2", 0.56),
        ),
    }


def trio(melody: str, harmony: str, bass: str, seconds_a_bar: float) -> Wave:
    return in_room(
        layer(
            phrase(lead, melody, seconds_a_bar),
            0.5 * phrase(chip, harmony, seconds_a_bar),
            0.7 * phrase(synth_bass, bass, seconds_a_bar),
        ),
        wet=0.25,
    )
