"""The page behind "Play online": join a room, or host one."""

import functools
from collections.abc import Sequence

from tricade.arcade.app import App
from tricade.arcade.backend import NetworkAccess
from tricade.arcade.online.hosting import HostRoomScene, modes_for_company
from tricade.arcade.online.lobby import LobbyScene, RejoinTicket, sentence
from tricade.arcade.widgets.dialogs import TextDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import LIST_AREA, SIDE_PANEL, MenuScene
from tricade.core.errors import BadInput
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.session import catalog
from tricade.session.online.links import RoomLink, read_address, read_link
from tricade.session.online.messages import JoinMessage, OpenMessage
from tricade.storage.settings import MAX_NAME_LENGTH, Settings

MAX_LINK_LENGTH = 200
SERVER = "server"
ON_NETWORK, ALONE, ELSEWHERE = "This network", "This computer", "A server"
REACH = {
    ALONE: "This computer is the server, and only windows and browsers on it can join.",
    ON_NETWORK: "This computer is the server. Anyone on its network can reach it, and can join"
    " your room if they have its link. Your firewall may ask first.",
    ELSEWHERE: "The room is on the server below. Whoever can reach that can join with its link.",
}


def _network(app: App) -> NetworkAccess:
    assert app.network, "nothing leads here without one"
    return app.network


def _name(app: App) -> str:
    """Empty for one who has given none. The server then calls them after their seat."""
    name = app.store.settings.values.name
    return "" if name == Settings().name else name


def join(app: App, link: RoomLink, to_watch: bool = False) -> None:
    ticket = RejoinTicket.recalled(_network(app))
    secret = ticket.secret if ticket and ticket.link == link and not to_watch else ""
    asking = JoinMessage(link.code, None if to_watch else _name(app), secret, is_sure=False)
    app.push(LobbyScene(app, _network(app), link.address, asking))


class OnlineMenuScene(MenuScene):
    heading = "Play online"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.VIOLET, LIST_AREA._replace(width=608))
        self.network = _network(app)
        self.server = self.network.home or app.store.notes.get("", SERVER, str, "")
        self._games = [spec for spec in app.games if modes_for_company(spec)]
        self._places = [ALONE, ON_NETWORK, ELSEWHERE] if self.network.can_serve else [ELSEWHERE]
        self.place = self._places[0]

    def rows(self) -> Sequence[MenuItem]:
        about = (
            "Type or paste the link that you were sent. Its code alone does for the server below."
        )
        rows = [MenuItem("Join a room", self._ask_link, about=about)]
        if ticket := RejoinTicket.recalled(self.network):
            go_back = functools.partial(join, self.app, ticket.link)
            rows.insert(
                0, MenuItem("Back to your room", go_back, ticket.link.code, about=str(ticket.link))
            )
        for spec in self._games:
            host = functools.partial(self._host, spec)
            rows.append(MenuItem(f"Host {spec.title}", host, about=REACH[self.place]))
        if len(self._places) > 1:
            rows.append(MenuItem("Host on", None, self.place, self._turn, about=REACH[self.place]))
        shown = self.server.partition("://")[2].rstrip("/") or "None"
        about = "The address that “tricade serve” printed, on whichever computer runs it."
        rows.append(MenuItem("Server", self._ask_server, shown, about=about))
        name = self.app.store.settings.values.name
        return [*rows, MenuItem("Your name", self._ask_name, name, about="The others will see it.")]

    def draw_content(self, canvas: Canvas) -> None:
        x, width = SIDE_PANEL.x + 28, SIDE_PANEL.width - 56
        widgets.panel(canvas, SIDE_PANEL)
        if self.menu.on_row and (row := self.menu.focused):
            canvas.text(row.label, x, 168, 26, self.colour, weight="bold")
            widgets.paragraph(canvas, row.about, x, 212, width, 19, theme.TEXT)
        words = "There are no accounts. A friend needs only your link, and a browser or Tricade."
        widgets.paragraph(canvas, words, x, 524, width)

    def _turn(self, direction: int, repeats: int) -> None:
        self.place = self._places[(self._places.index(self.place) + direction) % len(self._places)]

    def _host(self, spec: catalog.Spec) -> None:
        if self.place == ELSEWHERE and not self.server:
            self._ask_server()
        else:
            self.app.push(HostRoomScene(self.app, spec, self._open))

    def _open(self, terms: OpenMessage) -> None:
        is_here = self.place != ELSEWHERE
        address = self.network.serve(self.place == ON_NETWORK) if is_here else self.server
        asking = JoinMessage("", _name(self.app))
        self.app.push(LobbyScene(self.app, self.network, address, asking, terms, is_here))

    def _ask_link(self, typed: str = "") -> None:
        def done(text: str) -> None:
            try:
                link = read_link(text, self.server)
            except BadInput as problem:
                self.app.notify(sentence(problem))
                self._ask_link(text)
                return
            self._use_server(link.address)
            join(self.app, link)

        self.app.push(TextDialog(self.app, "The room’s link or code", typed, done, MAX_LINK_LENGTH))

    def _ask_server(self) -> None:
        def done(text: str) -> None:
            try:
                self._use_server(read_address(text))
                self.place = ELSEWHERE
            except BadInput as problem:
                self.app.notify(sentence(problem))

        self.app.push(
            TextDialog(self.app, "The server’s address", self.server, done, MAX_LINK_LENGTH)
        )

    def _use_server(self, address: str) -> None:
        self.server = address
        self.app.store.notes.put("", SERVER, address)

    def _ask_name(self) -> None:
        store, name = self.app.store, self.app.store.settings.values.name
        self.app.push(
            TextDialog(
                self.app,
                "Your name",
                name,
                lambda new: store.rename(0, new or name),
                MAX_NAME_LENGTH,
            )
        )
