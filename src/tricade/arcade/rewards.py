"""What a local game is played for: its replay and score, feats, stars and the daily's par."""

from typing import Any

from tricade.arcade import feats
from tricade.arcade.app import App
from tricade.arcade.goals import draw_day, draw_goals
from tricade.arcade.plans import GamePlan
from tricade.arcade.standing import DayBook
from tricade.core.match import Match
from tricade.draw.canvas import Canvas
from tricade.draw.view import View
from tricade.storage.progress import Earned, is_date
from tricade.storage.recorder import Placing, Recorder


class RewardTracker:
    """The tracker of what one game earns its player, which it shows beside the field."""

    def __init__(self, app: App, plan: GamePlan, match: Match, recorder: Recorder | None) -> None:
        self.daily = DayBook(app.store, plan) if is_date(plan.daily) else None
        self.earned_before = Earned()
        """The stars and records that the challenge had given before this game."""
        if plan.challenge:
            earned = app.store.progress.earned(match.spec.name)
            self.earned_before = earned.get(plan.challenge.id, Earned())
        self.placings: list[Placing] = []
        self._app, self._challenge, self._match = app, plan.challenge, match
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

    def draw(self, canvas: Canvas, view: View[Any]) -> None:
        place = view.goals_place
        if self._challenge:
            draw_goals(canvas, place, self._challenge, view.game, self.earned_before.stars)
        elif self.daily:
            draw_day(canvas, place, self.daily)

    def _unlock_feats(self) -> None:
        if self._recorder and self._recorder.occasion.ranked:
            feats.open_earned(self._app, self._match)
