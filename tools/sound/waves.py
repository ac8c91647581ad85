"""Raw materials. A wave is an array of samples, and `*` shapes one wave with another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
HIGHEST_HZ = 14000
"""Overtones above this are left out, so that none folds back as a false note."""
SETTLING_SAMPLES = 4096

SINE = (1.0,)
SAW = tuple(1 / n for n in range(1, 25))
SQUARE = tuple(n % 2 / n for n in range(1, 14))
TRIANGLE = tuple(n % 2 / n**2 for n in range(1, 10))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def line(seconds: float, *points: float) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, *hertz: float) -> Wave:
    """A pitch that slides through these, evenly to the ear."""
    return np.exp(line(seconds, *np.log(hertz)))


def wobble(seconds: float, hertz: float, depth: float) -> Wave:
    """Swings about 1. Times a pitch it is vibrato, and times a wave it is tremolo."""
    return 1 + depth * np.sin(2 * np.pi * hertz * times(seconds))


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def tone(pitch: Wave, overtones: Sequence[float] = SINE, brightness: Wave | float = 1.0) -> Wave:
    """A sum of sines. Each overtone is `brightness` times the one below, like a closing filter."""
    angle, wave, weight = phase(pitch), np.zeros(len(pitch)), np.ones(len(pitch))
    for number, strength in enumerate(overtones[: int(HIGHEST_HZ / pitch.max())], 1):
        if strength:
            wave += strength * weight * np.sin(number * angle)
        weight = weight * brightness
    return wave


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Hiss between two frequencies, about as strong as a sine."""
    wave = band(np.random.default_rng(seed).normal(size=len(times(seconds))), low, high)
    return 0.5 * wave / wave.std()


def whoosh(pitch: Wave, width: float) -> Wave:
    """Hiss about a moving pitch: narrow it whistles, and wide it is wind."""
    return noise(len(pitch) / RATE, 1, width) * tone(pitch)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies. The wave is taken to be a loop."""
    size = _quick_size(len(wave) + 2 * SETTLING_SAMPLES)
    looped = np.resize(np.roll(wave, SETTLING_SAMPLES), size)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(looped) * gain)[SETTLING_SAMPLES:][: len(wave)]


def _quick_size(samples: int) -> int:
    """A Fourier transform is many times quicker at a power of two."""
    return 1 << samples.bit_length()


def fade(wave: Wave, attack: float = 0.002, release: float = 0.01) -> Wave:
    """Ease in and out, for a wave that starts or stops abruptly clicks."""
    clock = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, clock / attack) * np.minimum(1, clock[::-1] / release)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def struck(wave: Wave, attack: float = 0.002) -> Wave:
    """Die away over the wave's whole length, as anything that is hit does."""
    return fade(wave * np.exp(-5 * np.linspace(0, 1, len(wave))), attack, len(wave) / RATE / 5)


def swell(wave: Wave) -> Wave:
    """Rise and fall. Two of these that overlap by half add up to a steady loudness."""
    return wave * np.sin(np.linspace(0, np.pi, len(wave)))


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def layer(*waves: Wave) -> Wave:
    """All at once."""
    total = np.zeros(max(len(wave) for wave in waves))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def ring(hertz: float, seconds: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """A struck object, from multiples of its pitch and their strengths. High ones die first."""
    return layer(
        *(
            strength * struck(tone(glide(seconds / ratio**0.7, hertz * ratio)))
            for ratio, strength in partials
            if hertz * ratio < HIGHEST_HZ
        )
    )


def hall(seconds: float, seed: int = 0) -> Wave:
    """What a room makes of one click. Convolved with a wave, it is that wave's reverberation."""
    echoes = after(0.015, struck(noise(seconds, 250, 4500, seed), attack=0.01))
    return echoes / np.linalg.norm(echoes)


def convolve(wave: Wave, response: Wave, length: int) -> Wave:
    """Whatever would sound after `length` samples comes round to the start."""
    size = _quick_size(length + len(response))
    full = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))
    return layer(full[:length], full[length : length + len(response)])


def in_room(wave: Wave, seconds: float = 0.5, wet: float = 0.15) -> Wave:
    response = hall(seconds)
    return layer(wave, wet * convolve(wave, response, len(wave) + len(response)))
