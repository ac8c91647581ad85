"""Packs a build's large files, Pyodide and our program, with gzip, as a host may not compress."""

import contextlib
import functools
import gzip
import json
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tricade.storage import files
from tricade.storage.files import Files
from tricade.web.building import fetching

HERE = Path(__file__).parent
FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
MAX_CACHED_BUILDS = 4


def packed(program: Files, studio: Files) -> Files:
    """Return Pyodide and the programs, packed. That takes seconds, so the latest are cached."""
    build_scripts = {path.name: path.read_bytes() for path in HERE.glob("*.*") if path.is_file()}
    cached = fetching.cache_folder() / f"{files.digest(program | studio | build_scripts)}.build"
    if not cached.exists():
        files.write_atomically(cached, bundle(_pack(program, studio)))
        for old in files.latest_first(cached.parent, "*.build")[MAX_CACHED_BUILDS:]:
            files.remove(old)
    return unbundle(cached.read_bytes())


def bundle(contents: Files) -> bytes:
    """Join files, after a line of JSON with each name and size. `page/python.js` reads this."""
    index = json.dumps([(name, len(data)) for name, data in contents.items()])
    return b"".join([index.encode(), b"\n", *contents.values()])


def unbundle(data: bytes) -> Files:
    index, _, rest = data.partition(b"\n")
    contents, start = {}, 0
    for name, size in json.loads(index):
        contents[name], start = rest[start : start + size], start + size
    return contents


def packed_game(game: Files, arcade: Files) -> Files:
    """Pack a student's game, if any. It is loaded first, to find what a browser would lack."""
    if game:
        program = unbundle(gzip.decompress(arcade["program.packed"]))
        with _in_pyodide("load the game in a browser's Python", program | game, {}):
            pass
    return _compressed({"game": bundle(game)})


def _pack(program: Files, studio: Files) -> Files:
    with _in_pyodide("compile the arcade for a browser", program, studio) as folder:
        large = {name: (folder / "package" / name).read_bytes() for name in FROM_PYODIDE}
        large["library.zip"] = (folder / "out/library.zip").read_bytes()
        both, studio = _read_all(folder / "program"), _read_all(folder / "studio")
    arcade = {name: data for name, data in both.items() if name not in studio}
    # With no packages listed, Pyodide knows of nothing that it could ask another host for.
    lock = json.loads(large["pyodide-lock.json"]) | {"packages": {}}
    large["pyodide-lock.json"] = json.dumps(lock).encode()
    return _compressed(large | {"program": bundle(arcade), "studio/program": bundle(studio)})


@contextlib.contextmanager
def _in_pyodide(what: str, program: Files, studio: Files) -> Iterator[Path]:
    """Run `precompile.py` on a program in Pyodide, and yield the folder with the results."""
    node = fetching.tool("node")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fetching.pyodide_package()) as tar:
        folder, names = Path(scratch), (*FROM_PYODIDE, "python_stdlib.zip")
        files.write_all(folder / "package", {it: fetching.read_packed(tar, it) for it in names})
        files.write_all(folder / "program", program)
        (folder / "out").mkdir()
        (folder / "studio").mkdir()
        files.write_all(folder / "studio", studio)
        fetching.run(what, [node, str(HERE / "precompile.mjs")], folder)
        yield folder


def _compressed(contents: Files) -> Files:
    with ThreadPoolExecutor() as pool:
        packs = pool.map(functools.partial(gzip.compress, mtime=0), contents.values())
    return {f"{name}.packed": pack for name, pack in zip(contents, packs, strict=True)}


def _read_all(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
