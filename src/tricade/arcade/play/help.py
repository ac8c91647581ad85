"""The "How to play" screen, whose one page is drawn by the game's view."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import BUTTON_BAR, MenuScene
from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import MatchPresenter, view_spec


class HelpScene(MenuScene):
    heading = "How to play"

    def __init__(
        self, app: App, presenter: MatchPresenter, start: Callable[[], None] | None = None
    ) -> None:
        spec = presenter.match.spec
        super().__init__(app, view_spec(spec).colour, bar=Box(BUTTON_BAR.x, 640, 200, 46))
        self.subheading = f"{spec.title} · {spec.modes[presenter.match.mode].title}"
        self._presenter = presenter
        self._start = start

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Start" if self._start else "Back", lambda: self.close_then(self._start))]

    def hints(self) -> list[tuple[str, str]]:
        start = (self.app.keys("confirm") if self._start else "", "Start")
        return [start, (self.app.keys("back"), "Back")]

    def draw_content(self, canvas: Canvas) -> None:
        self._presenter.view.draw_help(canvas)
