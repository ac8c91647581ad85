"""A room's lobby screen. It stays under the game and its results, and updates the client."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from tricade.arcade.app import App
from tricade.arcade.backend import NetworkAccess
from tricade.arcade.online import lobby_picture
from tricade.arcade.online.online_play import OnlinePlayScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.page import SideBySide
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.draw import theme
from tricade.draw.parts import (
    Part,
    Plate,
)
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session.online import messages
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.links import RoomLink, read_link
from tricade.storage.settings import MAX_NAME_LENGTH


def as_sentence(problem: object) -> str:
    text = str(problem)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('/') else '.'}"


class RejoinTicket(NamedTuple):
    """The stored link and secret that give a player their seat back after a reload or a crash."""

    link: RoomLink
    secret: str

    @classmethod
    def load(cls, network: NetworkAccess) -> Self | None:
        link, _, secret = network.load_ticket().partition(" ")
        try:
            return cls(read_link(link), secret[:64])
        except BadInput:
            return None


class LobbyScene(MenuScene):
    heading = "Play online"
    animating = True

    def __init__(
        self,
        app: App,
        network: NetworkAccess,
        address: str,
        join: messages.JoinMessage,
        new_room: messages.OpenMessage | None = None,
        is_server: bool = False,
    ) -> None:
        super().__init__(app, theme.VIOLET)
        self.client = Client(network.connect, address, join, app.games, new_room, network.clock)
        self._network = network
        self._shown_match: ClientMatch | None = None
        self._saved_secret = ""
        self._is_server, self._has_warned = is_server, False
        self._shown_lobby: object = None
        self._saved_progress: object = None

    def buttons(self) -> Sequence[MenuItem]:
        client, lobby = self.client, self.client.lobby
        buttons: list[MenuItem] = []
        if lobby is None:
            return [MenuItem("Cancel", self.back)]

        def add_sender(label: str, message: messages.Message) -> None:
            buttons.append(MenuItem(label, lambda: client.connection.send(message)))

        own, states = lobby.own_seats, [seat.state for seat in lobby.seats]
        if own:
            is_ready = states[own[0]] == "ready"
            add_sender("Not ready" if is_ready else "Ready", messages.ReadyMessage(not is_ready))
        if own and {"open", "away"} & set(states):
            add_sender("Start with bots", messages.ReadyMessage(True, with_bots=True))
        if "open" in states and len(own) < self._max_local_players(lobby):
            buttons.append(MenuItem("Add a player here" if own else "Take a seat", self._ask_name))
        if own:
            add_sender("Free a seat" if own[1:] else "Just watch", messages.StandMessage())
        buttons.append(MenuItem("Copy the link", lambda: self.app.copy(str(client.link))))
        return [*buttons, MenuItem("Leave", self.back)]

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints()[:-1], (self.app.keys("back"), "Leave")]

    def _rematch(self) -> None:
        """Report ready for another game, with bots in the open seats if the last game had them."""
        lobby, last = self.client.lobby, self._shown_match
        seats = zip(lobby.seats, last.start.players, strict=False) if lobby and last else ()
        had_bots = any(status.state != "bot" and who != HUMAN for status, who in seats)
        self.app.pop_to(self)
        self.client.connection.send(messages.ReadyMessage(True, had_bots))

    def back(self) -> None:
        if self.client.own_seats:
            detail = "Your seat will be free for somebody else."
            answers = {"Stay": None, "Leave": self.leave}
            self.app.push(ChoiceDialog(self.app, "Leave the room?", detail, answers))
        else:
            self.leave()

    def leave(self) -> None:
        self.client.leave()
        self._close(keep_ticket=False)

    def may_quit(self) -> bool:
        """Warn, once only, if quitting would stop the server that other people are playing on."""
        lobby = self.client.lobby
        people = sum(each.state in ("here", "ready") for each in lobby.seats) if lobby else 0
        if self._has_warned or not self._is_server or people <= len(self.client.own_seats):
            return True
        self._has_warned, answers = True, {"Stay": None, "Quit": self.app.quit}
        detail = "This computer is the server, so the room would close for everyone."
        self.app.push(ChoiceDialog(self.app, "Quit?", detail, answers))
        return False

    def on_close(self) -> None:
        """Disconnect without leaving the room, so that the seat is kept for a reload."""
        self._save_replay()
        self.client.connection.disconnect()

    def update(self, seconds: float) -> None:
        client = self.client
        client.update()
        while client.notices:
            self.app.notify(client.notices.pop(0))
        if client.lobby and client.join.secret != self._saved_secret:
            self._saved_secret = client.join.secret
            self._network.save_ticket(f"{client.link} {self._saved_secret}")
        if client.match and (client.match.is_over or client.is_reconnecting):
            self._save_replay()
        if client.problem:
            self._show_problem()
        elif client.match and client.match is not self._shown_match:
            self._shown_match = client.match
            self.app.pop_to(self)
            scene = OnlinePlayScene(self.app, client, client.match, self._rematch, self.leave)
            self.app.push(scene)
        if client.lobby is not self._shown_lobby:
            self._shown_lobby = client.lobby
            self.refresh()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def refresh(self) -> None:
        if (spec := self.client.spec) and (lobby := self.client.lobby):
            self.heading, self.music = spec.title, spec.package
            self.subheading = spec.modes[lobby.mode].title if lobby.mode in spec.modes else ""
            self.colour = self.menu.colour = view_spec(spec).colour
        super().refresh()

    def body(self, screen: Screen) -> Part:
        if (lobby := self.client.lobby) is None:
            self.empty_text = f"Calling {self.client.link.address}"
            return super().body(screen)
        seats = self.pane.holding(lobby_picture.seats(screen, self.client, lobby))
        invitation = lobby_picture.invitation(screen, self.client, lobby, self.colour)
        return SideBySide(Plate(seats, screen.gap), self.side_pane.holding(invitation), 0.44)

    def _max_local_players(self, lobby: messages.LobbyMessage) -> int:
        """Return how many can share this computer: one per set of keys, unless they take turns."""
        if (spec := self.client.spec) is None:
            return 0
        key_sets = {action.player for action in view_spec(spec).actions}
        return len(lobby.seats if spec.turn else key_sets)

    def _ask_name(self) -> None:
        def sit(name: str) -> None:
            self.client.connection.send(messages.SitMessage(name))

        self.app.push(TextInputDialog(self.app, "The player’s name", "", sit, MAX_NAME_LENGTH))

    def _save_replay(self) -> None:
        match = self.client.match
        ticks = match.prediction.confirmed.ticks if match else 0
        if match and ticks and self._saved_progress != (match, ticks):
            self._saved_progress = match, ticks
            self.app.store.replays.save(match.file_name, match.replay())

    def _show_problem(self) -> None:
        app, client, refusal = self.app, self.client, self.client.refusal
        was_playing = client.match is not None and not client.match.is_over
        self._close(keep_ticket=refusal is None or refusal.may_watch)

        def join(name: str | None) -> None:
            request = replace(client.join, name=name, is_secret_current=False)
            app.push(LobbyScene(app, self._network, client.link.address, request))

        answers: dict[str, Callable[[], None] | None] = {"Back": None}
        if client.link.code:
            answers["Try again"] = lambda: join(client.join.name)
        if refusal and refusal.may_watch:
            answers["Watch"] = lambda: join(None)
        heading = "You are out of the room" if client.lobby else "Cannot get in"
        note = " The game so far is among your replays." if was_playing else ""
        app.push(ChoiceDialog(app, heading, as_sentence(client.problem) + note, answers))

    def _close(self, keep_ticket: bool) -> None:
        ticket = RejoinTicket.load(self._network)
        if not keep_ticket and (ticket is None or ticket.secret == self.client.join.secret):
            self._network.save_ticket("")
        self.app.pop_to(self)
        self.app.pop()
