"""Adding and deleting a player's own level files. In a browser, there is no other way to."""

from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.session import catalog
from tricade.storage import files, level_names


def add_levels(app: App, spec: catalog.Spec, folder: Path, then: Callable[[Path], None]) -> None:
    """Copy a file that the player picks into `folder`, numbering it if its name is taken."""

    def keep(picked: Path) -> None:
        try:
            catalog.choose_rules(spec, None, {}, picked)
        except BadInput as problem:
            app.notify(str(problem))
            return
        then(files.add_file(folder / files.portable_name(picked.name), picked.read_bytes())[0])

    assert app.transfer, "no button leads here without one"
    app.transfer.pick_file(keep)


def delete_levels(app: App, path: Path, then: Callable[[], None]) -> None:
    """Delete a file, if the player is sure."""

    def delete() -> None:
        try:
            files.remove(path)
            level_names.release(app.store.notes, path)
        except OSError as error:
            app.notify(f"Cannot delete {path.name}: {error.strerror}.")
        then()

    detail = "The file will be gone for good. Its scores and replays stay."
    answers = {"Cancel": None, "Delete": delete}
    app.push(ChoiceDialog(app, f"Delete {printable(path.name)}?", detail, answers))
