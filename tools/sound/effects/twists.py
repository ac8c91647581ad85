"""Snake's twists: what its worlds add to the board, and what lives there."""

from ..instruments import bell, flute, kalimba, marimba, woodblock
from ..mastering import FAINT, LOUD, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import (
    SAW,
    Wave,
    after,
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
from .common import blip, bubble, clang, crackle, explosion, gust, thud, tick


def effects() -> Bank:
    return dangers() | fruit() | crates() | moves() | creatures() | rounds()


def dangers() -> Bank:
    tock = woodblock(pitch("A5"), 0)
    sizzle = fade(noise(0.45, 3500, 8000) * (1 + 0.5 * noise(0.45, 10, 60)), 0.05, 0.2)
    match = struck(noise(0.12, 900, 4500), attack=0.015)
    boom = layer(thud(0.8, 70), 0.5 * ring(pitch("D3"), 0.9, ((1, 1), (1.5, 0.6), (2.44, 0.4))))
    return {
        "warning": (QUIET - 3, layer(tock, after(0.12, tock))),
        "stone": (NORMAL - 1, layer(thud(0.2, 110), 0.5 * crackle(0.22, 500, 2800, 16))),
        "fuse": (QUIET, layer(match, 0.35 * sizzle, 0.6 * crackle(0.4, 2500, 7000, 14))),
        "blast": (LOUD, explosion(0.9, 75, seed=3)),
        "ring": (NORMAL, layer(0.4 * gust(0.16, 700, 200), after(0.08, boom))),
    }


def fruit() -> Bank:
    sag = tone(glide(0.4, 330, 270, 120) * wobble(0.4, 17, 0.08), SAW[:8], line(0.4, 0.8, 0.3))
    ooze = [after(0.09 * n, bubble(hertz, 0.07)) for n, hertz in enumerate((420, 300, 340, 200))]
    plink = layer(0.5 * bell(pitch("A6"), 0), after(0.04, bell(pitch("E7"), 0.1)))
    return {
        "ripen": (QUIET, plink),
        "rot": (QUIET, layer(fade(sag, 0.02, 0.2), *ooze, 0.4 * gust(0.3, 1400, 400))),
    }


def crates() -> Bank:
    scrape = fade(noise(0.14, 180, 1100) * wobble(0.14, 55, 0.8), 0.015, 0.06)
    lid = layer(bubble(260, 0.07), woodblock(520, 0))
    prize = after(0.07, phrase(marimba, "G5 D6", 0.16))
    planks = [after(0.06 * n, woodblock(hertz, 0)) for n, hertz in enumerate((310, 470, 260, 390))]
    return {
        "push": (QUIET - 2, layer(scrape, 0.5 * woodblock(190, 0))),
        "crate_opened": (NORMAL - 1, layer(lid, 0.7 * prize)),
        "crate_broken": (
            NORMAL,
            layer(2 * crackle(0.3, 900, 5000, 36, 5), thud(0.1, 150), *planks),
        ),
        "unlock": (NORMAL - 1, key_in_lock()),
    }


def moves() -> Bank:
    gone, back = blip(0.07, 1500, 350), blip(0.16, 600, 1900, 2100)
    hiss = layer(gust(0.36, 6000, 3800), 0.12 * swell(tone(glide(0.36, 2700, 2200))))
    paper = layer(crackle(0.33, 2000, 7000, 60, 9), 0.15 * swell(noise(0.36, 1500, 5000)))
    rush = fade(whoosh(glide(0.24, 450, 1500, 2800), 450), 0.05, 0.14)
    return {
        "jump": (QUIET + 2, layer(gone, after(0.08, back))),
        "slide": (QUIET - 3, hiss),
        "shed": (QUIET - 1, fade(paper, attack=0.04)),
        "boost": (QUIET + 1, rush),
    }


def creatures() -> Bank:
    wings = [after(0.055 * n, 0.8**n * swell(noise(0.04, 350, 1500, n))) for n in range(3)]
    teeth = layer(tick(2000, 7000), woodblock(1250, 0))
    snap = layer(0.4 * gust(0.07, 900, 2400), after(0.05, layer(teeth, 0.7 * thud(0.09, 200))))
    boing = struck(tone(glide(0.45, 240, 390, 430) * wobble(0.45, 15, 0.13), (1, 0.4, 0.2)))
    return {
        "flutter": (FAINT - 4, layer(*wings)),
        "hunger": (QUIET + 2, stomach()),
        "bite": (NORMAL - 2, layer(snap, after(0.075, 0.6 * teeth))),
        "bonk": (
            NORMAL - 1,
            layer(woodblock(620, 0), blip(0.1, 520, 260), after(0.06, 0.6 * boing)),
        ),
    }


def rounds() -> Bank:
    scatter = ((0, 520), (0.05, 760), (0.08, 410), (0.15, 900), (0.2, 600), (0.29, 1050))
    pops = [after(start, (1 - 2 * start) * bubble(hertz, 0.06)) for start, hertz in scatter]
    flourish = layer(
        phrase(kalimba, "G4 B4 D5 G5 . D5 G5 -", 0.6),
        0.6 * phrase(flute, "B5 - A5 B5 D6 - - - -", 0.8),
    )
    return {
        "remains": (QUIET + 1, layer(*pops)),
        "round_over": (NORMAL + 1, in_room(flourish, 0.3)),
    }


def key_in_lock() -> Wave:
    """The keys jingle, the lock turns, and the latch falls."""
    keys = [after(0.04 * n, clang(hertz, 0.16)) for n, hertz in enumerate((3100, 3900, 2700, 3500))]
    latch = layer(clang(620, 0.1), thud(0.09, 190))
    return layer(0.4 * layer(*keys), after(0.24, 0.8 * tick(900, 3500)), after(0.31, latch))


def stomach() -> Wave:
    """Pulses slow enough to be heard one by one, and a gurgle to end on."""
    pulses = tone(glide(0.65, 48, 75, 52, 66, 38) * (1 + 0.12 * noise(0.65, 5, 25)), SAW)
    growl = band(pulses, 170, 650) * line(0.65, 0.7, 1, 0.5, 0.9, 0.4)
    gurgle = layer(bubble(150), after(0.08, bubble(210)))
    return layer(fade(growl, 0.04, 0.15), after(0.48, 0.3 * gurgle))
