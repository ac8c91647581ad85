"""Snake's own "Customise" form, which welcomes the player and doubles as Arcade's results."""

from dataclasses import replace

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.scoreboard import FIGURES_HEIGHT, Scoreboard
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import PICTURE, SetupScene, draw_still
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import SIDE_PANEL
from tricade.kit.window import Canvas, theme, widgets


class SnakeSetupScene(SetupScene):
    result: Scoreboard | None = None
    """The game that has just ended, while the form shows it."""

    @property
    def animating(self) -> bool:
        return self.result is not None and bool(self.result.effects.particles)

    def shows_results(self, mode: str) -> bool:
        return mode == "arcade"

    def first_focus(self) -> int:
        labels = [row.label for row in self.menu.rows]
        title = self.spec.options["start_length"].title
        return labels.index(title) if title in labels else 0

    def extra_buttons(self) -> list[MenuItem]:
        return self.result.buttons() if self.result else []

    def request(self, mode: str, seed: int | None = None) -> GameRequest:
        on_end = self._show_result if self.shows_results(mode) else None
        return replace(super().request(mode, seed), on_end=on_end)

    def show(self, mode: str) -> None:
        self.result = None
        super().show(mode)

    def play(self) -> None:
        self.result = None
        super().play()

    def refresh(self) -> None:
        self.heading, self.subheading = "Welcome", f"{self.spec.title} · {self.spec.tagline}"
        if self.result:
            self.heading, self.subheading = self.result.ending.heading, self.result.ending.detail
        super().refresh()

    def update(self, seconds: float) -> None:
        if self.result:
            self.result.effects.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        if (result := self.result) is None:
            super().draw_content(canvas)
            return
        widgets.panel(canvas, SIDE_PANEL)
        picture = PICTURE._replace(height=SIDE_PANEL.height - result.height - FIGURES_HEIGHT - 42)
        draw_still(canvas, result.presenter, picture)
        top = picture.bottom + 10
        result.draw_ranking(canvas, SIDE_PANEL.x + 24, top, SIDE_PANEL.width - 48)
        result.draw_figures(canvas, picture.x, top + result.height + 10, picture.width)
        if result.is_record:
            points = f"{max(result.presenter.match.scores):,} points"
            widgets.banner(canvas, "A new record!", points, *picture.centre, theme.AMBER)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.result:
            self.result.effects.draw(canvas)

    def _show_result(self, result: Scoreboard) -> None:
        self.result = result
        if result.is_record:
            result.celebrate(*PICTURE.centre)


def open_screen(app: App, choices: ModeChoices) -> SnakeSetupScene:
    return SnakeSetupScene(app, choices)
