"""The menus and the countdown: soft and wooden, since they are heard most often."""

from ..instruments import bell, chip, marimba
from ..mastering import FAINT, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import layer
from .common import blip, tick


def effects() -> Bank:
    return {
        "move": (FAINT + 2, layer(blip(0.07, pitch("G5")), 0.15 * tick())),
        "adjust": (FAINT + 3, layer(blip(0.08, pitch("C6")), 0.25 * tick())),
        "confirm": (QUIET + 2, phrase(marimba, "G5 C6", 0.13)),
        "back": (QUIET, phrase(marimba, "E5 C5", 0.13)),
        "count": (QUIET + 2, phrase(chip, "C5", 0.1)),
        "go": (NORMAL, layer(phrase(chip, "C6", 0.22), 0.6 * phrase(bell, "G5", 0.3))),
    }
