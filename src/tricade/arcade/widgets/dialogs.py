"""The two dialogs that any screen may open: a choice of buttons, and a line of text."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.scene import Scene
from tricade.arcade.widgets.menu import BUTTON_GAP, MAX_BUTTON_WIDTH, MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.geometry import Box
from tricade.core.text import printable
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent

DIM_OPACITY = 0.6
MIDDLE = theme.WIDTH / 2
Answers = Mapping[str, Callable[[], object] | None]


def centred_bar(count: int, y: float) -> Box:
    width = count * (MAX_BUTTON_WIDTH + BUTTON_GAP) - BUTTON_GAP
    return Box(MIDDLE - width / 2, y, width, 46)


class ChoiceDialog(MenuScene):
    """A question with a button for each answer. It closes, and then the answer's function runs."""

    overlay = True

    def __init__(self, app: App, heading: str, detail: str, answers: Answers) -> None:
        super().__init__(app, bar=centred_bar(len(answers), 412))
        self.heading, self.subheading, self._answers = heading, detail, answers

    def buttons(self) -> Sequence[MenuItem]:
        answers = self._answers.items()
        return [MenuItem(label, partial(self.close_then, then)) for label, then in answers]

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIM_OPACITY)
        width = max(680, self.menu.bar.width + 64)
        widgets.panel(canvas, Box(MIDDLE - width / 2, 210, width, 316))
        canvas.text(self.heading, MIDDLE, 258, 30, align="centre", weight="bold", max_width=640)
        widgets.paragraph(canvas, self.subheading, MIDDLE, 306, width - 80, align="centre")
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), MIDDLE, 494, "centre")


KEY_ROWS: Sequence[Sequence[str]] = (
    "ABCDEFGHIJKLM",
    "NOPQRSTUVWXYZ",
    "0123456789-.!",
    ("Case", "Space", "Delete", "Cancel", "Done"),
)
FINISHING_KEYS = {"RETURN": "Done", "KP_ENTER": "Done", "START": "Done", "ESCAPE": "Cancel"}
"""The keys that end the dialog, whatever the menus' keys are: those may be letters."""
KEYS_AREA = Box(328, 300, 624, 208)
NO_FONT = "No font was found for some of this. It is kept as typed, but shows as boxes."


class TextInputDialog(Scene):
    """A dialog for one line of text, which is typed or picked from an on-screen keyboard."""

    overlay = True

    def __init__(
        self, app: App, heading: str, text: str, done: Callable[[str], object], limit: int = 30
    ) -> None:
        self.app = app
        self.heading = heading
        self.text = text
        self.text_position = (348, 100 if app.by_touch else 280)
        self._done = done
        self._limit = limit
        self._selected = bool(text)  # As in any text field, the first letter replaces the old text.
        self._capitals = True
        self._row, self._column = len(KEY_ROWS) - 1, len(KEY_ROWS[-1]) - 1
        self._listening = False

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
        step = -1 if action in ("up", "left") else 1
        if action in ("left", "right"):
            self._column = (self._column + step) % len(KEY_ROWS[self._row])
        elif action in ("up", "down"):
            across = (self._column + 0.5) / len(KEY_ROWS[self._row])
            self._row = (self._row + step) % len(KEY_ROWS)
            self._column = int(across * len(KEY_ROWS[self._row]))
        elif action == "confirm":
            self._press(KEY_ROWS[self._row][self._column])
        elif action == "back":
            self._press("Cancel")

    def on_pointer(self, pointer: PointerEvent) -> None:
        for row, column, key, box in self._keys():
            if pointer.kind == "down" and box.contains(pointer.x, pointer.y):
                self._row, self._column = row, column
                self._press(key)

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        return [TouchButton("Cancel", "ESCAPE", left=True), TouchButton("Done", "RETURN")]

    def _press(self, key: str) -> None:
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

    def _keys(self) -> list[tuple[int, int, str, Box]]:
        x, y, width, height = KEYS_AREA
        tall = height / len(KEY_ROWS)
        return [
            (row, column, key, Box(x + column * wide, y + row * tall, wide, tall).grown(-3))
            for row, keys in enumerate(() if self.app.by_touch else KEY_ROWS)
            for wide in [width / len(keys)]
            for column, key in enumerate(keys)
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIM_OPACITY)
        if self.app.by_touch:  # At the top, clear of the device's own keyboard.
            canvas = canvas.within(theme.SCREEN._replace(y=-132), theme.WIDTH)
        widgets.panel(canvas, Box(296, 140, 688, 168 if self.app.by_touch else 440))
        canvas.text(self.heading, MIDDLE, 184, 28, align="centre", weight="bold", max_width=620)
        canvas.box(Box(331, 222, 618, 58), theme.WELL, 10, theme.SKY)
        width = min(580, canvas.text_width(self.text, 26, "bold"))
        if self._selected:
            canvas.box(Box(344, 233, width + 8, 36), theme.LINE, 4)
        canvas.text(self.text, 348, 251, 26, weight="bold", max_width=580)
        canvas.fill(Box(351 + width, 236, 2, 30), theme.SKY)
        if not canvas.graphics.can_draw(self.text):
            canvas.text(NO_FONT, MIDDLE, 291, 14, theme.AMBER, "centre")
        keys, pad = self.app.keys, self.app.devices.pad_was_last
        for row, column, key, box in self._keys():
            focused = (row, column) == (self._row, self._column) if pad else key == "Done"
            canvas.box(box, theme.SKY if focused else theme.LINE, 8)
            colour = theme.INK if focused else theme.TEXT
            canvas.text(self._cased(key), *box.centre, 18, colour, "centre", "bold")
        hints = [("Enter", "Done"), ("Backspace", "Delete"), ("Esc", "Cancel")]
        if pad:
            hints = [(keys("confirm"), "Press"), ("X", "Delete"), ("Start", "Done")]
            hints.append((keys("back"), "Cancel"))
        widgets.hints(canvas, [] if self.app.by_touch else hints, MIDDLE, 544, "centre")
