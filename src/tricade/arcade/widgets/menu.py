"""The menu widget: a list of rows above a bar of buttons, for keys, pad, mouse and touch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tricade.arcade.input_state import InputState
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Weight
from tricade.draw.input_events import PointerEvent
from tricade.draw.theme import Colour

ROW_HEIGHT = 40
BUTTON_GAP = 12
MAX_BUTTON_WIDTH = 200
VALUE_WIDTH = 240
ARROW_WIDTH = 44
ROW_FOR_LARGER_TEXT, MAX_TEXT_ZOOM = 60, 1.3
DIVIDER = theme.mix(theme.PANEL, theme.LINE, 0.5)


@dataclass(frozen=True)
class MenuItem:
    """A row or a button of a menu."""

    label: str
    activate: Callable[[], object] | None = None
    value: str = ""
    """The text at the right of a row."""
    adjust: Callable[[int, int], None] | None = None
    """A function that steps a row's value, given -1 or 1 and how often the key has repeated."""
    note: str = ""
    """The dim text in the middle of a row."""
    about: str = ""
    """A sentence that the scene may show while this item has the focus."""
    hotkey: str = ""
    badge: tuple[str, Colour] | None = None
    """A letter or a number on a coloured disc, before the label."""
    pad_key: str = ""
    """The pad button that does what a button's `hotkey` does."""


def touch_sized(bar: Box, finger_size: float) -> Box:
    """Return a button bar grown to a finger's height, over the hints, which touch hides."""
    height = max(bar.height, finger_size)
    return bar._replace(y=min(bar.y, theme.HEIGHT - 8 - height), height=height)


def _distance_moved(old: Sequence[MenuItem], new: Sequence[MenuItem], index: int) -> int:
    """Return how far an item has moved in a new list. If its label is gone, it has not moved."""
    distances = [place - index for place, item in enumerate(new) if item.label == old[index].label]
    return min(distances, key=abs, default=0)


@dataclass(eq=False)
class Menu:
    """Rows in a scrolling `area`, and buttons in a `bar`. Either list may be empty."""

    area: Box
    bar: Box
    colour: Colour
    play_sound: Callable[[str], None]
    devices: InputState
    rows: Sequence[MenuItem] = ()
    buttons: Sequence[MenuItem] = ()
    focus: int = 0
    """The index of the focused item, counting through the rows and then the buttons."""
    rows_confirm_first_button: bool = False
    """Whether confirming on a row presses the first button, instead of stepping the row's value."""
    first_shown: int = 0
    _last_row: int = 0

    @property
    def focused(self) -> MenuItem | None:
        items = [*self.rows, *self.buttons]
        return items[self.focus] if items else None

    @property
    def on_row(self) -> bool:
        return self.focus < len(self.rows)

    @property
    def row_height(self) -> float:
        return max(ROW_HEIGHT, self.devices.finger_size)

    @property
    def shown_bar(self) -> Box:
        return touch_sized(self.bar, self.devices.finger_size)

    def fill(self, rows: Sequence[MenuItem], buttons: Sequence[MenuItem]) -> None:
        """Replace the items. The focus stays with its row or button, wherever that has moved."""
        if self.on_row:
            moved = _distance_moved(self.rows, rows, self.focus)
            self.focus += moved
            self.first_shown += moved  # Where the list can scroll, the row stays under the mouse.
        elif self.buttons:
            moved = _distance_moved(self.buttons, buttons, self.focus - len(self.rows))
            self.focus += moved + len(rows) - len(self.rows)
        self.rows, self.buttons = rows, buttons
        self.move_to(self.focus)

    def move_to(self, index: int) -> None:
        self.focus = max(0, min(index, len(self.rows) + len(self.buttons) - 1))
        if self.on_row:
            self._last_row = self.focus
            earliest = self.focus - self._rows_that_fit + 1
            self.first_shown = min(self.focus, max(self.first_shown, earliest))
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
            self._adjust(item.adjust, step, repeats)
        elif action in ("left", "right") and not self.on_row:
            self.move_to(rows + (self.focus - rows + step) % len(self.buttons))
        if self.focus != before:
            self.play_sound("move")

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "up":  # It may be the end of the click that opened this menu.
            return
        if pointer.kind == "wheel" and self.area.contains(pointer.x, pointer.y):
            self._scroll_to(self.first_shown - pointer.wheel)
        for index, item, box in self._visible_items():
            if not box.contains(pointer.x, pointer.y):
                continue
            self.move_to(index)
            if pointer.kind == "down" and not pointer.right:
                on_value = box.right - VALUE_WIDTH - ARROW_WIDTH <= pointer.x
                if item.adjust and (on_value or pointer.finger is None):  # A finger cannot hover.
                    less = on_value and pointer.x < box.right - VALUE_WIDTH / 2
                    self._adjust(item.adjust, -1 if less else 1)
                elif item.activate:
                    self._activate(item)
            return

    def box_of(self, label: str) -> Box:
        """Return the box on the screen of the visible item with this label."""
        return next(box for _, item, box in self._visible_items() if item.label == label)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        for index, item, box in self._visible_items():
            draw = self._draw_row if index < len(self.rows) else self._draw_button
            draw(canvas, item, box, active and index == self.focus)
        if len(self.rows) > self._rows_that_fit:
            track = Box(self.area.right + 4, self.area.y + 4, 4, self.area.height - 8)
            per_row = track.height / len(self.rows)
            top, height = track.y + per_row * self.first_shown, per_row * self._rows_that_fit
            canvas.box(track, theme.LINE, 2)
            canvas.box(track._replace(y=top, height=max(6, height)), theme.DIM, 2)

    @property
    def _rows_that_fit(self) -> int:
        return max(1, int(self.area.height // self.row_height))

    @property
    def _zoom(self) -> float:
        """The factor by which text is enlarged on a small touch screen."""
        return max(1, min(self.row_height / ROW_FOR_LARGER_TEXT, MAX_TEXT_ZOOM))

    def _scroll_to(self, first: int) -> None:
        self.first_shown = max(0, min(first, len(self.rows) - self._rows_that_fit))

    def _activate(self, item: MenuItem) -> None:
        if item.activate:
            self.play_sound("confirm")
            item.activate()
        elif self.rows_confirm_first_button:
            self._activate(self.buttons[0])
        elif item.adjust:
            self._adjust(item.adjust, 1)

    def _adjust(self, adjust: Callable[[int, int], None], step: int, repeats: int = 0) -> None:
        adjust(step, repeats)
        self.play_sound("adjust")

    def _visible_items(self) -> list[tuple[int, MenuItem, Box]]:
        area, bar, first, height = self.area, self.shown_bar, self.first_shown, self.row_height
        places = [
            (first + n, item, Box(area.x, area.y + n * height, area.width, height))
            for n, item in enumerate(self.rows[first : first + self._rows_that_fit])
        ]
        for n, item in enumerate(self.buttons):
            pitch = min(MAX_BUTTON_WIDTH + BUTTON_GAP, (bar.width + BUTTON_GAP) / len(self.buttons))
            box = Box(bar.x + n * pitch, bar.y, pitch - BUTTON_GAP, bar.height)
            places.append((len(self.rows) + n, item, box))
        return places

    def _draw_row(self, canvas: Canvas, item: MenuItem, box: Box, focused: bool) -> None:
        y, size = box.centre[1], 18 * self._zoom
        if item.note and not focused:  # A line under each row leads the eye across a wide table.
            canvas.fill(Box(box.x + 18, box.bottom - 1, box.width - 36, 1), DIVIDER)
        if focused:
            canvas.box(box.grown(-1), theme.mix(theme.PANEL, self.colour, 0.12), 10, self.colour)
        middle = box.x + box.width * 0.36
        left = box.x + 18
        if item.badge:
            widgets.badge(canvas, *item.badge, left + 12, y)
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
            x, room = box.right - 18, box.width * 0.3 if item.note else VALUE_WIDTH
            width = canvas.text(item.value, x, y, size, colour, "right", "bold", max_width=room)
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
