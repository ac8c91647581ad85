"""The files that Python needs in a browser: ours, its libraries', and perhaps a student's game."""

import ast
import contextlib
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib import resources
from pathlib import Path

import mypy_extensions
from PIL import Image, ImageOps

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.session import catalog
from tricade.storage import assets, files
from tricade.storage.files import MEGABYTE, Files, within_limits
from tricade.web.building import fetching

NEEDS_NUMPY = ("games/snake/twist_senses",)
DESKTOP_ONLY = ("cli", "contest", "desktop", "envs", "net", "templates", "web/building", "web/page")
STUDIO_ONLY = ("isolation", "tournament", "web/studio")
NOT_COPIED = {".so", ".pyd", ".pyc", ".pyi", ".md"}
TEST_FILE = re.compile(r"test_|conftest\.py$")
MAX_GAME_BYTES, MAX_GAME_FILES = 20 * MEGABYTE, 2000


def arcade() -> Files:
    left_out = tuple(f"tricade/{folder}/" for folder in DESKTOP_ONLY + NEEDS_NUMPY + STUDIO_ONLY)
    found = {name: data for name, data in _package("tricade") if not name.startswith(left_out)}
    for library in ("cachetools", "charset_normalizer", "filetype", "tomlkit", "webcolors"):
        found |= _package(library)
    found["mypy_extensions.py"] = Path(mypy_extensions.__file__).read_bytes()
    with zipfile.ZipFile(fetching.msgspec_wheel()) as wheel:
        names = [name for name in wheel.namelist() if name.endswith((".py", ".so"))]
        return found | {name: wheel.read(name) for name in names}


def studio() -> Files:
    """Return what the Studio needs besides the arcade."""
    wanted = tuple(f"tricade/{folder}/" for folder in STUDIO_ONLY)
    ours = {name: data for name, data in _package("tricade") if name.startswith(wanted)}
    return ours | dict(_package("cloudpickle"))


def own_game(game: Path) -> Files:
    """Read a student's game: one file with what it names, or a folder less tests and notes."""
    if game.as_posix() in catalog.BUILT_IN:
        raise BadInput(f"{game} is in every build; --game is for a game of your own")
    spec = catalog.find_game(game)
    Match(spec, spec.default_mode, spec.modes[spec.default_mode].rules, seed=0)  # It must start.
    if catalog.is_one_file(game):
        _check_assets(assets.assets_of(spec.package))
        folder, start = game.absolute().parent, "game"
        paths: Iterable[Path] = catalog.files_of(spec)
    else:
        folder, start = game, f"game/{spec.name}"
        paths = (it for it in _files_in(folder) if not TEST_FILE.match(it.name))
    found: Files = {}
    for path in within_limits(paths, MAX_GAME_BYTES, MAX_GAME_FILES, f"{game}: the game"):
        data = found[f"{start}/{path.relative_to(folder).as_posix()}"] = _published(path)
        if path.suffix == ".py" and (line := _line_with_pygame(path, data)):
            raise BadInput(
                f"{path}, line {line}: this game draws with pygame itself, which a browser does not"
                " have; draw with the canvas's own methods instead"
            )
    return found


def _published(path: Path) -> bytes:
    """Return a file's bytes, but a photograph's without the notes on who took it, and where."""
    if path.suffix.lower() in assets.PICTURE_SUFFIXES:
        with contextlib.suppress(OSError), Image.open(path) as picture:
            if picture.getexif() or "xmp" in picture.info:
                upright = ImageOps.exif_transpose(picture)
                upright.info = {k: it for k, it in upright.info.items() if k == "transparency"}
                upright.save(data := io.BytesIO(), picture.format, quality=95)
                return data.getvalue()
    return path.read_bytes()


def _check_assets(own: assets.Assets) -> None:
    for path in own.pictures.values():
        assets.read_picture(path)
    for path in own.sounds.values():
        assets.check_sound(path)


def _line_with_pygame(path: Path, source: bytes) -> int | None:
    try:
        tree = ast.parse(files.decode_text(source))
    except (SyntaxError, ValueError) as error:
        raise BadInput(f"{path}: {error}") from None
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr)]
    return min((node.lineno for node in nodes if _is_pygame(node)), default=None)


def _is_pygame(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return any(alias.name.partition(".")[0] == "pygame" for alias in names)
        case ast.ImportFrom(module=str(module), level=0):
            return module.partition(".")[0] == "pygame"
        case ast.Attribute(value=ast.Name("canvas"), attr="surface"):
            return True
    return False


def _package(name: str) -> Iterator[tuple[str, bytes]]:
    folder = Path(str(resources.files(name)))
    for path in _files_in(folder):
        yield f"{name}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _files_in(folder: Path) -> Iterator[Path]:
    """Yield the files to publish from a folder. Links are skipped, as they may lead outside it."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__pycache__")) or path.is_symlink():
            continue
        if path.is_dir() and not (path / "pyvenv.cfg").exists():
            yield from _files_in(path)
        elif path.is_file() and path.suffix not in NOT_COPIED:
            yield path
