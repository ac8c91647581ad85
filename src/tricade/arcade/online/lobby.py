"""A room's lobby. It stays under the game and its results, and keeps the line alive."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from tricade.arcade.app import App
from tricade.arcade.backend import NetworkAccess
from tricade.arcade.online import lobby_picture
from tricade.arcade.online.online_play import OnlinePlayScene
from tricade.arcade.widgets.dialogs import ChoiceDialog, TextDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import view_spec
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.links import RoomLink, read_link
from tricade.session.online.messages import (
    JoinMessage,
    OpenMessage,
    ReadyMessage,
    SitMessage,
    StandMessage,
)
from tricade.storage.settings import MAX_NAME_LENGTH


def sentence(problem: object) -> str:
    text = str(problem)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('/') else '.'}"


class RejoinTicket(NamedTuple):
    """What gets a player their seat back after a reload, or a crash."""

    link: RoomLink
    secret: str

    @classmethod
    def recalled(cls, network: NetworkAccess) -> Self | None:
        link, _, secret = network.recall().partition(" ")
        try:
            return cls(read_link(link), secret[:64])
        except BadInput:
            return None


class LobbyScene(MenuScene):
    animating = True

    def __init__(
        self,
        app: App,
        network: NetworkAccess,
        address: str,
        join: JoinMessage,
        opening: OpenMessage | None = None,
        is_server: bool = False,
    ) -> None:
        super().__init__(app, theme.VIOLET)
        self.guest = Client(network.dial, address, join, app.games, opening, network.clock)
        self._network = network
        self._playing: ClientMatch | None = None
        self._secret = ""
        self._is_server, self._has_warned = is_server, False
        self._seen: object = None
        self._saved: object = None

    @property
    def is_ready(self) -> bool:
        lobby = self.guest.lobby
        return bool(lobby and lobby.yours and lobby.sitters[lobby.yours[0]].state == "ready")

    def buttons(self) -> Sequence[MenuItem]:
        guest, lobby, leave = self.guest, self.guest.lobby, MenuItem("Leave", self.back)
        if lobby is None:
            return [MenuItem("Cancel", self.back)]
        states, send = [sitter.state for sitter in lobby.sitters], guest.line.send
        buttons = []
        if lobby.yours:
            label = "Not ready" if self.is_ready else "Ready"
            buttons.append(MenuItem(label, lambda: send(ReadyMessage(not self.is_ready))))
        if lobby.yours and {"open", "away"} & set(states):
            buttons.append(
                MenuItem("Start with bots", lambda: send(ReadyMessage(True, with_bots=True)))
            )
        if "open" in states and len(lobby.yours) < self._most_here:
            buttons.append(
                MenuItem("Add a player here" if lobby.yours else "Take a seat", self._ask_name)
            )
        if lobby.yours:
            buttons.append(
                MenuItem(
                    "Free a seat" if lobby.yours[1:] else "Just watch", lambda: send(StandMessage())
                )
            )
        return [*buttons, MenuItem("Copy the link", lambda: self.app.copy(str(guest.link))), leave]

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints()[:-1], (self.app.keys("back"), "Leave")]

    def ready_again(self) -> None:
        """With bots in the open seats, if that is how the last game was played."""
        lobby, last = self.guest.lobby, self._playing
        seats = zip(lobby.sitters, last.start.players, strict=False) if lobby and last else ()
        had_bots = any(sitter.state != "bot" and who != HUMAN for sitter, who in seats)
        self.app.pop_to(self)
        self.guest.line.send(ReadyMessage(True, had_bots))

    def back(self) -> None:
        if self.guest.lobby is None or not self.guest.seats:
            self.leave()
        else:
            detail = "Your seat will be free for somebody else."
            self.app.push(
                ChoiceDialog(
                    self.app, "Leave the room?", detail, {"Stay": None, "Leave": self.leave}
                )
            )

    def leave(self) -> None:
        self.guest.leave()
        self._close(keep_ticket=False)

    def may_quit(self) -> bool:
        """Closing the window a second time is an answer too."""
        lobby = self.guest.lobby
        people = sum(each.state in ("here", "ready") for each in lobby.sitters) if lobby else 0
        if self._has_warned or not self._is_server or people <= len(self.guest.seats):
            return True
        self._has_warned, answers = True, {"Stay": None, "Quit": self.app.quit}
        detail = "This computer is the server, so the room would close for everyone."
        self.app.push(ChoiceDialog(self.app, "Quit?", detail, answers))
        return False

    def on_close(self) -> None:
        """Not `leave`: after a reload or a crash, the seat is still kept."""
        self._save()
        self.guest.line.hang_up()

    def update(self, seconds: float) -> None:
        guest = self.guest
        guest.update()
        while guest.notices:
            self.app.notify(guest.notices.pop(0))
        if guest.lobby and guest.join.secret != self._secret:
            self._secret = guest.join.secret
            self._network.remember(f"{guest.link} {self._secret}")
        if guest.sitting and (guest.sitting.is_over or guest.is_cut_off):
            self._save()
        if guest.problem:
            self._give_up()
        elif guest.sitting and guest.sitting is not self._playing:
            self._playing = guest.sitting
            self.app.pop_to(self)
            self.app.push(
                OnlinePlayScene(self.app, guest, guest.sitting, self.ready_again, self.leave)
            )
        if guest.lobby is not self._seen:
            self._seen = guest.lobby
            self.refresh()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def refresh(self) -> None:
        self.heading, lobby = "Play online", self.guest.lobby
        for spec in (game for game in self.app.games if lobby and game.name == lobby.game):
            self.heading, self.music = spec.title, spec.package
            self.subheading = (
                spec.modes[lobby.mode].title if lobby and lobby.mode in spec.modes else ""
            )
            self.colour = self.menu.colour = view_spec(spec).colour
        super().refresh()

    def draw_content(self, canvas: Canvas) -> None:
        lobby_picture.draw(canvas, self.guest, self.colour)

    @property
    def _most_here(self) -> int:
        """As many as the game has sets of keys for; any number, if they share one by turns."""
        lobby = self.guest.lobby
        specs = [game for game in self.app.games if lobby and game.name == lobby.game]
        sets = {action.player for spec in specs for action in view_spec(spec).actions}
        return len(sets) if not (specs and specs[0].turn) else len(lobby.sitters if lobby else ())

    def _ask_name(self) -> None:
        def sit(name: str) -> None:
            self.guest.line.send(SitMessage(name))

        self.app.push(TextDialog(self.app, "The player’s name", "", sit, MAX_NAME_LENGTH))

    def _save(self) -> None:
        sitting = self.guest.sitting
        if sitting and (ticks := sitting.forecast.sure.ticks) and self._saved != (sitting, ticks):
            self._saved = sitting, ticks
            self.app.store.replays.keep(sitting.file_name, sitting.replay())

    def _give_up(self) -> None:
        app, guest, network, refusal = self.app, self.guest, self._network, self.guest.refusal
        was_playing = guest.sitting is not None and not guest.sitting.is_over
        self._close(keep_ticket=refusal is None or refusal.may_watch)

        def join(name: str | None) -> None:
            asking = JoinMessage(guest.link.code, name, guest.join.secret, is_sure=False)
            app.push(LobbyScene(app, network, guest.link.address, asking))

        answers: dict[str, Callable[[], None] | None] = {"Back": None}
        if guest.link.code:
            answers["Try again"] = lambda: join(guest.join.name)
        if refusal and refusal.may_watch:
            answers["Watch"] = lambda: join(None)
        heading = "You are out of the room" if guest.lobby else "Cannot get in"
        detail = sentence(guest.problem) + " The game so far is among your replays." * was_playing
        app.push(ChoiceDialog(app, heading, detail, answers))

    def _close(self, keep_ticket: bool) -> None:
        ticket = RejoinTicket.recalled(self._network)
        if not keep_ticket and (ticket is None or ticket.secret == self.guest.join.secret):
            self._network.remember("")
        self.app.pop_to(self)
        self.app.pop()
