"""Runs in Pyodide, under Node.js: imports the whole arcade, and turns what it used into bytecode.

A browser that had to compile it all would take far longer to start. Given a student's game beside
the compiled arcade, it only checks that the game loads.
"""

import importlib
import importlib.util
import marshal
import pkgutil
import shutil
import sys
import zipfile
from pathlib import Path

PROGRAM, STUDIO, OUT = Path("/program"), Path("/studio"), Path("/out")
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
NEEDS_NUMPY = (".senses", ".__main__")
IMPORTED_LATE = (
    "charset_normalizer",
    "filetype",
    "importlib.readers",
    "importlib.resources.readers",
    "tomlkit",
    "webcolors",
)
USELESS_IN_A_BROWSER = (
    "_pyrepl",
    "ctypes",
    "doctest",
    "ftplib",
    "http/",
    "imaplib",
    "logging/handlers",
    "mailbox",
    "multiprocessing",
    "pdb",
    "poplib",
    "pydoc",
    "smtplib",
    "socketserver",
    "urllib/request",
    "urllib/robotparser",
    "wsgiref",
    "xmlrpc",
)
"""The standard library's modules that need sockets, processes or a terminal, which a page lacks."""
NOT_FOR_GAMES = ("concurrent/", "email/", "optparse", "pickletools", "tarfile", "unittest/")
"""Large modules that no game has a use for, and that would only lengthen the download."""
OLD_ENCODINGS = tuple(f"encodings/{it}" for it in ("cp7", "cp8", "iso8859_", "koi8", "mac_"))
"""The text encodings of old computers, in which the arcade reads no file."""
BUILT_IN_TWINS = ("_pydatetime", "_pyio")
"""Python versions of modules that Pyodide has in C."""


def bytecode(source: bytes, name: str) -> bytes:
    """Compile source code to a `.pyc` that Python uses without checking the source."""
    # Level 2 leaves out docstrings and asserts, which would only lengthen the download.
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def import_games() -> None:
    for spec in importlib.import_module("tricade.web.browser_app").games():
        importlib.import_module(f"{spec.package}.view")
        spec.new_game(spec.modes[spec.default_mode].rules, 0)  # One file is first run here.


def import_everything() -> None:
    for module in pkgutil.walk_packages([str(PROGRAM / "tricade")], "tricade."):
        if not module.name.endswith(NEEDS_NUMPY):
            importlib.import_module(module.name)
    for late in IMPORTED_LATE:
        importlib.import_module(late)


def compile_all(folder: Path) -> None:
    for path in list(folder.rglob("*.py")):
        name = str(path.relative_to(folder))
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name))
        path.unlink()


def imported_files() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def precompile_studio() -> None:
    """Compile the Studio, and add to it the library's single files that only it imports."""
    before = imported_files()
    shutil.copytree(STUDIO, PROGRAM, dirs_exist_ok=True)
    compile_all(PROGRAM)
    importlib.invalidate_caches()
    importlib.import_module("tricade.web.studio.studio_app")
    with zipfile.ZipFile(LIBRARY) as library:
        for path in map(Path, imported_files() - before):
            if path.parent == Path(LIBRARY):
                (STUDIO / path.name).write_bytes(library.read(path.name))
    compile_all(STUDIO)


def precompile() -> None:
    compile_all(PROGRAM)
    import_everything()
    used = imported_files()
    with zipfile.ZipFile(LIBRARY) as whole, zipfile.ZipFile(OUT / "library.zip", "w") as made:
        for entry in whole.namelist():
            data = whole.read(entry)
            if f"{LIBRARY}/{entry}" in used:
                entry, data = f"{entry}c", bytecode(data, entry)
            elif entry.startswith(
                USELESS_IN_A_BROWSER + NOT_FOR_GAMES + OLD_ENCODINGS + BUILT_IN_TWINS
            ):
                continue
            made.writestr(zipfile.ZipInfo(entry), data)


if __name__ == "__main__":
    sys.path.insert(0, str(PROGRAM))
    sys.dont_write_bytecode = True
    if (PROGRAM / "game").exists():  # A student's game stays as source, for its tracebacks.
        import_games()
    else:
        precompile()
        precompile_studio()
