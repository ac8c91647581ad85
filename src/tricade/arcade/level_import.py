"""Adding a level file to the player's own, where they cannot put it in that folder themselves."""

from collections.abc import Callable
from pathlib import Path

from tricade.arcade.app import App
from tricade.core.errors import BadInput
from tricade.session import catalog
from tricade.storage import files


def add_levels(app: App, spec: catalog.Spec, folder: Path, then: Callable[[Path], None]) -> None:
    """It replaces nothing: one of the same name that differs gets a number."""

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
    app.transfer.ask(keep)
