"""Each instrument makes one note from its pitch and its length. Drums take no notice of either."""

from collections.abc import Callable

import numpy as np

from .waves import (
    SAW,
    SQUARE,
    TRIANGLE,
    Wave,
    after,
    band,
    fade,
    glide,
    layer,
    line,
    noise,
    phase,
    ring,
    struck,
    times,
    tone,
    wobble,
)

Instrument = Callable[[float, float], Wave]


def _sung(hertz: float, seconds: float, depth: float = 0.006) -> Wave:
    """A pitch whose vibrato sets in only once the note has been held."""
    onset = np.clip((times(seconds) - 0.15) / 0.3, 0, 1)
    return hertz * (1 + onset * (wobble(seconds, 5.5, depth) - 1))


def _falling(seconds: float, start: float, end: float, time_constant: float) -> Wave:
    return end + (start - end) * np.exp(-times(seconds) / time_constant)


def chip(hertz: float, seconds: float) -> Wave:
    """An old console's square wave, with its edge taken off."""
    seconds += 0.03
    wave = tone(_sung(hertz, seconds), SQUARE, 0.85)
    return fade(wave * _falling(seconds, 1, 0.45, 0.12), 0.003, 0.04)


def lead(hertz: float, seconds: float) -> Wave:
    """Two oscillators a little out of tune with each other, which thickens them."""
    seconds += 0.04
    pitch, brightness = _sung(hertz, seconds), _falling(seconds, 0.92, 0.76, 0.15)
    wave = tone(pitch * 0.998, SQUARE, brightness) + 0.4 * tone(pitch * 1.003, SAW, brightness)
    return fade(wave * _falling(seconds, 1, 0.7, 0.2), 0.006, 0.07)


def pluck(hertz: float, seconds: float) -> Wave:
    seconds += 0.22
    return struck(tone(glide(seconds, hertz), SAW, _falling(seconds, 0.92, 0.45, 0.07)))


def pad(hertz: float, seconds: float) -> Wave:
    seconds += 0.3
    choir = [
        strength * tone(glide(seconds, hertz * detune), SAW[:10], 0.75)
        for detune, strength in ((0.996, 0.5), (1, 1), (1.0045, 0.5))
    ]
    return fade(layer(*choir), 0.2, 0.4)


def piano(hertz: float, seconds: float) -> Wave:
    """An electric piano: one sine bends another, less and less as the note dies."""
    seconds += 0.1
    angle = phase(glide(seconds, hertz))
    wave = np.sin(angle + _falling(seconds, 1.7, 0.5, 0.25) * np.sin(angle))
    return fade(wave * _falling(seconds, 1, 0, 0.9), 0.004, 0.12)


def vibes(hertz: float, seconds: float) -> Wave:
    wave = ring(hertz, 3, ((1, 1), (2, 0.08), (4, 0.22), (10, 0.03))) * wobble(3, 4.8, 0.15)
    return fade(wave[: len(times(seconds + 0.25))], 0.001, 0.25)


def marimba(hertz: float, seconds: float) -> Wave:
    return ring(hertz, 0.3 + min(seconds, 0.5), ((1, 1), (3.98, 0.35), (9.2, 0.07)))


def bell(hertz: float, seconds: float) -> Wave:
    return ring(hertz, 0.25 + seconds, ((1, 1), (2, 0.3), (3, 0.12), (5.4, 0.07)))


def flute(hertz: float, seconds: float) -> Wave:
    seconds += 0.03
    breath = 0.05 * noise(seconds, 1500, 5000) * _falling(seconds, 1, 0.25, 0.05)
    return fade(tone(_sung(hertz, seconds), (1, 0.3, 0.14, 0.04)) + breath, 0.03, 0.07)


def brass(hertz: float, seconds: float) -> Wave:
    """It starts a little flat and dull, and brightens as the breath builds."""
    seconds += 0.02
    pitch = _sung(hertz, seconds, 0.004) * _falling(seconds, 0.975, 1, 0.02)
    brightness = _falling(seconds, 0.3, 0.92, 0.025) * _falling(seconds, 1, 0.88, 0.3)
    wave = tone(pitch, SAW, brightness) + 0.3 * tone(pitch * 1.003, SAW, brightness)
    return fade(wave * _falling(seconds, 1, 0.75, 0.15), 0.015, 0.06)


def ocarina(hertz: float, seconds: float) -> Wave:
    seconds += 0.02
    pitch = _sung(hertz, seconds, 0.008) * _falling(seconds, 1.03, 1, 0.008)
    return fade(tone(pitch, (1, 0.06, 0.16, 0, 0.03)) * _falling(seconds, 1, 0.8, 0.1), 0.015, 0.06)


def harp(hertz: float, seconds: float) -> Wave:
    return ring(hertz, 0.8 + seconds, ((1, 1), (2, 0.45), (3, 0.2), (4, 0.1), (5, 0.04)))


def twang(hertz: float, seconds: float) -> Wave:
    """An electric guitar plucked by the bridge, through an amplifier's tremolo."""
    seconds += 0.15
    pitch = hertz * _falling(seconds, 1.02, 1, 0.03)
    overtones = [abs(np.sin(0.4 * number)) / number for number in range(1, 21)]
    wave = tone(pitch, overtones, _falling(seconds, 1, 0.8, 0.3)) * wobble(seconds, 7, 0.25)
    return fade(wave * _falling(seconds, 1, 0.1, 0.5), 0.002, 0.15)


def harmonica(hertz: float, seconds: float) -> Wave:
    """Each note is bent up into tune."""
    seconds += 0.02
    pitch = _sung(hertz, seconds, 0.007) * _falling(seconds, 0.955, 1, 0.035)
    return fade(tone(pitch, (1, 0.5, 0.9, 0.4, 0.55, 0.2, 0.2, 0.08)), 0.035, 0.07)


def glass(hertz: float, seconds: float) -> Wave:
    """Two modes that are nearly in tune beat slowly, as a wine glass's do."""
    partials = ((1, 1), (1.003, 0.4), (2.32, 0.22), (4.25, 0.1), (6.63, 0.04))
    return ring(hertz, 1 + 2 * seconds, partials)


def theremin(hertz: float, seconds: float) -> Wave:
    seconds += 0.15
    pitch = _sung(hertz, seconds, 0.016) * _falling(seconds, 0.92, 1, 0.05)
    return fade(tone(pitch, (1, 0.25, 0.08)), 0.09, 0.22)


def growl(hertz: float, seconds: float) -> Wave:
    """A power chord: root and fifth, overdriven together."""
    seconds += 0.02
    strings = tone(glide(seconds, hertz), SAW[:6]) + tone(glide(seconds, 1.498 * hertz), SAW[:4])
    wave = np.tanh(3 * strings * _falling(seconds, 1, 0.4, 0.12))
    return fade(band(wave, 70, 2600), 0.004, 0.04)


def music_box(hertz: float, seconds: float) -> Wave:
    """A steel tooth, and the pin that plucks it."""
    tooth = ring(hertz, 0.45 + seconds, ((1, 1), (2, 0.12), (6.27, 0.25)))
    return layer(tooth, 0.1 * struck(noise(0.015, 2500, 7000), 0.001))


def bassoon(hertz: float, seconds: float) -> Wave:
    """Whatever the note, the overtones near 500 Hz are the strongest."""
    overtones = [0.3 / n + np.exp(-(((n * hertz - 500) / 260) ** 2)) for n in range(1, 15)]
    return fade(tone(_sung(hertz, seconds, 0.004), overtones), 0.015, 0.05)


def whale(hertz: float, seconds: float) -> Wave:
    """Each note rises slowly into tune, and opens and closes like a mouth."""
    seconds += 0.35
    pitch = hertz * _falling(seconds, 0.89, 1, 0.07) * wobble(seconds, 3.2, 0.004)
    return fade(tone(pitch, (1, 0.7, 0.5, 0.2, 0.1), line(seconds, 0.3, 0.8, 0.3)), 0.2, 0.45)


def droplet(hertz: float, seconds: float) -> Wave:
    return struck(tone(hertz * _falling(0.16, 0.5, 1, 0.018)), 0.004)


def bee(hertz: float, seconds: float) -> Wave:
    """A thin, nasal reed that flutters like a wing."""
    seconds += 0.02
    overtones = [np.sin(0.55 * number) / number for number in range(1, 21)]
    wave = tone(hertz * wobble(seconds, 13, 0.008), overtones, 0.93)
    return fade(wave * wobble(seconds, 31, 0.35), 0.012, 0.035)


def organ(hertz: float, seconds: float) -> Wave:
    seconds += 0.02
    stops = (0.6, 1, 0.6, 0.6, 0, 0.35, 0, 0.3)
    wave = tone(hertz / 2 * wobble(seconds, 6.7, 0.003), stops)
    return fade(wave * _falling(seconds, 1, 0.75, 0.05), 0.005, 0.04)


def kalimba(hertz: float, seconds: float) -> Wave:
    """A tine on a hollow box, and the thumb that leaves it."""
    tine = ring(hertz, 0.5 + seconds, ((1, 1), (2, 0.15), (5.9, 0.18)))
    return layer(tine, 0.2 * struck(noise(0.03, 200, 900)))


def bird(hertz: float, seconds: float) -> Wave:
    return fade(tone(hertz * glide(0.09, 0.75, 1.05, 1, 0.9)), 0.02, 0.04)


def oud(hertz: float, seconds: float) -> Wave:
    """A pair of gut strings, never quite in tune with each other."""
    seconds += 0.35
    overtones = [abs(np.sin(0.7 * number)) / number for number in range(1, 17)]
    pitch, brightness = hertz * _falling(seconds, 0.98, 1, 0.02), _falling(seconds, 1, 0.7, 0.12)
    pair = tone(pitch, overtones, brightness) + 0.6 * tone(pitch * 1.004, overtones, brightness)
    return struck(pair)


def shawm(hertz: float, seconds: float) -> Wave:
    """A nasal reed. Each note is flicked down to from the one above."""
    seconds += 0.02
    overtones = [0.7 / n + 0.6 * np.exp(-(((n * hertz - 1400) / 600) ** 2)) for n in range(1, 11)]
    pitch = _sung(hertz, seconds, 0.011) * _falling(seconds, 1.06, 1, 0.025)
    return fade(tone(pitch, overtones), 0.025, 0.06)


def rubbed_glass(hertz: float, seconds: float) -> Wave:
    """A wet finger on a glass's rim: each note swells, and lingers under the next."""
    seconds += 0.25
    pitch = glide(seconds, hertz)
    return fade(tone(pitch, (1, 0.12, 0.1, 0.03)) + 0.25 * tone(pitch * 1.004), 0.09, 0.35)


def steel(hertz: float, seconds: float) -> Wave:
    """A hammered bar: one sine is bent by another that is out of tune with it, but not for long."""
    seconds += 0.08
    angle = phase(glide(seconds, hertz))
    clash = np.sin(angle + _falling(seconds, 2.4, 0.5, 0.09) * np.sin(3.5 * angle))
    wave = clash + 0.7 * tone(glide(seconds, hertz), SAW[:8])
    return fade(wave * _falling(seconds, 1, 0.4, 0.15), 0.002, 0.08)


def synth_bass(hertz: float, seconds: float) -> Wave:
    wave = tone(glide(seconds, hertz), SAW, _falling(seconds, 0.95, 0.7, 0.07))
    return fade(wave * _falling(seconds, 1, 0.6, 0.15), 0.004, 0.03)


def round_bass(hertz: float, seconds: float) -> Wave:
    """Its overtones are strong enough to carry the line on a laptop's speakers."""
    overtones = (1, 0.7, 0.4, 0.22, 0.12, 0.06)
    wave = tone(glide(seconds, hertz), overtones, _falling(seconds, 1, 0.7, 0.2))
    return fade(wave * _falling(seconds, 1, 0.2, 0.5), 0.006, 0.04)


def timpani(hertz: float, seconds: float) -> Wave:
    skin = ring(hertz, 1.1, ((1, 1), (1.5, 0.55), (1.98, 0.35), (2.44, 0.2)))
    return layer(skin, 0.4 * struck(noise(0.08, 80, 700)))


def kick(*_: float) -> Wave:
    body = struck(tone(_falling(0.3, 170, 50, 0.028)))
    return layer(body, 0.12 * struck(noise(0.02, 900, 4000), 0.001))


def snare(*_: float) -> Wave:
    skin = struck(tone(_falling(0.13, 260, 185, 0.02), TRIANGLE))
    return layer(0.8 * skin, struck(noise(0.2, 900, 6500), 0.001))


def clap(*_: float) -> Wave:
    hands = [after(0.009 * hand, struck(noise(0.03, 900, 3500, hand))) for hand in range(3)]
    return layer(*hands, after(0.026, struck(noise(0.18, 900, 4500))))


def rim(*_: float) -> Wave:
    wood = ring(480, 0.07, ((1, 1), (3.4, 0.7)))
    return layer(wood, 0.4 * struck(noise(0.03, 1500, 5000), 0.001))


def hat(*_: float) -> Wave:
    return struck(noise(0.06, 7000, 11000), 0.001)


def shaker(*_: float) -> Wave:
    return struck(noise(0.1, 5000, 9000), 0.018)


def cymbal(*_: float) -> Wave:
    return struck(noise(1.8, 4000, 9000) * line(1.8, 1, 0.8), 0.004)


def bongo(hertz: float, seconds: float) -> Wave:
    skin = struck(tone(hertz * _falling(0.17, 1.25, 1, 0.012)))
    return layer(skin, 0.2 * struck(noise(0.025, 800, 3500), 0.001))


def taiko(hertz: float, seconds: float) -> Wave:
    skin = struck(tone(hertz * _falling(0.55, 1.7, 1, 0.025), (1, 0.45, 0.2)))
    return np.tanh(1.5 * layer(skin, 0.7 * struck(noise(0.14, 120, 1100), 0.001)))


def woodblock(hertz: float, seconds: float) -> Wave:
    return ring(hertz, 0.08, ((1, 1), (1.7, 0.4), (2.9, 0.25)))


def anvil(*_: float) -> Wave:
    return ring(1050, 0.45, ((1, 1), (1.59, 0.7), (2.76, 0.6), (4.1, 0.3)))


def steam(*_: float) -> Wave:
    return struck(noise(0.45, 2200, 6000), 0.04)


def surf(hertz: float, seconds: float) -> Wave:
    """One wave, which comes and goes in the length of the note."""
    return fade(noise(seconds, 200, 1100), seconds / 2, seconds / 2)


INSTRUMENTS: dict[str, Instrument] = {
    instrument.__name__: instrument
    for instrument in (
        *(chip, lead, pluck, pad, piano, vibes, marimba, bell, flute, brass),
        *(ocarina, harp, twang, harmonica, glass, theremin, growl, taiko, woodblock, anvil),
        *(music_box, bassoon, whale, droplet, bee, organ, steam, surf),
        *(kalimba, bird, oud, shawm, rubbed_glass, steel),
        *(synth_bass, round_bass, timpani, kick, snare, clap, rim, hat, shaker, cymbal, bongo),
    )
}
