"""The one menu: a list of rows above a bar of buttons, for keys, pad, mouse and finger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tricade.arcade.input_state import InputState
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.actions import PAD_LABELS
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Weight
from tricade.draw.input_events import PointerEvent
from tricade.draw.pen import Pen
from tricade.draw.theme import Colour

ROW_HEIGHT = 40
BUTTON_GAP = 12
MAX_BUTTON_WIDTH = 200
VALUE_WIDTH = 240
ARROW_WIDTH = 44
ROW_FOR_LARGER_TEXT, MAX_TEXT_ZOOM = 60, 1.3
RULE = theme.mix(theme.PANEL, theme.LINE, 0.5)


@dataclass(frozen=True)
class MenuItem:
    """A row or a button."""

    label: str
    activate: Callable[[], object] | None = None
    value: str = ""
    """Shown at the right of a row."""
    adjust: Callable[[int, int], None] | None = None
    """Called with -1 or 1, and the number of times that the key has repeated."""
    note: str = ""
    """Shown dimly in the middle of a row."""
    about: str = ""
    """A sentence that the scene may show while this has the focus."""
    hotkey: str = ""
    badge: tuple[str, Colour] | None = None
    """A letter or a number on a coloured disc, before the label."""
    icon: Callable[[Pen], None] | None = None
    pad_key: str = ""
    """A button's `hotkey` on a pad."""

    def key(self, pad: bool) -> str:
        """Its shortcut, as the screen names it."""
        return PAD_LABELS.get(self.pad_key, "") if pad else self.hotkey


def for_fingers(bar: Box, finger_size: float) -> Box:
    """It grows down over the hints, which a touch screen does not show."""
    height = max(bar.height, finger_size)
    return bar._replace(y=min(bar.y, theme.HEIGHT - 8 - height), height=height)


class Menu:
    """`focus` counts through the rows and then the buttons. Either may be empty."""

    def __init__(
        self, area: Box, bar: Box, colour: Colour, sound: Callable[[str], None], devices: InputState
    ) -> None:
        self.area = area
        self.bar = bar
        self.colour = colour
        self.rows: Sequence[MenuItem] = ()
        self.buttons: Sequence[MenuItem] = ()
        self.focus = 0
        self.rows_confirm_first_button = False
        """Otherwise, confirming on a row that has a value steps the value."""
        self._sound = sound
        self._devices = devices
        self.first_shown = 0
        self._last_row = 0

    @property
    def focused(self) -> MenuItem | None:
        items = [*self.rows, *self.buttons]
        return items[self.focus] if items else None

    @property
    def on_row(self) -> bool:
        return self.focus < len(self.rows)

    @property
    def row_height(self) -> float:
        return max(ROW_HEIGHT, self._devices.finger_size)

    @property
    def shown_bar(self) -> Box:
        return for_fingers(self.bar, self._devices.finger_size)

    def fill(self, rows: Sequence[MenuItem], buttons: Sequence[MenuItem]) -> None:
        """Replace the items. The focus stays on the same row, or the same button."""
        if self.buttons and not self.on_row:
            self.focus += len(rows) - len(self.rows)
        self.rows, self.buttons = rows, buttons
        self.move_to(self.focus)

    def move_to(self, index: int) -> None:
        self.focus = max(0, min(index, len(self.rows) + len(self.buttons) - 1))
        if self.on_row:
            self._last_row = self.focus
            self._scroll_to(min(self.focus, max(self.first_shown, self.focus - self._fits + 1)))
        else:
            self._scroll_to(self.first_shown)

    def on_action(self, action: str, repeats: int) -> None:
        item, before, rows = self.focused, self.focus, len(self.rows)
        step = -1 if action in ("up", "left") else 1
        if item is None:
            return
        if action == "confirm":
            self._activate(item)
            return
        if action == "switch" and rows and self.buttons:
            self.move_to(rows if self.on_row else self._last_row)
        elif action in ("up", "down") and rows:
            stops = rows + bool(self.buttons)  # The whole bar is one stop.
            target = min(self.focus, rows) + step
            self.move_to(max(0, min(target, stops - 1)) if repeats else target % stops)
        elif action in ("left", "right") and item.adjust:
            self._adjust(item, step, repeats)
        elif action in ("left", "right") and not self.on_row:
            self.move_to(rows + (self.focus - rows + step) % len(self.buttons))
        if self.focus != before:
            self._sound("move")

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "up":  # It may be the end of the click that opened this menu.
            return
        if pointer.kind == "wheel" and self.area.contains(pointer.x, pointer.y):
            self._scroll_to(self.first_shown - pointer.wheel)
        for index, item, box in self._places():
            if not box.contains(pointer.x, pointer.y):
                continue
            self.move_to(index)
            if pointer.kind == "down" and not pointer.right:
                on_value = box.right - VALUE_WIDTH - ARROW_WIDTH <= pointer.x
                if item.adjust and (on_value or pointer.finger is None):  # A finger cannot hover.
                    less = on_value and pointer.x < box.right - VALUE_WIDTH / 2
                    self._adjust(item, -1 if less else 1, 0)
                elif item.activate:
                    self._activate(item)
            return

    def box_of(self, label: str) -> Box:
        """Where an item is on the screen, if it is showing."""
        return next(box for _, item, box in self._places() if item.label == label)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        for index, item, box in self._places():
            draw = self._draw_row if index < len(self.rows) else self._draw_button
            draw(canvas, item, box, active and index == self.focus)
        if len(self.rows) > self._fits:
            track = Box(self.area.right + 4, self.area.y + 4, 4, self.area.height - 8)
            per_row = track.height / len(self.rows)
            thumb = track._replace(
                y=track.y + per_row * self.first_shown, height=max(6, per_row * self._fits)
            )
            canvas.box(track, theme.LINE, 2)
            canvas.box(thumb, theme.DIM, 2)

    @property
    def _fits(self) -> int:
        return max(1, int(self.area.height // self.row_height))

    @property
    def _zoom(self) -> float:
        """Of text, on a small touch screen."""
        return max(1, min(self.row_height / ROW_FOR_LARGER_TEXT, MAX_TEXT_ZOOM))

    def _scroll_to(self, first: int) -> None:
        self.first_shown = max(0, min(first, len(self.rows) - self._fits))

    def _activate(self, item: MenuItem) -> None:
        if item.activate:
            self._sound("confirm")
            item.activate()
        elif self.rows_confirm_first_button:
            self._activate(self.buttons[0])
        elif item.adjust:
            self._adjust(item, 1, 0)

    def _adjust(self, item: MenuItem, step: int, repeats: int) -> None:
        assert item.adjust is not None
        item.adjust(step, repeats)
        self._sound("adjust")

    def _places(self) -> list[tuple[int, MenuItem, Box]]:
        area, bar, first, height = self.area, self.shown_bar, self.first_shown, self.row_height
        places = [
            (first + n, item, Box(area.x, area.y + n * height, area.width, height))
            for n, item in enumerate(self.rows[first : first + self._fits])
        ]
        for n, item in enumerate(self.buttons):
            pitch = min(MAX_BUTTON_WIDTH + BUTTON_GAP, (bar.width + BUTTON_GAP) / len(self.buttons))
            box = Box(bar.x + n * pitch, bar.y, pitch - BUTTON_GAP, bar.height)
            places.append((len(self.rows) + n, item, box))
        return places

    def _draw_row(self, canvas: Canvas, item: MenuItem, box: Box, focused: bool) -> None:
        y, size = box.centre[1], 18 * self._zoom
        if item.note and not focused:  # A rule under each row leads the eye across a wide table.
            canvas.fill(Box(box.x + 18, box.bottom - 1, box.width - 36, 1), RULE)
        if focused:
            canvas.box(box.grown(-1), theme.mix(theme.PANEL, self.colour, 0.12), 10, self.colour)
        middle = box.x + box.width * 0.36
        left = box.x + 18
        if item.badge:
            widgets.badge(canvas, *item.badge, left + 12, y)
            left += 38
        if item.icon:
            canvas.stamp(item.icon, left + 12, y, 28, 28)
            left += 38
        end = middle if item.note else box.right - (VALUE_WIDTH if item.value else 0)
        width = canvas.text(item.label, left, y, size, max_width=end - left - 12)
        if item.hotkey:
            widgets.key_cap(canvas, item.hotkey, left + width + 12, y)
        colour = self.colour if focused else theme.TEXT
        if item.adjust:
            centre, room = box.right - VALUE_WIDTH / 2 - 8, VALUE_WIDTH - 52.0
            canvas.text(item.value, centre, y, size, colour, "centre", "bold", max_width=room)
            arrow = 14 * self._zoom
            for side in (-1, 1):
                x, shade = centre + side * (room / 2 + 12), colour if focused else theme.DIM
                canvas.stamp(widgets.paint_chevron, x, y, arrow, arrow, side, shade)
        else:
            room = box.width * 0.3 if item.note else VALUE_WIDTH
            width = canvas.text(
                item.value, box.right - 18, y, size, colour, "right", "bold", max_width=room
            )
            room = box.right - middle - width - 36
            canvas.text(item.note, middle, y, 16 * self._zoom, theme.DIM, max_width=room)

    def _draw_button(self, canvas: Canvas, item: MenuItem, box: Box, focused: bool) -> None:
        if focused:
            canvas.halo(box, self.colour, 14, 12)
            canvas.box(box, self.colour, 14)
        else:
            widgets.panel(canvas, box)
        colour = theme.INK if focused else theme.TEXT
        x, y = box.centre
        weight: Weight = "extrabold" if focused else "medium"
        room, size = box.width - 12, 18 * self._zoom
        size = size if size == 18 or canvas.text_width(item.label, size, weight) < room else 18
        canvas.text(item.label, x, y, size, colour, "centre", weight, max_width=room)
