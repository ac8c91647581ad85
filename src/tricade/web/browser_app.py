"""The arcade in one tab. `page/main.js` makes a BrowserApp, and calls it for each frame."""

import gc
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec

from tricade.arcade.backend import Backend
from tricade.arcade.online.joining import follow
from tricade.arcade.reloading.mistake_scene import MistakeScene
from tricade.arcade.startup import open_arcade, open_home
from tricade.core.errors import GameMistake
from tricade.session import catalog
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
"""The folder that holds a student's game, as a file or a folder, if the build has one."""
SAFARI_NOTE = "", "warned of Safari"
SAFARI_FORGETS = (
    "This browser may delete your stars and scores if you stay away for a week."
    " To keep them, choose Back up in Settings."
)


def games() -> list[catalog.Spec]:
    own = [*OWN_GAME.glob("*.[pP][yY]"), *(it.parent for it in OWN_GAME.glob("*/__init__.py"))]
    return [catalog.find_game(path) for path in own] or catalog.built_in_games()


class BrowserApp:
    def __init__(self, page: JsPage) -> None:
        self.storage_sync = StorageSync(files.data_folder())
        self._bridge = JsBridge(page)
        self._window = BrowserWindow(self._bridge)
        self._input = BrowserInput(self._bridge, self._window)
        self._transfer = BrowserFileTransfer(self._bridge)

    def open(self, home: str, code: str, ticket: str) -> None:
        """Start the arcade, once the data folder is loaded. `code` follows the # in the address."""
        self._network = BrowserNetwork(self._bridge, home, ticket)
        parts = self._window, self._input, BrowserAudio(self._bridge), Worker()
        backend = Backend(
            *parts,
            transfer=self._transfer,
            network=self._network,
            lasting_copy=self.storage_sync,
            open_studio=None if OWN_GAME.exists() else lambda: self._bridge.call("openStudio"),
        )
        self.app, self.home = open_arcade(games(), backend)
        self.app.on_mistake = self._show_mistake
        self.app.store.database.on_written = self.storage_sync.add_to_journal
        self.follow_link(f"{home}#{code}" if code else ticket)
        gc.freeze()  # All that exists now is kept for good, so the collector need not scan it.
        gc.enable()

    def frame(self, seconds: float, page_events: str) -> bool:
        """Handle a JSON list of events, and run a frame. Return whether anything needs storing."""
        for page_event in msgspec.json.decode(page_events):
            self._handle(page_event)
        for message in self.storage_sync.messages.take():
            self.app.notify(message)
        self.app.frame(seconds)
        self._bridge.send()
        return self.storage_sync.has_changes()

    def follow_link(self, link: str) -> None:
        """Join the online room whose code follows the # of a link, if anything does."""
        if link.partition("#")[2]:
            self._go_home()
            follow(self.app, unquote(link))

    def close(self) -> None:
        self.app.close()

    def _go_home(self) -> None:
        if self.home in self.app.scenes:
            self.app.pop_to(self.home)
        else:
            self.app.close_scenes()
            self.home = open_home(self.app)

    def _show_mistake(self, mistake: GameMistake) -> None:
        self.app.close_scenes()
        self.app.on_drop = None
        advice = "This is a mistake in the game. Tell whoever made it."
        self.app.push(MistakeScene(self.app, mistake, advice, self._go_home))

    def _handle(self, page_event: list[Any]) -> None:
        self._input.add(page_event)
        match page_event:
            case ["picked", name]:
                self._transfer.on_picked(Path(name))
            case ["socket", number, base64]:
                self._network.on_message(number, base64)
            case ["copied", has_worked]:
                self._window.on_copied(has_worked)
            case ["persistent", is_granted, is_safari]:
                self.storage_sync.is_persistent = is_granted
                if is_safari and not is_granted and not self.app.store.notes.has(*SAFARI_NOTE):
                    self.app.store.notes.put(*SAFARI_NOTE)
                    self.app.notify(SAFARI_FORGETS)
            case ["notice", text]:
                self.app.notify(text)
            case ["fullscreen", is_on]:  # The browser decides this, and the setting follows.
                self._window.fullscreen = is_on
                if is_on != self.app.store.settings.values.fullscreen:
                    self.app.store.settings.change(fullscreen=is_on)
