"""Replays on disk: those of past games in `replays/`, and games to go on with in `unfinished/`."""

import contextlib
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tricade.core import replay as format_
from tricade.core.errors import BadInput
from tricade.core.game import GameSpec
from tricade.core.replay import Header, NewerReplay, Replay
from tricade.storage import files
from tricade.storage.messages import Messages
from tricade.storage.scores import Scores
from tricade.storage.worker import Worker

SUFFIX = ".tricade"
LATEST_KEPT = 50
OUR_NAME = re.compile(r"\d{8}-\d{6}-.*-[0-9a-f]{4}\.tricade")
"""Only files that are named like this are ever deleted. To keep one for good, rename it."""


class Stored(NamedTuple):
    path: Path
    header: Header


class Slot(NamedTuple):
    """Holds one unfinished game. So a daily or a taken-over one never costs an ordinary one."""

    game: str
    mode: str
    ranked: bool
    daily: bool


def slot(header: Header) -> Slot:
    return Slot(header.game, header.mode, header.occasion.ranked, bool(header.occasion.daily))


def load(path: Path, games: Sequence[GameSpec[Any, Any]]) -> Replay:
    data = files.read_bytes(path, format_.MAX_FILE_BYTES)
    try:
        return format_.decode(data, games)
    except BadInput as problem:
        raise type(problem)(f"{path}: {problem}") from None


def save(path: Path, replay: Replay) -> None:
    files.write_atomically(path, format_.encode(replay))


def new_name(game: str, mode: str, started: str) -> str:
    digits = re.sub(r"\D", "", started).ljust(14, "0")
    title = re.sub(r"[^\w-]", "_", f"{game}-{mode}", flags=re.ASCII)
    return f"{digits[:8]}-{digits[8:14]}-{title}-{os.urandom(2).hex()}{SUFFIX}"


class Replays:
    """Saving is left to a worker, so that it need not cost a frame. Reading waits for it."""

    def __init__(self, home: Path, scores: Scores, messages: Messages, worker: Worker) -> None:
        self.folder = home / "replays"
        self.unfinished_folder = home / "unfinished"
        self.last_saved: Path | None = None
        self._scores = scores
        self._messages = messages
        self._worker = worker

    def keep_unfinished(self, name: str, replay: Replay) -> None:
        """Store a game to go on with. An earlier one in its slot becomes an ordinary replay."""

        def work() -> None:
            self._save(self.unfinished_folder / name, replay)
            for path, header in self._listed(self.unfinished_folder):
                if slot(header) == slot(replay.header) and path.name != name:
                    self.folder.mkdir(exist_ok=True)
                    with contextlib.suppress(FileNotFoundError):  # Another copy was quicker.
                        path.replace(self.folder / path.name)
                    self._prune()

        self._in_background(work)

    def keep(self, name: str, replay: Replay) -> None:
        """Store a game that is over, in place of its unfinished self."""

        def work() -> None:
            self._save(self.folder / name, replay)
            (self.unfinished_folder / name).unlink(missing_ok=True)
            self._prune()

        self._in_background(work)

    def past(self) -> list[Stored]:
        """The latest first."""
        self.wait()
        return self._listed(self.folder)

    def unfinished(self) -> list[Stored]:
        """The latest first."""
        self.wait()
        return self._listed(self.unfinished_folder)

    def set_aside(self, path: Path) -> None:
        files.set_aside(path, self._messages)

    def wait(self) -> None:
        self._worker.wait()

    def _in_background(self, work: Callable[[], None]) -> None:
        def reporting() -> None:
            try:
                work()
            except (OSError, BadInput) as error:
                self._messages.cannot_save(error)

        self._worker.add(reporting)

    def _save(self, path: Path, replay: Replay) -> None:
        save(path, replay)
        self.last_saved = path

    def _listed(self, folder: Path) -> list[Stored]:
        found = []
        for path in _latest_first(folder):
            try:
                with path.open("rb") as file:
                    start = file.read(2 * format_.MAX_HEADER_BYTES)
                found.append(Stored(path, format_.decode_header(start)))
            except NewerReplay:
                self._messages.say("Some replays need a newer Tricade. They are left as they are.")
            except BadInput:
                self.set_aside(path)
            except OSError:
                continue  # Another copy has just moved it.
        return found

    def _prune(self) -> None:
        ranked = self._scores.ranked_replays()
        ours = [path for path, _ in self._listed(self.folder) if OUR_NAME.fullmatch(path.name)]
        for path in ours[LATEST_KEPT:]:
            if ranked is not None and path.name not in ranked:
                path.unlink(missing_ok=True)


def _latest_first(folder: Path) -> list[Path]:
    dated = []
    with contextlib.suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):
                if path.is_file():
                    dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
