"""The map of a series: a winding way of challenges that opens as the player goes."""

import functools
import math
from collections.abc import Sequence
from itertools import pairwise

from tricade.arcade.app import App
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.progress import SeriesProgress, other_rules, record_text
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import draw_picture
from tricade.arcade.widgets.menu_scene import HEADING_Y, HINTS_Y, draw_heading
from tricade.arcade.widgets.tile_scene import MenuTile, TileScene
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

MAP = Box(MARGIN, 124, 780, 528)
SIDE = Box(MAP.right + 20, MAP.y, 352, MAP.height)
PICTURE = Box(SIDE.x + 8, SIDE.y + 8, SIDE.width - 16, 252)
GAP, FOOT = 18, 26
"""Between two challenges; and under each one's picture, for its number and stars."""
LOCKED_DIMMING = 0.72


class SeriesMapScene(TileScene):
    first_tap_shows = True

    def __init__(self, app: App, spec: catalog.Spec, series: Series) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec, self.series = spec, series
        self.way = SeriesProgress(app.store, spec, series)
        self._boxes = _winding(len(series.challenges))
        self._small = [self._presenter(challenge) for challenge in series.challenges]
        self._large: tuple[int, MatchPresenter] | None = None
        self._finished = -1

    def tiles(self) -> Sequence[MenuTile]:
        return [
            MenuTile(challenge.title, box, self._action(challenge))
            for challenge, box in zip(self.series.challenges, self._boxes, strict=True)
        ]

    def on_show(self) -> None:
        """The focus moves on only when the player has."""
        self.way = SeriesProgress(self.app.store, self.spec, self.series)
        finished = sum(self.way.stars(each)[0] for each in self.series.challenges)
        if finished != self._finished:
            after = self.series.challenges[self.focus] if self._finished >= 0 else None
            coming = self.way.next(after)
            self.focus = self.series.challenges.index(coming) if coming else self.focus
        self._finished = finished

    def draw(self, canvas: Canvas) -> None:
        challenges, way = self.series.challenges, self.way
        widgets.backdrop(canvas)
        draw_heading(
            canvas, self.series.title, f"{self.spec.title} · {self.series.about}", self.colour
        )
        held = sum(sum(way.stars(each)) for each in challenges)
        text = f"{held} of {STARS * len(challenges)}"
        width = canvas.text(text, SIDE.right, HEADING_Y + 3, 21, align="right", weight="bold")
        icons.draw_star(canvas, SIDE.right - width - 26, HEADING_Y + 2, 30, earned=True)
        for (one, other), challenge in zip(pairwise(self._boxes), challenges[1:], strict=True):
            colour = self.colour if way.is_open(challenge) else theme.LINE
            canvas.line(one.centre, other.centre, colour, 6)
        for place in sorted(range(len(challenges)), key=lambda place: place == self.focus):
            self._draw_stop(canvas, place)
        self._draw_side(canvas, challenges[self.focus])
        if not way.is_open(challenges[self.focus]):
            canvas.text("Finish an earlier one to open the way.", MARGIN, HINTS_Y, 17, theme.DIM)
        self.draw_hints(canvas)

    def _draw_stop(self, canvas: Canvas, place: int) -> None:
        challenge, box = self.series.challenges[place], self._boxes[place]
        is_open, focused = self.way.is_open(challenge), place == self.focus
        if focused:
            canvas.halo(box, self.colour, 12, 16)
        border = theme.TEXT if focused else self.colour if is_open else theme.LINE
        canvas.box(box, theme.PANEL, 12, border, 2 + focused)
        picture = Box(box.x + 5, box.y + 5, box.width - 10, box.height - 5 - FOOT)
        draw_picture(canvas, self._small[place], picture, 8)
        _draw_emblem(canvas, challenge, picture)
        y = box.bottom - FOOT / 2 - 1
        shade = theme.TEXT if is_open else theme.DIM
        canvas.text(str(place + 1), box.x + 11, y, 15, shade, weight="extrabold")
        if is_open:
            icons.draw_stars(canvas, box.right - 35, y, 16, self.way.stars(challenge))
        else:
            canvas.box(picture.grown(1), theme.PANEL, 8, opacity=LOCKED_DIMMING)
            canvas.stamp(icons.paint_lock, box.right - 18, y, 16, 16)
        if challenge.chapter != (self.series.challenges[place - 1].chapter if place else ""):
            tab = Box(box.x + 16, box.y - 10, box.width - 32, 22)
            canvas.box(tab, theme.PANEL, 11, border)
            canvas.text(challenge.chapter, *tab.centre, 14, theme.TEXT, "centre", "bold")

    def _draw_side(self, canvas: Canvas, challenge: Challenge) -> None:
        if self._large is None or self._large[0] != self.focus:
            self._large = self.focus, self._presenter(challenge)
        widgets.panel(canvas, SIDE)
        draw_picture(canvas, self._large[1], PICTURE, 10)
        _draw_emblem(canvas, challenge, PICTURE)
        x, y, room = SIDE.x + 24, PICTURE.bottom + 36, SIDE.width - 48
        canvas.text(challenge.title, x, y, 26, weight="bold", max_width=room)
        pitch = 42
        if challenge.about:
            y, pitch = widgets.paragraph(canvas, challenge.about, x, y + 32, room, 15) - 20, 33
        for goal, earned in zip(challenge.goals, self.way.stars(challenge), strict=True):
            y += pitch
            icons.draw_star(canvas, x + 13, y + 4, 26, earned)
            canvas.text(goal.text, x + 38, y + 4, 18, max_width=room - 38)
        y = SIDE.bottom - (24 if challenge.about else 36)
        if self.way.earned(challenge).records:
            self._draw_records(canvas, challenge, x, y)
        elif challenge.rivals and not challenge.about:
            canvas.text(
                f"Against {', '.join(challenge.rivals)}", x, y, 16, theme.DIM, max_width=room
            )

    def _draw_records(self, canvas: Canvas, challenge: Challenge, x: float, y: float) -> None:
        """Today's record, and beside it any that were set under other rules."""
        records, today = self.way.earned(challenge).records, revision_of(challenge.rules)
        x += widgets.caption(canvas, "Record", x, y) + 12
        if today in records:
            x += canvas.text(record_text(records[today]), x, y, 18, self.colour, weight="bold") + 12
        others = [
            f"{record_text(records[revision])} under {other_rules(revision, today)}"
            for revision in sorted(records.keys() - {today}, reverse=True)
        ]
        canvas.text(", ".join(others), x, y, 15, theme.DIM, max_width=SIDE.right - 24 - x)

    def _action(self, challenge: Challenge) -> functools.partial[None] | None:
        if not (self.way.is_open(challenge) or self.app.debug):
            return None
        return functools.partial(
            starting.begin, self.app, game_request.for_challenge(self.spec, challenge)
        )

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


def _winding(count: int) -> list[Box]:
    """Left to right, and back in the next row."""
    columns = max(3, round(math.sqrt(count * MAP.width / MAP.height)))
    columns -= count % (columns - 1) == 0 != count % columns  # Full rows, if that is near.
    rows = max(3, math.ceil(count / columns))
    across, down = (MAP.width + GAP) / columns, (MAP.height + GAP) / rows
    boxes = []
    for place in range(count):
        row, column = divmod(place, columns)
        column = columns - 1 - column if row % 2 else column
        boxes.append(Box(MAP.x + column * across, MAP.y + row * down, across - GAP, down - GAP))
    return boxes
