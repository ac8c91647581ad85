"""The shop's screen: a card for each item and two buttons, for keys, a pad, a mouse or a finger."""

from collections.abc import Sequence
from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import OFFER_SIZE, TICK_RATE
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.controls import BaseTankControls, drop_stale_input
from tricade.games.artillery.ballistics.view.hud import WeaponSlot, slot_face
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.looks.heads import Crest, Mood, paint_head
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import ShopItem, State, World
from tricade.games.artillery.war.systems import shop
from tricade.games.artillery.war.view import words
from tricade.games.artillery.war.view.controls import inventory
from tricade.games.artillery.war.view.crews import Crews
from tricade.kit import Box, Event
from tricade.kit.window import (
    MIN_TARGET,
    Align,
    Colour,
    Column,
    Context,
    Grid,
    HudRegion,
    Part,
    Plate,
    Row,
    Screen,
    SeatInput,
    Target,
    Text,
    boxes,
    common,
    pause_button,
    theme,
    widgets,
)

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
CHOOSE = "choose {}"
"""The action of a card or a button, by its value of the focus."""
MAX_OWNED_SHOWN = 16
MIN_TALL_PHONE = 740
NOTE_HEIGHT = 32


class ShopControls:
    """The input handling of War's shop, with the card or button that has the focus."""

    def __init__(self, tank_controls: BaseTankControls[State]) -> None:
        self.tank_controls = tank_controls
        self.focus: int | None = None
        """The focused card or button. A shop opens with none, so that no stray press buys."""
        self.is_confirmed = False
        self._ticks = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is WarEventKind.SHOP for event in events):
            self.focus, self._ticks = None, 0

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
        for place in range(RESTOCK, count):
            is_clicked = CHOOSE.format(place) in presses
            if is_clicked or (pressed.pointer_moved and pressed.hovered == CHOOSE.format(place)):
                self.focus, is_confirmed = place, is_confirmed or is_clicked
        is_confirmed |= "fire" in presses
        if "shell" in presses or (is_confirmed and self.focus == RESTOCK):
            self.focus = LEAVE
            return Command(restock=True)
        if not is_confirmed or self.focus is None:
            return Command()
        if self.focus >= 0 and not shop.sensible_set(game, game.tanks[game.turn]):
            self.focus = LEAVE  # The tank can afford nothing.
            return Command()
        if self.focus != LEAVE:
            return Command(buy=self.focus)
        self.focus, self._ticks = None, 0  # The next person starts afresh.
        return Command(fire=True)

    def _move(self, action: str, count: int) -> None:
        across = {"left": -1, "right": 1}.get(action, 0)
        if action == "lower":
            self.focus = LEAVE
        elif self.focus is None:
            self.focus = 0 if across or action == "raise" else None
        elif action == "raise" and self.focus < 0:
            self.focus = 0
        elif across and self.focus < 0:
            self.focus = RESTOCK if across < 0 else LEAVE
        elif across and count:
            self.focus = (self.focus + across) % count


def note_area(screen: Screen) -> Box:
    """Return a place that has no card: above the buttons on a phone, or else beside the money."""
    box = screen.box.grown(-6)
    if screen.is_phone:
        return boxes.cut_bottom(box, MIN_TARGET, 4)[1]
    return Box(box.x, box.y, box.width / 2 - 180, 60)


def regions(
    game: State, context: Context, controls: ShopControls, seat: int, crews: Crews
) -> list[HudRegion]:
    screen = context.screen
    tank, items = game.tanks[seat], shop.items_by_id(game)
    coming = game.worlds[game.round % len(game.worlds)]
    name, sensible = words.name(game, context, seat), shop.sensible_set(game, tank)
    earned = (
        f"{words.round_result(game, context)}. {name} earned ${game.seat_stats[seat].earned:,}."
    )
    has = f"{name} {'have' if name == words.YOU else 'has'} ${tank.money:,}"
    cards = [
        (
            items[kind],
            tank.stock[kind],
            kind in sensible if controls.focus == RESTOCK else place == controls.focus,
            kind in sensible,
        )
        for place, kind in enumerate(game.offer)
    ]
    price = sum(items[kind].numbers.price for kind in sensible)  # whole numbers
    restock = f"A sensible set: ${price:,}" if price else "Too little for more"
    owned = [WeaponSlot(item, tank.stock[item.id], False) for item in inventory(game, seat)[1:]]
    hints = [
        (context.keys("left", "right", "raise", "lower"), "Choose"),
        (context.keys("fire"), "Buy" if controls.focus != LEAVE else "To battle"),
        (context.keys("shell"), "A sensible set"),
    ]
    by_pointer = controls.tank_controls.mouse_was_last or context.by_touch
    is_by_keys = context.controls_shown and not by_pointer
    room = screen.box.grown(-screen.pick(16, 6))
    head, room = boxes.cut_top(
        room, screen.pick(104, 84 if screen.is_upright else MIN_TARGET), screen.pick(14, 4)
    )
    foot, room = boxes.cut_bottom(room, screen.pick(150, MIN_TARGET), screen.pick(14, 4))
    if screen.is_phone and context.has_notes:
        room = boxes.cut_bottom(room, NOTE_HEIGHT, 0)[1]
    table, room = boxes.cut_top(room, 0 if screen.is_sideways else screen.pick(44, 30), 4)
    standings = [
        (
            SEAT_COLOURS[n],
            crew.rival.draw_crest,
            words.tag(game, context, game.tanks[n]),
            game.scores[n],
        )
        for n, crew in enumerate(crews.all)
    ]
    return [
        HudRegion(table, _standings, standings if table.height else []),
        HudRegion(head, _head, seat, has, earned, coming, game.round >= game.rules.rounds),
        HudRegion(room, _cards, cards, tank.money),
        HudRegion(foot, _foot, restock, controls.focus, owned, hints if is_by_keys else []),
    ]


def _head(
    screen: Screen, seat: int, has: str, earned: str, coming: World[Any], is_tie: bool
) -> Part:
    align: Align = "left" if screen.is_phone else "centre"
    money = Text(has, screen.pick(44, 20), SEAT_COLOURS[seat], "extrabold", align, lines=1)
    size = screen.pick(18, 12)
    news = Column(
        Text(earned, size, theme.DIM, align=align, lines=1),
        Text(
            f"Next: {coming.title}. {'A tie, so sudden death!' if is_tie else coming.sentence}",
            size,
            align=align,
            lines=screen.pick(1, 2),
        ),
        align=0.5,
    )
    whole = Row(money, news.sized(grow=1), gap=14) if screen.is_sideways else Column(money, news)
    return Row(
        Part().sized(screen.pick(MIN_TARGET, 0.1)), whole.sized(grow=1), pause_button(screen)
    )


def _standings(screen: Screen, seats: list[tuple[Colour, Crest | None, str, int]]) -> Part:
    """Return a face for each seat, with the rounds that it has won. A leader looks glad."""
    parts, most = [], max((score for *_, score in seats), default=0)
    for colour, crest, name, score in seats:
        mood = Mood.GLAD if score == most > 0 else Mood.CALM
        face = common.icon(paint_head, screen.pick(44, 30), colour, crest, mood)
        label = str(score) if screen.is_phone else f"{name}  {score}"
        star = common.icon(widgets.paint_star, screen.pick(16, 11), theme.AMBER, bool(score))
        parts.append(
            Row(face, Text(label, screen.pick(18, 13), colour, "bold", lines=1), star, gap=2)
        )
    return Row(*parts, gap=screen.pick(22, 3), align=0.5)


def _cards(screen: Screen, cards: list[tuple[ShopItem, int, bool, bool]], money: int) -> Part:
    targets = [
        Target(card[0].title, _card(screen, money, *card), CHOOSE.format(place))
        for place, card in enumerate(cards)
    ]
    columns = 1 if screen.is_upright else screen.pick(OFFER_SIZE, OFFER_SIZE // 2)
    return Grid(targets, gap=screen.pick(10, 4), columns=columns).sized(grow=1)


def _card(
    screen: Screen, money: int, item: ShopItem, owned: int, is_focus: bool, is_in_set: bool
) -> Part:
    numbers, is_in_reach = item.numbers, item.numbers.price <= money
    align: Align = "left" if screen.is_phone else "centre"
    title = f"{item.title} ×{numbers.pack}" if numbers.pack > 1 else item.title
    name = Text(title, screen.pick(22, 15), weight="bold", align=align, lines=1)
    price = Text(
        f"${numbers.price}",
        screen.pick(20, 15),
        theme.AMBER if is_in_reach else theme.DIM,
        "extrabold",
    )
    note = "Suggested" if is_in_set else "" if is_in_reach else "Too dear"
    note = f"Have {owned}" if owned else note
    figures = ""
    if isinstance(numbers, Ammunition) and numbers.damage:
        figures = f"{numbers.damage} a hit · radius {numbers.radius}"
    stock = Text(note, screen.pick(14, 12), theme.MINT if owned else theme.DIM, "bold")
    sentence = Text(item.sentence, screen.pick(15, 12), align=align)
    if screen.is_phone:
        head = Row(name.sized(grow=1), stock if screen.is_upright else None, price, gap=6)
        details = Text(figures, 12, theme.DIM, "bold") if screen.height > MIN_TALL_PHONE else None
        body = Column(sentence, details if screen.is_upright else stock)
        return common.offer_card(screen, item, head, body, is_focus, not is_in_reach)
    shelf = common.caption(screen, SHELF_LABELS[numbers.shelf], align="centre")
    tag = Plate(Row(price.sized(grow=1), stock), (8, 5), theme.WELL, None)
    body = Column(
        sentence, common.space(), Text(figures, 13, theme.DIM, "bold", "centre"), tag, gap=6
    )
    return common.offer_card(
        screen, item, Column(shelf, name), body.sized(grow=1), is_focus, not is_in_reach
    )


def _foot(
    screen: Screen,
    restock: str,
    focus: int | None,
    owned: list[WeaponSlot],
    hints: list[widgets.Hint],
) -> Part:
    buttons = [
        common.button(screen, label, CHOOSE.format(place), theme.AMBER if place == focus else None)
        for place, label in ((RESTOCK, restock), (LEAVE, "To battle"))
    ]
    if screen.is_phone:
        return Grid(buttons, gap=6)
    slots = [slot_face(screen, slot).sized(46, 46) for slot in owned[:MAX_OWNED_SHOWN]]
    yours = Row(common.caption(screen, "Yours" if slots else ""), *slots, gap=5, align=0.5)
    row = Row(*(button.sized(260, 50) for button in buttons), gap=12, align=0.5)
    return Column(row, yours.sized(height=46), common.key_hints(screen, hints, 0.5), gap=12)
