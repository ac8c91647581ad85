"""The screen of an online game. The server sets the pace, so there is no pause or fast-forward."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.online.status import status_text
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.play.match_scene import HudNote, MatchScene
from tricade.arcade.play.results import ResultsScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.core.game import HUMAN, Event
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.draw import boxes, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.parts import common
from tricade.draw.view import REMOTE
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.listener import MatchListener
from tricade.session.online.messages import StopMessage
from tricade.storage.progress import ChallengeProgress

MAX_COUNTDOWN_SECONDS = 9
LEAVE = "Leave the room"


class OnlineGameMenu(ChoiceDialog):
    animating = True
    back_steps = -1

    def on_back(self) -> None:
        """Leave the room. To play on would trap a player who keeps going back."""
        self.close_then(self.answers[LEAVE])


class OnlinePlayScene(MatchScene, MatchListener):
    def __init__(
        self,
        app: App,
        client: Client,
        client_match: ClientMatch,
        rematch: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.client, self.client_match = client, client_match
        self._rematch, self._leave = rematch, leave
        match = client_match.prediction.shown
        players = [
            REMOTE if who == HUMAN and seat not in client_match.own_seats else printable(who)
            for seat, who in enumerate(client_match.start.game.players)
        ]
        self.context = LiveContext(app, match, players, client_match.start.names)
        self.context.confirm_plays_again = self.context.can_hurry = False
        self.context.pause_label = "Menu"
        super().__init__(app, match, self.context, step=list)  # The client plays the ticks.
        self._seconds_over = 0.0
        client_match.prediction.listener = self

    # The methods of MatchListener. `command` comes from MatchScene.

    def pace(self) -> float:
        return self.presenter.view.pace()

    def show(self, match: Match, is_rollback: bool) -> None:
        self.presenter.replace(match, is_correction=is_rollback)

    def before_tick(self) -> None:
        self.presenter.view.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.presenter.view.after_tick(events)
        self.age_input()

    # The methods of a scene

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.context.awaited = self.client_match.turn.seats if self.client_match.turn else ()
        self.presenter.view.update(seconds)
        left = self.client_match.start.starts_at - self.client.connection.arrival_time
        self.countdown.set(left if left < MAX_COUNTDOWN_SECONDS else 0)
        self._seconds_over += seconds * self.client_match.is_over
        if self._seconds_over > self.presenter.view.end_seconds:
            self._show_results()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.client_match.is_catching_up and not self.client.is_reconnecting:
            prediction = self.client_match.prediction
            share = prediction.confirmed.ticks / max(1, prediction.received_ticks)
            bar = boxes.centred(canvas.screen.box, 300, 12)
            widgets.backdrop(canvas)
            canvas.text("Catching up", bar.centre[0], bar.y - 36, 28, align="centre", weight="bold")
            widgets.bar(canvas, bar, share, self.view_spec.colour)
            return
        self.draw_game(canvas, self.client_match.fraction)

    def notes(self) -> Sequence[HudNote]:
        if self.client_match.is_over or (self.countdown.left and not self.client.is_reconnecting):
            return ()
        text, shade = status_text(self.client, self.client_match, self.presenter.view)
        return [(common.note, text, shade)] if text else []

    def open_menu(self) -> None:
        super().open_menu()
        app, detail = self.app, "If you leave, a bot plays for you." * bool(self.context.humans)
        answers: dict[str, Callable[[], object] | None] = {
            "Play on": None,
            "How to play": lambda: app.push(HelpScene(app, self.presenter)),
        }
        if self.client.is_host:
            answers["End it for all"] = lambda: self.client.connection.send(StopMessage())
        answers[LEAVE] = self._leave
        app.push(OnlineGameMenu(app, "The game goes on", detail, answers))

    def _show_results(self) -> None:
        app, match = self.app, self.client_match.prediction.confirmed
        self.presenter.replace(match, is_correction=True)
        result = self.announce_result(self.client_match.info, [], is_online=True)
        app.pop_to(self)
        request = GameRequest(match.spec, match.mode, match.rules)
        app.replace(ResultsScene(app, result, request, self._rematch, None, ChallengeProgress()))
