"""Turning source code, as students really save it, into files that its language can run."""

import re
from pathlib import PurePosixPath

from tricade.session import notebook
from tricade.storage import files

OTHER_LANGUAGES = (".js", ".mjs", ".cjs", ".java")


def runnable_name(path: PurePosixPath) -> PurePosixPath:
    """Return the name under which a file can run: `bot.py` for `bot.py.txt`."""
    inner = path.with_suffix("") if path.suffix.lower() == ".txt" else path
    return inner if inner.suffix.lower() in (".py", *OTHER_LANGUAGES) else path


def code_of(path: PurePosixPath, data: bytes) -> str:
    """Return the text of a source file, or the code in a notebook's cells."""
    if path.suffix.lower() == notebook.SUFFIX:
        return "\n".join(notebook.python_cells(data).values())
    return files.decode_text(data)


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
