"""Where things are on War's screens. The display draws in these boxes, and the mouse clicks."""

from typing import NamedTuple

from tricade.games.artillery.ballistics.fixed import OFFER_SIZE
from tricade.games.artillery.ballistics.view.layout import SCALE
from tricade.games.artillery.war.rules import Ware
from tricade.games.artillery.war.state import State
from tricade.kit import Box, Content
from tricade.kit.window import Place, theme

TOP = Box(0, 0, theme.WIDTH, 20)
WIND = Box(918, 14, 160, 48)
WORLD = Box(1086, 14, 174, 48)
HINT_PLACE = Place(1000, 178, 260)

BAR = Box(20, 634, 1240, 74)
AIM = Box(34, 640, 252, 62)
FUEL = Box(286, 640, 124, 62)
DRIVE_BUTTONS = {-1: Box(288, 668, 30, 32), 1: Box(376, 668, 30, 32)}
RACK = Box(414, 640, 474, 62)
RACK_SLOTS, SLOT_SIZE, SLOT_PITCH = 7, 54, 58
RACK_TURNS = {
    -1: Box(RACK.x, RACK.y, 34, RACK.height),
    1: Box(RACK.right - 34, RACK.y, 34, RACK.height),
}
ABOUT = Box(894, 640, 262, 62)
FIRE_BUTTON = Box(1158, 643, 92, 56)
NO_FIRE_MARGIN = 24

CARDS = Box(40, 196, 1200, 322)
CARD_GAP, CARD_LIFT = 12, 12
SHOP_HEAD = Box(40, 30, 1200, 146)
SHOP_BUTTONS = (Box(380, 540, 280, 52), Box(672, 540, 228, 52))
SHOP_FOOT = Box(40, 604, 1200, 104)


class Slot(NamedTuple):
    box: Box
    ware: Content[Ware]
    """A weapon, or gear."""


def plate(seat: int) -> Box:
    return Box(20 + 148 * seat, 14, 140, 48)


def above_bar(bounds: Box) -> Box:
    """In the field's units."""
    return bounds._replace(height=BAR.y / SCALE - bounds.y)


def rack(game: State, seat: int) -> list[Content[Ware]]:
    """All that a tank has: its weapons, and then its gear."""
    tank = game.tanks[seat]
    wares: list[Content[Ware]] = [*game.weapons, *game.gear]
    return [ware for ware in wares if tank.has(ware.id)]


def slots(game: State, chosen: str) -> list[Slot]:
    """As much of the rack as fits. It scrolls so that what follows the chosen thing shows too."""
    wares = rack(game, game.turn)
    ids = [ware.id for ware in wares]
    place = ids.index(chosen) if chosen in ids else 0
    first = max(0, min(place + 2, len(ids)) - RACK_SLOTS)
    left, top = RACK.x + 36, RACK.y + 4
    return [
        Slot(Box(left + n * SLOT_PITCH, top, SLOT_SIZE, SLOT_SIZE), ware)
        for n, ware in enumerate(wares[first : first + RACK_SLOTS])
    ]


def card(place: int, count: int) -> Box:
    pitch = (CARDS.width + CARD_GAP) / OFFER_SIZE
    left = CARDS.x + pitch * (place + (OFFER_SIZE - count) / 2)
    return CARDS._replace(x=left, width=pitch - CARD_GAP)
