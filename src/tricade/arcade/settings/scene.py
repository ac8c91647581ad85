"""The settings screen, generated from the same declarations as `settings.toml`."""

from collections.abc import Sequence
from functools import partial

from tricade.arcade.settings import backups
from tricade.arcade.settings.key_bindings import KeyBindingsScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.option_rows import option_row
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.options import Value, options_of
from tricade.draw import theme
from tricade.draw.input_events import ButtonEvent
from tricade.draw.parts import Column, Part, Text, common
from tricade.draw.screen import Screen
from tricade.storage.settings import MAX_NAME_LENGTH


class SettingsScene(MenuScene):
    heading = "Settings"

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

    def side(self, screen: Screen) -> Part:
        app, size = self.app, screen.small_size
        pads, copy, warning = len(app.devices.pads), app.backend.lasting_copy, ""
        if not app.can_save:
            warning = "Saving fails at the moment."
        elif copy and not copy.is_persistent:
            warning = "The browser may delete them, so keep a backup."
        place = "this browser, on this device." if app.transfer else str(app.store.folder)
        plugged = f"Pads: {pads} plugged in." if pads else "Plug a pad in at any time."
        return common.panel(
            screen,
            "",
            self.about_focus(screen),
            common.space(),
            Column(
                None if screen.is_phone else Text(plugged, size, theme.DIM),
                Text(f"Settings, scores and replays are in {place}", size, theme.DIM),
                Text(warning, size, theme.AMBER),
            ),
        )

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
