"""War's heads-up display: a panel for each tank, the wind, the world, and a bar for the turn."""

from tricade.games.artillery.ballistics.fixed import MAX_STRENGTH, MAX_WIND, UNLIMITED_FUEL
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.war.state import Phase, State, TankGear
from tricade.games.artillery.war.systems import harm, rounds, shop
from tricade.games.artillery.war.view import layout, words
from tricade.games.artillery.war.view.controls import Controls
from tricade.kit import Box
from tricade.kit.window import CachedPatch, Canvas, Colour, Context, theme, widgets

SMALL_TEXT = 13
MAX_STARS = 2
HURRY = "Hold: hurry"


def patches(
    game: State, context: Context, controls: Controls, names: list[str]
) -> list[CachedPatch]:
    found = []
    for seat, tank in enumerate(game.tanks):
        active = seat == game.turn and game.phase not in (Phase.ROUND_OVER, Phase.OVER)
        health = tank.health, tank.health / game.rules.health, tank.shield
        reading = names[seat], SEAT_COLOURS[seat], active, *health, game.scores[seat]
        found.append(CachedPatch.of(layout.seat_panel(seat), _draw_seat_panel, *reading))
    found.append(CachedPatch.of(layout.WIND, _draw_wind, game.wind))
    count = f" · {game.round} of {game.rules.rounds}" if game.rules.rounds > 1 else ""
    found.append(CachedPatch.of(layout.WORLD, _draw_world, game.world.title + count))
    return [*found, CachedPatch.of(layout.BAR, widgets.panel), *_bar(game, context, controls)]


def _bar(game: State, context: Context, controls: Controls) -> list[CachedPatch]:
    """Return the parts of the bottom bar. Keys are shown only to whoever can use them now."""
    tank, colour = game.tanks[game.turn], SEAT_COLOURS[game.turn]
    is_persons = context.controls_shown and game.turn in context.humans and bool(game.acting)
    is_watching = context.controls_shown and context.humans and game.turn not in context.humans
    by_mouse = controls.mouse_was_last

    def keys(*actions: str, mouse: str = "") -> str:
        return "" if not is_persons else mouse if by_mouse else context.keys(*actions)

    aim = tank.elevation, tank.strength, colour
    aim_keys = keys("dial_down", "dial_up", mouse="Drag"), keys("stronger", "weaker", mouse="Wheel")
    fuel = 1 if game.rules.fuel == UNLIMITED_FUEL else tank.fuel / max(1, rounds.full_fuel(game))
    gauge = round(fuel, 2), keys("left", "right"), is_persons and by_mouse
    chosen = controls.chosen(game)
    item = shop.items_by_id(game).get(chosen, game.weapons[0])
    slots = layout.slots(game, chosen)
    hidden = len(layout.inventory(game, game.turn)) - len(slots)
    inventory = slots, hidden, keys("dial", mouse="‹"), keys("shell", mouse="›")
    about = item.title, item.sentence, item.colour
    if harm.is_buried(game, tank) and game.acting and not controls.gear:
        about = "Buried", "Drive to dig out, or fire to blow the earth off.", theme.CORAL
    if is_watching:  # Name the owner, or people would think that their own weapons had changed.
        about = f"{words.name(game, context, game.turn)}: {about[0]}", about[1], colour
    if is_persons:
        verb = "Use" if isinstance(item, TankGear) else "Fire"
        button = keys("fire", mouse="Click") or "Tap", verb
    elif is_watching and context.can_hurry:
        button = "Mouse" if by_mouse else context.keys("fire") or "Finger", HURRY
    else:
        button = "", ""
    return [
        CachedPatch.of(layout.AIM, _draw_aim, *aim, aim_keys, opaque=True),
        CachedPatch.of(layout.FUEL, _draw_fuel, *gauge, opaque=True),
        CachedPatch.of(layout.INVENTORY, _draw_inventory, *inventory, opaque=True),
        CachedPatch.of(layout.ABOUT, _draw_about, *about, opaque=True),
        CachedPatch.of(layout.FIRE_BUTTON, _draw_button, *button, opaque=True),
    ]


def draw_announcement(canvas: Canvas, game: State, context: Context) -> None:
    x = theme.WIDTH / 2
    if game.phase is Phase.ROUND_OVER:
        winners = game.results[-1].winners
        colour = SEAT_COLOURS[winners[0]] if winners else theme.TEXT
        widgets.banner(canvas, words.round_result(game, context), "", x, 130, colour)
    elif game.phase is Phase.AIMING:
        about_world = f"{game.world.title}. {game.world.sentence}"
        text = about_world if words.is_opening(game) else words.flood_warning(game)
        if text:
            width = canvas.text_width(text, 17, "bold") + 32
            canvas.box(Box(x - width / 2, 72, width, 32), theme.PANEL, 16, game.world.colour)
            canvas.text(text, x, 88, 17, theme.TEXT, "centre", "bold")


def _draw_seat_panel(
    canvas: Canvas,
    box: Box,
    name: str,
    colour: Colour,
    active: bool,
    health: int,
    share: float,
    shield: int,
    won: int,
) -> None:
    canvas.box(box, theme.PANEL, 11, colour if active else theme.LINE)
    left, right, y = box.x + 12, box.right - 11, box.y + 17
    points = f"{health}+{shield}" if shield else str(health) if health else "Out"
    taken = canvas.text(points, right, y, 15, theme.TEXT if health else theme.DIM, "right", "bold")
    room = right - left - taken - 3
    canvas.text(name, left, y, 15, colour if health else theme.DIM, weight="bold", max_width=room)
    y = box.y + 34
    if won > MAX_STARS:
        right -= canvas.text(str(won), right, y, SMALL_TEXT, theme.AMBER, "right", "bold") + 1
    for _ in range(won if won <= MAX_STARS else 1):
        canvas.stamp(widgets.paint_star, right - 7, y, 15, 15, theme.AMBER, True)
        right -= 16
    widgets.bar(canvas, Box(left, y - 3, right - left - 3 * bool(won), 6), share, colour)


def _draw_wind(canvas: Canvas, box: Box, wind: int) -> None:
    canvas.box(box, theme.PANEL, 11, theme.LINE)
    y, way = box.centre[1], 1 if wind > 0 else -1
    _caption(canvas, "Wind", "", box.x + 12, y)
    reading = str(abs(wind)) if wind else "Calm"
    canvas.text(reading, box.right - 12, y, 19, align="right", weight="bold")
    if wind:
        middle, half = box.x + 91, 6 + 19 * abs(wind) / MAX_WIND
        canvas.fill(Box(middle - half, y - 2.5, 2 * half, 5), theme.TEXT)
        canvas.stamp(art.paint_pointer, middle + way * half, y, 18, 18, theme.TEXT, way, 0)


def _draw_world(canvas: Canvas, box: Box, text: str) -> None:
    canvas.box(box, theme.PANEL, 11, theme.LINE)
    canvas.text(text, *box.centre, 16, align="centre", weight="bold", max_width=box.width - 12)


def _caption(canvas: Canvas, text: str, keys: str, x: float, y: float) -> None:
    x += canvas.text(text.upper(), x, y, SMALL_TEXT, theme.DIM, spacing=1) + 6
    if keys:
        _key(canvas, keys, x + canvas.text_width(keys, SMALL_TEXT, "bold") / 2 + 6, y)


def _key(canvas: Canvas, name: str, x: float, y: float) -> None:
    """Draw a key cap centred on (x, y)."""
    width = canvas.text_width(name, SMALL_TEXT, "bold") + 12
    canvas.box(Box(x - width / 2, y - 10, width, 20), theme.LINE, 5)
    canvas.text(name, x, y, SMALL_TEXT, align="centre", weight="bold")


def _draw_aim(
    canvas: Canvas, box: Box, elevation: int, strength: int, colour: Colour, keys: tuple[str, str]
) -> None:
    angle_keys, power_keys = keys
    canvas.fill(box, theme.PANEL)
    x, y = box.x + 4, box.y + 44
    _caption(canvas, "Angle", angle_keys, x, box.y + 14)
    canvas.text(f"{elevation}°", x, y, 27, weight="extrabold", digits=True)
    _caption(canvas, "Power", power_keys, x + 120, box.y + 14)
    canvas.text(str(strength), x + 120, y, 27, weight="extrabold", digits=True)
    widgets.bar(canvas, Box(x + 181, y - 4, 58, 8), strength / MAX_STRENGTH, colour)


def _draw_fuel(canvas: Canvas, box: Box, share: float, keys: str, has_buttons: bool) -> None:
    canvas.fill(box, theme.PANEL)
    _caption(canvas, "Fuel", keys, box.x + 8, box.y + 14)
    gauge = Box(box.x + 8, box.y + 40, box.width - 20, 8)
    if has_buttons:
        gauge = gauge._replace(x=gauge.x + 28, width=gauge.width - 54)
        for way, button in layout.DRIVE_BUTTONS.items():
            canvas.box(button, theme.LINE, 7)
            canvas.stamp(art.paint_pointer, *button.centre, 14, 14, theme.TEXT, way, 0)
    widgets.bar(canvas, gauge, share, theme.MINT)


def _draw_inventory(
    canvas: Canvas, box: Box, slots: list[layout.InventorySlot], hidden: int, back: str, on: str
) -> None:
    canvas.fill(box, theme.PANEL)
    for slot in slots:
        draw_slot(canvas, slot)
    for way, key in ((-1, back), (1, on)):
        x, y = layout.INVENTORY_ARROWS[way].centre
        if key:
            _key(canvas, key, x, y)
        if hidden and way > 0:
            canvas.text(f"+{hidden}", x, y + 21, SMALL_TEXT, theme.DIM, "centre", "bold")


def draw_slot(canvas: Canvas, slot: layout.InventorySlot) -> None:
    box, item, stock, is_chosen = slot
    fill, border = (theme.LINE, theme.AMBER) if is_chosen else (theme.WELL, theme.LINE)
    canvas.box(box, fill, 10, border)
    x, y = box.centre
    canvas.stamp(item.paint_icon, x - 2, y - 3, 0.56 * box.width, 0.56 * box.width, item.colour)
    if stock is not None:
        corner = box.right - 6, box.bottom - 11
        canvas.text(str(stock), *corner, SMALL_TEXT, align="right", weight="bold")


def _draw_about(canvas: Canvas, box: Box, title: str, sentence: str, colour: Colour) -> None:
    canvas.fill(box, theme.PANEL)
    canvas.text(title, box.x + 4, box.y + 13, 19, colour, weight="bold", max_width=box.width - 8)
    for row, line in enumerate(widgets.wrapped(canvas, sentence, box.width - 8, 14)[:2]):
        canvas.text(line, box.x + 4, box.y + 35 + 17 * row, 14, theme.DIM)


def _draw_button(canvas: Canvas, box: Box, key: str, does: str) -> None:
    canvas.fill(box, theme.PANEL)
    if key:
        border, size = (theme.LINE, 14) if does == HURRY else (theme.AMBER, 17)
        canvas.box(box, theme.WELL, 10, border)
        canvas.text(does, box.centre[0], box.y + 17, size, align="centre", weight="bold")
        _key(canvas, key, box.centre[0], box.y + 40)
