"""The base class of most screens, which need only say what their menu's rows and buttons are."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import BACK, Menu, MenuItem
from tricade.arcade.widgets.page import PageScene, SideBySide
from tricade.draw import theme, widgets
from tricade.draw.input_events import ButtonEvent
from tricade.draw.parts import Column, Part, Plate, Text
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.draw.theme import Colour


class MenuScene(PageScene):
    """A page with rows on a panel, and buttons. The items are made anew after each input."""

    empty_text = ""
    """The sentence that stands in place of the rows when there are none."""
    side_share = 0.4

    def __init__(self, app: App, colour: Colour = theme.SKY) -> None:
        super().__init__(app, colour)
        self.menu = Menu(colour, app.audio.play)

    def rows(self) -> Sequence[MenuItem]:
        return ()

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem(BACK, self.back)]

    def side(self, screen: Screen) -> Part | None:
        """Return the panel that stands beside the rows, if the screen has one."""
        return None

    def about_focus(self, screen: Screen) -> Part | None:
        """Return the title and the explanation of the item that has the focus."""
        item = self.menu.focused
        if not (item and item.about):
            return None
        title = Text(item.label, screen.title_size, self.colour, "bold")
        return Column(title, Text(item.about, screen.body_size), gap=screen.pick(8, 2))

    def body(self, screen: Screen) -> Part:
        if self.menu.rows:
            main = Plate(self.menu.row_list(screen), screen.pick(10, 5))
        else:
            main = Plate(Text(self.empty_text, screen.body_size, theme.DIM, align="centre"), 20)
        side = self.side(screen)
        return SideBySide(main, self.side_pane.holding(side), self.side_share) if side else main

    def bar(self, screen: Screen) -> Part | None:
        return self.menu.button_bar(screen, hidden=BACK if screen.is_phone else "")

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

    def close_then(self, then: Callable[[], object] | None) -> None:
        self.app.pop()
        if then:
            then()

    def refresh(self) -> None:
        self.menu.fill(self.rows(), self.buttons())
        super().refresh()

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
        elif action in ("up", "down") and self.pane.max_offset and not self.menu.rows:
            self.pane.scroll(2 * MIN_TARGET * (1 if action == "down" else -1))
        else:
            self.menu.on_action(action, repeats)
        self.refresh_if_showing()
