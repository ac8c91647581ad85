"""A game's card on the home screen, on which bots are really playing it."""

from tricade.arcade.app import App
from tricade.arcade.play.progress import other_rules, stars_in
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import DemoGame, draw_picture
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.draw.theme import MARGIN
from tricade.session import catalog
from tricade.storage.recorder import usual_table

CARD = Box(MARGIN, 184, 368, 402)
CARD_PITCH = 392
PICTURE = Box(0, 0, 356, 264)
LIFT = 10
LIFT_SECONDS = 0.1


class GameCard:
    """One game's card, and the demo on it."""

    def __init__(self, app: App, spec: catalog.Spec, place: int) -> None:
        self.spec = spec
        self.looks = view_spec(spec)
        self.lift = 0.0
        self.best = self.best_in = ""
        self._app = app
        self._left = CARD.x + place * CARD_PITCH
        self.stars = (0, 0)
        self.demo = DemoGame(spec, self.looks.demo_mode, self.looks.demo_options)

    @property
    def box(self) -> Box:
        return CARD._replace(x=self._left, y=CARD.y - round(LIFT * self.lift))

    def read_best(self) -> None:
        """The best under the default rules, or failing that in whatever was played last."""
        spec, scores = self.spec, self._app.store.scores
        self.stars = stars_in(self._app.store, spec)
        tables = [table for table in scores.tables(spec.name) if table.mode in spec.modes]
        tables = [table for table in tables if not table.is_daily]
        tables.sort(key=lambda table: table != usual_table(spec))
        for table in tables:
            top = scores.top(table)
            if top and top[0].points >= (top[0].against or 0):  # A loss is nobody's best.
                self.best, self.best_in = top[0].text, spec.modes[table.mode].title
                rules = other_rules(table.revision, spec.revision(table.mode))
                if rules or table.variant:
                    self.best_in += f", {rules or 'changed rules'}"
                return

    def update(self, seconds: float, focused: bool) -> None:
        self.lift = min(1, max(0, self.lift + (1 if focused else -1) * seconds / LIFT_SECONDS))
        self.demo.update(seconds, self._app.store.settings.values.reduced_motion)

    def draw_frame(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, self.looks.colour
        if focused:
            canvas.halo(box, colour, 16)
        canvas.box(box, theme.PANEL, 16, colour if focused else theme.LINE, 3 if focused else 2)
        x, width = box.x + 24, box.width - 48
        canvas.text(self.spec.title, x, box.y + 304, 32, weight="bold", max_width=width)
        canvas.text(self.spec.tagline, x, box.y + 339, 18, theme.DIM, max_width=width)
        if self.spec.series:
            count, y = "{} of {}".format(*self.stars), box.y + 305
            taken = canvas.text(count, box.right - 24, y, 17, align="right", weight="bold")
            icons.draw_star(canvas, box.right - 42 - taken, y - 1, 22, earned=True)
        y = box.y + 374
        if self.best:
            x += widgets.caption(canvas, "Best", x, y) + 14
            x += canvas.text(self.best, x, y, 19, colour, weight="bold") + 14
            canvas.text(self.best_in, x, y, 15, theme.DIM, max_width=box.right - 16 - x)
        else:
            modes = len(self.spec.modes)
            widgets.caption(canvas, f"{modes} modes" if modes > 1 else "No score yet", x, y)

    def draw_demo(self, canvas: Canvas) -> None:
        draw_picture(
            canvas, self.demo.presenter, PICTURE._replace(x=self.box.x + 6, y=self.box.y + 6), 11
        )
