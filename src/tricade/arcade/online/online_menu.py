"""The "Play online" menu, from which a player joins a room or hosts one."""

import contextlib
import functools
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.online import joining
from tricade.arcade.online.hosting import HostRoomScene, multiplayer_modes
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.errors import BadInput, as_sentence
from tricade.draw import theme
from tricade.draw.parts import Part, Text, common
from tricade.draw.screen import Screen
from tricade.session import catalog
from tricade.session.online.links import read_address, read_link
from tricade.session.online.messages import MAX_LINK_LENGTH, OpenMessage, RoomGame
from tricade.storage.settings import MAX_NAME_LENGTH

THIS_NETWORK, THIS_COMPUTER, OTHER_SERVER = "This network", "This computer", "A server"
JOIN_HELP = "Type or paste the link that you were sent. Its code alone does for the server below."
HOST_HELP = {
    THIS_COMPUTER: "This computer is the server, and only windows and browsers on it can join.",
    THIS_NETWORK: "This computer is the server. Anyone on its network can reach it, and can join"
    " your room if they have its link. Your firewall may ask first.",
    OTHER_SERVER: "The room is on the server below. Whoever can reach that can join with its link.",
}


class OnlineMenuScene(MenuScene):
    heading = "Play online"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.VIOLET)
        self.network = joining.network_of(app)
        self._typed_server = ""
        self._games = [spec for spec in app.games if multiplayer_modes(spec)]
        self._host_choices = list(HOST_HELP) if self.network.can_serve else [OTHER_SERVER]
        self.host_on = self._host_choices[0]

    @property
    def server(self) -> str:
        return self._typed_server or joining.usual_server(self.app)

    def rows(self) -> Sequence[MenuItem]:
        rows = []
        with contextlib.suppress(BadInput):  # There may be no room to go back to.
            link = read_link(self.network.load_ticket())
            rejoin = functools.partial(joining.join, self.app, link)
            rows.append(MenuItem("Back to your room", rejoin, link.code, about=str(link)))
        rows.append(
            MenuItem("Join a room", functools.partial(joining.ask_link, self.app), about=JOIN_HELP)
        )
        about = HOST_HELP[self.host_on]
        for spec in self._games:
            host = functools.partial(self._host, spec)
            rows.append(MenuItem(f"Host {spec.title}", host, about=about))
        if len(self._host_choices) > 1:
            rows.append(MenuItem("Host on", None, self.host_on, self._change_host, about=about))
        shown = self.server.partition("://")[2].rstrip("/") or "None"
        about = "The address that “tricade serve” printed, on whichever computer runs it."
        rows.append(MenuItem("Server", self._ask_server, shown, about=about))
        name = self.app.store.settings.values.name
        return [*rows, MenuItem("Your name", self._ask_name, name, about="The others will see it.")]

    def side(self, screen: Screen) -> Part:
        note = "There are no accounts. A friend needs only your link, and a browser or Tricade."
        about = self.about_focus(screen)
        return common.panel(
            screen, "", about, common.space(), Text(note, screen.small_size, theme.DIM)
        )

    def _change_host(self, direction: int, repeats: int) -> None:
        choices = self._host_choices
        self.host_on = choices[(choices.index(self.host_on) + direction) % len(choices)]

    def _host(self, spec: catalog.Spec) -> None:
        if self.host_on == OTHER_SERVER and not self.server:
            self._ask_server()
        else:
            self.app.push(HostRoomScene(self.app, spec, self._open))

    def _open(self, game: RoomGame) -> None:
        is_server = self.host_on != OTHER_SERVER
        address = self.network.serve(self.host_on == THIS_NETWORK) if is_server else self.server
        joining.open_room(self.app, address, OpenMessage(game), is_server)

    def _ask_server(self) -> None:
        def done(text: str) -> None:
            try:
                self._typed_server = read_address(text)
                self.app.store.notes.put(*joining.SERVER_NOTE, self._typed_server)
                self.host_on = OTHER_SERVER
            except BadInput as problem:
                self.app.notify(as_sentence(problem))

        self._ask("The server’s address", self.server, done, MAX_LINK_LENGTH)

    def _ask_name(self) -> None:
        store, name = self.app.store, self.app.store.settings.values.name
        self._ask("Your name", name, lambda new: store.rename(0, new or name), MAX_NAME_LENGTH)

    def _ask(self, heading: str, text: str, done: Callable[[str], object], limit: int) -> None:
        self.app.push(TextInputDialog(self.app, heading, text, done, limit))
