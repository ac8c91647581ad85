"""Breakout's Run mode. What can come ten times a second is brief and soft, each in its own band."""

import numpy as np

from ..instruments import bell, brass, chip, glass, harp, pluck, taiko
from ..mastering import FAINT, LOUD, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import (
    SAW,
    SINE,
    SQUARE,
    TRIANGLE,
    Wave,
    band,
    fade,
    glide,
    in_room,
    layer,
    line,
    noise,
    ring,
    struck,
    swell,
    tone,
    whoosh,
    wobble,
)
from .common import blip, clang, crackle, explosion, gust, scale, thud, tick
from .war import beep, crack, series, unsteady


def effects() -> Bank:
    return chains() | returns() | wall() | powers() | cards() | boss() | attacks()


def chains() -> Bank:
    arc = tone(glide(0.09, 2400, 1100, 1700, 700) * wobble(0.09, 140, 0.2), TRIANGLE)
    flame = layer(
        struck(whoosh(glide(0.16, 350, 1100), 260), attack=0.035),
        0.25 * crackle(0.11, 2000, 4000, 5, 1),
    )
    charge = swell(tone(glide(0.13, 330, 494), SQUARE[:5], 0.7) * wobble(0.13, 45, 0.5))
    blast = layer(thud(0.2, 100), 0.8 * struck(noise(0.18, 120, 1100, 2), attack=0.004))
    return {
        "bolt": (QUIET - 3, layer(struck(arc), 0.2 * struck(noise(0.06, 2000, 4500, 3)))),
        "ignite": (QUIET - 3, flame),
        "hatch": (QUIET - 4, struck(tone(glide(0.07, 880, 1319, 1319, 1319)), attack=0.005)),
        "charged": (QUIET - 4, charge),
        "blast": (QUIET, blast),
    }


def returns() -> Bank:
    notes = ["A5", "C6", "D6", "E6", "G6", "A6", "C7", "D7", "E7", "G7", "A7", "C8"]
    pings = [ring(pitch(note), 0.09, ((1, 1), (2, 0.15))) for note in notes]
    swing = layer(thud(0.16, 110), crack(0.04, 900, 6000, 40), 0.6 * gust(0.28, 700, 2200, 4200))
    impact = layer(np.tanh(2 * thud(0.22, 70)), 0.8 * crackle(0.18, 900, 6000, 14, 41))
    return {
        **scale("spark_caught", QUIET - 5, pings),
        "smash": (NORMAL + 1, swing),
        "smash_hit": (NORMAL + 1, impact),
    }


def wall() -> Bank:
    groan = tone(glide(1.0, 147, 139, 73) * wobble(1.0, 23, 0.08), SAW, 0.8)
    breach = series(
        (0, 0.5 * fade(groan, 0.01, 0.5)),
        *((0.07 * n, 0.7 * explosion(0.6, 60 + 12 * n, seed=50 + n)) for n in range(3)),
    )
    return {
        "wall_near": (NORMAL, series((0, beep(0.12, 466)), (0.15, beep(0.18, 349)))),
        "brick_burst": (QUIET, crackle(0.3, 500, 4000, 20, 55)),
        "breach": (LOUD + 1, breach),
    }


def powers() -> Bank:
    ready = series(
        (0, 0.5 * swell(tone(glide(0.22, 440, 1760), TRIANGLE))),
        (0.16, phrase(glass, "A5", 0.01) + 0.7 * phrase(glass, "E6", 0.01)),
        (0.16, 0.4 * struck(tone(glide(0.8, 1760)) * wobble(0.8, 14, 0.8))),
    )
    hum = glide(1.2, 55, 110, 116, 123, 131, 82) * wobble(1.2, 31, 0.04)
    beam = series(
        (0, layer(crack(0.14, 700, 8000, 4), thud(0.4, 60))),
        (0.02, fade(np.tanh(2 * tone(hum, SAW, 0.9)) * wobble(1.2, 15, 0.35), 0.02, 0.35)),
        (0.02, 0.3 * fade(whoosh(glide(1.2, 900, 3200, 4200, 1500), 900), 0.05, 0.4)),
    )
    string = glide(0.5, 165, 220, 220, 220, 220) * (
        1 + line(0.5, 0.1, 0) * (wobble(0.5, 17, 1) - 1)
    )
    tremor = layer(
        tone(glide(0.7, 130, 55), SAW[:8], 0.75), 0.6 * noise(0.7, 70, 450, 10)
    ) * wobble(0.7, 12, 0.85)
    fireball = layer(
        gust(0.5, 2600, 1500, 700, 350), 0.6 * struck(noise(0.55, 100, 600, 11), attack=0.2)
    )
    return {
        "storm_ready": (NORMAL, ready),
        "storm": (LOUD + 1, beam),
        "laser": (QUIET, blip(0.2, 2600, 900, 300, overtones=SAW[:6])),
        "coins": (QUIET, phrase(chip, "B5 E6 -", 0.16)),
        "saved": (NORMAL, struck(tone(string, SAW, line(0.5, 0.95, 0.7)))),
        "tremor": (NORMAL, fade(tremor * line(0.7, 1, 0.3), 0.008, 0.25)),
        "fireball": (NORMAL - 2, layer(fireball, 0.2 * struck(noise(0.2, 1500, 4000), 0.03))),
    }


def flick(seed: int) -> Wave:
    """One card sliding off another."""
    return struck(noise(0.04, 1200, 5000, seed), attack=0.004)


def cards() -> Bank:
    offer = series(
        *(
            (0.14 * n, layer(0.4 * flick(n), phrase(harp, note, 0.01)))
            for n, note in enumerate(("D5", "G5", "A5"))
        )
    )
    taken = series(
        (0, phrase(pluck, "C4 G4 C5 E5", 0.18)),
        *((0.2, 0.5 * phrase(brass, note, 0.3)) for note in ("E4", "G4", "C5")),
        (0.2, 0.6 * phrase(bell, "C6 E6 G6 C7 - - - -", 0.5)),
    )
    rising = tone(glide(0.8, 220, 440, 1760), SAW, 0.75) * line(0.8, 0.1, 1) * wobble(0.8, 18, 0.5)
    evolved = series(
        (0, 0.5 * phrase(bell, "A5", 0.2)),
        (0, 0.4 * fade(rising, 0.05, 0.03)),
        (0.8, taiko(62, 0)),
        *((0.8, 0.5 * phrase(brass, note, 0.8)) for note in ("A3", "E4", "A4", "E5")),
    )
    riffle = series(
        *((0.36 * (n / 10) ** 0.75, (0.5 + n / 20) * flick(20 + n)) for n in range(10)),
        (0.44, layer(0.6 * thud(0.07, 240), 0.6 * flick(30))),
    )
    return {
        "offer": (NORMAL - 2, offer),
        "card": (FAINT + 2, layer(ring(1050, 0.04, ((1, 1), (2.4, 0.3))), 0.4 * tick())),
        "upgrade_taken": (NORMAL + 1, in_room(taken, 0.4, 0.2)),
        "evolved": (LOUD, in_room(evolved, 0.4, 0.3)),
        "redraw": (QUIET, riffle),
    }


def boss() -> Bank:
    horn = series(
        (0, phrase(brass, "B2 - F2 - - -", 1.4)),
        (0, 0.7 * phrase(brass, "F#3 - C3 - - -", 1.4)),
        (0, taiko(62, 0)),
        (0.47, taiko(55, 0)),
    )
    critical = series(
        (0, layer(0.8 * crack(0.05, 1200, 7000, 12), thud(0.16, 150))),
        (0.03, 0.8 * ring(1319, 0.2, ((1, 1), (2, 0.4)))),
        (0.09, ring(1976, 0.45, ((1, 1), (1.5, 0.4), (2, 0.3)))),
    )
    throat = tone(glide(1.1, 90, 190, 260, 280, 170) * (1 + 0.1 * unsteady(1.1, 40, 13)), SAW)
    rage = np.tanh(2 * (throat + 0.5 * noise(1.1, 300, 2200, 14)) * wobble(1.1, 29, 0.6))
    bursts = ((0, 120), (0.39, 100), (0.83, 135), (1.19, 85), (1.51, 125), (1.66, 105))
    collapse = series(
        *((at, 0.6 * explosion(0.4, hertz, seed=hertz)) for at, hertz in bursts),
        (
            0,
            0.3
            * fade(tone(glide(1.9, 300, 380, 1400) * wobble(1.9, 9, 0.05), SAW, 0.7), 0.02, 0.3),
        ),
    )
    blow_up = series(
        (0, 1.4 * explosion(1.25, 52, seed=15)),
        *((at, 0.12 * clang(hertz, 0.2)) for at, hertz in ((0.5, 520), (0.75, 690), (0.95, 440))),
    )
    return {
        "boss_appeared": (LOUD, in_room(horn, 0.35, 0.25)),
        "boss_hit": (QUIET, fade(band(clang(247, 0.17), 150, 1300))),
        "weak_point": (NORMAL + 1, critical),
        "weak_point_opened": (NORMAL, layer(0.5 * clang(880, 0.1), phrase(glass, "E5 A5 E6", 0.2))),
        "limb_broken": (LOUD, layer(explosion(0.7, 95, seed=42), 0.5 * clang(311, 0.6))),
        "boss_phase": (LOUD, fade(band(rage, 90, 3200), 0.06, 0.3)),
        "boss_down": (LOUD, collapse),
        "boss_blown_up": (LOUD + 1, blow_up),
    }


def attacks() -> Bank:
    # It is over well before the attack lands, a second later.
    alarm = series(*((0.11 * n, beep(0.09, (1661, 1175)[n % 2])) for n in range(6)))
    slam = series(
        (0, layer(np.tanh(3 * thud(0.25, 58)), 0.9 * crack(0.09, 250, 3500, 16))),
        (0, 0.4 * clang(370, 0.7)),
        (0.17, 0.6 * layer(thud(0.12, 90), crack(0.05, 500, 4000, 17))),
        (0.28, 0.3 * layer(thud(0.08, 110), crack(0.04, 500, 4000, 18))),
    )
    dizzy = tone(glide(0.7, 900, 420) * wobble(0.7, 8, 0.22), TRIANGLE) * line(0.7, 1, 0.4)
    return {
        "warning": (LOUD - 1, alarm),
        "attack": (LOUD, slam),
        "stunned": (
            NORMAL - 1,
            layer(blip(0.08, 300, 120, overtones=SINE), fade(dizzy, 0.02, 0.2)),
        ),
    }
