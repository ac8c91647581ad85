"""A room's lobby screen. It stays under the game and its results, and updates the client."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tricade.arcade.app import App
from tricade.arcade.backend import NetworkAccess
from tricade.arcade.online import lobby_picture
from tricade.arcade.online.hosting import HostRoomScene, multiplayer_modes
from tricade.arcade.online.online_play import OnlinePlayScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.errors import as_sentence
from tricade.draw import theme
from tricade.draw.parts import Part
from tricade.draw.presenter import view_spec
from tricade.draw.screen import Screen
from tricade.session import catalog
from tricade.session.online import messages
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.links import RoomLink
from tricade.storage.settings import MAX_NAME_LENGTH

LAST_SECONDS = 5
"""The time before a game starts at which any screen over the lobby gives way to its countdown."""
LEAVE = "Leave"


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
        self.on_entering: Callable[[RoomLink], None] | None = None
        """A function to call once the room has let this client in."""
        self.mend_link: Callable[[str], None] | None = None
        """A function that lets the player correct a link that led to no room."""
        self._network, self._first_request = network, join
        self._shown_match: ClientMatch | None = None
        self._is_server, self._has_warned = is_server, False
        self._shown_lobby: messages.LobbyMessage | None = None
        self._last_chosen_game: object = None
        self._saved_progress: object = None
        self._count: int | None = None

    def buttons(self) -> Sequence[MenuItem]:
        client, lobby = self.client, self.client.lobby
        buttons: list[MenuItem] = []
        if lobby is None:
            return [MenuItem("Cancel", self.back)]

        def add_sender(label: str, message: messages.Message) -> None:
            buttons.append(MenuItem(label, lambda: client.connection.send(message)))

        own, states = lobby.own_seats, {seat.state for seat in lobby.seats}
        is_waiting = messages.WatcherStatus(lobby.own_name, wants_seat=True) in lobby.watchers
        if own:
            is_ready = lobby.seats[own[0]].state == "ready"
            add_sender("Not ready" if is_ready else "Ready", messages.ReadyMessage(not is_ready))
        elif not is_waiting:
            add_sender("Take a seat", messages.SitMessage())
        if (own or client.is_host) and states & {"here", "ready"} and not lobby.starts_at:
            label = "Start with bots" if states & {"open", "away"} else "Start soon"
            add_sender(label, messages.ReadyMessage(True, with_bots=True))
        if client.is_host and lobby.starts_at:
            add_sender("Wait", messages.StopMessage())
        if client.is_host:
            buttons.append(MenuItem("Change the game", self._choose_game))
        if own and states & {"open", "bot"} and len(own) < self._max_local_players(lobby):
            buttons.append(MenuItem("Add a player here", self._ask_name))
        if own or is_waiting:
            add_sender("Free a seat" if own[1:] else "Just watch", messages.StandMessage())
        buttons.append(MenuItem("Copy the link", lambda: self.app.copy(str(client.link))))
        return [*buttons, MenuItem(LEAVE, self.back)]

    def bar(self, screen: Screen) -> Part | None:
        return self.menu.button_bar(screen, hidden=LEAVE if screen.is_phone else "")

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints()[:-1], (self.app.keys("back"), LEAVE)]

    def back(self) -> None:
        if self.client.own_seats:
            detail = "Your seat will be free for somebody else."
            answers = {"Stay": None, LEAVE: self.leave}
            self.app.push(ChoiceDialog(self.app, "Leave the room?", detail, answers))
        else:
            self.leave()

    def leave(self) -> None:
        self.client.leave()
        self._close(keep_ticket=False)

    def may_quit(self) -> bool:
        """Warn, once only, if quitting would stop the server that other people are playing on."""
        lobby = self.client.lobby
        seated = sum(each.state in ("here", "ready") for each in lobby.seats) if lobby else 0
        people = seated + len(lobby.watchers) if lobby else 0
        if self._has_warned or not self._is_server or people <= max(1, len(self.client.own_seats)):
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
        if client.match and (client.match.is_over or client.is_reconnecting):
            self._save_replay()
        if client.problem:
            self._show_problem()
            return
        if client.match is not self._shown_match:
            self._show_match(client.match)
        if client.lobby and client.lobby is not self._shown_lobby:
            self._tell_news(self._shown_lobby, client.lobby)
            self._shown_lobby = client.lobby
            self.refresh()
        self._count_down()

    def update_beneath(self, seconds: float) -> None:
        self.update(seconds)

    def refresh(self) -> None:
        if (spec := self.client.spec) and (lobby := self.client.lobby):
            self.heading, self.music = spec.title, spec.package
            self.subheading = lobby_picture.rules_text(spec, lobby)
            self.colour = self.menu.colour = view_spec(spec).colour
        before = self.menu.focused
        super().refresh()
        labels = [item.label for item in self.menu.buttons]
        if before and before.label not in labels:  # Or it might land on one that leaves the room.
            self.menu.move_to(0)

    def body(self, screen: Screen) -> Part:
        if self.client.lobby is None:
            self.empty_text = f"Calling {self.client.link.address}"
            return super().body(screen)
        return lobby_picture.body(screen, self.client, self.colour, self.pane, self.side_pane)

    def _show_match(self, match: ClientMatch | None) -> None:
        self._save_replay()
        self._shown_match, self._last_chosen_game = match, _chosen_game(self.client.lobby)
        self.app.pop_to(self)
        if match:
            self.app.push(OnlinePlayScene(self.app, self.client, match, self._rematch, self.leave))

    def _rematch(self) -> None:
        """Report ready for the same game again, with bots in the open seats if it had them."""
        lobby, last = self.client.lobby, self._shown_match
        self.app.pop_to(self)
        if lobby and last and _chosen_game(lobby) == self._last_chosen_game:
            seats = zip(lobby.players, last.start.names, strict=False)
            had_bots = any(who == messages.OPEN and not name for who, name in seats)
            self.client.connection.send(messages.ReadyMessage(True, had_bots))

    def _tell_news(
        self, before: messages.LobbyMessage | None, lobby: messages.LobbyMessage
    ) -> None:
        if before is None:
            self._network.save_ticket(str(self.client.link))
            if self.on_entering:
                self.on_entering(self.client.link)
        elif lobby.host == lobby.own_name != before.host:
            self.app.notify("You are the host now, and choose the games.")
        elif lobby.starts_at and not before.starts_at and self.app.scenes[-1] is not self:
            self.app.notify("The next game is about to start. Go to the lobby to get ready.")

    def _count_down(self) -> None:
        seconds = self.client.seconds_to_start
        count = None if seconds is None else math.ceil(seconds)
        if count != self._count and count is not None and 0 < count <= LAST_SECONDS:
            self.app.pop_to(self)
            self.app.audio.play("count")
        self._count = count

    def _choose_game(self) -> None:
        app, lobby = self.app, self.client.lobby
        if lobby and lobby.match_state != "playing":  # Nothing is to start while the host chooses.
            self.client.connection.send(messages.StopMessage())

        def change(game: messages.RoomGame) -> None:
            self.client.connection.send(messages.ChangeMessage(game))
            app.pop_to(self)

        def show_form(spec: catalog.Spec) -> None:
            app.push(HostRoomScene(app, spec, change, lobby))

        games = [spec for spec in app.games if multiplayer_modes(spec)]
        if len(games) == 1:
            show_form(games[0])
        else:
            answers = {spec.title: partial(show_form, spec) for spec in games}
            app.push(ChoiceDialog(app, "Which game next?", "", answers))

    def _max_local_players(self, lobby: messages.LobbyMessage) -> int:
        """Return how many can share this computer: one per set of keys, unless they take turns."""
        if (spec := self.client.spec) is None or lobby.mode not in spec.modes:
            return 0
        key_sets = {action.player for action in view_spec(spec).actions} - {None}
        return len(lobby.seats) if spec.rule_set(lobby.mode).turn else len(key_sets)

    def _ask_name(self) -> None:
        def sit(name: str) -> None:
            self.client.connection.send(messages.SitMessage(name))

        self.app.push(TextInputDialog(self.app, "The player’s name", "", sit, MAX_NAME_LENGTH))

    def _save_replay(self) -> None:
        match = self._shown_match
        ticks = match.prediction.confirmed.ticks if match else 0
        if match and ticks and self._saved_progress != (match, ticks):
            self._saved_progress = match, ticks
            self.app.store.replays.save(match.file_name, match.replay())

    def _show_problem(self) -> None:
        app, client, link = self.app, self.client, self.client.link
        was_playing = client.match is not None and not client.match.is_over
        self._close(keep_ticket=not client.was_refused)

        def try_again() -> None:
            request = replace(self._first_request, code=link.code)
            again = LobbyScene(app, self._network, link.address, request)
            again.on_entering, again.mend_link = self.on_entering, self.mend_link
            app.push(again)

        answers: dict[str, Callable[[], None] | None] = {"Back": None}
        if link.code:
            answers["Try again"] = try_again
        if link.code and self.mend_link and not client.lobby:
            answers["Change the link"] = partial(self.mend_link, str(link))
        heading = "You are out of the room" if client.lobby else "Cannot get in"
        note = " The game so far is among your replays." if was_playing else ""
        app.push(ChoiceDialog(app, heading, as_sentence(client.problem) + note, answers))

    def _close(self, keep_ticket: bool) -> None:
        if not keep_ticket and self._network.load_ticket() in ("", str(self.client.link)):
            self._network.save_ticket("")
        self.app.pop_to(self)
        self.app.pop()


def _chosen_game(lobby: messages.LobbyMessage | None) -> object:
    return lobby and (lobby.game, lobby.mode, lobby.options, lobby.players)
