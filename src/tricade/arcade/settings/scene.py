"""The settings screen, generated from the same declarations as `settings.toml`."""

from collections.abc import Sequence
from functools import partial

from tricade.arcade.app import App
from tricade.arcade.settings import backups
from tricade.arcade.settings.key_bindings import KeyBindingsScene
from tricade.arcade.widgets.dialogs import TextInputDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import LIST_AREA, SIDE_PANEL, MenuScene
from tricade.arcade.widgets.option_rows import option_row
from tricade.core.options import Value, options_of
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.storage.settings import MAX_NAME_LENGTH


class SettingsScene(MenuScene):
    heading = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY, LIST_AREA._replace(width=608))

    def rows(self) -> Sequence[MenuItem]:
        values = self.app.store.settings.values
        rows = [
            option_row(option, option.value(values), partial(self._set, name), unit="%")
            for name, option in options_of(values).items()
        ]
        about = "New scores are stored under this name."
        rows.append(MenuItem("Name for scores", self._ask_name, values.name, about=about))
        for title, pad in (("Keys", False), ("Pad buttons", True)):
            about = f"Choose the {title.lower()} for each game, and for the menus."
            rows.append(MenuItem(title, partial(self._open_bindings, pad), "Change…", about=about))
        return rows

    def buttons(self) -> Sequence[MenuItem]:
        app, saves = self.app, "Save your scores, stars, replays, levels and settings in one file."
        adds = "Add what a backup holds to what you have. It may be from any computer or browser."
        return [
            *super().buttons(),
            MenuItem("Back up", partial(backups.back_up, app), about=saves),
            MenuItem("Restore", partial(backups.choose_backup, app), about=adds),
        ]

    def on_button(self, button: ButtonEvent) -> bool:
        self.refresh()  # The full screen key changes a row from outside.
        return False

    def draw_content(self, canvas: Canvas) -> None:
        x, width = SIDE_PANEL.x + 28, SIDE_PANEL.width - 56
        widgets.panel(canvas, SIDE_PANEL)
        if (row := self.menu.focused) and row.about:
            canvas.text(row.label, x, 168, 26, self.colour, weight="bold")
            widgets.paragraph(canvas, row.about, x, 212, width, 19, theme.TEXT)
        pads = len(self.app.devices.pads)
        widgets.caption(canvas, "Pads", x, 410)
        canvas.text(f"{pads} plugged in" if pads else "None. Plug one in at any time.", x, 438)
        widgets.caption(canvas, "Settings, scores and replays are in", x, 490)
        place = "This browser, on this device" if self.app.transfer else str(self.app.store.folder)
        canvas.text(place, x, 518, max_width=width)
        copy = self.app.backend.lasting_copy
        if not self.app.can_save:
            canvas.text("Saving fails at the moment.", x, 548, 17, theme.AMBER)
        elif copy and not copy.is_persistent:
            canvas.text("The browser may delete them, so keep a backup.", x, 548, 17, theme.AMBER)

    def _set(self, name: str, value: Value) -> None:
        self.app.store.settings.change(**{name: value})
        self.app.apply_settings()

    def _open_bindings(self, pad: bool) -> None:
        self.app.push(KeyBindingsScene(self.app, pad))

    def _ask_name(self) -> None:
        name = self.app.store.settings.values.name

        def done(typed: str) -> None:
            self._set("name", typed or name)

        self.app.push(TextInputDialog(self.app, "Your name", name, done, MAX_NAME_LENGTH))
