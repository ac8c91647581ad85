"""The screen positions of War's panels and buttons, used both for drawing and for clicks."""

from typing import NamedTuple

from tricade.games.artillery.ballistics.fixed import OFFER_SIZE
from tricade.games.artillery.war.state import ShopItem, State
from tricade.kit import Box
from tricade.kit.window import PanelPlace, theme

TOP = Box(0, 0, theme.WIDTH, 20)
WIND = Box(918, 14, 160, 48)
WORLD = Box(1086, 14, 174, 48)
GOALS_PLACE, HINT_PLACE = PanelPlace(20, 72, 230), PanelPlace(1000, 178, 260)

BAR = Box(20, 634, 1240, 74)
AIM = Box(34, 640, 252, 62)
FUEL = Box(286, 640, 124, 62)
DRIVE_BUTTONS = {-1: Box(288, 668, 30, 32), 1: Box(376, 668, 30, 32)}
INVENTORY = Box(414, 640, 474, 62)
SLOT_SIZE, SLOT_PITCH = 54, 58
SLOTS = [Box(450 + n * SLOT_PITCH, 644, SLOT_SIZE, SLOT_SIZE) for n in range(7)]
INVENTORY_ARROWS = {
    -1: Box(INVENTORY.x, INVENTORY.y, 34, INVENTORY.height),
    1: Box(INVENTORY.right - 34, INVENTORY.y, 34, INVENTORY.height),
}
ABOUT = Box(894, 640, 262, 62)
FIRE_BUTTON = Box(1158, 643, 92, 56)
NO_FIRE_MARGIN = 24

CARDS = Box(40, 196, 1200, 322)
CARD_GAP, CARD_LIFT = 12, 12
SHOP_HEAD = Box(40, 30, 1200, 146)
SHOP_BUTTONS = (Box(380, 540, 280, 52), Box(672, 540, 228, 52))
SHOP_FOOT = Box(40, 604, 1200, 104)


class InventorySlot(NamedTuple):
    box: Box
    item: ShopItem
    stock: int | None
    """The number that the tank has, or None for the shell that never runs out."""
    is_chosen: bool = False


def seat_panel(seat: int) -> Box:
    return Box(20 + 148 * seat, 14, 140, 48)


def inventory(game: State, seat: int) -> list[ShopItem]:
    """Return all the items that a tank has: its weapons, and then its gear."""
    tank = game.tanks[seat]
    items: list[ShopItem] = [*game.weapons, *game.gear]
    return [item for item in items if tank.has(item.id)]


def slots(game: State, chosen: str) -> list[InventorySlot]:
    """Return the inventory slots that fit, scrolled so the item after the chosen one shows."""
    items = inventory(game, game.turn)
    ids = [item.id for item in items]
    place = ids.index(chosen) if chosen in ids else 0
    first = max(0, min(place + 2, len(ids)) - len(SLOTS))
    stock = game.tanks[game.turn].stock
    return [
        InventorySlot(box, item, stock.get(item.id), item.id == chosen)
        for box, item in zip(SLOTS, items[first:], strict=False)
    ]


def card(place: int, count: int) -> Box:
    pitch = (CARDS.width + CARD_GAP) / OFFER_SIZE
    left = CARDS.x + pitch * (place + (OFFER_SIZE - count) / 2)
    return CARDS._replace(x=left, width=pitch - CARD_GAP)
