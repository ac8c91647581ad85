"""Artillery's War mode. Weapons differ in contour, rhythm and texture, to be told apart by ear."""

import numpy as np

from ..instruments import bell, brass, cymbal, glass, snare, taiko
from ..mastering import LOUD, NORMAL, QUIET, Bank
from ..notation import phrase
from ..waves import (
    RATE,
    SAW,
    SINE,
    SQUARE,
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
    times,
    tone,
    whoosh,
    wobble,
)
from .common import blip, bubble, clang, crackle, explosion, thud, tick

ROLL_SECONDS = 0.2
"""How often a rolling shell asks for its sound."""
WOOD = ((1, 1), (2.3, 0.7), (3.9, 0.4))
IRON = (1, 2.02, 2.76, 4.07, 5.9, 8.3, 11.2)
COIN = ((1, 1), (1.47, 0.5), (2.09, 0.4))


def effects() -> Bank:
    return explosives() | movers() | energy() | earthworks() | extras() | gear() | harm() | news()


def series(*hits: tuple[float, Wave]) -> Wave:
    """Each wave at its own time."""
    return layer(*(after(at, wave) for at, wave in hits))


def unsteady(seconds: float, hertz: float, seed: int) -> Wave:
    """Swings between 0 and 1 at random, about this often. Fire and thunder keep no beat."""
    return line(seconds, *np.random.default_rng(seed).uniform(size=round(seconds * hertz) + 2))


def beep(seconds: float, hertz: float) -> Wave:
    return fade(tone(glide(seconds, hertz), SQUARE, 0.6), 0.003, 0.012)


def crack(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Clipped noise, which is louder than plain noise with the same peak."""
    return np.tanh(2.5 * struck(noise(seconds, low, high, seed), attack=0.0005))


def explosives() -> Bank:
    shell = series(
        (0, np.tanh(2 * thud(0.5, 68))),
        (0, 0.55 * crack(0.09, 300, 2600, 20)),
        (0, 0.8 * struck(noise(0.6, 50, 420, 21))),
        (0.28, 0.6 * crackle(0.8, 500, 3000, 90, 22)),
        (0.2, 0.1 * struck(noise(0.95, 700, 3500, 19), attack=0.2)),
        *((at, 0.25 * thud(0.07, hertz)) for at, hertz in ((0.42, 150), (0.58, 190), (0.77, 165))),
    )
    # Unlike a bell's, its high partials last: small speakers play nothing else of it.
    iron = layer(*(blip(1.6 - n / 6, 104 * ratio) / (2 + n / 2) for n, ratio in enumerate(IRON)))
    heavy = layer(
        np.tanh(2.5 * thud(0.8, 44)),
        1.1 * iron * wobble(1.6, 6, 0.3),
        0.6 * crack(0.2, 100, 1100, 23),
    )
    trident = series(
        *(
            (0.042 * n, layer(crack(0.035, 1800, 8000, n), 0.7 * blip(0.06, 1.5 * hertz, hertz)))
            for n, hertz in enumerate((900, 700, 520))
        )
    )
    cluster = series(
        (0, layer(crack(0.025, 900, 6000, 24), blip(0.05, 620, 240, overtones=SINE))),
        (0.04, 0.35 * crackle(0.13, 4000, 9000, 9, 25)),
    )
    # The last of its whistle tells a bomb from a shell.
    bomb = series(
        (0, 0.3 * fade(tone(glide(0.08, 2300, 1100)), 0.01)),
        (0.07, layer(crack(0.3, 140, 1100, 26), 0.8 * thud(0.2, 105))),
    )
    mine = series(
        (0, 0.7 * layer(tick(2500, 7000), clang(2100, 0.03))),
        (0.06, 0.5 * clang(1500, 0.03)),
        (0.24, layer(0.8 * crack(0.3, 400, 5000, 27), thud(0.3, 120))),
        (0.28, 0.3 * struck(whoosh(glide(0.4, 5200, 2600), 90))),
    )
    drill = layer(
        band(explosion(0.9, 62, seed=28), 30, 260),
        after(0.2, 0.55 * band(thud(0.5, 82), 30, 260)),
        0.3 * struck(tone(glide(0.4, 150, 70), SAW, 0.6) * wobble(0.4, 34, 0.9)),
    )
    napalm = layer(
        1.3 * struck(whoosh(glide(0.8, 70, 330, 260, 150, 110), 130), attack=0.16),
        0.3 * fade(noise(1.3, 300, 2600, 29) * unsteady(1.3, 22, 30), 0.3, 0.9),
        after(0.35, 0.14 * crackle(0.9, 2500, 7000, 20, 31)),
    )
    return {
        "shell": (LOUD, shell),
        "heavy": (LOUD + 1, heavy),
        "nuke": (LOUD + 3, nuke()),
        "trident": (NORMAL - 1, trident),
        "cluster": (NORMAL - 4, cluster),
        "air_strike": (NORMAL, bomb),
        "mine": (LOUD - 1, mine),
        "drill": (LOUD, drill),
        "napalm": (LOUD - 1, napalm),
    }


def nuke() -> Wave:
    """The flash, a breath in which the ears ring, and then the blast wave."""
    roar = layer(
        fade(noise(1.9, 35, 330, 32) * line(1.9, 1.6, 1.5, 1, 0.5), 0.03, 0.9),
        0.9 * struck(noise(1.9, 250, 2800, 33), attack=0.03),
        0.7 * fade(tone(glide(1.9, 120, 52, 36, 30), SAW, 0.7), 0.02, 1.3),
    )
    return series(
        (0, 0.7 * crack(0.16, 1200, 9000, 34)),
        (0, 0.05 * fade(tone(glide(2, 3100)), 0.02, 1.6)),
        (0.3, np.tanh(1.4 * roar)),
    )


def movers() -> Bank:
    zing = glide(0.45, 700, 3400, 4300, 4700) * wobble(0.45, 38, 0.05)
    homing = layer(0.7 * struck(tone(zing, SAW, 0.5)), 0.7 * explosion(0.35, 150, seed=35))
    tracer = series(
        (0, 0.8 * struck(noise(0.18, 700, 3200, 36), attack=0.02)),
        (0.09, 0.5 * ring(1976, 0.6, ((1, 1), (2, 0.08)))),
    )
    pins = (
        *((0.02, 640), (0.05, 830), (0.075, 560), (0.11, 940), (0.15, 720), (0.21, 610)),
        *((0.28, 880), (0.37, 680), (0.49, 790), (0.63, 590), (0.72, 600)),
    )
    roller = layer(
        thud(0.25, 110),
        *(
            after(at, (1 - at) ** 2 * layer(ring(hertz, 0.13, WOOD), 0.5 * tick(900, 3500)))
            for at, hertz in pins
        ),
    )
    spring = glide(0.3, 260, 620, 900) * wobble(0.3, 21, 0.22)
    skipper = layer(struck(tone(spring, SQUARE, 0.6)), 0.7 * crack(0.06, 300, 2500, 37))
    shove = layer(
        1.4 * struck(tone(glide(0.3, 70, 190, 110, 60), (1, 0.5, 0.2)), attack=0.03),
        0.7 * struck(whoosh(glide(0.55, 350, 1500, 3600), 500), attack=0.05),
    )
    return {
        "homing": (LOUD - 1, homing),
        "tracer": (QUIET + 1, tracer),
        "roller": (LOUD - 1, in_room(roller, 0.35, 0.3)),
        "skipper": (NORMAL - 1, skipper),
        "shove": (LOUD - 1, shove),
    }


def energy() -> Bank:
    mains = tone(glide(0.5, 120), (1,) * 48) / 5 * wobble(0.5, 17, 1)
    rail = layer(0.9 * clang(1250, 0.3), struck(np.tanh(2 * mains)), 0.9 * thud(0.1, 190))
    lightning = series(
        *((at, crack(0.05, 2000, 10000, 40 + n)) for n, at in enumerate((0, 0.03, 0.085))),
        (0.11, crack(0.55, 500, 7000, 43) * (0.3 + 0.7 * unsteady(0.55, 70, 44))),
        (0.25, 1.2 * fade(noise(1.35, 50, 420, 45) * unsteady(1.35, 9, 46) ** 2, 0.1, 0.8)),
    )
    sparks = [
        after(0.04 * n, swell(tone(glide(0.3, 660 * 2 ** (n / 4))) * wobble(0.3, 28, 0.7)))
        for n in range(13)
    ]
    # It turns faster as it opens.
    turns = np.sin(2 * np.pi * np.cumsum(line(1.4, 2.5, 6, 13)) / RATE)
    swirl = glide(1.4, 220, 520, 900) * 1.5**turns
    vortex = layer(whoosh(swirl, 110), 0.35 * tone(swirl), 0.4 * tone(glide(1.4, 110, 55), SAW[:4]))
    straw = glide(0.42, 380, 700, 2300)
    leech = series(
        (0, fade(whoosh(straw, 150) * wobble(0.42, 31, 0.9), 0.03, 0.04)),
        *((0.05 * n, 0.5 * bubble(240 + 70 * n, 0.06)) for n in range(8)),
        (0.5, 1.2 * blip(0.16, 420, 130, 240, overtones=SINE)),
    )
    return {
        "rail": (LOUD - 1, rail),
        "lightning": (LOUD + 1, lightning),
        "teleport": (NORMAL - 1, in_room(layer(*sparks), 0.5, 0.4)),
        "vortex": (NORMAL + 1, fade(vortex, 0.1, 0.45)),
        "leech": (NORMAL, leech),
    }


def earthworks() -> Bank:
    def splat(hertz: float) -> Wave:
        mud = struck(whoosh(glide(0.22, 7 * hertz, 2 * hertz), 260) * wobble(0.22, 45, 0.7), 0.008)
        return layer(mud, 0.8 * blip(0.16, 1.5 * hertz, 0.6 * hertz, overtones=SINE))

    dirt_ball = series(
        (0, splat(150)),
        (0.17, 0.6 * splat(200)),
        (0.3, 0.35 * splat(120)),
        (0.5, 0.15 * bubble(210)),
    )
    stones = [
        after(0.15 * n, layer(ring(hertz, 0.09, WOOD), crack(0.03, 1200, 4500, n), thud(0.08, 130)))
        for n, hertz in enumerate((250, 297, 334, 375, 500))
    ]
    rampart = layer(*stones, 0.1 * swell(noise(0.7, 500, 1800, 47) * unsteady(0.7, 60, 48)))
    shaking = noise(1.7, 40, 240, 49) * wobble(1.7, 8, 0.75)
    quake = layer(
        fade(shaking * line(1.7, 0.6, 1, 0.8, 1, 0.6), 0.06, 0.5),
        *(after(at, 0.13 * crackle(0.2, 300, 1300, 12, 50)) for at in (0.3, 0.75, 1.15)),
    )
    scrape = whoosh(glide(0.17, 1700, 3300), 700) * (0.3 + unsteady(0.17, 130, 51))
    surge = whoosh(glide(1.4, 250, 900, 1300, 600), 600) * (0.5 + unsteady(1.4, 14, 52))
    froth = np.random.default_rng(53).uniform((0, 250), (1.25, 1000), (40, 2))
    flood = layer(
        fade(0.6 * band(surge, 400, 4000) * wobble(1.4, 1.6, 0.8), 0.12, 0.5),
        *(after(at, 0.9 * bubble(hertz, 0.12)) for at, hertz in froth),
    )
    trickle = layer(0.2 * noise(0.8, 1500, 5500, 54), crackle(0.76, 900, 5500, 110, 55))
    return {
        "dirt_ball": (NORMAL + 1, dirt_ball),
        "rampart": (NORMAL, rampart),
        "quake": (LOUD, quake),
        "slide": (QUIET - 4, fade(trickle, 0.08, 0.3)),
        "dig_out": (QUIET, layer(fade(scrape, 0.02, 0.04), 0.3 * clang(1150, 0.07))),
        "flood": (NORMAL, flood),
    }


def extras() -> Bank:
    # The pitch drops as it passes overhead.
    passing = 1 - 0.3 * np.tanh(6 * (times(1.65) - 0.7))
    jet = layer(
        0.45 * tone(2700 * passing, (1, 0.3)),
        whoosh(1500 * passing, 550),
        noise(1.65, 90, 400, 56) * line(1.65, 0, 0, 1, 1.3),
    )
    lock = series(
        *((at, beep(0.04, 1480)) for at in (0, 0.13, 0.22, 0.29)), (0.36, beep(0.2, 1976))
    )
    seconds = 2 * ROLL_SECONDS  # Each fades in as the last fades out.
    hollow = whoosh(glide(seconds, 170), 25) + 0.5 * whoosh(glide(seconds, 410), 30)
    rolling = (hollow + 0.25 * noise(seconds, 90, 900, 57)) * wobble(seconds, 5 / ROLL_SECONDS, 0.4)
    arming = series((0, 0.6 * clang(620, 0.05)), (0.08, beep(0.07, 1047)), (0.2, beep(0.12, 784)))
    lick = whoosh(glide(0.24, 300, 900, 500), 350) * (0.4 + unsteady(0.24, 40, 58))
    charge = tone(glide(0.22, 300, 3600), SQUARE, 0.5) * line(0.22, 0.15, 0.3, 0.6)
    zap = layer(blip(0.32, 5000, 900, 300, 130, overtones=SAW), 0.6 * crack(0.06, 2500, 9000, 59))
    return {
        "air_raid": (NORMAL, fade(jet * line(1.65, 0.25, 0.5, 1, 0.6, 0.3, 0.1), 0.05, 0.3)),
        "homing_lock": (QUIET, lock),
        "rolling": (QUIET - 2, swell(rolling)),
        "mine_set": (QUIET, arming),
        "burn": (QUIET - 2, layer(swell(lick), 0.5 * crackle(0.2, 2500, 7000, 4, 60))),
        "rail_fire": (LOUD - 2, series((0, fade(charge)), (0.22, zap))),
    }


def gear() -> Bank:
    hum = glide(0.8, 82, 175, 220, 220)
    shield = sum(tone(hum * detune, SAW, line(0.8, 0.5, 0.85, 0.7)) for detune in (1, 1.02, 1.5))
    parachute = series(
        (0, 0.3 * fade(noise(0.16, 900, 4500, 61) * wobble(0.16, 30, 0.9), 0.03, 0.02)),
        (0.16, layer(crack(0.04, 600, 5000, 62), 0.8 * struck(noise(0.2, 120, 500, 63)))),
        (0.24, 0.25 * struck(noise(0.45, 300, 1600, 64) * wobble(0.45, 14, 0.9), attack=0.03)),
    )
    teeth = [
        (0.3 * pull + 0.033 * tooth, clang(1500 + 250 * pull + 40 * tooth, 0.025))
        for pull in range(2)
        for tooth in range(6)
    ]
    thrust = layer(
        whoosh(glide(0.85, 180, 650, 1300), 140) * wobble(0.85, 55, 0.5),
        0.4 * struck(noise(0.6, 3500, 8000, 65)),
    )
    return {
        "shield": (NORMAL - 2, fade(shield, 0.06, 0.3)),
        "parachute": (NORMAL - 2, parachute),
        "repair": (QUIET + 1, series(*teeth, (0.6, 0.8 * clang(880, 0.22)))),
        "jump_jets": (NORMAL - 1, layer(fade(thrust, 0.03, 0.4), thud(0.1, 140))),
    }


def harm() -> Bank:
    dent = layer(clang(430, 0.14), 0.6 * blip(0.09, 640, 470, overtones=SQUARE))
    glance = glide(0.2, 2600, 1300, 1700)
    shielded = struck(tone(glance) * tone(glide(0.2, 310)) + 0.4 * tone(glide(0.2, 220), SAW[:3]))
    alarm = [
        (0.15 * n, fade(tone(glide(0.13, hertz, 0.75 * hertz), SAW, 0.75), 0.005, 0.03))
        for n, hertz in enumerate((1100, 850, 640))
    ]
    sputter = [(at, crack(0.05, 120, 900, 66)) for at in (0.1, 0.19, 0.25, 0.36, 0.44)]
    scrap = ((0.3, 930), (0.47, 1480), (0.6, 610), (0.78, 1170), (0.9, 1900), (0.98, 1860))
    burst = series(
        (0, explosion(0.7, 85, seed=67)),
        (0.02, 0.3 * struck(tone(glide(0.4, 520, 310) * wobble(0.4, 47, 0.08), SAW))),
        (0.13, 0.8 * explosion(0.8, 56, seed=70)),
        *((at, 0.3 * (1.3 - at) * clang(hertz, 0.25)) for at, hertz in scrap),
    )
    land = series(
        (0, thud(0.22, 72)),
        (0.02, 0.25 * crackle(0.12, 1000, 2600, 9, 73)),
        (0.14, layer(0.4 * thud(0.12, 95), 0.15 * clang(290, 0.15))),
    )
    return {
        "hurt": (QUIET + 1, dent),
        "heal": (QUIET, phrase(glass, "F5 A5 C6 F6", 0.36)),
        "shielded": (QUIET + 2, shielded),
        "wrecked": (NORMAL - 1, series(*alarm, *sputter)),
        "wreck_burst": (LOUD + 1, burst),
        "land": (NORMAL - 1, land),
    }


def news() -> Bank:
    # Broad chords that step up to their home, where `win` is a quick arpeggio.
    voices = ("D5 - . D5 E5 - . E5 | G5", "Bb4 - . Bb4 C5 - . C5 | D5", "F4 - . F4 G4 - . G4 | B4")
    fanfare = layer(
        *(phrase(brass, voice, 0.8) / (1 + 0.5 * n) for n, voice in enumerate(voices)),
        0.6 * phrase(brass, "Bb2 C3 | G2", 0.8),
        0.6 * phrase(taiko, "Bb2 C3 | G2", 0.8),
        after(0.8, 0.15 * struck(cymbal()[:RATE])),
    )
    bugle = layer(phrase(brass, "G4 . G4 G4 C5 - G4 - | E5 - - .", 0.56), 0.2 * snare())
    swings = (
        (0, 1, 2350),
        (0.09, 0.6, 2640),
        (0.2, 0.7, 2350),
        (0.33, 0.35, 2640),
        (0.5, 0.2, 2350),
    )
    door_bell = series(*((at, strength * bell(hertz, 0.45)) for at, strength, hertz in swings))
    coins = ((0, 3300), (0.06, 4200), (0.1, 3700), (0.17, 4700), (0.2, 3950), (0.225, 4400))
    till = series(*((at, layer(ring(hertz, 0.14, COIN), 0.4 * tick())) for at, hertz in coins))
    return {
        "round": (NORMAL, in_room(bugle, 0.4, 0.25)),
        "round_over": (LOUD - 1, in_room(fanfare, 0.4, 0.2)),
        "lock_in": (
            QUIET,
            series((0, clang(620, 0.05)), (0.06, layer(clang(930, 0.1), thud(0.06, 190)))),
        ),
        "reveal": (NORMAL - 2, series(*((0.04 * n, (0.3 + 0.1 * n) * snare()) for n in range(7)))),
        # It is long enough for the music to be turned down, which makes the hush.
        "dread": (
            QUIET - 3,
            fade(tone(glide(2.1, 2300, 1700, 900)) * line(2.1, 0.5, 1, 0.05, 0.03), 0.2),
        ),
        "crate": (QUIET, layer(0.5 * swell(noise(0.5, 300, 1600, 74)), phrase(bell, "E6 C6", 0.3))),
        "crate_open": (
            NORMAL - 1,
            layer(ring(334, 0.1, WOOD), after(0.06, phrase(bell, "C6 E6 G6", 0.24))),
        ),
        "shop": (QUIET, door_bell),
        "buy": (QUIET, layer(till, 0.4 * thud(0.06, 200))),
    }
