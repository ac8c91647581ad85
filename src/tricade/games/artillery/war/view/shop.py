"""The shop's screen: the money, the standings, a card for each item, and two buttons."""

from typing import Any, NamedTuple

from tricade.games.artillery.ballistics.fixed import OFFER_SIZE
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.hud import WeaponSlot, slot_face
from tricade.games.artillery.war.looks.heads import Crest, Mood, paint_head
from tricade.games.artillery.war.rules import Ammunition
from tricade.games.artillery.war.state import ShopItem, State, World
from tricade.games.artillery.war.systems import shop
from tricade.games.artillery.war.view import words
from tricade.games.artillery.war.view.controls import inventory
from tricade.games.artillery.war.view.crews import Crews
from tricade.games.artillery.war.view.shop_controls import CHOOSE, LEAVE, RESTOCK, ShopControls
from tricade.kit import Box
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
    Target,
    Text,
    boxes,
    common,
    pause_button,
    theme,
    widgets,
)

MAX_OWNED_SHOWN = 16
MIN_TALL_PHONE, MIN_LONG_PHONE = 740, 780
NOTE_HEIGHT = 32


class ShopCard(NamedTuple):
    item: ShopItem
    owned: int
    is_focus: bool
    is_suggested: bool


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
    cards = []
    for place, kind in enumerate(game.offer):  # The button for a set lights all of its cards.
        is_focus = kind in sensible if controls.focus == RESTOCK else place == controls.focus
        cards.append(ShopCard(items[kind], tank.stock[kind], is_focus, kind in sensible))
    price = sum(items[kind].numbers.price for kind in sensible)  # whole numbers
    restock = f"A sensible set: ${price:,}" if price else "Too little for more"
    owned = [WeaponSlot(item, tank.stock[item.id], False) for item in inventory(game, seat)[1:]]
    hints = [(context.keys("left", "right", "raise", "lower"), "Choose")]
    if controls.focus is not None:
        hints.append((context.keys("fire"), "To battle" if controls.focus == LEAVE else "Buy"))
    hints.append((context.keys("shell"), "A sensible set"))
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
        (SEAT_COLOURS[n], crew.rival.draw_crest, words.tag(game, context, it), game.scores[n])
        for n, (it, crew) in enumerate(zip(game.tanks, crews.all, strict=True))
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


def _cards(screen: Screen, cards: list[ShopCard], money: int) -> Part:
    targets = [
        Target(card.item.title, _card(screen, money, card), CHOOSE.format(place))
        for place, card in enumerate(cards)
    ]
    columns = 1 if screen.is_upright else screen.pick(OFFER_SIZE, OFFER_SIZE // 2)
    return Grid(targets, gap=screen.pick(10, 4), columns=columns).sized(grow=1)


def _card(screen: Screen, money: int, card: ShopCard) -> Part:
    item, owned, is_focus, is_suggested = card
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
    note = "Suggested" if is_suggested else "" if is_in_reach else "Too dear"
    note = f"Have {owned}" if owned else note
    figures = ""
    if isinstance(numbers, Ammunition) and numbers.damage:
        figures = f"{numbers.damage} damage a hit"
    stock = Text(note, screen.pick(14, 12), theme.MINT if owned else theme.DIM, "bold")
    size = screen.pick(16, 14 if screen.width > MIN_LONG_PHONE else 12)
    sentence = Text(item.sentence, size, align=align)
    damage = Text(figures, screen.pick(14, 12), theme.DIM, "bold", align)
    if screen.is_phone:
        head = Row(name.sized(grow=1), stock if screen.is_upright else None, price, gap=6)
        if screen.is_upright:
            body = Column(sentence, damage if screen.height > MIN_TALL_PHONE else None)
        else:
            body = Column(sentence, common.space(), Row(damage.sized(grow=1), stock)).sized(grow=1)
        return common.offer_card(screen, item, head, body, is_focus, not is_in_reach)
    tag = Plate(Row(price.sized(grow=1), stock), (8, 5), theme.WELL, None)
    body = Column(sentence, common.space(), damage, tag, gap=6)
    return common.offer_card(screen, item, name, body.sized(grow=1), is_focus, not is_in_reach)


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
