"""The screen on which the player picks an upgrade card, with keys, a pad or the mouse."""

from collections.abc import Sequence
from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.view.run import hud, words
from tricade.kit import Box, Event
from tricade.kit.art import Canvas, Pen, Point, mix, theme
from tricade.kit.window import CLICK, CachedPatch, Context, SeatInput, widgets

IGNORE_INPUT_SECONDS = 0.35
"""How long input is ignored as cards appear, so that a key meant for the ball takes none."""
HEAD = Box(40, 36, 1200, 112)
CARD_WIDTH, CARD_HEIGHT, CARD_PITCH, CARD_TOP, LIFT = 300, 410, 330, 180, 16
FOOT = Box(40, 606, 1200, 104)
REDRAW = Box(960, 612, 160, 44)
MAX_HELD_SHOWN = 16
NEW_CARDS = (EventKind.OFFER, EventKind.REDRAW, EventKind.UPGRADE_TAKEN)
Held = tuple[Upgrade[Any], ...]


def card_box(place: int, count: int) -> Box:
    x = theme.WIDTH / 2 + CARD_PITCH * (place - (count - 1) / 2)
    return Box(x - CARD_WIDTH / 2, CARD_TOP - LIFT, CARD_WIDTH, CARD_HEIGHT + LIFT)


class UpgradeCardPicker:
    """The card that has the focus, and the input that moves the focus or takes the card."""

    def __init__(self) -> None:
        self.focus = 1
        self.is_confirmed = False
        self._pointer: Point | None = None
        self._ticks = 0

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind in NEW_CARDS for event in events):
            self._ticks = 0

    def command(self, game: RunState, pressed: SeatInput, context: Context) -> Command:
        count, presses, before = len(game.run.offer), pressed.presses, self.focus
        is_confirmed, self.is_confirmed = self.is_confirmed, False
        self._ticks += 1
        if pressed.pointer_moved or CLICK in presses:
            self._pointer = pressed.pointer
        elif presses:
            self._pointer = None
        at = self._pointer
        under = [n for n in range(count) if at and card_box(n, count).contains(*at)]
        self.focus += presses.count("right") - presses.count("left")
        self.focus = under[0] if under else max(0, min(self.focus, count - 1))
        if self.focus != before:
            context.sound("card")
        is_clicked, is_confirmed = pressed.take(CLICK), pressed.take("launch") or is_confirmed
        if self._ticks < game.ticks(IGNORE_INPUT_SECONDS):
            return Command()
        if pressed.take("skip") or (is_clicked and at and REDRAW.contains(*at)):
            return Command(redraw=True)
        return Command(choose=self.focus) if is_confirmed or (is_clicked and under) else Command()

    def draw_pointer(self, canvas: Canvas) -> None:
        """Draw a mouse pointer. The real one is hidden, since the mouse moves the paddle."""
        if self._pointer:
            canvas.stamp(_paint_pointer, self._pointer[0] + 8, self._pointer[1] + 11, 20, 26)


def _paint_pointer(pen: Pen) -> None:
    outline = [(-8, -11), (8, 4), (0, 4), (-8, 11)]
    pen.line([*outline, outline[0]], 3, theme.INK)
    pen.polygon(outline, theme.TEXT)


def patches(game: RunState, context: Context, picker: UpgradeCardPicker) -> list[CachedPatch]:
    run, has_keys = game.run, context.controls_shown and bool(context.humans)
    found = [CachedPatch.of(HEAD, _draw_head, *words.stage_summary(game))]
    for place, upgrade_id in enumerate(run.offer):
        card = choice.offered(run, upgrade_id)
        is_focus = has_keys and place == min(picker.focus, len(run.offer) - 1)
        notes = words.change(card), words.combinations(card, run.held)
        box = card_box(place, len(run.offer))
        found.append(CachedPatch.of(box, _draw_card, card, *notes, is_focus))
    keys = [context.keys(*names) for names in (("left", "right"), ("launch",), ("skip",))]
    keys = ["", keys[1], "Tap"] if context.by_touch else keys
    lives = game.lives, game.measures.max_lives
    shown = keys if has_keys else []
    return [*found, CachedPatch.of(FOOT, _draw_foot, run.held, run.redraws, shown, *lives)]


def _draw_head(canvas: Canvas, box: Box, heading: str, detail: str) -> None:
    canvas.text(heading, box.centre[0], box.y + 38, 46, align="centre", weight="extrabold")
    canvas.text(detail, box.centre[0], box.y + 92, 19, theme.DIM, "centre")


def _draw_card(
    canvas: Canvas, room: Box, card: Upgrade[Any], change: str, notes: list[str], is_focus: bool
) -> None:
    box = room._replace(y=room.y + LIFT * (not is_focus), height=CARD_HEIGHT)
    x, colour = box.centre[0], card.colour
    canvas.box(box, theme.PANEL, 20, colour if is_focus else theme.LINE, 3)
    canvas.clipped(box.grown(-4)).glow(x, box.y + 108, 140, colour, 0.375)
    canvas.text(card.family.name, x, box.y + 30, 14, colour, "centre", spacing=1.5)
    canvas.circle(x, box.y + 108, 56, colour)
    canvas.circle(x, box.y + 108, 53, theme.WELL)
    canvas.stamp(card.paint_icon, x, box.y + 108, 70, 70, colour)
    canvas.text(card.title, x, box.y + 194, 31, align="centre", weight="bold")
    hud.draw_level(canvas, card, x - 13 * card.numbers.levels + 1.5, box.y + 220, 26)
    y = widgets.paragraph(
        canvas, card.sentence, x, box.y + 252, box.width - 36, 18, theme.TEXT, "centre"
    )
    canvas.text(change, x, y, 15, mix(colour, theme.TEXT, 0.3), "centre", "bold")
    if notes:
        height = 22 * len(notes)
        plate = Box(box.x + 14, box.bottom - 22 - height, box.width - 28, 10 + height)
        canvas.box(plate, theme.WELL, 10)
        for row, note in enumerate(notes):
            y = plate.y + 16 + 22 * row
            canvas.text(note, x, y, 14, theme.AMBER, "centre", "bold", max_width=plate.width - 8)


def _draw_foot(
    canvas: Canvas, box: Box, held: Held, redraws: int, keys: list[str], lives: int, maximum: int
) -> None:
    y = REDRAW.centre[1]
    widgets.hearts(canvas, lives, maximum, 160, y, theme.CORAL, 22)
    for place, upgrade in enumerate(held[-MAX_HELD_SHOWN:]):
        canvas.stamp(upgrade.paint, 290 + 42 * place, y, 38, 38)
    if not keys:
        return
    hints = [(keys[0], "Choose"), (keys[1], "Take")]
    widgets.hints(canvas, hints, box.centre[0], box.bottom - 20, "centre")
    if redraws:
        canvas.box(REDRAW, theme.PANEL, 11, theme.LINE)
        widgets.hints(canvas, [(keys[2], f"Redraw ({redraws})")], *REDRAW.centre, "centre")
