"""Saving a draft, with every question that keeps work from being lost."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.text_input import TextInputDialog
from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.library import user_folder
from tricade.games.breakout.levels.reader import read_set
from tricade.games.breakout.levels.writer import format_set
from tricade.games.breakout.screens.editor.draft import LevelSetDraft
from tricade.games.breakout.screens.editor.draft_file import DraftFile, began_from, stored_drafts
from tricade.kit import BadInput, printable
from tricade.storage import files

Callback = Callable[[], object] | None


class DraftSaver:
    """The dialogs that save a draft. A method's `then` is called only if the draft was saved."""

    def __init__(self, app: App, draft: LevelSetDraft) -> None:
        self.app = app
        self.draft = draft
        self.file = DraftFile(app.store, draft)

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

    def download(self) -> None:
        """Give a browser's player the set as a file, just as it is on the screen."""
        assert self.app.transfer, "no button leads here without one"
        self.app.transfer.save_file(self.draft.name, format_set(self.draft.levels).encode("ascii"))

    def offer_stored_draft(self) -> None:
        """Offer the changes that were left unsaved: this set's, or any in a blank editor."""
        draft = self.draft
        is_blank = draft.path is None and draft.levels == (Level(),)
        if not (found := stored_drafts(self.app.store, None if is_blank else draft.name)):
            return
        path = next((it for it in found if began_from(it, draft.saved_levels)), found[0])
        name = path.stem
        is_stale = not is_blank and not began_from(path, draft.saved_levels)

        def go_on() -> None:
            try:
                draft.replace_levels(read_set(path).levels)
            except BadInput:
                files.set_aside(path, self.app.store.messages)
                return
            draft.name = name if is_blank else draft.name
            if is_stale:  # So that saving asks for a name, and does not replace the newer work.
                draft.path = None
            self.file.take_over(path)

        def discard() -> None:
            with contextlib.suppress(OSError):  # It will only be offered again.
                files.remove(path)
            self.offer_stored_draft()

        detail = f"{printable(name)} has changes that were never saved."
        answers: dict[str, Callback] = {"Continue": go_on, "Not now": None, "Discard": discard}
        if is_stale:
            detail += " They were made to another version of it, so they open as a copy."
            answers = {"Not now": None} | answers
        self.app.push(ChoiceDialog(self.app, "You have a draft waiting", detail, answers))

    def _named(self, name: str, then: Callback) -> None:
        path = user_folder() / name
        if name != files.portable_name(name):
            self.app.notify(
                'That cannot be a file name. Leave out \\ / : * ? " < > | and a first or last dot.'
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
        self.file.store_now()
        self.app.notify_when_stored(f"Saved {path.name if self.app.transfer else path}")
        if then:
            then()
