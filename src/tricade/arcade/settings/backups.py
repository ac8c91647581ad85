"""The screens and messages of "Back up" and "Restore". `storage/backup.py` has the file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.settings.keymaps import check_bindings
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.draw import theme
from tricade.storage import backup, files
from tricade.storage.restore import restore

NONE_FOUND = "No backup is in Documents or Downloads, or on the desktop. Drop one on this window."


def back_up(app: App) -> None:
    try:
        contents = backup.collect(app.store)
        data, name = backup.encode(contents), backup.usual_name()
        if app.transfer:
            app.transfer.save_file(name, data)
            where = f"Look for {name} among your downloads."
        else:
            with files.errors_as_bad_input(folder := backup.usual_folders()[0]):
                where = f"It is in {files.add_file(folder / name, data)[0]}"
    except BadInput as problem:
        app.notify(f"Cannot back up: {problem}")
        return
    lacks = " It lacks what could not be saved." if app.store.queue.is_failing else ""
    detail = f"The backup holds {backup.describe(contents)}.{lacks} {where}"
    app.push(ChoiceDialog(app, "Your backup", detail, {"Close": None}))


def choose_backup(app: App) -> None:
    if app.transfer:
        app.transfer.pick_file(partial(offer_to_restore, app))
    else:
        app.push(BackupListScene(app))


def offer_to_restore(app: App, path: Path) -> None:
    try:
        contents = backup.load(path)
    except BadInput as problem:
        app.notify(str(problem))
        return
    detail = f"It holds {backup.describe(contents)}. They join yours, and nothing is removed."
    answers = {"Restore": partial(_restore, app, contents), "Cancel": None}
    app.push(ChoiceDialog(app, f"Restore {printable(path.stem)}?", detail, answers))


def _restore(app: App, contents: backup.Backup) -> None:
    try:
        app.notify_when_stored(restore(app.store, contents))
    except BadInput as problem:
        app.notify(f"The backup is not all here yet: {problem}. Restore it again later.")
    check_bindings(app)
    app.apply_settings()


class BackupListScene(MenuScene):
    """The backups in a desktop's usual folders. A desktop has no dialog for picking a file."""

    heading = "Restore"
    subheading = "Choose a backup, or drop one on this window"
    empty_text = NONE_FOUND

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY)
        pattern = f"*{backup.SUFFIX}"
        found = {
            path
            for folder in backup.usual_folders()
            for path in files.latest_first(folder, pattern)
        }
        self._paths = sorted(found, key=lambda path: path.stem, reverse=True)

    def rows(self) -> Sequence[MenuItem]:
        return [
            MenuItem(
                printable(path.stem),
                partial(offer_to_restore, self.app, path),
                note=printable(str(path.parent)),
            )
            for path in self._paths
        ]
