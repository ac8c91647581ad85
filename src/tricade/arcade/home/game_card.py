"""A game's card on the home screen, with a live demo, the best score and the stars earned."""

from tricade.arcade.app import App
from tricade.arcade.play.progress import revision_label, star_count
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import DemoGame, draw_field
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.draw.theme import MARGIN
from tricade.session import catalog
from tricade.storage.recorder import default_leaderboard

CARD = Box(MARGIN, 184, 368, 402)
CARD_PITCH = 392
PICTURE = Box(0, 0, 356, 264)
LIFT = 10
LIFT_SECONDS = 0.1


class GameCard:
    def __init__(self, app: App, spec: catalog.Spec, place: int) -> None:
        self.spec = spec
        self.view_spec = view_spec(spec)
        self.lift = 0.0
        self.best = self.best_in = ""
        self._app = app
        self._left = CARD.x + place * CARD_PITCH
        self.stars = (0, 0)
        self.demo = DemoGame(spec, self.view_spec.demo_mode, self.view_spec.demo_options)

    @property
    def box(self) -> Box:
        return CARD._replace(x=self._left, y=CARD.y - round(LIFT * self.lift))

    def reload(self) -> None:
        """Read the stars, and the best score under the default rules or else the last played."""
        spec, scores = self.spec, self._app.store.scores
        self.stars = star_count(self._app.store, spec)
        tables = [t for t in scores.leaderboards(spec.name) if t.mode in spec.modes]
        for table in sorted(tables, key=lambda table: table != default_leaderboard(spec)):
            top = scores.top(table)
            if top and top[0].points >= (top[0].against or 0):  # A loss is nobody's best.
                self.best, self.best_in = top[0].text, spec.modes[table.mode].title
                rules = revision_label(table.revision, spec.revision(table.mode))
                if rules or table.variant:
                    self.best_in += f", {rules or 'changed rules'}"
                return

    def update(self, seconds: float, focused: bool) -> None:
        self.lift = min(1, max(0, self.lift + (1 if focused else -1) * seconds / LIFT_SECONDS))
        self.demo.update(seconds, self._app.store.settings.values.reduced_motion)

    def draw_frame(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, self.view_spec.colour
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
        picture = PICTURE._replace(x=self.box.x + 6, y=self.box.y + 6)
        draw_field(canvas, self.demo.presenter, picture, 11)
