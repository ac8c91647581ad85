"""The settings screen, generated from the same declarations as `settings.toml`."""

import functools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.menu import Item
from tricade.arcade.scenes.bindings import BindingsPage
from tricade.arcade.scenes.dialogs import AskText
from tricade.arcade.scenes.option_rows import option_row
from tricade.arcade.scenes.page import LIST_AREA, SIDE_PANEL, Page
from tricade.core.options import Value, options_of
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.signals import Button
from tricade.storage.settings import MAX_NAME_LENGTH


class SettingsPage(Page):
    heading = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY, LIST_AREA._replace(width=608))

    def rows(self) -> Sequence[Item]:
        values = self.app.store.settings.values
        rows = [
            option_row(option, option.value(values), functools.partial(self._set, name), unit="%")
            for name, option in options_of(values).items()
        ]
        about = "New scores are stored under this name."
        rows.append(Item("Name for scores", self._ask_name, values.name, about=about))
        for title, pad in (("Keys", False), ("Pad buttons", True)):
            about = f"Choose the {title.lower()} for each game, and for the menus."
            rebind = functools.partial(self._open_bindings, pad)
            rows.append(Item(title, rebind, "Change…", about=about))
        return rows

    def on_button(self, button: Button) -> bool:
        self.refresh()  # The full screen key changes a row from outside.
        return False

    def draw_content(self, canvas: Canvas) -> None:
        x, width = SIDE_PANEL.x + 28, SIDE_PANEL.width - 56
        widgets.panel(canvas, SIDE_PANEL)
        if self.menu.on_row and (row := self.menu.focused):
            canvas.text(row.label, x, 168, 26, self.colour, weight="bold")
            widgets.paragraph(canvas, row.about, x, 212, width, 19, theme.TEXT)
        pads = len(self.app.devices.pads)
        widgets.caption(canvas, "Pads", x, 440)
        canvas.text(f"{pads} plugged in" if pads else "None. Plug one in at any time.", x, 468)
        widgets.caption(canvas, "Settings, scores and replays are in", x, 520)
        place = "This browser, on this device" if self.app.transfer else str(self.app.store.folder)
        canvas.text(place, x, 548, max_width=width)

    def _set(self, name: str, value: Value) -> None:
        self.app.store.settings.change(**{name: value})
        self.app.apply_settings()

    def _open_bindings(self, pad: bool) -> None:
        self.app.push(BindingsPage(self.app, pad))

    def _ask_name(self) -> None:
        name = self.app.store.settings.values.name

        def done(typed: str) -> None:
            self._set("name", typed or name)

        self.app.push(AskText(self.app, "Your name", name, done, MAX_NAME_LENGTH))
