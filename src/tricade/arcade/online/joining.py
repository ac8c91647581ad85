"""The way into a room: reading its link, asking once for the player's name, and calling it."""

from collections.abc import Callable

from tricade.arcade.app import App
from tricade.arcade.backend import NetworkAccess
from tricade.arcade.online.lobby import LobbyScene
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.core.errors import BadInput, as_sentence
from tricade.session.online.links import RoomLink, device_key, read_link
from tricade.session.online.messages import MAX_LINK_LENGTH, JoinMessage, OpenMessage
from tricade.storage.settings import MAX_NAME_LENGTH, Settings

SERVER_NOTE, ASKED_NOTE = ("", "server"), ("", "asked for a name")


def network_of(app: App) -> NetworkAccess:
    assert app.network, "the home screen offers online play only with a network"
    return app.network


def usual_server(app: App) -> str:
    """Return the address of the server for which a code alone will do, or "" if there is none."""
    return network_of(app).home or app.store.notes.get(*SERVER_NOTE, str, "")


def follow(app: App, text: str) -> None:
    """Join the room of a link or a code. If it cannot be read, say why, and let it be mended."""
    try:
        join(app, read_link(text, usual_server(app)))
    except BadInput as problem:
        app.notify(as_sentence(problem))
        ask_link(app, text[:MAX_LINK_LENGTH])


def ask_link(app: App, typed: str = "") -> None:
    heading = "The room’s link or code"
    app.push(
        TextInputDialog(
            app, heading, typed, lambda text: follow(app, text), MAX_LINK_LENGTH, is_selected=False
        )
    )


def join(app: App, link: RoomLink, to_watch: bool = False) -> None:
    def call(name: str) -> None:
        lobby = LobbyScene(app, network_of(app), link.address, _request(app, link, name, to_watch))
        lobby.on_entering = lambda found: app.store.notes.put(*SERVER_NOTE, found.address)
        lobby.mend_link = lambda text: ask_link(app, text)
        app.push(lobby)

    _with_name(app, call)


def open_room(app: App, address: str, new_room: OpenMessage, is_server: bool) -> None:
    def call(name: str) -> None:
        request = _request(app, RoomLink(address, ""), name, to_watch=False)
        app.push(LobbyScene(app, network_of(app), address, request, new_room, is_server))

    _with_name(app, call)


def _request(app: App, link: RoomLink, name: str, to_watch: bool) -> JoinMessage:
    key = "" if to_watch else device_key(app.store.notes, link.address)
    return JoinMessage(link.code, name, to_watch, key=key, address=link.address[:MAX_LINK_LENGTH])


def _with_name(app: App, then: Callable[[str], None]) -> None:
    """Call a function with the player's name. Ask for it first, if that has never been done."""
    store, name = app.store, app.store.settings.values.name

    def remember(given: str) -> None:
        store.notes.put(*ASKED_NOTE)
        if given:
            store.rename(0, given)
        then(given)

    if name != Settings().name:
        then(name)
    elif store.notes.has(*ASKED_NOTE):
        then("")  # The server gives a number.
    else:
        app.push(TextInputDialog(app, "What is your name?", "", remember, MAX_NAME_LENGTH))
