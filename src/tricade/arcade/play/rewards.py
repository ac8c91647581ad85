"""What a local game is played for: its replay and score, feats, stars and the daily's par."""

from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.goals import draw_day, draw_goals
from tricade.arcade.play.progress import DailyState
from tricade.core.match import Match
from tricade.draw.canvas import Canvas
from tricade.draw.view import View
from tricade.storage.progress import ChallengeProgress, is_date
from tricade.storage.recorder import MatchRecorder, TopTenPlace


class RewardTracker:
    """The tracker of what one game earns its player, which it shows beside the field."""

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

    def draw(self, canvas: Canvas, view: View[Any]) -> None:
        place = view.goals_place
        if self._challenge:
            draw_goals(canvas, place, self._challenge, view.game, self.earned_before.stars)
        elif self.daily:
            draw_day(canvas, place, self.daily)

    def _unlock_feats(self) -> None:
        if self._recorder and self._recorder.info.ranked:
            feats.open_earned(self._app, self._match)
