"""The demo games that bots play on the cards of the home and mode-select screens."""

from collections.abc import Mapping

from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import MatchPresenter, silent_context, view_spec
from tricade.session import catalog
from tricade.session.lineup import Lineup

DEMO_SECONDS = 90
DEMO_END_SECONDS = 2


def bot_presenter(match: Match, bot: str) -> MatchPresenter:
    lineup = Lineup.of(match, [bot] * len(match.scores))
    return MatchPresenter(match, silent_context(match, lineup.names), lineup.step)


def draw_field(canvas: Canvas, presenter: MatchPresenter, box: Box, radius: float = 10) -> None:
    """Draw a game's field, with round corners, on a panel. Moving the box repaints nothing."""
    area, picture = canvas.area(box), box._replace(x=0, y=0)
    inner = canvas.placed(canvas.scale, area.x, area.y)
    presenter.draw_card(inner.clipped(picture), picture)
    widgets.round_off(inner, picture, radius, theme.PANEL)


class DemoGame:
    """A game between bots, which starts again when it has ended or has run for long enough."""

    def __init__(
        self,
        spec: catalog.Spec,
        mode: str,
        options: Mapping[str, object] | None,
        may_crop: bool = False,
    ) -> None:
        self._spec, self._may_crop = spec, may_crop
        self._mode, self._rules = catalog.choose_rules(spec, mode, options or {})
        self._seconds_left = 0.0
        self._start()

    def update(self, seconds: float, reduced_motion: bool) -> None:
        view = self.presenter.view
        view.context.reduced_motion = view.effects.reduced_motion = reduced_motion
        self.presenter.advance(seconds)
        self._seconds_left -= seconds
        if self.presenter.over:
            self._seconds_left = min(self._seconds_left, DEMO_END_SECONDS)
        if self._seconds_left <= 0:
            self._start()

    def draw(self, canvas: Canvas, box: Box) -> None:
        draw_field(canvas, self.presenter, box)

    def _start(self) -> None:
        seed, mode, rules = catalog.choose_seed(None), self._mode, self._rules
        if series := self._spec.series_played_by(self._mode):
            challenge = series.challenges[seed % len(series.challenges)]
            mode, rules = challenge.mode, challenge.rules
        match = Match(self._spec, mode, rules, seed)
        self.presenter = bot_presenter(match, view_spec(self._spec).demo_bot)
        self.presenter.view.context.may_crop = self._may_crop
        self._seconds_left = DEMO_SECONDS
