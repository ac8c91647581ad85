"""The menu over a game that has been paused."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.play.help import HelpScene
from tricade.arcade.settings.scene import SettingsScene
from tricade.arcade.widgets.dialogs import DIM_OPACITY, MIDDLE, ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import ButtonEvent
from tricade.draw.presenter import MatchPresenter, view_spec

CONFIRM_AFTER_SECONDS = 30
"""The length of a game from which "Restart" asks before it ends that game."""


class PauseScene(MenuScene):
    overlay = True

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

    def refresh(self) -> None:
        height = len(self.rows()) * self.menu.row_height
        self.menu.area = Box(MIDDLE - 190, 362 - height / 2, 380, height)
        super().refresh()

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

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(DIM_OPACITY)
        rows, foot = self.menu.area, 24 if self.app.by_touch else 72
        widgets.panel(canvas, Box(MIDDLE - 230, rows.y - 92, 460, rows.height + 92 + foot))
        canvas.text("Paused", MIDDLE, rows.y - 44, 36, theme.TEXT, "centre", "extrabold")
        self.menu.draw(canvas)
        widgets.hints(canvas, self.hints(), MIDDLE, rows.bottom + 36, "centre")

    def _ask_to_restart(self) -> None:
        if self._is_saved and self._presenter.match.seconds >= CONFIRM_AFTER_SECONDS:
            detail = "This game will end, and stay only as a replay."
            answers = {"Cancel": None, "Restart": self._restart}
            self.app.push(ChoiceDialog(self.app, "Restart?", detail, answers))
        else:
            self._restart()
