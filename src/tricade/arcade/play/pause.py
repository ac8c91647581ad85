"""The menu over a game that has been paused."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.help import HelpScene
from tricade.arcade.settings.scene import SettingsScene
from tricade.arcade.widgets.dialogs import ChoiceDialog, DialogScene
from tricade.arcade.widgets.menu import MenuItem
from tricade.draw import widgets
from tricade.draw.input_events import ButtonEvent
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.screen import Screen

CONFIRM_AFTER_SECONDS = 30
"""The length of a game from which "Restart" asks before it ends that game."""


class PauseScene(DialogScene):
    heading = "Paused"
    max_width = 460.0
    back_steps = -1

    def __init__(
        self, app: App, presenter: MatchPresenter, restart: Callable[[], None], is_saved: bool
    ) -> None:
        super().__init__(app, view_spec(presenter.match.spec).colour)
        self._presenter = presenter
        self._restart = restart
        self._is_saved = is_saved

    def rows(self) -> Sequence[MenuItem]:
        app = self.app
        leave = "Save and leave" if app.can_save else "Leave (cannot save)"
        return [
            MenuItem("Resume", self.back),
            MenuItem("How to play", lambda: app.push(HelpScene(app, self._presenter))),
            MenuItem("Settings", lambda: app.push(SettingsScene(app))),
            MenuItem("Restart", self._ask_to_restart),
            MenuItem(leave if self._is_saved else "Leave", lambda: self.close_then(app.pop)),
        ]

    def content(self, screen: Screen) -> None:
        """Return nothing, since the rows say it all."""

    def on_back(self) -> None:
        """Leave the game. To resume it would trap a player who keeps going back."""
        self.close_then(self.app.pop)

    def buttons(self) -> Sequence[MenuItem]:
        return []

    def hints(self) -> list[widgets.Hint]:
        return [*super().hints()[:-1], (self.app.keys("back"), "Resume")]

    def on_button(self, button: ButtonEvent) -> bool:
        action = self.app.arcade_keys.find(button.name, button.pad is not None)
        in_menu = self.app.menu_keys.find(button.name, button.pad is not None)
        if action and action.name == "pause" and not in_menu and button.down and not button.repeats:
            self.back()
            return True
        return False

    def _ask_to_restart(self) -> None:
        if self._is_saved and self._presenter.match.seconds >= CONFIRM_AFTER_SECONDS:
            detail = "This game will end, and stay only as a replay."
            answers = {"Cancel": None, "Restart": self._restart}
            self.app.push(ChoiceDialog(self.app, "Restart?", detail, answers))
        else:
            self._restart()
