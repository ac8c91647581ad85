"""The menus and the countdown: soft and wooden, since they are heard most often."""

from ..instruments import bell, chip, marimba
from ..mastering import FAINT, NORMAL, QUIET, Bank
from ..notation import phrase, pitch
from ..waves import in_room, layer
from .common import blip, tick


def effects() -> Bank:
    return {
        "move": (FAINT + 2, layer(blip(0.07, pitch("G5")), 0.15 * tick())),
        "adjust": (FAINT + 3, layer(blip(0.08, pitch("C6")), 0.25 * tick())),
        "confirm": (QUIET + 2, phrase(marimba, "G5 C6", 0.13)),
        "back": (QUIET, phrase(marimba, "E5 C5", 0.13)),
        "star": (NORMAL, in_room(phrase(bell, "E5", 0.3))),
        "star.1": (NORMAL, in_room(phrase(bell, "G5", 0.3))),
        "star.2": (NORMAL, in_room(phrase(bell, "C6", 0.5))),
        "record": (NORMAL, in_room(phrase(marimba, "C5 E5 G5 C6 . G5 C6 -", 0.8))),
        "count": (QUIET + 2, phrase(chip, "C5", 0.1)),
        "go": (NORMAL, layer(phrase(chip, "C6", 0.22), 0.6 * phrase(bell, "G5", 0.3))),
    }
