"""Turning source code, as students really save it, into files that its language can run."""

import re
from pathlib import PurePosixPath
from typing import Annotated

import msgspec

from tricade.core.errors import BadInput
from tricade.storage import files

OTHER_LANGUAGES = (".js", ".mjs", ".cjs", ".java")
NOTEBOOK = ".ipynb"
MAX_CELLS = 10_000
NOT_PYTHON = re.compile(r"^([ \t]*)[!%][A-Za-z].*$", re.MULTILINE)
"""A notebook's line that is meant for its shell, such as `!pip install`."""


class NotebookCell(msgspec.Struct):
    cell_type: str
    source: list[str] | str = ""


class Notebook(msgspec.Struct):
    cells: Annotated[list[NotebookCell], msgspec.Meta(max_length=MAX_CELLS)]


def runnable_name(path: PurePosixPath) -> PurePosixPath:
    """Return the name under which a file can run: `bot.py` for `bot.py.txt` or `bot.ipynb`."""
    if path.suffix.lower() == NOTEBOOK:
        return path.with_suffix(".py")
    inner = path.with_suffix("") if path.suffix.lower() == ".txt" else path
    return inner if inner.suffix.lower() in (".py", *OTHER_LANGUAGES) else path


def source_of(path: PurePosixPath, data: bytes) -> bytes:
    """Return the contents that a file has under its runnable name."""
    if path.suffix.lower() != NOTEBOOK:
        return in_utf8(runnable_name(path), data)
    try:
        notebook = msgspec.json.decode(files.decode_text(data), type=Notebook)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(f"{path.name} is damaged, or is no notebook") from None
    cells = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    cells = [re.sub(r"\A%%(writefile|time|capture).*", "", cell) for cell in cells]
    code = "\n\n".join(cell for cell in cells if not cell.startswith("%%"))
    return NOT_PYTHON.sub(r"\1pass", code).encode() + b"\n"


def in_utf8(path: PurePosixPath, data: bytes) -> bytes:
    """Convert source code to UTF-8, however its editor saved it. Other files stay as they are."""
    if path.suffix.lower() in OTHER_LANGUAGES or (data.startswith(b"#!") and b"\0" not in data):
        text = files.decode_text(data)
        return (text.removesuffix("\n") + "\n").encode() if text else b""
    if path.suffix.lower() == ".py" and not re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", data):
        # Only a UTF-8 file keeps its last line end. The digests in stored journals depend on that.
        text = files.decode_text(data)
        return (text if is_utf8(data) else text.removesuffix("\n")).encode()
    return data


def is_utf8(data: bytes) -> bool:
    return b"\0" not in data and data.decode(errors="ignore").encode() == data


def runs_as_it_is(path: PurePosixPath, data: bytes) -> bool:
    """Return whether a file's language can read it without `in_utf8`."""
    is_misread = not is_utf8(data) or (data.startswith(b"#!") and b"\r" in data)
    is_misread |= path.suffix.lower() == ".java" and data.startswith("\ufeff".encode())
    return not is_misread or in_utf8(path, data) == data
