"""Importing a level file in a browser, where the player cannot reach their levels folder."""

from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.storage import files


def add_levels(app: App, spec: catalog.Spec, folder: Path, then: Callable[[Path], None]) -> None:
    """Copy a file that the player picks into `folder`, numbering it if its name is taken."""

    def keep(picked: Path) -> None:
        try:
            catalog.choose_rules(spec, None, {}, picked)
        except BadInput as problem:
            app.notify(str(problem))
            return
        data, path = picked.read_bytes(), folder / picked.name.strip(".~")
        if not (path.is_file() and path.read_bytes() == data):
            path = files.free_path(folder / path.stem, path.suffix)
            files.write_atomically(path, data)
        then(path)

    assert app.transfer, "no button leads here without one"
    app.transfer.pick_file(keep)
