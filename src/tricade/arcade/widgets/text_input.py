"""The dialog for one line of text, which is typed or picked from an on-screen keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.widgets.dialogs import DIM_OPACITY, DialogFrame
from tricade.arcade.widgets.page import Clickable, PageScene
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.parts import Column, Drawing, Grid, Part, Plate, Text, common
from tricade.draw.screen import Screen

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"
COMMANDS = ("Case", "Space", "Delete", "Cancel", "Done")
FINISHING_KEYS = {"RETURN": "Done", "KP_ENTER": "Done", "START": "Done", "ESCAPE": "Cancel"}
"""The keys that end the dialog, whatever the menus' keys are: those may be letters."""
NO_FONT = "No font was found for some of this. It is kept as typed, but shows as boxes."


class TextInputDialog(PageScene):
    overlay = True

    def __init__(
        self,
        app: App,
        heading: str,
        text: str,
        done: Callable[[str], object],
        limit: int = 30,
        is_selected: bool = True,
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.text = text
        self._done = done
        self._limit = limit
        self._selected = is_selected and bool(text)
        """Whether the first letter that is typed replaces the old text, as in any text field."""
        self._capitals = True
        self._row = self._column = -1
        self._listening = False
        self.text_position = next(box[:2] for part, box in self.placed() if type(part) is Drawing)

    def update(self, seconds: float) -> None:
        self._listening = True  # Not sooner: the key that opened this sends its own text too.

    def on_text(self, text: str) -> None:
        if self._listening:
            kept = "" if self._selected else self.text
            self.text, self._selected = (kept + printable(text))[: self._limit], False

    def on_button(self, button: ButtonEvent) -> bool:
        typing = button.pad is None
        if button.down and button.name == ("BACKSPACE" if typing else "X"):
            self._press("Delete")
        elif button.name in FINISHING_KEYS:
            if button.down and not button.repeats:
                self._press(FINISHING_KEYS[button.name])
        else:  # A keyboard types, so none of its keys is a menu action here.
            return typing and button.name != self.app.arcade_keys.key("fullscreen")
        return True

    def on_action(self, action: str, repeats: int) -> None:
        step, rows = -1 if action in ("up", "left") else 1, self._key_rows()
        row = rows[self._row % len(rows)]
        column = self._column % len(row)
        if action in ("left", "right"):
            self._column = (column + step) % len(row)
        elif action in ("up", "down"):
            self._row = (self._row + step) % len(rows)
            self._column = int((column + 0.5) / len(row) * len(rows[self._row]))
        elif action == "confirm":
            self._press(row[column])
        elif action == "back":
            self._press("Cancel")

    def hints(self) -> list[widgets.Hint]:
        if self.app.devices.pad_was_last:
            keys = self.app.keys
            return [
                (keys("confirm"), "Press"),
                ("X", "Delete"),
                ("Start", "Done"),
                (keys("back"), "Cancel"),
            ]
        return [("Enter", "Done"), ("Backspace", "Delete"), ("Esc", "Cancel")]

    def page(self, screen: Screen) -> Part:
        rows, by_touch = self._key_rows(), self.app.by_touch
        row = rows[self._row % len(rows)]
        lit = row[self._column % len(row)] if self.app.devices.pad_was_last else "Done"
        has_font = self.app.window.canvas().graphics.can_draw(self.text)
        keys = [
            Grid(
                [self._key(screen, key, key == lit) for key in row],
                gap=2,
                columns=len(row if row == rows[-1] else rows[0]),
            )
            for row in rows
        ]
        whole = Column(
            Text(self.heading, screen.pick(28, 18), weight="bold", align="centre", lines=1),
            Drawing(self._draw_field, height=screen.pick(58, 40)),
            None if has_font else Text(NO_FONT, screen.small_size, theme.AMBER, align="centre"),
            Column(*keys, gap=2),
            None if screen.is_phone or by_touch else common.key_hints(screen, self.hints(), 0.5),
            gap=screen.pick(14, 6),
        )
        # By touch it stands at the top, clear of the device's own keyboard.
        return DialogFrame(Plate(whole, screen.pick(26, 10)), 700, is_at_top=by_touch)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIM_OPACITY)
        self.draw_parts(canvas)

    def _key_rows(self) -> list[Sequence[str]]:
        if self.app.by_touch:
            return [COMMANDS[-2:]]
        count = 7 if self.app.screen.is_upright else 13
        return [
            *(LETTERS[start : start + count] for start in range(0, len(LETTERS), count)),
            COMMANDS,
        ]

    def _key(self, screen: Screen, key: str, is_lit: bool) -> Part:
        ink = theme.INK if is_lit else theme.TEXT
        label = Text(self._cased(key), screen.body_size, ink, "bold", "centre", lines=1)
        face = Plate(label, 2, theme.SKY if is_lit else theme.LINE, None)
        return Clickable(key, face, partial(self._press, key))

    def _press(self, key: str, pointer: PointerEvent | None = None) -> None:
        self.app.audio.play("adjust")
        if key in ("Done", "Cancel"):
            self.app.pop()
            if key == "Done":
                self._done(self.text.strip())
        elif key == "Delete":
            self.text, self._selected = "" if self._selected else self.text[:-1], False
        elif key == "Case":
            self._capitals = not self._capitals
        else:
            self.on_text(" " if key == "Space" else self._cased(key))

    def _cased(self, key: str) -> str:
        return key if self._capitals or len(key) > 1 else key.lower()

    def _draw_field(self, canvas: Canvas, box: Box) -> None:
        """Draw the text, or as much of its end as fits, with the cursor after it."""
        canvas.box(box, theme.WELL, 10, theme.SKY)
        size, x, y, shown = 0.45 * box.height, box.x + 14, box.centre[1], self.text
        while canvas.text_width(shown, size, "bold") > box.width - 32:
            shown = shown[1:]
        width = canvas.text_width(shown, size, "bold")
        if self._selected:
            canvas.box(Box(x - 4, y - 0.7 * size, width + 8, 1.4 * size), theme.LINE, 4)
        canvas.text(shown, x, y, size, weight="bold")
        canvas.fill(Box(x + 3 + width, y - 0.6 * size, 2, 1.2 * size), theme.SKY)
