"""The base class of most screens, which need only say what their menu's rows and buttons are."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.scene import Scene
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.menu import Menu, MenuItem
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent, PointerEvent
from tricade.draw.theme import MARGIN, Colour

LIST_AREA = Box(MARGIN + 12, 136, 1128, 440)
SIDE_PANEL = Box(716, 124, 500, 464)
"""The panel at the right of a screen whose list takes only the left half."""
BUTTON_BAR = Box(MARGIN, 608, 1152, 46)
HINTS_Y = 686
HEADING_Y = 66


def draw_heading(canvas: Canvas, heading: str, subheading: str, colour: Colour) -> None:
    width = canvas.text(heading, MARGIN, HEADING_Y, 42, weight="extrabold", max_width=700)
    canvas.box(Box(MARGIN, HEADING_Y + 30, 84, 6), colour, 3)
    room = theme.WIDTH - 2 * MARGIN - width - 24
    canvas.text(subheading, MARGIN + width + 24, HEADING_Y + 8, 20, theme.DIM, max_width=room)


def draw_star_count(canvas: Canvas, earned: int, total: int) -> None:
    right, y = theme.WIDTH - MARGIN, HEADING_Y + 3
    width = canvas.text(f"{earned} of {total}", right, y, 21, align="right", weight="bold")
    icons.draw_star(canvas, right - width - 26, y - 1, 30, earned=True)


class MenuScene(Scene):
    """A heading, rows on a panel, buttons and hints. The items are made anew after each input."""

    focus_follows_pointer = True
    heading = ""
    subheading = ""

    def __init__(
        self, app: App, colour: Colour = theme.SKY, area: Box = LIST_AREA, bar: Box = BUTTON_BAR
    ) -> None:
        self.app = app
        self.colour = colour
        self.menu = Menu(area, bar, colour, app.audio.play, app.devices)

    def rows(self) -> Sequence[MenuItem]:
        return ()

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Back", self.back)]

    def hints(self) -> list[widgets.Hint]:
        keys, menu = self.app.keys, self.menu
        item = menu.focused or MenuItem("")
        confirm = "Select" if item.activate else ""
        if menu.rows_confirm_first_button and not confirm:
            confirm = menu.buttons[0].label
        return [
            (keys("up", "down") if menu.rows else keys("left", "right"), "Choose"),
            (keys("left", "right") if item.adjust else "", "Change"),
            (keys("switch") if menu.rows and menu.buttons else "", "Buttons"),
            (keys("confirm") if confirm else "", confirm),
            (keys("back"), "Back"),
        ]

    def back(self) -> None:
        self.app.pop()

    def close_then(self, then: Callable[[], object] | None) -> None:
        self.app.pop()
        if then:
            then()

    def refresh(self) -> None:
        self.menu.fill(self.rows(), self.buttons())

    def on_show(self) -> None:
        self.refresh()

    def on_button(self, button: ButtonEvent) -> bool:
        """Press the button that has this shortcut, unless the key is bound to a menu action."""
        pad = button.pad is not None
        for item in self.menu.buttons if not self.app.menu_keys.find(button.name, pad) else ():
            is_its_key = item.pad_key == button.name if pad else "" != item.hotkey == button.letter
            if is_its_key and item.activate and button.down and not button.repeats:
                self.app.audio.play("confirm")
                item.activate()
                return True
        return False

    def on_action(self, action: str, repeats: int) -> None:
        if action == "back":
            self.app.audio.play("back")
            self.back()
        else:
            self.menu.on_action(action, repeats)
        self._refresh_if_showing()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if pointer.kind == "down" and pointer.right:
            self.on_action("back", 0)
            return
        self.menu.on_pointer(pointer)
        if pointer.kind == "down":
            self._refresh_if_showing()

    def draw(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        draw_heading(canvas, self.heading, self.subheading, self.colour)
        if self.menu.rows:
            widgets.panel(canvas, self.menu.area.grown(12))
        self.draw_content(canvas)
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), theme.WIDTH - MARGIN, HINTS_Y, "right")

    def draw_content(self, canvas: Canvas) -> None:
        """Draw whatever the screen shows beside its menu."""

    def _refresh_if_showing(self) -> None:
        if self.app.scenes and self.app.scenes[-1] is self:
            self.refresh()
