"""The map of a series: a winding path of challenges, which unlock as the player finishes them."""

import functools
from itertools import pairwise

from tricade.arcade.app import App
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.progress import SeriesProgress, record_text, revision_label
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.page import Clickable, SideBySide, details
from tricade.arcade.widgets.tile_scene import MenuTile, TileScene
from tricade.core.challenges import STARS, Challenge, Series
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.revisions import revision_of
from tricade.draw import goals, theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Grid, Overlay, Part, Plate, Row, Text, common
from tricade.draw.presenter import MatchPresenter, silent_context, view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog

LOCKED_DIMMING = 0.72
MANY = 12
"""The number of challenges past which a wide map has more columns."""


class SeriesMapScene(TileScene):
    first_tap_shows = True

    def __init__(self, app: App, spec: catalog.Spec, series: Series) -> None:
        super().__init__(app, view_spec(spec).colour)
        self.spec, self.series = spec, series
        self.heading, self.subheading = series.title, series.about
        self.progress = SeriesProgress(app.store, spec, series)
        self._small = functools.cache(self._presenter)
        self._large = functools.lru_cache(maxsize=1)(self._presenter)
        self._finished = -1

    def on_show(self) -> None:
        self.progress = SeriesProgress(self.app.store, self.spec, self.series)
        super().on_show()
        if self.progress.finished != self._finished:  # Only a newly finished one moves the focus.
            after = self.series.challenges[self.focus] if self._finished >= 0 else None
            upcoming = self.progress.next(after)
            self.move_to(self.series.challenges.index(upcoming) if upcoming else self.focus)
        self._finished = self.progress.finished

    def corner(self, screen: Screen) -> Part:
        challenges = self.series.challenges
        earned = sum(sum(self.progress.stars(each)) for each in challenges)
        return icons.star_count(screen, f"{earned} of {STARS * len(challenges)}")

    def body(self, screen: Screen) -> Part:
        """Return the path, which runs from left to right and back again in the next row."""
        challenges = self.series.challenges
        columns = screen.pick(6 if len(challenges) > MANY else 4, 3)
        tiles = [self._tile(screen, place) for place in range(len(challenges))]
        stops: list[Part] = []
        for row, start in enumerate(range(0, len(tiles), columns)):
            line = [*tiles[start : start + columns], *(Part() for _ in range(columns))][:columns]
            stops += line[::-1] if row % 2 else line

        def draw_path(canvas: Canvas, box: Box) -> None:
            for (one, other), challenge in zip(pairwise(tiles), challenges[1:], strict=True):
                colour = self.colour if self.progress.is_open(challenge) else theme.LINE
                canvas.line(one.box.centre, other.box.centre, colour, 6)

        grid = Grid(stops, gap=screen.pick(14, 12), columns=columns).sized(grow=1)
        path = self.pane.holding(Overlay(Drawing(draw_path), grid))
        return SideBySide(
            path, self.side_pane.holding(self._details(screen)), screen.pick(0.3, 0.42)
        )

    def _tile(self, screen: Screen, place: int) -> MenuTile:
        challenges, size = self.series.challenges, screen.small_size
        challenge, is_open = challenges[place], self.progress.is_open(challenges[place])
        tile = MenuTile(self, challenge.title, self._action(challenge))
        tile.colour, tile.border = theme.TEXT, self.colour if is_open else theme.LINE

        def draw(canvas: Canvas, box: Box) -> None:
            _draw_picture(self._small(place), challenge, canvas, box)
            if not is_open:
                canvas.box(box.grown(1), theme.PANEL, 8, opacity=LOCKED_DIMMING)

        chapter = challenge.chapter != (challenges[place - 1].chapter if place else "")
        name = Text(challenge.chapter, screen.pick(14, 12), weight="bold", lines=1)
        tab = Column(Row(Plate(name, (6, 1)))) if chapter else None
        stars = [goals.star(size, earned) for earned in self.progress.stars(challenge)]
        marks = stars if is_open else [common.icon(icons.paint_lock, size)]
        number = Text(str(place + 1), size, theme.TEXT if is_open else theme.DIM, "extrabold")
        foot = Plate(Row(number.sized(grow=1), *marks), (5, 0), None, None)
        picture = Overlay(Drawing(draw, height=screen.pick(60, 56)), tab).sized(grow=1)
        return tile.showing(Plate(Column(picture, foot, gap=2), 5, None, None))

    def _details(self, screen: Screen) -> Part:
        challenge, size = self.series.challenges[self.focus], screen.small_size
        about = challenge.about or (challenge.rivals and f"Against {', '.join(challenge.rivals)}")
        if not self.progress.is_open(challenge):
            about = f"{about or ''} Finish an earlier one to open the way.".strip()
        rows = [
            Row(
                goals.star(size + 4, earned),
                Text(goal.text, screen.pick(17, 12)).sized(grow=1),
                gap=6,
            )
            for goal, earned in zip(challenge.goals, self.progress.stars(challenge), strict=True)
        ]
        title: Part = Text(challenge.title, screen.title_size, weight="bold").sized(grow=1)
        face = common.button_face(screen, "Play", self.colour)
        play = Clickable("Play", face, lambda _: self.on_action("confirm", 0)).sized(
            screen.pick(84, 60)
        )
        return details(
            screen,
            lambda canvas, box: _draw_picture(self._large(self.focus), challenge, canvas, box),
            Row(title, play if self._action(challenge) else None, gap=4),
            Text(about or "", size, theme.DIM),
            *rows,
            Text(self._records(challenge), size, self.colour, "bold"),
        )

    def _records(self, challenge: Challenge) -> str:
        """Return the best time under today's rules, and any that were set under other rules."""
        records, today = self.progress.earned(challenge).records, revision_of(challenge.rules)
        texts = [record_text(records[today])] if today in records and challenge.is_timed else []
        for revision in sorted(records.keys() - {today}, reverse=True):
            texts.append(
                f"{record_text(records[revision])} under {revision_label(revision, today)}"
            )
        return f"Record: {', '.join(texts)}" if texts else ""

    def _action(self, challenge: Challenge) -> functools.partial[None] | None:
        request = game_request.for_challenge(self.spec, challenge)
        is_open = self.progress.is_open(challenge) or self.app.debug
        return functools.partial(starting.begin, self.app, request) if is_open else None

    def _presenter(self, place: int) -> MatchPresenter:
        challenge = self.series.challenges[place]
        match = Match(self.spec, challenge.mode, challenge.rules, seed=0)
        return MatchPresenter(match, silent_context(match, [HUMAN, *challenge.rivals]), list)


def _draw_picture(
    presenter: MatchPresenter, challenge: Challenge, canvas: Canvas, picture: Box
) -> None:
    draw_field(canvas, presenter, picture, 8)
    if emblem := challenge.emblem:
        x, y = picture.centre[0], picture.y + 0.36 * picture.height
        radius = 0.29 * min(picture.height, picture.width)
        canvas.circle(x, y, radius, emblem.colour)
        canvas.circle(x, y, radius - 3, theme.WELL)
        canvas.stamp(emblem.paint_icon, x, y, 1.4 * radius, 1.4 * radius, emblem.colour)
