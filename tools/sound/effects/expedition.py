"""Snake's coil and its expedition: the squeeze, the pops, and the voices of the bosses."""

from ..instruments import bell, marimba
from ..mastering import LOUD, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import SAW, Wave, after, fade, glide, layer, line, noise, struck, tone, wobble
from .common import blip, bubble, crackle, gust, scale, thud

POPS = "G4 B4 D5 G5 A5 B5 D6 G6"


def effects() -> Bank:
    creak = tone(glide(0.24, 130, 190, 420) * wobble(0.24, 46, 0.1), SAW, line(0.24, 0.5, 0.85))
    squeeze = layer(fade(creak * line(0.24, 0.3, 1), 0.02, 0.02), 0.5 * gust(0.26, 500, 3800))
    voice = tone(glide(0.6, 95, 170, 150, 70) * wobble(0.6, 31, 0.14), SAW, 0.85)
    buzz = tone(glide(0.2, 1900, 500) * wobble(0.2, 90, 0.3), SAW[:4], 0.7)
    rubble = 0.5 * crackle(0.3, 300, 2200, 22)
    return {
        "squeeze": (NORMAL, layer(squeeze, after(0.25, 1.6 * thud(0.25, 120)))),
        **scale("pop", NORMAL, [pop(pitch(note)) for note in POPS.split()]),
        "zap": (QUIET + 1, layer(struck(buzz), crackle(0.2, 2500, 8000, 26))),
        "sting": (QUIET + 1, layer(gust(0.12, 1500, 5000), after(0.05, blip(0.1, 1300, 500)))),
        "stomp": (LOUD - 1, layer(thud(0.45, 75), rubble)),
        "roar": (LOUD - 1, fade(layer(voice, 0.4 * noise(0.6, 300, 1800)), 0.03, 0.25)),
        "dazed": (QUIET + 1, phrase(bell, "D6 B5 D6 B5 G5", 0.35)),
        "hurt": (LOUD, layer(thud(0.3, 130), 0.7 * blip(0.35, 620, 480, 160), 1.4 * rubble)),
    }


def pop(hertz: float) -> Wave:
    """A shell cracks, a bubble bursts, and a note tells the catch's place in the chain."""
    return layer(0.6 * crackle(0.04, 1500, 6000, 12), bubble(hertz, 0.06), 0.8 * marimba(hertz, 0))
