"""Everything that a player keeps, in one folder."""

from pathlib import Path

from tricade.storage.messages import Messages
from tricade.storage.replays import Replays
from tricade.storage.scores import Scores
from tricade.storage.settings import SettingsFile
from tricade.storage.worker import Worker


class Store:
    def __init__(self, folder: Path, worker: Worker | None = None) -> None:
        self.folder = folder
        self.messages = Messages()
        self.settings = SettingsFile(folder / "settings.toml", self.messages)
        self.scores = Scores(folder / "scores.sqlite", self.messages)
        self.replays = Replays(folder, self.scores, self.messages, worker or Worker())
