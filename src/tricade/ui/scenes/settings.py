"""The settings screen, generated from the same declarations as `settings.toml`."""

import functools
from collections.abc import Sequence

from tricade.core.options import Value, options_of
from tricade.storage.settings import MAX_NAME_LENGTH
from tricade.ui import theme
from tricade.ui.app import App
from tricade.ui.canvas import Canvas
from tricade.ui.menu import Item
from tricade.ui.scenes.bindings import BindingsPage
from tricade.ui.scenes.dialogs import AskText
from tricade.ui.scenes.option_rows import option_row
from tricade.ui.scenes.page import Page


class SettingsPage(Page):
    heading = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY)

    def rows(self) -> Sequence[Item]:
        app, values = self.app, self.app.store.settings.values
        rows = [
            option_row(option, option.value(values), functools.partial(self._set, name), unit="%")
            for name, option in options_of(values).items()
        ]
        return [
            *rows,
            Item("Name for scores", self._ask_name, values.name),
            Item("Keys", lambda: app.push(BindingsPage(app, pad=False)), "Change…"),
            Item("Pad buttons", lambda: app.push(BindingsPage(app, pad=True)), "Change…"),
        ]

    def on_button(self, button: object) -> bool:
        self.refresh()  # The full screen key changes a row from outside.
        return False

    def draw_content(self, canvas: Canvas) -> None:
        focused = self.menu.focused
        about = (focused and focused.about) or f"Kept in {self.app.store.settings.path}"
        canvas.text(about, 1216, 631, 16, theme.DIM, "right", max_width=920)

    def _set(self, name: str, value: Value) -> None:
        self.app.store.settings.change(**{name: value})
        self.app.apply_settings()

    def _ask_name(self) -> None:
        name = self.app.store.settings.values.name

        def done(typed: str) -> None:
            self._set("name", typed or name)

        self.app.push(AskText(self.app, "Your name", name, done, MAX_NAME_LENGTH))
