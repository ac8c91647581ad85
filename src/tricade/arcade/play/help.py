"""The "How to play" screen, whose one page is drawn by the game's view."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.geometry import Box
from tricade.draw import boxes
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Part, Text
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.screen import WIDE, Screen
from tricade.draw.view import ResponsiveView

FIXED_HELP_AREA = Box(56, 120, 1168, 496)


class HelpScene(MenuScene):
    heading = "How to play"

    def __init__(
        self, app: App, presenter: MatchPresenter, start: Callable[[], None] | None = None
    ) -> None:
        spec = presenter.match.spec
        super().__init__(app, view_spec(spec).colour)
        self.subheading = " · ".join(
            dict.fromkeys([spec.title, spec.modes[presenter.match.mode].title])
        )
        self._presenter = presenter
        self._start = start

    def buttons(self) -> Sequence[MenuItem]:
        return [MenuItem("Start" if self._start else "Back", lambda: self.close_then(self._start))]

    def hints(self) -> list[tuple[str, str]]:
        start = (self.app.keys("confirm") if self._start else "", "Start")
        return [start, (self.app.keys("back"), "Back")]

    def body(self, screen: Screen) -> Part:
        if isinstance(view := self._presenter.view, ResponsiveView):
            return self.pane.holding(view.help_page(screen))
        advice = Text("Turn the screen sideways to read this.", screen.body_size, align="centre")
        return Column(
            advice if screen.is_upright else None, Drawing(self._draw_fitted).sized(grow=1)
        )

    def _draw_fitted(self, canvas: Canvas, box: Box) -> None:
        """Draw the help of a view that knows only a wide screen, as large as fits."""
        place = boxes.fitted(box, *FIXED_HELP_AREA[2:])
        scale = place.width / FIXED_HELP_AREA.width
        corner = place.x - FIXED_HELP_AREA.x * scale, box.y - FIXED_HELP_AREA.y * scale
        whole = Box(*corner, WIDE.width * scale, WIDE.height * scale)
        self._presenter.draw_help(canvas.wide_screen_in(whole))
