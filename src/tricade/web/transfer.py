"""Files that the player picks or downloads. `page/files.js` does the work."""

from collections.abc import Callable
from pathlib import Path

from tricade.web.bridge import JsBridge

OUTGOING = Path("/tmp/outgoing")


class BrowserFileTransfer:
    def __init__(self, bridge: JsBridge) -> None:
        self._bridge = bridge
        self.on_picked: Callable[[Path], None] = lambda path: None

    def pick_file(self, then: Callable[[Path], None]) -> None:
        self.on_picked = then
        self._bridge.call("pickFile")

    def save_file(self, name: str, data: bytes) -> None:
        OUTGOING.write_bytes(data)
        self._bridge.page.download(name, str(OUTGOING))
