"""What a local game earns (score, feats and stars), and the panel with its goals or daily rule."""

from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.progress import DailyState, day_text, goal_text
from tricade.arcade.widgets import icons
from tricade.core.challenges import Challenge
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.view import PanelPlace, View
from tricade.session.daily import today
from tricade.storage.progress import ChallengeProgress, is_date
from tricade.storage.recorder import MatchRecorder, TopTenPlace

PADDING, TEXT_SIZE, STAR_SIZE, GAP = 11, 15, 18, 7
COMPACT_HEIGHT = 64
LINE = TEXT_SIZE * widgets.LINE_SPACING


class RewardTracker:
    def __init__(
        self, app: App, request: GameRequest, match: Match, recorder: MatchRecorder | None
    ) -> None:
        self.daily = DailyState(app.store, request) if is_date(request.daily) else None
        self.earned_before = ChallengeProgress()
        """The stars and records that the challenge had given before this game."""
        if request.challenge:
            earned = app.store.progress.earned(match.spec.name)
            self.earned_before = earned.get(request.challenge.id, ChallengeProgress())
        self.placings: list[TopTenPlace] = []
        self._app, self._challenge, self._match = app, request.challenge, match
        self._recorder = recorder
        self._was_in_menu = False

    def update(self, view: View[Any]) -> None:
        if view.is_in_menu() and not self._was_in_menu:  # A good moment for news of a feat.
            self._unlock_feats()
        self._was_in_menu = view.is_in_menu()
        if self.daily and view.context.humans:
            self.daily.find_par()

    def finish(self) -> None:
        """Store the finished game, with its score and all that it has earned."""
        if self._recorder:
            self.placings = self._recorder.finish()
        self._unlock_feats()
        if self.daily:
            self.daily.reload(since=self.daily.date)

    def draw(self, canvas: Canvas, view: View[Any]) -> None:
        place = view.goals_place
        if self._challenge:
            draw = self._draw_compact_goals if place.compact else self._draw_goals
            draw(canvas, place, self._challenge)
        elif self.daily:
            _draw_daily(canvas, place, self.daily)

    def _unlock_feats(self) -> None:
        if self._recorder and self._recorder.info.ranked:
            feats.unlock_earned(self._app, self._match)

    def _draw_goals(self, canvas: Canvas, place: PanelPlace, challenge: Challenge) -> None:
        (x, top, width, _), game = place, self._match.game
        left, room = x + PADDING + STAR_SIZE + 6, width - 2 * PADDING - STAR_SIZE - 4
        rows = [
            (goal, widgets.wrapped(canvas, goal.text, room, TEXT_SIZE), goal_text(goal, game))
            for goal in challenge.goals
        ]
        height = sum((len(lines) + bool(count)) * LINE + GAP for _, lines, count in rows)
        _draw_panel(canvas, Box(x, top, width, height + 2 * PADDING - GAP))
        y = top + PADDING + LINE / 2
        for star, (goal, lines, count) in enumerate(rows):
            lost = goal.is_lost(game)
            self._draw_star(canvas, x + PADDING + STAR_SIZE / 2, y, challenge, star)
            for line in lines:
                canvas.text(line, left, y, TEXT_SIZE, theme.DIM if lost else theme.TEXT)
                y += LINE
            if count:
                colour = theme.DIM if lost else theme.AMBER
                canvas.text(count, left, y, TEXT_SIZE, colour, weight="bold", digits=True)
                y += LINE
            y += GAP

    def _draw_compact_goals(self, canvas: Canvas, place: PanelPlace, challenge: Challenge) -> None:
        box, game = Box(place.x, place.y, place.width, COMPACT_HEIGHT), self._match.game
        widgets.panel(canvas, box)
        for star, goal in enumerate(challenge.extras, start=1):
            y, lost = box.y + 26 * star - 7, goal.is_lost(game)
            self._draw_star(canvas, box.x + 23, y, challenge, star)
            count = goal_text(goal, game).partition(" /")[0]
            shade = theme.DIM if lost else theme.AMBER
            canvas.text(count, box.right - 14, y, TEXT_SIZE, shade, "right", "bold", digits=True)
            shade = theme.DIM if lost else theme.TEXT
            canvas.text(goal.text, box.x + 40, y, TEXT_SIZE, shade, max_width=box.width - 92)

    def _draw_star(
        self, canvas: Canvas, x: float, y: float, challenge: Challenge, star: int
    ) -> None:
        goal, game = challenge.goals[star], self._match.game
        if star in self.earned_before.stars:
            icons.draw_star(canvas, x, y, STAR_SIZE, earned=True)
        elif goal.is_lost(game):
            canvas.stamp(icons.paint_cross, x, y, STAR_SIZE, STAR_SIZE, theme.CORAL)
        else:  # A goal with an upper limit can still be lost until the challenge is finished.
            earned = goal.is_met(game) and (goal.at_most is None or 0 in challenge.stars(game))
            icons.draw_star(canvas, x, y, STAR_SIZE, earned)


def _draw_daily(canvas: Canvas, place: PanelPlace, daily: DailyState) -> None:
    x, top, width, _ = place
    text, room = f"{daily.rule} {daily.par_text if daily.par else ''}", width - 2 * PADDING
    lines = widgets.wrapped(canvas, text, room, TEXT_SIZE)
    _draw_panel(canvas, Box(x, top, width, (len(lines) + 1) * LINE + 2 * PADDING))
    y = top + PADDING + LINE / 2
    title = "Daily" if daily.date == today() else f"Daily of {day_text(daily.date)}"
    canvas.text(title, x + PADDING, y, TEXT_SIZE, theme.AMBER, weight="bold", max_width=room)
    widgets.paragraph(canvas, text, x + PADDING, y + LINE, room, TEXT_SIZE, theme.TEXT)


def _draw_panel(canvas: Canvas, box: Box) -> None:
    canvas.box(box, theme.PANEL, 12, theme.LINE, opacity=0.9)
