"""Snake's own "Customise" form, which welcomes the player and doubles as Arcade's results."""

from dataclasses import replace

from tricade.arcade.app import App
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.scoreboard import Scoreboard
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.menu import MenuItem
from tricade.kit.window import Canvas, Column, Drawing, Part, Plate, Screen, Text, theme


class SnakeSetupScene(SetupScene):
    result: Scoreboard | None = None
    """The game that has just ended, while the form shows it."""

    @property
    def animating(self) -> bool:
        return self.result is not None and bool(self.result.effects.bursts)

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

    def side(self, screen: Screen) -> Part:
        if (result := self.result) is None:
            return super().side(screen)
        points = f"A new record! {max(result.presenter.match.scores):,} points"
        picture = Drawing(lambda canvas, box: draw_field(canvas, result.presenter, box))
        whole = Column(
            None if screen.is_phone else picture.sized(grow=1),
            Text(points, screen.title_size, theme.AMBER, "extrabold", "centre")
            if result.is_record
            else None,
            result.ranking_table(screen),
            result.figures(screen),
            gap=screen.gap,
        )
        return Plate(whole, screen.gap)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.result:
            self.result.effects.draw(canvas)

    def _show_result(self, result: Scoreboard) -> None:
        self.result = result
        if result.has_beaten_a_record:
            result.celebrate(*self.app.screen.box.centre)


def open_screen(app: App, choices: ModeChoices) -> SnakeSetupScene:
    return SnakeSetupScene(app, choices)
