"""The HUD that the duel and War share: tanks' plates, the wind, and the bar with the controls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tricade.games.artillery.ballistics.fixed import MAX_WIND
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.ballistics.view.controls import HURRY, LOAD
from tricade.games.artillery.ballistics.view.layout import ROW_GAP, SEATS_IN_A_ROW, BattleLayout
from tricade.kit import Box, Content
from tricade.kit.window import (
    MIN_TARGET,
    Canvas,
    Colour,
    Column,
    Context,
    Drawing,
    Grid,
    HudRegion,
    Meter,
    Overlay,
    Part,
    Plate,
    Row,
    Screen,
    Target,
    Text,
    common,
    goals_at_top,
    pause_button,
    theme,
    widgets,
)

MAX_PLATE_WIDTH = 250
MAX_STARS = 2
WIDE_PORTRAIT, PHONE_PORTRAIT, SMALL_PORTRAIT = (58, 50, 8), (40, 30, 6), (32, 26, 3)
"""A portrait's side, the width that it takes from its plate, and the gap before the name."""
MOUSE_HINTS = (("Drag", "Aim"), ("Wheel", "Power"), ("Click", "Fire"))


class TankPlate(NamedTuple):
    name: str
    colour: Colour
    is_active: bool
    value: str
    """The number at the right: a score, or the health."""
    detail: str | float
    """The second line: some words, or the share of a bar."""
    stars: int = 0
    face: tuple[Any, ...] = ()
    """The painter of a face, followed by its details."""


class WeaponSlot(NamedTuple):
    item: Content[Any]
    stock: int | None
    """The number that the tank has, or None for a shell that never runs out."""
    is_chosen: bool


class ControlBar(NamedTuple):
    """What the bar shows of the tank whose turn it is."""

    elevation: int
    strength: int
    fuel: float
    angle_actions: tuple[str, str]
    """The actions that make the angle less and more."""
    slots: tuple[WeaponSlot, ...]
    verb: str
    """The word on the large button in a person's turn, "Fire" or "Use". In any other, it is ""."""
    hints: tuple[widgets.Hint, ...]
    can_hurry: bool = False
    has_gun: bool = True
    """Whether to show the angle and the power."""


def regions(
    layout: BattleLayout,
    context: Context,
    plates: list[TankPlate],
    wind: int,
    bar: ControlBar,
    message: tuple[str, Colour],
) -> list[HudRegion]:
    found = [
        HudRegion(layout.seats, _plates, plates, layout.seats.width),
        HudRegion(layout.wind, _wind, wind),
        HudRegion(layout.goals, goals_at_top, context.goals),
        HudRegion(layout.message, _message, *message),
        HudRegion(layout.bar, _bar, bar, layout.bar.width),
    ]
    return [*found, HudRegion(layout.pause, pause_button)] if context.controls_shown else found


def slot_face(screen: Screen, slot: WeaponSlot) -> Part:
    item, stock, is_chosen = slot
    colour = item.colour if stock != 0 or is_chosen else theme.LINE
    count = "" if stock is None else str(stock)
    corner = Column(Text(count, screen.pick(13, 12), weight="bold", align="right"), align=1)
    face = Overlay(common.icon(item.paint_icon, screen.pick(28, 24), colour), corner)
    fill, border = (theme.LINE, theme.AMBER) if is_chosen else (theme.WELL, theme.LINE)
    return Plate(face, (4, 1), fill, border)


def _plates(screen: Screen, plates: Sequence[TankPlate], room: float) -> Part:
    is_small = screen.is_phone and len(plates) > SEATS_IN_A_ROW
    columns = -(-len(plates) // 2) if screen.is_upright and is_small else len(plates)
    width = min(room, MAX_PLATE_WIDTH * columns)
    parts = [_plate(screen, plate, is_small, width / columns) for plate in plates]
    if len(parts) == 2 and width < room:  # Each stands on its own side, as a duel's tanks do.
        return Row(parts[0].sized(width / 2), common.space(), parts[1].sized(width / 2))
    grid = Grid(parts, gap=screen.pick(8, 3), columns=columns)
    return Row(Column(grid.sized(grow=1)).sized(width))


def _plate(screen: Screen, plate: TankPlate, is_small: bool, width: float) -> Part:
    has_room_for_face = width >= screen.pick(150, 110)
    is_narrow = width < screen.pick(150, 120) + bool(plate.face) * screen.pick(50, 28)
    name, colour, is_active, value, detail, stars, face = plate
    size, star = screen.pick(16, 12 if is_small else 13), screen.pick(14, 11)
    won = [common.icon(widgets.paint_star, star, theme.AMBER, True)] * stars
    if stars > MAX_STARS:
        won = [won[0], Text(str(stars), 12, theme.AMBER, "bold")]
    number = Text(value, size, weight="extrabold")
    top: Part = Row(Text(name, size, colour, "bold", lines=1).sized(grow=1), number, gap=3)
    if isinstance(detail, str):
        below: Part = Text(detail, size - 1, theme.DIM, lines=1)
    else:
        top = Text(name, size, colour, "bold", lines=1) if is_narrow else top
        below = Row(Meter(detail, colour).sized(grow=1), *won, number if is_narrow else None, gap=2)
        below.sized(height=star + 2)
    fill = theme.mix(theme.PANEL, colour, 0.2 * is_active)
    words: Part = Column(top.sized(height=size + 2) if is_small else top, below, align=0.5)
    if face and has_room_for_face:
        phone_sizes = SMALL_PORTRAIT if is_small and screen.is_upright else PHONE_PORTRAIT
        side, taken_width, gap = phone_sizes if screen.is_phone else WIDE_PORTRAIT
        portrait = common.icon(face[0], side, *face[1:]).sized(taken_width, 1)
        words = Row(portrait, words.sized(grow=1), gap=gap)
    return Plate(words, (screen.pick(10, 6), 0), fill, colour if is_active else theme.LINE, 0.92)


def _wind(screen: Screen, wind: int) -> Part:
    def draw_arrow(canvas: Canvas, box: Box) -> None:
        (x, y), way = box.centre, 1 if wind > 0 else -1
        half = 3 + (box.width / 2 - 9) * abs(wind) / MAX_WIND
        canvas.box(Box(x - half, y - 2, 2 * half, 4), theme.TEXT)
        canvas.stamp(art.paint_pointer, x + way * half, y, 14, 14, theme.TEXT, way, 0)

    text = f"Wind {abs(wind)}" if wind else "Calm"
    reading = Text(text, screen.pick(16, 12), weight="bold", align="centre", lines=1)
    arrow = Drawing(draw_arrow, height=14) if wind else None
    return Plate(Column(reading, arrow, align=0.5), 4, opacity=0.92)


def _message(screen: Screen, text: str, colour: Colour) -> Part | None:
    return Column(common.note(screen, text, colour)) if text else None


def _bar(screen: Screen, bar: ControlBar, width: float) -> Part:
    def pressable(label: str, action: str, face: Part) -> Part:
        if not bar.verb:
            return Overlay(face).sized(MIN_TARGET)
        return Target(label, face, action).sized(MIN_TARGET).repeating()

    def stepper(title: str, value: str, less: str, more: str) -> Part:
        number = Text(value, screen.pick(22, 17), weight="extrabold", align="centre", lines=1)
        middle = Column(
            number, Text(title, screen.pick(13, 12), theme.DIM, align="centre"), align=0.5
        )
        signs = [Text(sign, 22, ink, "bold", "centre") for sign in "−+"]
        ends = pressable(f"{title} −", less, signs[0]), pressable(f"{title} +", more, signs[1])
        whole = Row(ends[0], middle.sized(screen.pick(64, 40), grow=1), ends[1])
        return Plate(whole, 0, theme.WELL).sized(grow=screen.is_upright)

    ink, gap = theme.TEXT if bar.verb else theme.LINE, screen.pick(8, ROW_GAP)
    arrows = [
        Plate(common.icon(art.paint_pointer, 16, ink, way, 0), 0, theme.WELL) for way in (-1, 1)
    ]
    buttons = Row(
        pressable("Drive left", "left", arrows[0]),
        pressable("Drive right", "right", arrows[1]),
        gap=4,
    )
    drive = Overlay(
        buttons, Plate(Column(Meter(bar.fuel, theme.MINT, 4), align=1), (10, 4), None, None)
    )
    steppers = (
        stepper("Angle", f"{bar.elevation}°", *bar.angle_actions),
        stepper("Power", str(bar.strength), "weaker", "stronger"),
    ) * bar.has_gun
    side = screen.pick(54, MIN_TARGET)
    taken = 12 if screen.is_upright else screen.pick(560, 460)
    slots = _slots(screen, bar, int((width - taken) // (side + 4)), side)
    if screen.is_upright:
        rows = (
            slots and slots.sized(height=MIN_TARGET),
            Row(*steppers, gap=gap).sized(grow=1),
            Row(drive, _fire_button(screen, bar).sized(grow=1), gap=gap).sized(height=56),
        )
        return Plate(Column(*rows, gap=gap), 6, opacity=0.96)
    fire = _fire_button(screen, bar).sized(screen.pick(110, 72))
    row = Row(drive, *steppers, (slots or Part()).sized(grow=1), fire, gap=gap)
    hints = None if screen.is_phone else common.key_hints(screen, bar.hints, 0.5).sized(height=27)
    return Plate(Column(row.sized(height=side), hints, gap=5), screen.pick(7, 4), opacity=0.96)


def _fire_button(screen: Screen, bar: ControlBar) -> Part:
    if bar.verb:
        label = Text(bar.verb, screen.pick(22, 19), theme.INK, "extrabold", "centre")
        return common.button(screen, bar.verb, "fire", theme.AMBER, label)
    return hurry_button(screen) if bar.can_hurry else Part()


def hurry_button(screen: Screen) -> Part:
    return common.button(screen, "Hold to hurry", HURRY).repeating()


def _slots(screen: Screen, bar: ControlBar, room: int, side: float) -> Part | None:
    """Return the page of weapons that has the chosen one, with a button for the next page."""
    slots, faces = bar.slots, list[tuple[str, Content[Any], Part]]()
    size = len(slots) if len(slots) <= room else max(1, room - 1)
    first = next((n for n, slot in enumerate(slots) if slot.is_chosen), 0) // max(1, size) * size
    page, later = slots[first : first + size], slots[first + size :]
    faces += [(slot.item.title, slot.item, slot_face(screen, slot)) for slot in page]
    if hidden := len(slots) - len(page):
        faces.append(
            ("More weapons", (later or slots)[0].item, common.button_face(screen, f"+{hidden}"))
        )
    parts = [
        Target(label, face, LOAD.format(item.id)) if bar.verb else Overlay(face)
        for label, item, face in faces
    ]
    return Row(*(part.sized(side) for part in parts), gap=4, align=0.5) if parts else None
