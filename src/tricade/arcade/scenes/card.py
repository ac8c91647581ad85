"""A game's card on the home screen, on which bots are really playing it."""

from tricade.arcade.app import App
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.stage import Stage, silent_context, view_spec
from tricade.draw.theme import MARGIN
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import Seats
from tricade.storage.scores import Table

CARD = Box(MARGIN, 184, 368, 402)
CARD_PITCH = 392
PICTURE = Box(0, 0, 356, 264)
LIFT = 10
LIFT_SECONDS = 0.1
DEMO_SECONDS = 90
DEMO_END_SECONDS = 2


class Card:
    """One game's card, and the demo on it."""

    def __init__(self, app: App, spec: catalog.Spec, place: int) -> None:
        self.spec = spec
        self.looks = view_spec(spec)
        self.lift = 0.0
        self.best = self.best_in = ""
        self._app = app
        self._left = CARD.x + place * CARD_PITCH
        self._seconds_left = 0.0
        self._new_demo()

    @property
    def box(self) -> Box:
        return CARD._replace(x=self._left, y=CARD.y - round(LIFT * self.lift))

    def read_best(self) -> None:
        """The best under the default rules, or failing that in whatever was played last."""
        spec, scores = self.spec, self._app.store.scores
        tables = [table for table in scores.tables(spec.name) if table.mode in spec.modes]
        tables.sort(key=lambda table: table != Table(spec.name, spec.default_mode))
        if tables and (top := scores.top(tables[0])):
            self.best, self.best_in = top[0].text, spec.modes[tables[0].mode].title
            self.best_in += ", changed rules" * bool(tables[0].variant)

    def update(self, seconds: float, focused: bool) -> None:
        self.lift = min(1, max(0, self.lift + (1 if focused else -1) * seconds / LIFT_SECONDS))
        self.stage.advance(seconds)
        self._seconds_left -= seconds
        if self.stage.over:
            self._seconds_left = min(self._seconds_left, DEMO_END_SECONDS)
        if self._seconds_left <= 0:
            self._new_demo()

    def draw_frame(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, self.looks.colour
        if focused:
            canvas.halo(box, colour, 16)
        canvas.box(box, theme.PANEL, 16, colour if focused else theme.LINE, 3 if focused else 2)
        x, width = box.x + 24, box.width - 48
        canvas.text(self.spec.title, x, box.y + 304, 32, weight="bold", max_width=width)
        canvas.text(self.spec.tagline, x, box.y + 339, 18, theme.DIM, max_width=width)
        y = box.y + 374
        if self.best:
            x += widgets.caption(canvas, "Best", x, y) + 14
            x += canvas.text(self.best, x, y, 19, colour, weight="bold") + 14
            canvas.text(self.best_in, x, y, 15, theme.DIM, max_width=box.right - 16 - x)
        else:
            count = len(self.spec.modes)
            widgets.caption(canvas, f"{count} modes" if count > 1 else "No score yet", x, y)

    def draw_demo(self, canvas: Canvas) -> None:
        area = canvas.area(PICTURE._replace(x=self.box.x + 6, y=self.box.y + 6))
        inner = canvas.placed(canvas.scale, area.x, area.y)
        self.stage.view.draw_card(inner.clipped(PICTURE), PICTURE, self.stage.clock.fraction)
        widgets.round_off(inner, PICTURE, 11, theme.PANEL)

    def _new_demo(self) -> None:
        looks = self.looks
        mode, rules = catalog.choose_rules(self.spec, looks.demo_mode, looks.demo_options or {})
        match = Match(self.spec, mode, rules, catalog.choose_seed(None))
        lineup = Lineup(match, [looks.demo_bot] * len(match.scores))
        context = silent_context(match, lineup.names)
        context.reduced_motion = self._app.store.settings.values.reduced_motion
        self.stage = Stage(match, context, Seats(match, [lineup.command] * len(match.scores)).step)
        self._seconds_left = DEMO_SECONDS
