"""A game in a room. The server decides what happens, so nothing here pauses or sets the speed."""

from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.online import overlays
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.play.match_scene import MatchScene
from tricade.arcade.play.results import ResultsScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.core.game import HUMAN, Event
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.draw.canvas import Canvas
from tricade.draw.view import REMOTE
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.listener import MatchListener
from tricade.storage.progress import ChallengeProgress

MAX_COUNT = 9


class OnlineGameMenu(ChoiceDialog):
    animating = True


class OnlinePlayScene(MatchScene, MatchListener):
    menu_label = "Menu"

    def __init__(
        self,
        app: App,
        guest: Client,
        sitting: ClientMatch,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.guest, self.sitting = guest, sitting
        self._again, self._leave = again, leave
        match = sitting.forecast.shown
        players = [
            REMOTE if who == HUMAN and seat not in guest.seats else printable(who)
            for seat, who in enumerate(sitting.start.players)
        ]
        self.context = LiveContext(app, match, players)
        self.context.confirm_plays_again = self.context.can_hurry = False
        for seat, sitter in enumerate(guest.lobby.sitters if guest.lobby else ()):
            if sitter.state not in ("bot", "open"):
                self.context.names[seat] = printable(sitter.name)
        super().__init__(app, match, self.context, step=list)  # The client plays the ticks.
        self._seconds_over = 0.0
        sitting.forecast.screen = self

    # As the client's screen. `command` is inherited.

    def pace(self) -> float:
        return self.presenter.view.pace()

    def show(self, match: Match, is_jump: bool) -> None:
        self.presenter.replace(match, is_correction=not is_jump)

    def before_tick(self) -> None:
        self.presenter.view.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.presenter.view.after_tick(events)
        self.age_input()

    # As a scene

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.presenter.view.update(seconds)
        left = self.sitting.start.begins - self.guest.line.arrival
        self.countdown.set(left if left < MAX_COUNT else 0)
        self._seconds_over += seconds * self.sitting.is_over
        if self._seconds_over > self.presenter.view.end_seconds:
            self._show_results()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.sitting.is_skipping and not self.guest.is_cut_off:
            overlays.draw_progress(canvas, self.sitting, self.looks.colour)
            return
        self.presenter.view.draw(canvas, self.sitting.fraction)
        overlays.draw(canvas, self.guest, self.sitting, self.presenter.view, self.countdown)

    def open_menu(self) -> None:
        super().open_menu()
        app, detail = self.app, "If you leave, a bot plays for you." * bool(self.context.humans)
        answers = {
            "Play on": None,
            "How to play": lambda: app.push(HelpScene(app, self.presenter)),
            "Leave the room": self._leave,
        }
        app.push(OnlineGameMenu(app, "The game goes on", detail, answers))

    def _show_results(self) -> None:
        app, match = self.app, self.sitting.forecast.sure
        self.presenter.replace(match, is_correction=True)
        result = self.announce_result(self.sitting.info, [], is_online=True)
        app.pop_to(self)
        request = GameRequest(match.spec, match.mode, match.rules)
        app.replace(ResultsScene(app, result, request, self._again, None, ChallengeProgress()))
