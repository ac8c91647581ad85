"""A bot in a Jupyter notebook, whose cells are run one by one."""

import __future__

import linecache
import re
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Annotated

import msgspec

from tricade.core.errors import BadInput
from tricade.core.text import escaped
from tricade.session import mistakes
from tricade.storage import files

SUFFIX = ".ipynb"
MAX_CELLS = 10_000
POSTPONES_ANNOTATIONS = re.compile(r"^from __future__ import annotations", re.MULTILINE)
NOT_PYTHON = re.compile(r"^([ \t]*)[!%][A-Za-z].*$", re.MULTILINE)
"""A notebook's line that is meant for its shell, such as `!pip install`."""


class NotebookCell(msgspec.Struct):
    cell_type: str
    source: list[str] | str = ""


class Notebook(msgspec.Struct):
    cells: Annotated[list[NotebookCell], msgspec.Meta(max_length=MAX_CELLS)]


def python_cells(data: bytes) -> dict[int, str]:
    """Return the code of a notebook's Python cells, by their places among all its cells."""
    try:
        notebook = msgspec.json.decode(files.decode_text(data), type=Notebook)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput("this is damaged, or is no notebook") from None
    found = {}
    for number, cell in enumerate(notebook.cells, 1):
        code = re.sub(r"\A%%(writefile|time|capture).*", "", "".join(cell.source))
        if cell.cell_type == "code" and not code.startswith("%%"):
            found[number] = NOT_PYTHON.sub(r"\1pass", code)
    return found


class NotebookLoader(SourceFileLoader):
    """A loader that passes over a cell that fails, since most notebooks hold experiments too."""

    def exec_module(self, module: ModuleType) -> None:
        failures, flags = {}, 0
        with files.naming(Path(self.path)):
            cells = python_cells(self.get_data(self.path))
        for number, code in cells.items():
            place = f"{self.path}, cell {number}"
            lines = code.splitlines(keepends=True)
            linecache.cache[place] = len(code), None, lines, place  # For tracebacks.
            if POSTPONES_ANNOTATIONS.search(code):  # As in Jupyter, it holds for later cells too.
                flags = __future__.annotations.compiler_flag
            try:
                exec(compile(code, place, "exec", flags, dont_inherit=True), vars(module))
            except (Exception, SystemExit) as error:  # noqa: BLE001 (the student's code)
                cause = mistakes.cause_of(error, mistakes.bots_frame(error))
                failures[number] = cause[: mistakes.MAX_CAUSE_LENGTH]
        if failures and not callable(getattr(module, "play", None)):
            number = min(failures, key=lambda it: ("def play" not in cells[it], it))
            cause = f"cell {number} failed: {failures[number]}"
            raise BadInput(f"{self.path}: it has no play(game, seat); {cause}")
        for number, cause in failures.items():
            print(escaped(f"{self.path}: cell {number} was passed over: {cause}"), file=sys.stderr)
