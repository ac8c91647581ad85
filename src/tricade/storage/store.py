"""A player's data folder: settings, scores, progress, notes and replays."""

from pathlib import Path

from tricade.storage import files
from tricade.storage.database import Database
from tricade.storage.messages import StorageMessages
from tricade.storage.notes import NoteStore
from tricade.storage.progress import ProgressStore
from tricade.storage.replay_store import ReplayStore
from tricade.storage.scores import ScoreStore
from tricade.storage.settings import SettingsFile
from tricade.storage.worker import Worker

DATABASE = "scores.sqlite"


class PlayerData:
    def __init__(self, folder: Path, worker: Worker | None = None) -> None:
        self.folder = folder
        self.messages = StorageMessages()
        self.settings = SettingsFile(folder / "settings.toml", self.messages)
        self.database = database = Database(folder / DATABASE, self.messages)
        self.scores = ScoreStore(database)
        self.progress = ProgressStore(database)
        worker = worker or Worker()
        self.notes = NoteStore(database, worker)
        self.replays = ReplayStore(folder, database, self.messages, worker)
        files.remove_temp_files(folder)
        self.replays.flush()

    def name_of(self, person: int, seat: int) -> str:
        """Return the name of a local player. People are counted from 0, in seat order."""
        if person == 0:
            return self.settings.values.name
        return self.notes.get("", f"name {person + 1}", str, f"Player {seat + 1}")

    def rename(self, person: int, name: str) -> None:
        if person == 0:
            self.settings.change(name=name)
        else:
            self.notes.put("", f"name {person + 1}", name)
