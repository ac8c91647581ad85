"""Artillery: iron, earth and gunpowder, with a bugle for good news."""

from ..instruments import bell, brass, cymbal, snare, timpani
from ..mastering import FAINT, LOUD, NORMAL, QUIET, Bank
from ..notation import phrase
from ..waves import (
    RATE,
    SAW,
    Wave,
    after,
    fade,
    glide,
    in_room,
    layer,
    line,
    noise,
    struck,
    swell,
    tone,
    whoosh,
    wobble,
)
from . import war
from .common import blip, clang, crackle, explosion, gust, scale, thud, tick

RUN = (1, 9 / 8, 4 / 3, 3 / 2, 16 / 9)
DRIVE_SECONDS = 0.15
"""How often a moving tank asks for its sound."""


def effects() -> Bank:
    return tanks() | shells() | impacts() | news() | war.effects()


def tanks() -> Bank:
    breech = layer(clang(520, 0.08), after(0.09, layer(clang(780, 0.14), thud(0.08, 170))))
    coughs = [
        after(at, strength * struck(engine(0.16, hertz), attack=0.008))
        for at, hertz, strength in ((0, 56, 1), (0.14, 47, 0.8), (0.32, 38, 0.6), (0.55, 30, 0.4))
    ]
    return {
        "aim": (FAINT - 5, layer(tick(1200, 3200), 0.6 * blip(0.03, 900))),
        "load": (QUIET + 1, breech),
        # Twice as long as the gap between two, so that each fades in as the last fades out.
        "drive": (QUIET - 1, swell(engine(2 * DRIVE_SECONDS, 160 / 3))),
        "bump": (QUIET + 2, layer(thud(0.2, 95), 0.45 * clang(240, 0.25))),
        "no_fuel": (QUIET + 1, layer(*coughs)),
    }


def engine(seconds: float, hertz: float) -> Wave:
    """Cylinders that fire at this rate, their exhaust, and the clank of the tracks."""
    firing = wobble(seconds, hertz / 2, 0.8)
    tracks = noise(seconds, 1200, 2800) * wobble(seconds, 40 / 3, 1) ** 4 / 16
    pistons = tone(glide(seconds, hertz), (0.3, *SAW[1:]), 0.93)
    return layer(pistons, 0.5 * noise(seconds, 110, 520) * firing, 0.2 * tracks)


def shells() -> Bank:
    shot = layer(explosion(0.55, 95, seed=3), 0.9 * tick(600, 5000), 0.2 * clang(310, 0.3))
    pops = [after(0.045 * n, layer(blip(0.09, 700 + 200 * n, 250), tick())) for n in range(3)]
    sputter = layer(struck(noise(0.55, 2500, 7000), attack=0.02), crackle(0.45, 1500, 5000, 16))
    return {
        "fire": (LOUD, in_room(shot, 0.5, 0.25)),
        "flight": (QUIET - 3, whistle()),
        "fizzle": (QUIET - 2, sputter),
        "split": (NORMAL - 1, layer(*pops)),
        **scale("bounce", NORMAL - 1, [boing(196 * ratio) for ratio in RUN]),
        **scale("dig", NORMAL - 2, [grind(98 * ratio) for ratio in RUN]),
    }


def whistle() -> Wave:
    seconds = 1.5
    falling = glide(seconds, 2000, 1750, 1400, 1050, 780) * wobble(seconds, 9, 0.004)
    wave = tone(falling, (1, 0.08)) + 0.5 * whoosh(falling, 160)
    return fade(wave * line(seconds, 0.5, 0.9, 1, 0.9, 0.4), 0.08, 0.3)


def boing(hertz: float) -> Wave:
    spring = glide(0.35, hertz, 1.7 * hertz, 2 * hertz) * wobble(0.35, 26, 0.12)
    return layer(struck(tone(spring, SAW, 0.6)), 0.5 * thud(0.07, 130))


def grind(hertz: float) -> Wave:
    drill = tone(glide(0.22, hertz, 1.3 * hertz), SAW) * wobble(0.22, 42, 0.7)
    return layer(0.5 * fade(drill, 0.004, 0.12), crackle(0.2, 500, 3200, 30, round(hertz)))


def impacts() -> Bank:
    soil = layer(thud(0.45, 80), struck(noise(0.4, 100, 750)), 0.25 * crackle(0.4, 400, 1800, 22))
    stone = layer(0.8 * explosion(0.4, 120, seed=5), 0.9 * crackle(0.4, 600, 4200, 40))
    wreck = layer(
        explosion(1.5, 55, seed=8),
        0.35 * clang(190, 0.8),
        after(0.16, 0.55 * explosion(0.8, 70, seed=11)),
        after(0.55, 0.1 * clang(830, 0.25)),
    )
    pop = layer(struck(noise(0.07, 500, 5000), attack=0.0005), blip(0.06, 700, 220))
    stacking = [
        after(0.08 * n, layer(thud(0.14, hertz), 0.5 * tick(700, 2500)))
        for n, hertz in enumerate((130, 165, 196, 260))
    ]
    return {
        "hit_ground": (NORMAL + 1, soil),
        "hit_block": (NORMAL + 1, stone),
        "hit_tank": (LOUD + 2, wreck),
        "hit_target": (NORMAL, layer(pop, after(0.04, 0.25 * phrase(bell, "A5 D6 -", 0.2)))),
        "blast": (LOUD + 1, explosion(1.1, 62, seed=14)),
        "build": (NORMAL, layer(*stacking)),
        "block_land": (QUIET + 2, layer(thud(0.2, 115), 0.35 * crackle(0.12, 500, 2200, 8))),
        "block_shatter": (NORMAL - 2, layer(crackle(0.3, 900, 5500, 36, 4), 0.4 * clang(350, 0.2))),
    }


def news() -> Bank:
    fanfare = layer(
        phrase(brass, "A4 A4 A4 | D5 - A4 | D5 F#5 D5 | A5 | -", 0.36),
        0.6 * phrase(brass, "F#4 F#4 F#4 | A4 - F#4 | A4 D5 A4 | F#5 | -", 0.36),
        0.7 * phrase(timpani, "A2 | D3 | A2 | D3", 0.36),
        0.25 * phrase(snare, "C4 C4 C4 | C4 | C4 C4 C4 | C4", 0.36),
        after(1.08, 0.2 * struck(cymbal()[:RATE])),
    )
    return {
        "turn": (QUIET, layer(phrase(bell, "A4 D5 -", 0.24), 0.3 * phrase(snare, "C4 C4", 0.16))),
        "wind": (QUIET - 3, layer(gust(0.9, 350, 800, 450), 0.4 * gust(0.9, 900, 1700, 1100))),
        # The bugle waits for the explosion that earned it to die down.
        "point": (
            NORMAL - 1,
            layer(0.5 * phrase(bell, "D6", 0.3), phrase(brass, ". . A4 D5 -", 0.7)),
        ),
        "win": (LOUD, in_room(fanfare, 0.4, 0.2)),
    }
