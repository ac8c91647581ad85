"""Noises that more than one game is made of."""

import numpy as np

from ..mastering import Bank
from ..waves import (
    SINE,
    TRIANGLE,
    Wave,
    after,
    glide,
    layer,
    noise,
    ring,
    struck,
    swell,
    tone,
    whoosh,
)


def scale(name: str, loudness: float, notes: list[Wave]) -> Bank:
    """The files "eat", "eat.1", "eat.2" and so on, from which a view's `step` picks."""
    return {f"{name}.{step}" if step else name: (loudness, wave) for step, wave in enumerate(notes)}


def blip(seconds: float, *hertz: float, overtones: tuple[float, ...] = TRIANGLE) -> Wave:
    return struck(tone(glide(seconds, *hertz), overtones))


def tick(low: float = 1500, high: float = 5000) -> Wave:
    return struck(noise(0.02, low, high), attack=0.001)


def thud(seconds: float, hertz: float) -> Wave:
    body = blip(seconds, 1.8 * hertz, hertz, 0.8 * hertz, 0.7 * hertz, overtones=(1, 0.4, 0.15))
    return layer(body, 0.6 * struck(noise(seconds / 2, 100, 900)))


def clang(hertz: float, seconds: float) -> Wave:
    """Metal, whose partials are in tune with nothing."""
    partials = ((1, 1), (1.59, 0.6), (2.76, 0.5), (4.1, 0.3), (5.4, 0.2))
    return layer(ring(hertz, seconds, partials), 0.5 * tick())


def bubble(hertz: float, seconds: float = 0.09) -> Wave:
    return blip(seconds, hertz, 2.2 * hertz, overtones=SINE)


def gust(seconds: float, *hertz: float) -> Wave:
    return swell(swell(whoosh(glide(seconds, *hertz), min(hertz) / 2)))


def crackle(seconds: float, low: float, high: float, count: int, seed: int = 0) -> Wave:
    """Many tiny snaps that thin out: rubble, sparks, or teeth in an apple."""
    chance = np.random.default_rng(seed)
    snaps = []
    for share in chance.uniform(0, 1, count) ** 1.7:
        centre = low * (high / low) ** chance.uniform()
        snap = noise(chance.uniform(0.008, 0.03), 0.7 * centre, 1.4 * centre, seed + len(snaps))
        strength = chance.uniform(0.3, 1) * (1 - 0.85 * share)
        snaps.append(after(share * seconds, strength * struck(snap, attack=0.0005)))
    return layer(*snaps)


def explosion(seconds: float, hertz: float, seed: int = 0) -> Wave:
    """A crack, a roar that darkens, a blow in the chest, and what comes down afterwards."""
    roar = layer(
        0.7 * struck(noise(seconds / 7, 800, 6000, seed), attack=0.001),
        0.9 * struck(noise(seconds / 2, 250, 1600, seed + 1)),
        1.3 * struck(noise(seconds, 50, 450, seed + 2)),
        1.2 * thud(seconds / 2, hertz),
    )
    rubble = after(seconds / 8, 0.2 * crackle(0.6 * seconds, 500, 3500, 30, seed))
    return layer(np.tanh(roar), rubble)
