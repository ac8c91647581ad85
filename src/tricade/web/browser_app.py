"""The arcade in one tab. `page/main.js` makes a Visit, and calls it for each frame."""

import contextlib
import gc
from pathlib import Path

import msgspec

from tricade.arcade.backend import Backend
from tricade.arcade.online.online_menu import join
from tricade.arcade.startup import open_arcade
from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.session.online.links import read_link
from tricade.storage import files
from tricade.storage.worker import Worker
from tricade.web.audio import BrowserAudio
from tricade.web.bridge import JsBridge, JsPage
from tricade.web.input import BrowserInput
from tricade.web.network import BrowserNetwork
from tricade.web.storage_sync import StorageSync
from tricade.web.transfer import BrowserFileTransfer
from tricade.web.window import BrowserWindow

OWN_GAME = Path("/program/game")
"""A student's game is the one folder in here."""


def games() -> list[catalog.Spec]:
    own = [catalog.find_game(folder) for folder in OWN_GAME.glob("*")]
    return own or catalog.built_in_games()


class BrowserApp:
    def __init__(self, page: JsPage) -> None:
        self.mirror = StorageSync(files.data_folder())
        self._bridge = JsBridge(page)

    def open(self, home: str, code: str, ticket: str) -> None:
        """Once the mirror has filled the data folder. `code` is what follows a # in the address."""
        bridge = self._bridge
        window, transfer = BrowserWindow(bridge), BrowserFileTransfer(bridge)
        network = BrowserNetwork(bridge, home, ticket)
        self._input = BrowserInput(bridge, window, transfer, network)
        audio = BrowserAudio(bridge)
        backend = Backend(
            window, self._input, audio, Worker(), None, transfer, window.show_touch_keys, network
        )
        self.app, self.home = open_arcade(games(), backend)
        self.app.store.database.on_written = self.mirror.note
        self._input.on_notice = self.app.notify
        self._input.on_fullscreen = self._note_fullscreen
        self.follow(f"{home}#{code}" if code else ticket.partition(" ")[0])
        gc.freeze()  # What is here now stays, so later collections need not look at it.
        gc.enable()

    def frame(self, seconds: float, heard: str) -> bool:
        """Returns whether there is something to store."""
        self._input.take(msgspec.json.decode(heard))
        for message in self.mirror.messages.take():
            self.app.notify(message)
        self.app.frame(seconds)
        self._bridge.send()
        return self.mirror.has_changes()

    def follow(self, link: str) -> None:
        """Go to a room, if this is the link of one."""
        with contextlib.suppress(BadInput):
            room = read_link(link)
            self.app.pop_to(self.home)
            join(self.app, room)

    def may_leave(self) -> bool:
        return all(scene.may_quit() for scene in self.app.scenes[::-1])

    def leave(self) -> None:
        self.app.close()

    def _note_fullscreen(self, is_on: bool) -> None:
        """The browser has the last word on it."""
        if is_on != self.app.store.settings.values.fullscreen:
            self.app.store.settings.change(fullscreen=is_on)
