"""Saving a draft, with every question that keeps work from being lost."""

import itertools
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.widgets.dialogs import ChoiceDialog, TextInputDialog
from tricade.games.breakout.levels.library import user_folder
from tricade.games.breakout.levels.writer import write_set
from tricade.games.breakout.screens.editor.draft import LevelSetDraft
from tricade.kit import BadInput, printable

BAD_NAME = re.compile(r'[\\/:*?"<>|]|^\.|~$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
"""A pattern for the file names that some operating system forbids or hides."""

Callback = Callable[[], object] | None


class DraftSaver:
    """The dialogs that save a draft. A method's `then` is called only if the draft was saved."""

    def __init__(self, app: App, draft: LevelSetDraft) -> None:
        self.app = app
        self.draft = draft

    def save(self, then: Callback = None) -> None:
        draft, path = self.draft, self.draft.path
        if path is None:
            self.save_as(then)
        elif draft.changed_elsewhere:
            self._ask_to_replace(path, "Another program has changed this file.", then)
        elif draft.lossy:
            detail = "Saving drops unknown characters, and keeps 30 plain letters of each name."
            self._ask_to_replace(path, detail, then)
        else:
            self._write(path, then)

    def save_as(self, then: Callback = None, name: str = "") -> None:
        name = name or self.draft.name
        dialog = TextInputDialog(self.app, "Name the set", name, lambda new: self._named(new, then))
        self.app.push(dialog)

    def save_backup(self) -> None:
        """Save the changes in a new file, for when the editor is closing and cannot ask."""
        name = f"{self.draft.name[:40].lstrip('.')} unsaved"
        paths = (user_folder() / f"{name} {number}" for number in itertools.count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            write_set(path, self.draft.levels)
            message = f"Unsaved changes were kept in {path}"
        except BadInput as error:
            message = str(error)
        self.app.notify(message)
        if not self.app.transfer:
            print(printable(message), file=sys.stderr)  # The window may be gone.

    def _named(self, name: str, then: Callback) -> None:
        path = user_folder() / name
        if not name or BAD_NAME.search(name):
            self.app.notify(
                'That cannot be a file name. Leave out \\ / : * ? " < > | and a first dot.'
            )
            self.save_as(then, name)
        elif os.path.lexists(path):
            self._ask_to_replace(path, "You already have a set of that name.", then)
        else:
            self._write(path, then)

    def _ask_to_replace(self, path: Path, why: str, then: Callback) -> None:
        answers: dict[str, Callback] = {
            "Save as": lambda: self.save_as(then),
            "Replace": lambda: self._write(path, then),
            "Cancel": None,
        }
        self.app.push(ChoiceDialog(self.app, f"Replace {path.name}?", why, answers))

    def _write(self, path: Path, then: Callback) -> None:
        try:
            self.draft.save(path)
        except BadInput as error:
            self.app.notify(str(error))
            return
        self.app.notify(f"Saved {path.name if self.app.transfer else path}")
        if then:
            then()
