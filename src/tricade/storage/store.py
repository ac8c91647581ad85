"""Everything that a player keeps, in one folder."""

from pathlib import Path

from tricade.storage import files
from tricade.storage.database import Database
from tricade.storage.ledger import Ledger
from tricade.storage.messages import Messages
from tricade.storage.scores import Scores
from tricade.storage.settings import SettingsFile
from tricade.storage.shelf import Shelf
from tricade.storage.worker import Worker


class Store:
    def __init__(self, folder: Path, worker: Worker | None = None) -> None:
        self.folder = folder
        self.messages = Messages()
        self.settings = SettingsFile(folder / "settings.toml", self.messages)
        database = Database(folder / "scores.sqlite", self.messages)
        self.scores = Scores(database)
        ledger = Ledger(database)
        self.replays = Shelf(folder, self.scores, ledger, self.messages, worker or Worker())
        files.sweep_drafts(folder)
        self.replays.catch_up()
