"""What a local game earns (score, feats and stars), and the goals or daily rule that it shows."""

from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.progress import DailyState, day_text, goal_text
from tricade.core.challenges import Challenge
from tricade.core.content import Content
from tricade.core.match import Match
from tricade.draw.goals import GoalLine
from tricade.draw.view import View
from tricade.session.daily import today
from tricade.storage.progress import ChallengeProgress, is_date
from tricade.storage.recorder import MatchRecorder, TopTenPlace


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
        self.unlocked: list[Content[Any]] = []
        self._app, self._challenge, self._match = app, request.challenge, match
        self._recorder = recorder
        self._was_in_menu = False

    def update(self, view: View[Any]) -> None:
        has_paused = view.is_in_menu() and not self._was_in_menu  # A good moment for such news.
        if has_paused and (names := ", ".join(piece.title for piece in self._unlock_feats())):
            self._app.notify(f"Unlocked for your next game: {names}")
        self._was_in_menu = view.is_in_menu()
        if self.daily and view.context.humans:
            self.daily.find_par()
        view.context.goals = self._goals()

    def finish(self) -> None:
        """Store the finished game, with its score and all that it has earned."""
        if self._recorder:
            self.placings = self._recorder.finish()
        self._unlock_feats()
        if self.daily:
            self.daily.reload(since=self.daily.date)

    def _unlock_feats(self) -> list[Content[Any]]:
        is_ranked = self._recorder and self._recorder.info.ranked
        earned = feats.unlock_earned(self._app, self._match) if is_ranked else []
        self.unlocked += earned
        return earned

    def _goals(self) -> tuple[GoalLine, ...]:
        if challenge := self._challenge:
            return tuple(self._goal_line(challenge, star) for star in range(len(challenge.goals)))
        if (daily := self.daily) is None:
            return ()
        title = "Daily" if daily.date == today() else f"Daily of {day_text(daily.date)}"
        return (GoalLine(f"{title}: {daily.rule} {daily.par_text if daily.par else ''}".strip()),)

    def _goal_line(self, challenge: Challenge, star: int) -> GoalLine:
        goal, game = challenge.goals[star], self._match.game
        line = GoalLine(goal.text, goal_text(goal, game), "open")
        if star in self.earned_before.stars:
            return line._replace(star="earned")
        if goal.is_lost(game):
            return line._replace(star="lost")
        # A goal with an upper limit can still be lost until the challenge is finished.
        is_earned = goal.is_met(game) and (goal.at_most is None or 0 in challenge.stars(game))
        return line._replace(star="earned") if is_earned else line
