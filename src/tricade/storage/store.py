"""A player's data folder: settings, scores, progress, notes and replays."""

from pathlib import Path

from tricade.storage import files
from tricade.storage.database import Database
from tricade.storage.messages import StorageMessages
from tricade.storage.notes import NoteStore
from tricade.storage.progress import ProgressStore
from tricade.storage.replay_store import ReplayStore
from tricade.storage.save_queue import SaveQueue
from tricade.storage.scores import ScoreStore
from tricade.storage.settings import SettingsFile
from tricade.storage.worker import Worker

DATABASE = "scores.sqlite"


class PlayerData:
    """Everything that is stored for a player. Several windows may use one folder at once."""

    def __init__(self, folder: Path, worker: Worker | None = None) -> None:
        self.folder = folder
        self.messages = StorageMessages()
        self.queue = queue = SaveQueue(worker or Worker(), self.messages)
        self.settings = SettingsFile(folder / "settings.toml", self.messages, queue)
        self.database = database = Database(folder / DATABASE, self.messages)
        self._database_stamp = files.stamp(database.path)
        self.scores = ScoreStore(database, queue)
        self.progress = ProgressStore(database)
        self.notes = NoteStore(database, queue)
        self.replays = ReplayStore(folder, database, self.messages, queue)
        files.remove_temp_files(folder)
        self.replays.flush()

    def follow_others(self) -> bool:
        """Take up the notes and settings of other windows. Return whether a setting changed."""
        if (stamp := files.stamp(self.database.path)) != self._database_stamp:
            self._database_stamp = stamp
            self.notes.reload()
        return self.settings.follow_file()

    def close(self) -> None:
        """Finish saving, with a last try for whatever has failed."""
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
