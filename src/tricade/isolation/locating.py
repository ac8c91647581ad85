"""Finding the files of a bot that the user has named, for `sim`, `play` and `join`."""

import atexit
import functools
import os
import tempfile
from pathlib import Path, PurePosixPath

from tricade.core.errors import BadInput
from tricade.isolation import listings, programs, projects, source_files
from tricade.isolation.programs import BotFiles
from tricade.isolation.projects import BotProject
from tricade.isolation.scratch import ScratchFolder
from tricade.session import catalog, notebook
from tricade.storage import files

SOURCE_SUFFIXES = (".py", ".sh", *source_files.OTHER_LANGUAGES)


def locate(spec: catalog.Spec, who: catalog.Player) -> list[BotFiles]:
    """Return what a player's name may mean, the likeliest first. A built-in bot has no files."""
    if not isinstance(who, str) or who in spec.bots:
        return []
    catalog.check_takes_bots(spec)
    path = Path(who).absolute()
    if not (who and files.exists(path)):
        if path.suffix.lower() in (*programs.INTERPRETERS, ".zip", notebook.SUFFIX):
            raise BadInput(f"{who}: no such file")
        catalog.check_bot(spec, who)
    try:
        if is_folder := files.is_folder(path):
            project = projects.find(listings.list_folder(path))
        else:
            project = projects.find({PurePosixPath(path.name): listings.list_file(path)})
        has_folder = (
            is_folder or path.suffix.lower() == ".zip" or path.name.lower() == programs.COMMAND_FILE
        )
        folder, mains = _in_place(project) or _in_a_copy(project)
    except BadInput as problem:
        raise BadInput(f"{who}: {str(problem).removeprefix(f'{path}: ')}") from None
    except OSError as error:
        raise BadInput(f"{who}: {error.strerror}") from None
    return [BotFiles(folder / main, folder if has_folder else None) for main in mains]


def _in_place(project: BotProject) -> tuple[Path, list[str]] | None:
    """Return a project's folder and its candidates, if they can run where they are."""
    for name, file in project.listing.items():
        is_main, suffix = name in project.candidates, name.suffix.lower()
        if file.path is None or (is_main and source_files.runnable_name(name) != name):
            return None
        if is_main and suffix in catalog.BOT_SUFFIXES:  # Our own loaders read any encoding.
            continue
        is_source = suffix in SOURCE_SUFFIXES or is_main
        if is_source and not source_files.runs_as_it_is(name, file.read()):
            return None
        if is_main and programs.is_compiled(file.path) and not os.access(file.path, os.X_OK):
            return None
    first = project.candidates[0]
    path = project.listing[first].path
    assert path, "every file is on the disk"
    return path.parents[len(first.parts) - 1], list(map(str, project.candidates))


def _in_a_copy(project: BotProject) -> tuple[Path, list[str]]:
    found, mains = project.read()
    folder = Path(tempfile.mkdtemp(dir=_scratch_folder()))
    files.write_all(folder, found, executable=True)
    return folder, mains


@functools.cache
def _scratch_folder() -> Path:
    atexit.register((scratch := ScratchFolder()).close)
    return scratch.path
