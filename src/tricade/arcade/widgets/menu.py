"""The menu widget: a list of rows above a bar of buttons, for keys, pad, mouse and touch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tricade.arcade.widgets.page import Clickable
from tricade.arcade.widgets.scrolling import ScrollList
from tricade.draw import theme, widgets
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Column, Flow, Overlay, Part, Plate, Row, Text, common
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.draw.theme import Colour

BACK = "Back"
MIN_BUTTON_WIDTH = 116
MAX_UPRIGHT_BUTTONS = 3
NOTED_ROW_HEIGHT = 68
"""The height of a row on an upright screen, if it has a note under its label."""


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
    is_stepper: bool = False
    """Whether the value is a number, for which each of several quick taps counts."""


def _distance_moved(old: Sequence[MenuItem], new: Sequence[MenuItem], index: int) -> int:
    """Return how far an item has moved in a new list. If its label is gone, it has not moved."""
    distances = [place - index for place, item in enumerate(new) if item.label == old[index].label]
    return min(distances, key=abs, default=0)


@dataclass(eq=False)
class Menu:
    """Rows in a list that scrolls, and buttons in a bar. Either may be empty."""

    colour: Colour
    play_sound: Callable[[str], None]
    rows: Sequence[MenuItem] = ()
    buttons: Sequence[MenuItem] = ()
    focus: int = 0
    """The index of the focused item, counting through the rows and then the buttons."""
    rows_confirm_first_button: bool = False
    """Whether confirming on a row presses the first button, instead of stepping the row's value."""
    is_undecided: bool = False
    """Whether nothing has the focus until the player picks something, as in a question."""
    pane: ScrollList = field(default_factory=ScrollList)
    _last_row: int = 0
    _wants_revealing: bool = False

    @property
    def focused(self) -> MenuItem | None:
        items = [*self.rows, *self.buttons]
        return items[self.focus] if items and not self.is_undecided else None

    @property
    def on_row(self) -> bool:
        return self.focus < len(self.rows)

    def fill(self, rows: Sequence[MenuItem], buttons: Sequence[MenuItem]) -> None:
        """Replace the items. The focus stays with its row or button, wherever that has moved."""
        if self.on_row:
            moved = _distance_moved(self.rows, rows, self.focus)
            self.focus += moved
            self.pane.offset += moved * self.pane.row_height  # The row stays under the mouse.
        elif self.buttons:
            moved = _distance_moved(self.buttons, buttons, self.focus - len(self.rows))
            self.focus += moved + len(rows) - len(self.rows)
        self.rows, self.buttons = rows, buttons
        self._point_at(self.focus)

    def move_to(self, index: int) -> None:
        """Focus an item, and bring it into sight."""
        self._point_at(index)
        self.is_undecided = False
        self._wants_revealing = self.on_row

    def on_action(self, action: str, repeats: int) -> None:
        item, before, rows = self.focused, self.focus, len(self.rows)
        step = -1 if action in ("up", "left") else 1
        if self.is_undecided and action != "confirm":
            self.move_to(rows + len(self.buttons) - 1 if action == "left" else 0)
            self.play_sound("move")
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

    def row_list(self, screen: Screen) -> Part:
        has_notes = screen.is_upright and any(row.note for row in self.rows[:2])
        height = NOTED_ROW_HEIGHT if has_notes else MIN_TARGET
        if self._wants_revealing:
            self.pane.reveal_span(self.focus * height, (self.focus + 1) * height)
        self._wants_revealing = False
        return self.pane.of_rows(len(self.rows), height, partial(self._row, screen))

    def button_bar(self, screen: Screen, align: float = 0, hidden: str = "") -> Part | None:
        """Return the buttons, less a `hidden` one whose job the page's own arrow does."""
        buttons = []
        for index, item in enumerate(self.buttons, len(self.rows)):
            is_focus = index == self.focus and not self.is_undecided
            is_main = screen.is_phone and self.on_row and self.rows_confirm_first_button
            is_lit = is_focus or (is_main and index == len(self.rows))
            face = common.button_face(screen, item.label, self.colour if is_lit else None)
            face = Overlay(face, Part().sized(screen.pick(MIN_BUTTON_WIDTH, 0)))
            if item.label != hidden:
                buttons.append(
                    self._clickable(item.label, face, index).sized(grow=screen.pick(0, 1))
                )
        if screen.is_upright and len(buttons) > MAX_UPRIGHT_BUTTONS:  # The first matters most.
            return Column(buttons[0], Flow(*buttons[1:], gap=6), gap=6)
        return Flow(*buttons, gap=screen.pick(10, 6), align=align) if buttons else None

    def _point_at(self, index: int) -> None:
        self.focus = max(0, min(index, len(self.rows) + len(self.buttons) - 1))
        self._last_row = self.focus if self.on_row else self._last_row

    def _clickable(self, label: str, part: Part, index: int, step: int = 0) -> Clickable:
        """Return a target that acts on an item. With a `step`, it changes a row's value."""
        item = self.rows[index] if index < len(self.rows) else self.buttons[index - len(self.rows)]

        def hover() -> None:
            self._point_at(index)
            self.is_undecided = False

        def click(pointer: PointerEvent) -> None:
            hover()
            if item.adjust and (step or pointer.finger is None):  # A finger's tap only explains.
                self._adjust(item.adjust, step or 1)
            elif item.activate:
                self._activate(item)

        target = Clickable(label, part, click, hover)
        target.repeats = bool(step) and item.is_stepper
        return target

    def _row(self, screen: Screen, index: int) -> Part:
        item, is_focus, size = self.rows[index], index == self.focus, screen.body_size
        colour = self.colour if is_focus else theme.TEXT
        words = _row_words(screen, item)
        if item.adjust:
            shade = self.colour if is_focus else theme.DIM
            less, more = (common.icon(widgets.paint_chevron, 14, way, shade) for way in (-1, 1))
            value = Text(item.value, size, colour, "bold", "centre", lines=2).sized(grow=1)
            onward = Row(value, Column(more, align=0.5).sized(screen.pick(MIN_TARGET, 30)))
            row: Part = Row(
                self._clickable(
                    item.label, Plate(words, (screen.padding - 2, 0), None, None), index
                ).sized(grow=1),
                self._clickable(f"{item.label} ‹", less, index, -1).sized(MIN_TARGET),
                self._clickable(f"{item.label} ›", onward, index, 1).sized(screen.pick(210, 120)),
            )
        else:
            value = Text(item.value, size, colour, "bold", "right", lines=2)
            line = Plate(
                Row(words, common.space(), value, gap=4), (screen.padding - 2, 0), None, None
            )
            row = self._clickable(item.label, line, index)
        fill = theme.mix(theme.PANEL, self.colour, 0.12)
        return Plate(row, 0, fill if is_focus else None, self.colour if is_focus else None)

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


def _row_words(screen: Screen, item: MenuItem) -> Part:
    """Return a row's badge, label, key and note."""
    label: Part = Text(item.label, screen.body_size, lines=1 if item.note else 2)
    note = Text(item.note, screen.small_size, theme.DIM, lines=3 if screen.is_upright else 2)
    if item.note and screen.is_upright:
        label = Column(label, note, align=0.5)
    elif item.note:
        label = Row(label.sized(0.25 * screen.width), note, gap=12)
    key = common.key_cap(screen, item.hotkey) if item.hotkey and not screen.is_phone else None
    return Row(
        common.badge(*item.badge) if item.badge else None, label, key, gap=screen.pick(12, 8)
    )
