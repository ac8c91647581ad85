"""The shop's screen: a card for each item and two buttons, worked by keys, a pad or the mouse."""

from collections.abc import Sequence
from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import TICK_RATE
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.controls import BaseTankControls, drop_stale_input
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import ShopItem, State, World
from tricade.games.artillery.war.systems import shop
from tricade.games.artillery.war.view import hud, layout, words
from tricade.kit import Box, Event
from tricade.kit.window import CLICK, CachedPatch, Canvas, Context, SeatInput, mix, theme, widgets

INPUT_DELAY_TICKS = TICK_RATE // 3
"""The ticks for which a new shop ignores input, so that a key meant for the battle buys nothing."""
SHELF_LABELS = {
    Shelf.DAMAGE: "Damage",
    Shelf.UNSURE_AIM: "Forgives a miss",
    Shelf.RIVAL_IN_COVER: "Against cover",
    Shelf.GEAR: "Gear",
    Shelf.MOVING: "A trick",
    Shelf.GROUND: "On the ground",
}
RESTOCK, LEAVE = -2, -1
"""The values of the shop's focus for its two buttons. Values from 0 up are cards."""
MAX_OWNED_SHOWN = 22
TOUCH_HEIGHT = 92


class ShopControls:
    """The input handling of War's shop, with the card or button that has the focus."""

    def __init__(self, tank_controls: BaseTankControls[State]) -> None:
        self.tank_controls = tank_controls
        self.focus = 0
        self.is_confirmed = False
        self._ticks = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is WarEventKind.SHOP for event in events):
            self.focus, self._ticks = 0, 0

    def command(self, game: State, pressed: SeatInput) -> Command:
        is_confirmed, self.is_confirmed = self.is_confirmed, False
        self._ticks += 1
        if self._ticks < INPUT_DELAY_TICKS:
            drop_stale_input(pressed)
            return Command()
        self.tank_controls.note_device(pressed)
        count, presses = len(game.offer), pressed.presses
        for action in presses:
            self._move(action, count)
        if pressed.pointer and (pressed.pointer_moved or CLICK in presses):
            boxes = {place: layout.card(place, count) for place in range(count)}
            for place, box in zip((RESTOCK, LEAVE), layout.SHOP_BUTTONS, strict=True):
                boxes[place] = box._replace(height=TOUCH_HEIGHT) if pressed.by_finger else box
            under = [place for place, box in boxes.items() if box.contains(*pressed.pointer)]
            self.focus = under[0] if under else self.focus
            is_confirmed |= bool(under) and CLICK in presses
        is_confirmed |= "fire" in presses
        if "shell" in presses or (is_confirmed and self.focus == RESTOCK):
            self.focus = LEAVE
            return Command(restock=True)
        if not is_confirmed:
            return Command()
        if self.focus >= 0 and not shop.sensible_set(game, game.tanks[game.turn]):
            self.focus = LEAVE  # The tank can afford nothing.
            return Command()
        return Command(fire=True) if self.focus == LEAVE else Command(buy=self.focus)

    def _move(self, action: str, count: int) -> None:
        across = {"left": -1, "right": 1}.get(action, 0)
        if action == "lower":
            self.focus = LEAVE
        elif action == "raise" and self.focus < 0:
            self.focus = 0
        elif across and self.focus < 0:
            self.focus = RESTOCK if across < 0 else LEAVE
        elif across and count:
            self.focus = (self.focus + across) % count


def patches(game: State, context: Context, controls: ShopControls) -> list[CachedPatch]:
    humans = context.humans
    seat = next((seat for seat in humans if seat >= game.turn), humans[-1])
    tank, items = game.tanks[seat], shop.items_by_id(game)
    coming = game.worlds[game.round % len(game.worlds)]
    name, sensible = words.name(game, context, seat), shop.sensible_set(game, tank)
    pay = game.seat_stats[seat].earned
    earned = f"{words.round_result(game, context)}. {name} earned ${pay:,}."
    has = f"{name} {'have' if name == words.YOU else 'has'} ${tank.money:,}"
    found = [CachedPatch.of(layout.SHOP_HEAD, _draw_head, seat, has, earned, coming)]
    for place, kind in enumerate(game.offer):
        box = layout.card(place, len(game.offer)).grown(layout.CARD_GAP / 2)
        is_lifted = kind in sensible if controls.focus == RESTOCK else place == controls.focus
        reading = items[kind], tank.stock[kind], tank.money, is_lifted
        room = box._replace(y=box.y - layout.CARD_LIFT, height=box.height + layout.CARD_LIFT)
        found.append(CachedPatch.of(room, _draw_card, *reading))
    price = sum(items[kind].numbers.price for kind in sensible)  # whole numbers
    labels = f"A sensible set: ${price:,}" if price else "Too little for more", "To battle"
    for place, box, label in zip((RESTOCK, LEAVE), layout.SHOP_BUTTONS, labels, strict=True):
        found.append(CachedPatch.of(box, _draw_button, label, place == controls.focus))
    owned = [(item, tank.stock[item.id]) for item in layout.inventory(game, seat)[1:]]
    hints = [
        (context.keys("left", "right", "raise", "lower"), "Choose"),
        (context.keys("fire"), "Buy" if controls.focus != LEAVE else "To battle"),
        (context.keys("shell"), "A sensible set"),
    ]
    by_pointer = controls.tank_controls.mouse_was_last or context.by_touch
    is_by_keys = context.controls_shown and not by_pointer
    found.append(CachedPatch.of(layout.SHOP_FOOT, _draw_foot, owned, hints if is_by_keys else []))
    return found


def _draw_head(
    canvas: Canvas, box: Box, seat: int, has: str, earned: str, coming: World[Any]
) -> None:
    x, room = box.centre[0], box.width
    canvas.text(has, x, box.y + 32, 44, SEAT_COLOURS[seat], "centre", "extrabold", max_width=room)
    canvas.text(earned, x, box.y + 80, 18, theme.DIM, "centre", max_width=room)
    preview = f"Next: {coming.title}. {coming.sentence}"
    width = canvas.text(preview, x + 16, box.y + 116, 18, align="centre")
    canvas.stamp(coming.paint, x - width / 2 - 6, box.y + 116, 24, 24)


def _draw_card(
    canvas: Canvas, room: Box, item: ShopItem, owned: int, money: int, is_focus: bool
) -> None:
    box = room.grown(-layout.CARD_GAP / 2)._replace(height=layout.CARDS.height)
    box = box._replace(y=box.y + (0 if is_focus else layout.CARD_LIFT))
    numbers, x = item.numbers, box.centre[0]
    is_in_reach = numbers.price <= money
    colour = item.colour if is_in_reach else mix(item.colour, theme.PANEL, 0.55)
    canvas.box(box, theme.PANEL, 16, theme.TEXT if is_focus else theme.LINE, 3 if is_focus else 2)
    canvas.glow(x, box.y + 96, 90, colour, 0.5 if is_in_reach else 0.125)
    shelf = SHELF_LABELS[numbers.shelf].upper()
    canvas.text(shelf, x, box.y + 26, 13, theme.DIM, "centre", spacing=1.2)
    canvas.circle(x, box.y + 96, 46, colour)
    canvas.circle(x, box.y + 96, 43, theme.WELL)
    canvas.stamp(item.paint_icon, x, box.y + 96, 54, 54, colour)
    title = f"{item.title} ×{numbers.pack}" if numbers.pack > 1 else item.title
    canvas.text(title, x, box.y + 168, 23, theme.TEXT, "centre", "bold", max_width=box.width - 12)
    widgets.paragraph(
        canvas, item.sentence, x, box.y + 198, box.width - 26, 15, theme.TEXT, "centre"
    )
    if isinstance(numbers, Ammunition) and numbers.damage:
        figures = f"{numbers.damage} a hit  ·  radius {numbers.radius}"
        canvas.text(figures, x, box.bottom - 63, 13, theme.DIM, "centre", "bold")
    tag = Box(box.x + 12, box.bottom - 50, box.width - 24, 38)
    canvas.box(tag, theme.WELL, 10)
    shade, y = theme.AMBER if is_in_reach else theme.DIM, tag.centre[1]
    canvas.text(f"${numbers.price}", tag.x + 12, y, 20, shade, weight="extrabold")
    note = f"Have {owned}" if owned else "" if is_in_reach else "Too dear"
    canvas.text(note, tag.right - 12, y, 15, theme.MINT if owned else theme.DIM, "right", "bold")


def _draw_button(canvas: Canvas, box: Box, label: str, is_focus: bool) -> None:
    canvas.box(box, theme.AMBER if is_focus else theme.PANEL, 12, None if is_focus else theme.LINE)
    canvas.text(label, *box.centre, 19, theme.INK if is_focus else theme.TEXT, "centre", "bold")


def _draw_foot(
    canvas: Canvas, box: Box, owned: list[tuple[ShopItem, int]], hints: list[widgets.Hint]
) -> None:
    shown = owned[:MAX_OWNED_SHOWN]
    left = box.centre[0] - 25 * len(shown) + 36
    if shown:
        widgets.caption(canvas, "Yours", left - 12, box.y + 28, "right")
    for place, (item, count) in enumerate(shown):
        slot = layout.InventorySlot(Box(left + 50 * place, box.y + 5, 46, 46), item, count)
        hud.draw_slot(canvas, slot)
    widgets.hints(canvas, hints, box.centre[0], box.y + 82, "centre")
