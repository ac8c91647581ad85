"""The map of a series: a winding path of challenges, which unlock as the player finishes them."""

import functools
import math
from collections.abc import Sequence
from itertools import pairwise

from tricade.arcade.app import App
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.progress import SeriesProgress, record_text, revision_label
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.menu_scene import HINTS_Y, draw_heading, draw_star_count
from tricade.arcade.widgets.tile_scene import DETAILS, TILE_AREA, MenuTile, TileScene
from tricade.core.challenges import STARS, Challenge, Series
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.revisions import revision_of
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import MatchPresenter, silent_context, view_spec
from tricade.draw.theme import MARGIN
from tricade.session import catalog

PICTURE = Box(DETAILS.x + 8, DETAILS.y + 8, DETAILS.width - 16, 252)
GAP, FOOTER_HEIGHT = 18, 26
"""The space between two challenges, and under each one's picture for its number and stars."""
LOCKED_DIMMING = 0.72


class SeriesMapScene(TileScene):
    first_tap_shows = True

    def __init__(self, app: App, spec: catalog.Spec, series: Series) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec, self.series = spec, series
        self.progress = SeriesProgress(app.store, spec, series)
        self._boxes = _winding_path(len(series.challenges))
        self._small = [self._presenter(challenge) for challenge in series.challenges]
        self._large: tuple[int, MatchPresenter] | None = None
        self._finished = -1

    def tiles(self) -> Sequence[MenuTile]:
        return [
            MenuTile(challenge.title, box, self._action(challenge))
            for challenge, box in zip(self.series.challenges, self._boxes, strict=True)
        ]

    def on_show(self) -> None:
        self.progress = SeriesProgress(self.app.store, self.spec, self.series)
        if self.progress.finished != self._finished:  # Only a newly finished one moves the focus.
            after = self.series.challenges[self.focus] if self._finished >= 0 else None
            upcoming = self.progress.next(after)
            self.focus = self.series.challenges.index(upcoming) if upcoming else self.focus
        self._finished = self.progress.finished

    def draw(self, canvas: Canvas) -> None:
        challenges, progress = self.series.challenges, self.progress
        widgets.backdrop(canvas)
        subheading = f"{self.spec.title} · {self.series.about}"
        draw_heading(canvas, self.series.title, subheading, self.colour)
        earned = sum(sum(progress.stars(each)) for each in challenges)
        draw_star_count(canvas, earned, STARS * len(challenges))
        for (one, other), challenge in zip(pairwise(self._boxes), challenges[1:], strict=True):
            colour = self.colour if progress.is_open(challenge) else theme.LINE
            canvas.line(one.centre, other.centre, colour, 6)
        for place in sorted(range(len(challenges)), key=lambda place: place == self.focus):
            self._draw_challenge(canvas, place)
        self._draw_details(canvas, challenges[self.focus])
        if not progress.is_open(challenges[self.focus]):
            canvas.text("Finish an earlier one to open the way.", MARGIN, HINTS_Y, 17, theme.DIM)
        self.draw_hints(canvas)

    def _draw_challenge(self, canvas: Canvas, place: int) -> None:
        challenge, box = self.series.challenges[place], self._boxes[place]
        is_open, focused = self.progress.is_open(challenge), place == self.focus
        if focused:
            canvas.halo(box, self.colour, 12, 16)
        border = theme.TEXT if focused else self.colour if is_open else theme.LINE
        canvas.box(box, theme.PANEL, 12, border, 2 + focused)
        picture = Box(box.x + 5, box.y + 5, box.width - 10, box.height - 5 - FOOTER_HEIGHT)
        draw_field(canvas, self._small[place], picture, 8)
        _draw_emblem(canvas, challenge, picture)
        y = box.bottom - FOOTER_HEIGHT / 2 - 1
        shade = theme.TEXT if is_open else theme.DIM
        canvas.text(str(place + 1), box.x + 11, y, 15, shade, weight="extrabold")
        if is_open:
            icons.draw_stars(canvas, box.right - 35, y, 16, self.progress.stars(challenge))
        else:
            canvas.box(picture.grown(1), theme.PANEL, 8, opacity=LOCKED_DIMMING)
            canvas.stamp(icons.paint_lock, box.right - 18, y, 16, 16)
        if challenge.chapter != (self.series.challenges[place - 1].chapter if place else ""):
            tab = Box(box.x + 16, box.y - 10, box.width - 32, 22)
            canvas.box(tab, theme.PANEL, 11, border)
            canvas.text(challenge.chapter, *tab.centre, 14, theme.TEXT, "centre", "bold")

    def _draw_details(self, canvas: Canvas, challenge: Challenge) -> None:
        if self._large is None or self._large[0] != self.focus:
            self._large = self.focus, self._presenter(challenge)
        widgets.panel(canvas, DETAILS)
        draw_field(canvas, self._large[1], PICTURE, 10)
        _draw_emblem(canvas, challenge, PICTURE)
        x, y, room = DETAILS.x + 24, PICTURE.bottom + 36, DETAILS.width - 48
        canvas.text(challenge.title, x, y, 26, weight="bold", max_width=room)
        pitch = 42
        if challenge.about:
            y, pitch = widgets.paragraph(canvas, challenge.about, x, y + 32, room, 15) - 20, 33
        for goal, earned in zip(challenge.goals, self.progress.stars(challenge), strict=True):
            y += pitch
            icons.draw_star(canvas, x + 13, y + 4, 26, earned)
            canvas.text(goal.text, x + 38, y + 4, 18, max_width=room - 38)
        y = DETAILS.bottom - (24 if challenge.about else 36)
        if self.progress.earned(challenge).records:
            self._draw_records(canvas, challenge, x, y)
        elif challenge.rivals and not challenge.about:
            rivals = ", ".join(challenge.rivals)
            canvas.text(f"Against {rivals}", x, y, 16, theme.DIM, max_width=room)

    def _draw_records(self, canvas: Canvas, challenge: Challenge, x: float, y: float) -> None:
        """Draw the best time under today's rules, and beside it any set under other rules."""
        records, today = self.progress.earned(challenge).records, revision_of(challenge.rules)
        x += widgets.caption(canvas, "Record", x, y) + 12
        if today in records:
            x += canvas.text(record_text(records[today]), x, y, 18, self.colour, weight="bold") + 12
        others = [
            f"{record_text(records[revision])} under {revision_label(revision, today)}"
            for revision in sorted(records.keys() - {today}, reverse=True)
        ]
        canvas.text(", ".join(others), x, y, 15, theme.DIM, max_width=DETAILS.right - 24 - x)

    def _action(self, challenge: Challenge) -> functools.partial[None] | None:
        request = game_request.for_challenge(self.spec, challenge)
        is_open = self.progress.is_open(challenge) or self.app.debug
        return functools.partial(starting.begin, self.app, request) if is_open else None

    def _presenter(self, challenge: Challenge) -> MatchPresenter:
        match = Match(self.spec, challenge.mode, challenge.rules, seed=0)
        return MatchPresenter(match, silent_context(match, [HUMAN, *challenge.rivals]), list)


def _draw_emblem(canvas: Canvas, challenge: Challenge, picture: Box) -> None:
    if emblem := challenge.emblem:
        x, y = picture.centre[0], picture.y + 0.36 * picture.height
        radius = 0.29 * picture.height
        canvas.circle(x, y, radius, emblem.colour)
        canvas.circle(x, y, radius - 3, theme.WELL)
        canvas.stamp(emblem.paint_icon, x, y, 1.4 * radius, 1.4 * radius, emblem.colour)


def _winding_path(count: int) -> list[Box]:
    """Return the boxes for a map's challenges: left to right, and back again in the next row."""
    x, y, width, height = TILE_AREA
    columns = max(3, round(math.sqrt(count * width / height)))
    columns -= count % (columns - 1) == 0 != count % columns  # One fewer, if that fills every row.
    rows = max(3, math.ceil(count / columns))
    across, down = (width + GAP) / columns, (height + GAP) / rows
    boxes = []
    for place in range(count):
        row, column = divmod(place, columns)
        column = columns - 1 - column if row % 2 else column
        boxes.append(Box(x + column * across, y + row * down, across - GAP, down - GAP))
    return boxes
